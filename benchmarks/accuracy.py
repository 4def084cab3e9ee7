"""`python -m benchmarks.accuracy TRUTH_FOLDER`: video with marker truth, beside MediaPipe."""

import tempfile
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from matplotlib.figure import Figure

from benchmarks.clips import videos_with_truth
from benchmarks.report import describe_machine, print_table
from tests.support.detector_copy import provide_detector
from tests.support.helpers import VIDLIFT
from tests.support.programs import measure, mediapipe
from vidlift.core.skeleton import BODY
from vidlift.evaluation.metrics import hinge_angles_deg
from vidlift.evaluation.truth import score_result

OURS, PEER = "`balanced`", "MediaPipe"
OPTIONS = {
    "`fast`": ["--quality", "fast"],
    OURS: [],
    "`best`": ["--quality", "best"],
    "`--landmarks none`": ["--landmarks", "none"],
}
TITLES = {
    "mpjpe_mm": "MPJPE, mm",
    "centred_mm": "Centred, mm",
    "p_mpjpe_mm": "P-MPJPE, mm",
    "hinge_deg": "Hinges, degrees",
    "knee_peak_deg": "Knee peak, degrees",
    "knee_straight_deg": "Straight knee, degrees",
    "coverage": "Coverage, %",
}
OWN_TITLES = {
    "foot_deg": "Foot, degrees",
    "ankle_deg": "Ankle, degrees",
    "path_mm": "Path, mm",
    "up_deg": "Up, degrees",
    "identities": "Identities",
    "inside_uncertainty": "Inside radius, %",
    "uncertainty_corr": "Correlation, %",
}
LEFT_LEG = ["left_hip", "left_knee", "left_ankle"]


def run(program: str, video: Path, device: str, out: Path) -> tuple[Path, dict[str, float]]:
    """The result's file, and its figures."""
    result = out / video.stem / "keypoints.npz"
    if program == PEER:
        command = mediapipe(video, result := out.with_name(f"{video.stem}.npz"))
    else:
        command = [*VIDLIFT, "run", video, "--no-video", "--device", device, "-o", out]
        command += OPTIONS[program]
    seconds = measure(command).seconds
    return result, score_result(result, video.with_suffix(".truth.npz")) | {"seconds": seconds}


def means(scores: list[dict[str, float]], titles: dict[str, str]) -> dict[str, float]:
    return {
        title: float(np.mean([score.get(key, np.nan) for score in scores]))
        * (100 if title.endswith("%") else 1)
        for key, title in titles.items()
    }


def plot_knee(video: Path, results: dict[str, Path], path: Path) -> None:
    truth = np.load(video.with_suffix(".truth.npz"))
    figure = Figure((8, 3.4), layout="constrained")
    axes = figure.subplots()
    leg_m = truth["joints"][:, [*map(truth["joint_names"].tolist().index, LEFT_LEG)]]
    axes.plot(truth["time"], hinge_angles_deg(leg_m, LEFT_LEG), "k", linewidth=3, label="Markers")
    for label, result in zip(results, map(np.load, results.values()), strict=True):
        leg_m = result["keypoints_3d"][:, BODY.indices(*LEFT_LEG)]
        axes.plot(truth["time"][result["frame"]], hinge_angles_deg(leg_m, LEFT_LEG), label=label)
    axes.set(xlabel="Time, s", ylabel="Left knee flexion, degrees", ylim=0)
    figure.legend(loc="outside upper center", ncols=len(results) + 1, frameon=False)
    figure.savefig(path, dpi=100)


def main(
    truth: Annotated[Path, typer.Argument(help="Each NAME.mp4 beside its NAME.truth.npz.")],
    device: str = "cpu",
    knee: Annotated[tuple[str, Path] | None, typer.Option(help="Plot NAME's knee to FILE.")] = None,
) -> None:
    videos = videos_with_truth(truth.absolute())
    provide_detector()
    print(f"{describe_machine()}; vidlift on {device}")
    with tempfile.TemporaryDirectory() as folder:
        results, scores = {}, {}
        for index, program in enumerate([*OPTIONS, PEER]):
            run(program, videos[0], device, Path(folder, f"warming-{index}"))
            runs = [run(program, video, device, Path(folder, str(index))) for video in videos]
            results[program], scores[program] = zip(*runs, strict=True)
        if knee:
            row = [video.stem for video in videos].index(knee[0])
            labels = {OURS: "vidlift", "`--landmarks none`": "vidlift --landmarks none", PEER: PEER}
            plot_knee(videos[row], {labels[p]: results[p][row] for p in labels}, knee[1])
    titles = TITLES | {"seconds": "Seconds a clip"}
    print_table([{"": program} | means(own, titles) for program, own in scores.items()])
    rows = []
    for video, ours, theirs in zip(videos, scores[OURS], scores[PEER], strict=True):
        peer = means([theirs], TITLES)
        pairs = {key: f"{x:.1f} / {peer[key]:.1f}" for key, x in means([ours], TITLES).items()}
        rows.append({"vidlift / MediaPipe": video.stem} | pairs)
    print_table(rows)
    own = {video.stem: [score] for video, score in zip(videos, scores[OURS], strict=True)}
    own["Mean"] = scores[OURS]
    print_table([{"": name} | means(part, OWN_TITLES) for name, part in own.items()])


typer.run(main)
