"""`python -m benchmarks.accuracy TRUTH_FOLDER`: video with marker truth, beside MediaPipe."""

import tempfile
from pathlib import Path

import numpy as np
import typer

from benchmarks.programs import measure, mediapipe
from benchmarks.report import describe_machine, print_table
from tests.detector_copy import provide_detector
from tests.helpers import VIDLIFT
from vidlift.core.quality import DEFAULT_QUALITY, QUALITIES
from vidlift.evaluation.truth import score_result

WORLD_TITLES = {
    "path_mm": "Path, mm",
    "up_deg": "Up, degrees",
    "bone_wobble_pct": "Bone wobble, %",
    "identities": "Identities",
}
TITLES = {"mpjpe_mm": "MPJPE, mm", "p_mpjpe_mm": "P-MPJPE, mm", "hinge_deg": "Hinges, degrees"}


def score_worlds(videos: list[Path], scratch: Path) -> list[dict[str, object]]:
    rows = []
    for video in videos:
        figures = score_result(
            scratch / DEFAULT_QUALITY / video.stem / "keypoints.npz",
            video.with_suffix(".truth.npz"),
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
        total_s = sum(measure([*run, video]).seconds for video in videos)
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
        results = scratch / DEFAULT_QUALITY / video.stem / "keypoints.npz", scratch / "peer.npz"
        measure(mediapipe(video, results[1]))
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


def main(truth: Path, device: str = "cpu") -> None:
    """The folder has each NAME.mp4 beside its NAME.truth.npz."""
    videos = sorted(path for path in truth.glob("*.mp4") if path.with_suffix(".truth.npz").exists())
    if not videos:
        raise typer.BadParameter(f"{truth} has no video with a truth file")
    provide_detector()
    print(f"{describe_machine()}; vidlift on {device}")
    with tempfile.TemporaryDirectory() as folder:
        print_table(score_qualities(videos, device, Path(folder)))
        print_table(score_videos(videos, Path(folder)))
        print_table(score_worlds(videos, Path(folder)))


typer.run(main)
