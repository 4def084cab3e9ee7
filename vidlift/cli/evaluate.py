"""`vidlift eval`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from rich.table import Column, Table
from rich.text import Text
from typer import Argument, Option

from vidlift.cli.console import ProgressBars, console, say_kept
from vidlift.cli.options import Device
from vidlift.core.errors import OptionError
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.system.files import printable
from vidlift.system.text import to_json

MAX_NOISE_PX, MAX_CLIPS = 1000, 10_000
TABLE_COLUMNS = {
    "frames": "Frames",
    "mpjpe_mm": "MPJPE, mm",
    "p_mpjpe_mm": "P-MPJPE, mm",
    "pck_pct": "PCK, %",
    "auc_pct": "AUC, %",
}

RESULTS = Argument(metavar="[RESULT]...", help="Result folders, or their keypoints.npz.")
TRUTH = Option(metavar="FILE", help="True 3D joints for RESULT.")
DATA = Option(
    metavar="DIR",
    help="Score lifters on the test subjects of motion capture, Human3.6M or MPI-INF-3DHP.",
)
PLOTS = Option(metavar="DIR", help="Draw the figures, into this folder.")
_of_data = partial(Option, rich_help_panel="With --data")
LIFTER = _of_data(
    metavar="NAME|PATH", help="Repeat it to compare several.", show_default=DEFAULT_LIFTER
)
KEYPOINTS = _of_data(metavar="LIST", help="Human3.6M's 2D files, such as gt; or all.")
PROTOCOL = _of_data(
    help="A window for each frame; or blended and smoothed windows, as in a run.",
    show_default="papers; run for motion capture",
)
CLIPS = _of_data(metavar="N", help="Score only so many.", min=1, max=MAX_CLIPS)
NOISE = _of_data(metavar="LIST", help="Gaussian noise in pixels: 2,5,10.")
MISSED = _of_data(metavar="LIST", help="Fractions of joints to miss: 0.1,0.3.")
SWITCHED = _of_data(metavar="LIST", help="Fractions of limbs to switch between left and right.")


def _strengths(option: str, text: str | None, maximum: float) -> list[float]:
    try:
        values = [float(part) for part in text.split(",")] if text else []
    except ValueError:
        values = [-1]
    if not all(0 <= value <= maximum for value in values):
        raise OptionError(f"--{option} takes numbers from 0 to {maximum}, with commas between them")
    return values


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _rounded(part) for name, part in value.items()}
    if isinstance(value, list):
        return list(map(_rounded, value))
    return round(value, 3) if isinstance(value, float) else value


def _show_table(run: dict[str, Any]) -> None:
    columns = (Column(words, justify="right") for words in TABLE_COLUMNS.values())
    title = Text(", ".join(run[key] for key in ("lifter", "keypoints") if key in run))
    table = Table("Action", *columns, title=title, box=None)
    for action, row in [*run["actions"].items(), ("Average", run)]:
        table.add_row(Text(printable(action)), *(str(round(row[key], 1)) for key in TABLE_COLUMNS))
    console.print(table)


def evaluate(
    results: Annotated[list[Path] | None, RESULTS] = None,
    truth: Annotated[Path | None, TRUTH] = None,
    data: Annotated[Path | None, DATA] = None,
    plots: Annotated[Path | None, PLOTS] = None,
    lifter: Annotated[list[str] | None, LIFTER] = None,
    keypoints: Annotated[str | None, KEYPOINTS] = None,
    protocol: Annotated[Literal["papers", "run"] | None, PROTOCOL] = None,
    clips: Annotated[int | None, CLIPS] = None,
    noise: Annotated[str | None, NOISE] = None,
    missed: Annotated[str | None, MISSED] = None,
    switched: Annotated[str | None, SWITCHED] = None,
    device: Device = "auto",
) -> None:
    """Score results or lifters: their joints, angles, jitter and uncertainty, as JSON."""
    from vidlift.evaluation.study import Plots, Study, score_results
    from vidlift.models.devices import resolve_device

    strengths = {
        "noise": _strengths("noise", noise, MAX_NOISE_PX),
        "missed": _strengths("missed", missed, 1),
        "switched": _strengths("switched", switched, 1),
    }
    figures = Plots(plots) if plots else None
    if results and truth and not data:
        if keypoints or protocol or clips or any(strengths.values()):
            raise OptionError("a result is already lifted, so those options need --data")
        runs = score_results(results, truth, figures)
    elif data and not results and not truth:
        study = Study(data, resolve_device(device), protocol, clips, strengths, ProgressBars())
        runs = study.score(lifter or [DEFAULT_LIFTER], keypoints or "", figures)
    else:
        raise OptionError("give either RESULT and --truth FILE, or --data DIR")
    say_kept(figures.kept if figures else {})
    for run in runs:
        if "actions" in run:
            _show_table(run)
    print(to_json(_rounded(runs[0] if len(runs) == 1 else {"runs": runs})))
