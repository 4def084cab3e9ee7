"""`python -m benchmarks.scale ONE_PERSON`: many short inputs, and long ones, with every default."""

import tempfile
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchmarks.clips import ENCODING, resampled
from benchmarks.report import describe_machine, print_table
from tests.support import layouts, programs
from tests.support.detector_copy import provide_detector
from tests.support.helpers import SAMPLE, VIDLIFT, ffmpeg, sample_keypoints, save_keypoints
from tests.support.programs import measure

Row = dict[str, object]
CLIPS, CLIP_S = 100, 2
TRACKS, TRACK_FRAMES = 2000, 30


def time_folder(one_person: Path, scratch: Path) -> list[Row]:
    whole = resampled(one_person, scratch, 720, 30, CLIPS * CLIP_S)
    (folder := scratch / "clips").mkdir()
    cuts = "-g", 30 * CLIP_S, "-sc_threshold", 0, "-f", "segment", "-segment_time", CLIP_S - 0.001
    parts = "-frames:v", 30 * CLIP_S * CLIPS, "-reset_timestamps", 1, folder / "%03d.mp4"
    ffmpeg("-i", whole, *ENCODING, *cuts, *parts)
    assert len(list(folder.iterdir())) == CLIPS
    rows = []
    for options in (["--no-video"], []):
        one_s, many_s = (
            measure(programs.run(path, scratch / "out", "cpu", *options)).seconds
            for path in (whole, folder)
        )
        row = {"Seconds": "`--no-video`" if options else "With overlay", "One of 200 s": one_s}
        rows.append(row | {"100 of 2 s": many_s, "Ratio": f"{many_s / one_s:.2f}"})
    return rows


def _cost(name: str, command: programs.Command) -> Row:
    cost = measure(command)
    return {"": name, "Seconds": cost.seconds, "Peak memory, MB": round(cost.peak_mb)}


def time_videos(one_person: Path, scratch: Path, minutes: list[int]) -> list[Row]:
    videos = {count: resampled(one_person, scratch, 360, 30, 60 * count) for count in minutes}
    return [
        _cost(f"`run`, {count} min at 360p30", programs.run(video, scratch / "out", "cpu"))
        for count, video in videos.items()
    ]


def time_keypoints(scratch: Path) -> list[Row]:
    def lift(name: str, path: Path) -> Row:
        options = "--no-video", "--overwrite", "--fps", 30, "--size", "1280x720"
        return _cost(f"`lift`, {name}", [*VIDLIFT, "lift", path, "-o", scratch / "out", *options])

    keypoints, rows = sample_keypoints(), []
    for minutes in (6, 60):
        long = np.tile(keypoints, (15 * minutes, 1, 1))
        rows.append(lift(f"{minutes} min of NPZ", save_keypoints(scratch / "long.npz", long)))
    frames = [[pose] for pose in np.tile(keypoints, (90, 1, 1))]
    for name in ("openpose", "demo.json", "dlc.csv", "detectron.mp4.npz"):
        rows.append(lift(f"6 min as `{name}`", layouts.WRITERS[name](frames, scratch / name)))
    for count in (TRACKS // 10, TRACKS):
        # Two at a time, each pair in a place that nobody has been in for over three seconds.
        frames = [
            [pose * (0.3, 0.3, 1) + (240 * (pair % 5), down_px, 0) for down_px in (50, 400)]
            for pair in range(count // 2)
            for pose in keypoints[:TRACK_FRAMES]
        ]
        rows.append(lift(f"{count} tracks of 1 s", layouts.alphapose(frames, scratch / "a.json")))
    return rows


def main(
    one_person: Annotated[Path, typer.Argument(help="A clip of one whole body.")],
    part: Annotated[list[str] | None, typer.Option(help="folder, videos or keypoints.")] = None,
) -> None:
    provide_detector()
    print(describe_machine())
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        measure(programs.run(SAMPLE, scratch, "cpu"))  # Warms the caches.
        parts = {
            "folder": lambda: time_folder(one_person, scratch),
            "videos": lambda: time_videos(one_person, scratch, [1, 10]),
            "keypoints": lambda: time_keypoints(scratch),
        }
        for chosen in part or parts:
            print_table(parts[chosen]())


if __name__ == "__main__":
    typer.run(main)
