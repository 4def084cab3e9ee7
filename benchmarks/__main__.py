"""`python -m benchmarks`: vidlift's accuracy and speed beside MediaPipe and stock Ultralytics."""

import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchmarks.report import describe_machine, print_table
from tests.detector_copy import provide_detector
from tests.helpers import (
    ROOT,
    SAMPLE,
    SAMPLE_KEYPOINTS,
    SHARED,
    VIDLIFT,
    sample_keypoints,
    save_keypoints,
)
from vidlift.core.quality import QUALITIES
from vidlift.models.devices import resolve_device
from vidlift.training.truth import score_result
from vidlift.video.reader import Video

WORLD_TITLES = {
    "path_mm": "Path, mm",
    "up_deg": "Up, degrees",
    "bone_wobble_pct": "Bone wobble, %",
    "identities": "Identities",
}
TITLES = {"mpjpe_mm": "MPJPE, mm", "p_mpjpe_mm": "P-MPJPE, mm", "hinge_deg": "Hinges, degrees"}
MEDIAPIPE_ENVIRONMENT = ROOT / ".venv-mediapipe"
API_RUN = "import sys, vidlift; vidlift.run(sys.argv[1], device=sys.argv[2])"
API_LIFT = API_RUN.replace("run", "lift")
STOCK_LOOP = """
import sys
from ultralytics import YOLO
weights, video, device = sys.argv[1:]
for result in YOLO(weights).predict(video, stream=True, device=device, verbose=False):
    result.keypoints.data.cpu()
"""


