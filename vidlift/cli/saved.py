"""`vidlift export` and `vidlift render`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from vidlift.cli import options
from vidlift.core.settings import DEFAULT_FORMATS

Result = Annotated[
    Path, typer.Argument(help="A result folder, or its keypoints.npz.", readable=False)
]
Out = Annotated[
    Path | None,
    typer.Option(
        "--out",
        "-o",
        metavar="DIR",
        help="Files go to DIR/<result's name>/.",
        show_default="the result's folder, or a new one beside it for --people and --join",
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


def export(
    result: Result,
    out: Out = None,
    formats: options.Formats = DEFAULT_FORMATS,
    people: options.People = "all",
    join: Join = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a saved result in other formats, or for other people. No model runs."""
    from vidlift.cli.console import ProgressBars
    from vidlift.cli.jobs import summarise
    from vidlift.results import file_names
    from vidlift.saved import Saved

    started_s, names = time.monotonic(), file_names(formats, video=False)
    saved = Saved.open(result, people, join or ())
    outcome = saved.write(out, names, None, ProgressBars(), overwrite=overwrite)
    summarise(result, outcome, time.monotonic() - started_s)


def render(
    result: Result,
    out: Out = None,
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
) -> None:
    """Draw a saved result's overlay video. No model runs."""
    from vidlift.cli.console import ProgressBars, say
    from vidlift.cli.jobs import summarise
    from vidlift.results import file_names
    from vidlift.saved import Saved

    started_s, saved = time.monotonic(), Saved.open(result, people, join or ())
    if (source := saved.video(video)) is None and saved.is_of_video:
        name = saved.scene.meta["source"]
        say(f"note: {name} was not found, so the ground is plain; give it with --video", "yellow")
    names = file_names([], video=True)
    outcome = saved.write(out, names, source, ProgressBars(), overwrite=overwrite)
    summarise(result, outcome, time.monotonic() - started_s)
