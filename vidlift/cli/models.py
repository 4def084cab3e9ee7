"""`vidlift models`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from vidlift.cli.console import ProgressBars, say, say_kept
from vidlift.core.errors import ModelError, OptionError, OutputError, UnknownLengthError
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.models.lifters.config import MHFORMER_FIELDS
from vidlift.models.lifters.presets import is_preset, preset_config
from vidlift.system.files import printable, written_whole
from vidlift.system.manifest import make_way
from vidlift.system.text import to_json

app = typer.Typer()
DOWNLOAD = typer.Argument(help="A detector or a landmark network.", show_default="all")
LIFTER = typer.Argument(help="A lifter's name or file, or a preset of train.")
CHECKPOINT = typer.Argument(help="A checkpoint of MHFormer's or PoseFormerV2's authors.")
OUT = typer.Option(
    "--out", "-o", metavar="FILE", help="Where to put it.", show_default="your data folder"
)
FRAMES = typer.Option(help="PoseFormerV2's length, if its name doesn't say.", min=1)
OVERWRITE = typer.Option("--overwrite", help="Take the name of a file, which is kept.")


@app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    """List, check, fetch and import models, and show the device that would be used."""
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show each model's file and whether its checksum is right."""
    from vidlift.models.catalog import DETECTORS, LANDMARKS
    from vidlift.models.devices import resolve_device
    from vidlift.models.lifters.file import LifterFile, shipped_lifter
    from vidlift.models.store import imported_lifters, models_folder

    for role, downloads in (("detector", DETECTORS), ("landmarks", LANDMARKS)):
        for name, download in downloads.items():
            path = models_folder() / download.file_name
            state = "damaged" if path.exists() else "not fetched"
            state = "ready" if download.is_in(path.parent) else state
            print(printable(f"{role:10}{name:16}{state:13}{path}"))
    for name, path in ({DEFAULT_LIFTER: shipped_lifter()} | imported_lifters()).items():
        try:
            LifterFile.open(path)
            state = "ready"
        except ModelError:
            state = "unreadable"
        print(printable(f"lifter    {name:15} {state:13}{path}"))
    print(f"device    {resolve_device('auto')}")


@app.command()
def fetch(name: Annotated[str | None, DOWNLOAD] = None) -> None:
    """Download the models now, for a machine that will be offline later."""
    from vidlift.models.catalog import DETECTORS, LANDMARKS, known_download
    from vidlift.models.store import Fetcher

    known, fetcher, missing = DETECTORS | LANDMARKS, Fetcher(ProgressBars(), patient=True), []
    for wanted in [name] if name else known:
        if not (download := known_download(wanted)):
            raise ModelError(f"{wanted}: no such model; give one of {', '.join(known)}")
        if fetcher.first_of(download):
            say(f"{fetcher.folder / download.file_name} is ready")
        else:
            missing.append(download)
    say_kept(fetcher.kept)
    if missing:
        raise fetcher.error(missing)


@app.command("import")
def import_lifter(
    file: Annotated[Path, CHECKPOINT],
    out: Annotated[Path | None, OUT] = None,
    frames: Annotated[int | None, FRAMES] = None,
    overwrite: Annotated[bool, OVERWRITE] = False,
) -> None:
    """Convert a published lifter to vidlift's format, which loads faster."""
    from vidlift.models.lifters.file import LifterFile, save_lifter
    from vidlift.models.store import imported_lifter

    try:
        lifter = LifterFile.open(file, frames)
    except UnknownLengthError:
        if not sys.stdin.isatty():
            raise
        frames = typer.prompt("How many frames does it see", type=int, err=True)
        lifter = LifterFile.open(file, frames)
    if not lifter.published_state:
        raise OptionError(f"{file} is in vidlift's format already; give it to --lifter")
    path = out or imported_lifter(file.stem)
    if path.is_dir():
        path /= imported_lifter(file.stem).name
    if path.exists() and (path.samefile(file) or not overwrite):
        remedy = "another --out" if path.samefile(file) else "--overwrite to take its name"
        raise OutputError(f"{path} exists; use {remedy}")
    with written_whole(path) as draft:
        save_lifter(lifter.load_network(), draft, {"imported_sha256": lifter.sha256})
        # Even an earlier import is kept, since its checkpoint may be gone.
        say_kept(make_way(draft, path.parent, {}))
    config = lifter.config
    say(f"{config.family}, {config.window_frames} frames; its weights are for research only")
    say(f"Imported as {path}; use it with --lifter {path if out else file.stem}", "bold green")


@app.command()
def show(name: Annotated[str, LIFTER]) -> None:
    """A lifter's configuration, parameters and FLOPs for one window, as JSON."""
    from vidlift.models.lifters.families import count_cost
    from vidlift.models.lifters.file import LifterFile

    config = preset_config(name) if is_preset(name) else LifterFile.open(name).config
    unused = () if config.family == "mhformer" else MHFORMER_FIELDS
    fields = {name: value for name, value in vars(config).items() if name not in unused}
    print(to_json(count_cost(config)._asdict() | fields))
