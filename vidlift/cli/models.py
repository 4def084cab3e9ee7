"""`vidlift models`."""

from typing import Annotated

import typer

from vidlift.core.settings import DEFAULT_DETECTOR, DEFAULT_LIFTER

app = typer.Typer()


@app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    """List, check and fetch the models, and show the device that would be used."""
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show each model's file and whether its checksum is right."""
    from vidlift.core.files import printable
    from vidlift.models.devices import resolve_device
    from vidlift.models.lifter_file import LifterFile
    from vidlift.models.store import DETECTORS, is_present, models_folder

    for name, download in DETECTORS.items():
        path = models_folder() / download.file_name
        state = "ready" if is_present(download) else "damaged" if path.exists() else "not fetched"
        print(printable(f"detector  {name:16}{state:13}{path}"))
    print(
        printable(
            f"lifter    {DEFAULT_LIFTER:16}{'ready':13}{LifterFile.open(DEFAULT_LIFTER).path}"
        )
    )
    print(f"device    {resolve_device('auto')}")


@app.command()
def fetch(name: Annotated[str, typer.Argument(help="A detector.")] = DEFAULT_DETECTOR) -> None:
    """Download a detector now, for a machine that will be offline later."""
    from vidlift.cli.console import ProgressBars, say
    from vidlift.models.store import find_detector

    say(f"{find_detector(name, ProgressBars())} is ready")
