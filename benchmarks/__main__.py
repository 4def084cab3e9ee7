"""`python -m benchmarks ONE_PERSON [MORE_VIDEOS...]`: every feature's speed, beside the peers."""

import tempfile
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

import vidlift
from benchmarks.clips import crowd, resampled
from benchmarks.limits import published_lifting_s, time_parts
from benchmarks.report import describe_machine, print_table
from tests.support import programs
from tests.support.detector_copy import provide_detector
from tests.support.helpers import (
    SAMPLE,
    SAMPLE_KEYPOINTS,
    VIDLIFT,
    sample_keypoints,
    save_keypoints,
)
from tests.support.programs import measure, measure_all
from vidlift.models.cpu_backend import has_bfloat16

Row = dict[str, object]
DEVICE = "cpu"
CLIP_S, SHORT_CLIP_S, CROWD_S = 20, 2, 15
CROWDS = (2, 1), (4, 2), (6, 3), (10, 4)
WHOLE_FRAMES = """
from pathlib import Path
from benchmarks.limits import whole_frames
whole_frames(Path(sys.argv[1]), sys.argv[2])
"""
HOUR_REPEATS, TRAINING_STEPS = 900, (20, 120)


def time_video(video: Path, scratch: Path, rounds: int) -> tuple[Row, Row]:
    commands = {
        "`--no-video`": programs.run(video, scratch, DEVICE, "--no-video"),
        "Python API": programs.api("run", video, DEVICE),
        "In 32 bits": programs.python(programs.IN_32_BITS, video),
        "`fast`": programs.run(video, scratch / "fast", DEVICE, "--no-video", "--quality", "fast"),
        "With overlay": programs.run(video, scratch, DEVICE),
        "MediaPipe": programs.mediapipe(video, scratch / "peer.npz"),
    }
    if not has_bfloat16():
        del commands["In 32 bits"]
    costs = measure_all(commands, rounds)
    costs["Stock loop"] = measure(programs.stock_loop(video, DEVICE))
    times_s = {name: cost.seconds for name, cost in costs.items()}
    ratios = {
        "Speed over MediaPipe": times_s["MediaPipe"] / times_s["`--no-video`"],
        "Over the stock loop": times_s["Stock loop"] / times_s["`--no-video`"],
        "`fast` over MediaPipe": times_s["MediaPipe"] / times_s["`fast`"],
        "Time with overlay": times_s["With overlay"] / times_s["`--no-video`"],
    }
    peak = {"Peak memory, MB": round(costs["With overlay"].peak_mb)}
    written = {name: f"{ratio:.1f}x" for name, ratio in ratios.items()}
    return {"Seconds": video.stem} | times_s, {"": video.stem} | written | peak


def time_crowd(video: Path, scratch: Path, rounds: int) -> Row:
    commands = {
        "`--no-video`": programs.run(video, scratch, DEVICE, "--no-video"),
        "Whole frames": programs.python(WHOLE_FRAMES, video, DEVICE),
    }
    ours, whole = measure_all(commands, rounds).values()
    scene = vidlift.load(scratch / video.stem)
    return {
        "Seconds": video.stem,
        "Found in a frame": len(scene.frame) / scene.meta["frames"],
        "`--no-video`": ours.seconds,
        "Whole frames": whole.seconds,
        "Ratio": f"{ours.seconds / whole.seconds:.2f}",
        "Peak memory, MB": round(ours.peak_mb),
    }


def time_lifting(scratch: Path) -> list[Row]:
    keypoints, published_s, rows = sample_keypoints(), published_lifting_s(DEVICE), []
    hour = save_keypoints(scratch / "hour.npz", np.tile(keypoints, (HOUR_REPEATS, 1, 1)))
    for name, path, repeats in (("4 s", SAMPLE_KEYPOINTS, 1), ("1 h", hour, HOUR_REPEATS)):
        command = [*VIDLIFT, "lift", path, "-o", scratch, "--no-video", "--device", DEVICE]
        time_s, recipe_s = measure(command).seconds, published_s * repeats * len(keypoints)
        rows.append(
            {
                "Seconds": f"{name} of keypoints",
                "`lift --no-video`": time_s,
                "Python API": measure(programs.api("lift", path, DEVICE)).seconds,
                "Published recipe": round(recipe_s),
                "Speed over it": f"{recipe_s / time_s:.0f}x",
            }
        )
    return rows


def time_training(mocap: Path, scratch: Path) -> list[Row]:
    commands = {}
    for steps in TRAINING_STEPS:
        options = "--steps", steps, "-o", scratch / f"trained-{steps}", "--device", DEVICE
        commands[f"`train`, {steps} steps"] = [*VIDLIFT, "train", "--data", mocap, *options]
    return [{"": name, "Seconds": cost.seconds} for name, cost in measure_all(commands, 1).items()]


def main(
    one_person: Annotated[Path, typer.Argument(help="A clip of one whole body, best at 60 fps.")],
    videos: Annotated[list[Path] | None, typer.Argument(help="More, timed as they are.")] = None,
    mocap: Annotated[Path | None, typer.Option(help="Motion capture, to time training.")] = None,
    rounds: Annotated[int, typer.Option(help="The quickest of so many runs counts.")] = 2,
) -> None:
    provide_detector()
    print(describe_machine())
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        made = [
            resampled(one_person, scratch, side_px, fps, CLIP_S)
            for side_px in (720, 1080)
            for fps in (24, 30, 60)
        ]
        short = resampled(one_person, scratch, 720, 24, SHORT_CLIP_S)
        time_video(short, scratch, 1)  # Warms every program's caches.
        timed = [*made, short, SAMPLE, *(video.absolute() for video in videos or [])]
        for table in zip(*(time_video(video, scratch, rounds) for video in timed), strict=True):
            print_table(list(table))
        print_table([{"Seconds": video.stem} | time_parts(video, DEVICE) for video in made])
        crowds = [crowd(one_person, scratch, *grid, CROWD_S) for grid in CROWDS]
        print_table([time_crowd(video, scratch, rounds) for video in crowds])
        print_table(time_lifting(scratch))
        if mocap:
            print_table(time_training(mocap.absolute(), scratch))


if __name__ == "__main__":
    typer.run(main)
