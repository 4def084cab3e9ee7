"""`vidlift eval`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from vidlift.cli import options
from vidlift.core.errors import OptionError
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.system.json_text import to_json

MAX_NOISE_PX, MAX_CLIPS = 1000, 10_000
TABLE_COLUMNS = {
    "frames": "Frames",
    "mpjpe_mm": "MPJPE, mm",
    "p_mpjpe_mm": "P-MPJPE, mm",
    "pck_pct": "PCK, %",
    "auc_pct": "AUC, %",
}


def _of_data(help: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel="With --data", **more)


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
    from rich.table import Column, Table
    from rich.text import Text

    from vidlift.cli.console import console
    from vidlift.system.files import printable

    columns = (Column(words, justify="right") for words in TABLE_COLUMNS.values())
    title = Text(", ".join(run[key] for key in ("lifter", "keypoints") if key in run))
    table = Table("Action", *columns, title=title, box=None)
    for action, row in [*run["actions"].items(), ("Average", run)]:
        table.add_row(Text(printable(action)), *(str(round(row[key], 1)) for key in TABLE_COLUMNS))
    console.print(table)


def evaluate(
    results: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[RESULT]...", help="Result folders, or their keypoints.npz."),
    ] = None,
    truth: Annotated[
        Path | None, typer.Option(metavar="FILE", help="True 3D joints for RESULT.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Score lifters on the test subjects of motion capture, Human3.6M or MPI-INF-3DHP.",
        ),
    ] = None,
    plots: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Draw the figures, into this folder.")
    ] = None,
    lifter: Annotated[
        list[str] | None,
        _of_data("Repeat it to compare several.", "NAME|PATH", show_default=DEFAULT_LIFTER),
    ] = None,
    keypoints: Annotated[
        str | None, _of_data("Human3.6M's 2D files, such as gt; or all.", "LIST")
    ] = None,
    protocol: Annotated[
        Literal["papers", "run"] | None,
        _of_data(
            "A window for each frame; or blended and smoothed windows, as in a run.",
            show_default="papers; run for motion capture",
        ),
    ] = None,
    clips: Annotated[int | None, _of_data("Score only so many.", "N", min=1, max=MAX_CLIPS)] = None,
    noise: Annotated[str | None, _of_data("Gaussian noise in pixels: 2,5,10.", "LIST")] = None,
    missed: Annotated[str | None, _of_data("Fractions of joints to miss: 0.1,0.3.", "LIST")] = None,
    switched: Annotated[
        str | None, _of_data("Fractions of limbs to switch between left and right.", "LIST")
    ] = None,
    device: options.Device = "auto",
) -> None:
    """Score results or lifters: their joints, angles, jitter and uncertainty, as JSON."""
    from vidlift.cli.console import ProgressBars, say_kept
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
        runs = study.score(
            lifter or [DEFAULT_LIFTER], keypoints.split(",") if keypoints else [], figures
        )
    else:
        raise OptionError("give either RESULT and --truth FILE, or --data DIR")
    if figures:
        say_kept(figures.kept)
    for run in runs:
        if "actions" in run:
            _show_table(run)
    print(to_json(_rounded(runs[0] if len(runs) == 1 else {"runs": runs})).decode())
