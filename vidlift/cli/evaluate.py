"""`vidlift eval`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from vidlift.cli import options
from vidlift.core.errors import OptionError
from vidlift.core.settings import DEFAULT_LIFTER, Settings


def evaluate(
    result: Annotated[
        Path | None, typer.Argument(help="A result folder, or its keypoints.npz.")
    ] = None,
    truth: Annotated[
        Path | None, typer.Option(metavar="FILE", help="True 3D joints for RESULT.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Score the lifter on this motion capture's held-out subjects."
        ),
    ] = None,
    lifter: options.Lifter = DEFAULT_LIFTER,
    device: options.Device = "auto",
) -> None:
    """Score a result or a lifter: its joints, angles and uncertainty, as JSON."""
    from vidlift.cli.console import ProgressBars
    from vidlift.pipeline import Pipeline
    from vidlift.results import result_file
    from vidlift.training.held_out import score_lifter
    from vidlift.training.mocap import load_mocap
    from vidlift.training.truth import score_result

    if result and truth and not data:
        figures = score_result(result_file(result), truth)
    elif data and not result and not truth:
        progress = ProgressBars()
        model = Pipeline(Settings(device=device, lifter=lifter), progress).lifter
        figures = score_lifter(model, load_mocap(data, progress, held_out=True), progress)
    else:
        raise OptionError("give either RESULT and --truth FILE, or --data DIR")
    print(json.dumps({name: round(value, 3) for name, value in figures.items()}))
