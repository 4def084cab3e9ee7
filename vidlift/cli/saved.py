"""`vidlift export` and `vidlift render`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from vidlift.cli.options import with_options
from vidlift.results.options import ExportOptions, RenderOptions, WriteOptions

Result = Annotated[
    Path, typer.Argument(help="A result folder, or its keypoints.npz or .json.", readable=False)
]


def _write(result: Path, options: ExportOptions | RenderOptions) -> None:
    from vidlift.batch.work import report_on
    from vidlift.cli.console import ProgressBars
    from vidlift.cli.jobs import summarise
    from vidlift.results.saved import Saved

    started_s = time.monotonic()
    outcome = Saved.open(result).write(WriteOptions.of(options), ProgressBars())
    summarise(report_on(result, outcome, time.monotonic() - started_s))


@with_options
def export(result: Result, options: ExportOptions) -> None:
    """Write a saved result in other formats, or a part of it. No model runs."""
    _write(result, options)


@with_options
def render(result: Result, options: RenderOptions) -> None:
    """Draw a saved result as an overlay video, a GIF and a contact sheet. No model runs."""
    _write(result, options)