def mediapipe_python() -> Path:
    python = MEDIAPIPE_ENVIRONMENT / "bin" / "python"
    if not python.exists():
        venv.create(MEDIAPIPE_ENVIRONMENT, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-qq", "mediapipe==0.10.14"], check=True)
    return python


def seconds(command: list[object]) -> float:
    """The wall time of a whole process."""
    started_s = time.perf_counter()
    process = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if process.returncode:
        sys.exit(process.stderr)
    return time.perf_counter() - started_s


def time_videos(videos: list[Path], device: str, scratch: Path) -> list[dict[str, object]]:
    peer, detector = (
        [mediapipe_python(), ROOT / "benchmarks" / "mediapipe_peer.py"],
        provide_detector(),
    )

    def commands(video: Path) -> dict[str, list[object]]:
        run = [*VIDLIFT, "run", video, "-o", scratch, "--overwrite", "--device", device]
        return {
            "`--no-video`": [*run, "--no-video"],
            "Python API": [sys.executable, "-c", API_RUN, video, device],
            "With overlay": run,
            "MediaPipe": [*peer, video, scratch / f"{video.stem}.mediapipe.npz"],
            "Stock loop": [sys.executable, "-c", STOCK_LOOP, detector, video, device],
        }

    for command in commands(SAMPLE).values():  # Warms every program's caches.
        seconds(command)
    rows = []
    for path in videos:
        video = Video(path)
        shape = f"{video.width_px}x{video.height_px}, {float(video.fps):.0f} fps"
        times_s = {name: seconds(command) for name, command in commands(path).items()}
        rows.append(
            {"Seconds": f"{path.stem} ({shape})", "Frames": sum(1 for _ in video.frames())}
            | times_s
            | {"Speed over MediaPipe": f"{times_s['MediaPipe'] / times_s['`--no-video`']:.1f}x"}
        )
    return rows


def time_lifting(device: str, scratch: Path) -> list[dict[str, object]]:
    hour = save_keypoints(scratch / "hour.npz", np.tile(sample_keypoints(), (900, 1, 1)))
    return [
        {
            "Seconds": name,
            "`lift --no-video`": seconds(
                [*VIDLIFT, "lift", path, "-o", scratch, "--no-video", "--device", device]
            ),
            "Python API": seconds([sys.executable, "-c", API_LIFT, path, device]),
        }
        for name, path in (("4 s of keypoints", SAMPLE_KEYPOINTS), ("1 h of keypoints", hour))
    ]


def time_saved(scratch: Path) -> list[dict[str, object]]:
    def command(name: str, result: str) -> float:
        return seconds([*VIDLIFT, name, scratch / result, "-o", scratch / name])

    return [
        {"Seconds": "`export`, the sample", "": command("export", SAMPLE.stem)},
        {"Seconds": "`export`, 1 h", "": command("export", "hour")},
        {"Seconds": "`render`, the sample", "": command("render", SAMPLE.stem)},
    ]


def score_worlds(videos: list[Path], scratch: Path) -> list[dict[str, object]]:
    rows = []
    for video in videos:
        figures = score_result(
            scratch / video.stem / "keypoints.npz", video.with_suffix(".truth.npz")
        )
        rows.append(
            {"": video.stem}
            | {title: figures.get(key, np.nan) for key, title in WORLD_TITLES.items()}
        )
    return rows


def score_qualities(videos: list[Path], device: str, scratch: Path) -> list[dict[str, object]]:
    """Means over the videos, but for the time, which is their sum."""
    rows = []
    for quality in QUALITIES:
        out = scratch / quality
        run = [*VIDLIFT, "run", "--no-video", "--quality", quality, "--device", device, "-o", out]
        total_s = sum(seconds([*run, video]) for video in videos)
        scores = [
            score_result(out / video.stem / "keypoints.npz", video.with_suffix(".truth.npz"))
            for video in videos
        ]
        mean = {key: float(np.mean([score[key] for score in scores])) for key in scores[0]}
        rows.append(
            {"`--quality`": quality, "Seconds": total_s}
            | {title: mean[key] for key, title in TITLES.items()}
            | {"Inside radius, %": 100 * mean["inside_uncertainty"]}
            | {"Correlation": f"{mean['uncertainty_corr']:.2f}"}
        )
    return rows


def score_videos(videos: list[Path], scratch: Path) -> list[dict[str, object]]:
    scores = {}
    for video in videos:
        results = scratch / video.stem / "keypoints.npz", scratch / f"{video.stem}.mediapipe.npz"
        figures = [score_result(result, video.with_suffix(".truth.npz")) for result in results]
        scores[video.stem] = np.array(
            [[*(f[key] for key in TITLES), 100 * f["coverage"]] for f in figures]
        )
    scores["Mean"] = np.mean(list(scores.values()), axis=0)
    columns = [*TITLES.values(), "Coverage, %"]
    return [
        {"vidlift / MediaPipe": name}
        | {
            column: f"{ours:.1f} / {theirs:.1f}"
            for column, (ours, theirs) in zip(columns, pairs.T, strict=True)
        }
        for name, pairs in scores.items()
    ]


def main(
    videos: Annotated[list[Path] | None, typer.Argument(help="More videos to time.")] = None,
    truth: Annotated[Path, typer.Option(help="NAME.mp4 beside NAME.truth.npz.")] = SHARED / "truth",
    device: str = "cpu",
) -> None:
    device = resolve_device(device)
    scored = sorted(path for path in truth.glob("*.mp4") if path.with_suffix(".truth.npz").exists())
    print(f"{describe_machine()}; vidlift and the stock loop on {device}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ |= {
            "YOLO_OFFLINE": "true",
            "YOLO_AUTOINSTALL": "false",
            "YOLO_CONFIG_DIR": folder,
        }
        print_table(time_videos([SAMPLE, *scored, *(videos or [])], device, scratch))
        print_table(time_lifting(device, scratch))
        print_table(time_saved(scratch))
        if scored:
            print_table(score_videos(scored, scratch))
            print_table(score_worlds(scored, scratch))
            print_table(score_qualities(scored, device, scratch))
        else:
            print(f"\nAccuracy was not measured: {truth} has no video with a truth file.")


typer.run(main)
