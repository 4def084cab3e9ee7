"""`vidlift export` and `vidlift render`."""

import time
from pathlib import Path
from typing import Annotated, Any

import typer

from vidlift.cli import options
from vidlift.core.settings import DEFAULT_CUTOFF_HZ, DEFAULT_FORMATS
from vidlift.results.formats import DEFAULT_LAYOUT, DRAWN_FORMATS, ExportRequest

Result = Annotated[
    Path,
    typer.Argument(help="A result folder, or its keypoints.npz or .json.", readable=False),
]
Out = Annotated[
    Path | None,
    typer.Option(
        "--out",
        "-o",
        metavar="DIR",
        help="Files go to DIR/<result's name>/.",
        show_default="the result's folder, or a new one beside it for other people or a part",
        rich_help_panel=options.OUTPUT,
    ),
]
Join = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ID,ID",
        help="Ids that are one person, who keeps the lowest. Repeat it for other people.",
        rich_help_panel=options.OUTPUT,
    ),
]


def _write(
    result: Path,
    out: Path | None,
    order: ExportRequest,
    video: Path | None,
    overwrite: bool,
    *part: Any,
) -> None:
    from vidlift.batch.work import report_on
    from vidlift.cli.console import ProgressBars
    from vidlift.cli.jobs import summarise
    from vidlift.results.saved import Saved

    started_s, saved = time.monotonic(), Saved.open(result).choose(*part)
    outcome = saved.write(out, order, video, ProgressBars(), overwrite=overwrite)
    summarise(report_on(result, outcome, time.monotonic() - started_s))


def export(
    result: Result,
    out: Out = None,
    formats: options.Formats = DEFAULT_FORMATS,
    people: options.People = "all",
    join: Join = None,
    overwrite: options.Overwrite = False,
    rate: options.Rate = None,
    in_place: options.InPlace = False,
    cutoff: options.Cutoff = DEFAULT_CUTOFF_HZ,
    start: options.Start = None,
    end: options.End = None,
) -> None:
    """Write a saved result in other formats, or a part of it. No model runs."""
    order = ExportRequest.of(formats, rate, in_place, cutoff)
    _write(result, out, order, None, overwrite, people, join or (), start, end)


def render(
    result: Result,
    out: Out = None,
    formats: Annotated[
        str,
        typer.Option(
            metavar="LIST",
            help="Of mp4 (the overlay), gif, and sheet (a contact sheet).",
            rich_help_panel=options.OUTPUT,
        ),
    ] = ",".join(DRAWN_FORMATS),
    no_video: options.NoVideo = False,
    layout: options.Layout = DEFAULT_LAYOUT,
    people: options.People = "all",
    join: Join = None,
    overwrite: options.Overwrite = False,
    video: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="The result's video.",
            show_default="where it was when it was run",
            rich_help_panel=options.INPUT,
        ),
    ] = None,
    start: options.Start = None,
    end: options.End = None,
) -> None:
    """Draw a saved result as an overlay video, a GIF and a contact sheet. No model runs."""
    order = ExportRequest.of(formats, layout=layout, video=False if no_video else None)
    _write(result, out, order, video, overwrite, people, join or (), start, end)
