"""The `vidlift` command, and its exit statuses."""

import gc
import io
import os
import signal
import sys
from typing import Annotated, Any

import typer

from vidlift.cli import evaluate, models, run, train
from vidlift.cli.console import say_error
from vidlift.core.errors import OptionError, VidliftError, describe
from vidlift.system.files import cache_folder
from vidlift.system.shortage import shortage
from vidlift.system.threads import keep_interrupts

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (run.run, run.lift, run.export, run.render, train.train):
    app.command()(command)
app.command("eval")(evaluate.evaluate)
app.add_typer(models.app, name="models")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"vidlift {version('vidlift')}")
        raise typer.Exit


VERSION = typer.Option("--version", callback=_show_version, help="Show the version.")


@app.callback()
def vidlift(version: Annotated[bool, VERSION] = False) -> None:
    """3D human motion from ordinary video."""


class _LossyFile(io.FileIO):
    """Drops the messages that a closed pipe or a full disk refuses, so that the work goes on."""

    def write(self, content: Any) -> int:
        try:
            return super().write(content) or len(content)
        except OSError:
            return len(content)


def main() -> None:
    if sys.stderr and not sys.stderr.isatty():
        file = _LossyFile(sys.stderr.fileno(), "w", closefd=False)
        encoding = sys.stderr.encoding, sys.stderr.errors
        sys.stderr = io.TextIOWrapper(io.BufferedWriter(file), *encoding, line_buffering=True)
    # vidlift's matrices are small, and OpenBLAS's idle threads would spin on the detector's cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("MPLCONFIGDIR", str(cache_folder() / "matplotlib"))
    keep_interrupts(signal.SIGINT)
    gc.set_threshold(50_000)  # Imports make many objects, and next to no garbage.
    try:
        app()  # Typer itself exits with 2 for a wrong call, and with 130 after Ctrl-C.
    except Exception as error:
        if not (cause := shortage(error)) and not isinstance(error, VidliftError | OSError):
            raise
        say_error(cause or describe(error))
        sys.exit(2 if isinstance(error, OptionError) else 1)
    finally:
        gc.freeze()  # Python would search them all again as it exits.
