"""`vidlift train`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from vidlift.cli import options
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.training.recipe import FINE_TUNING_RATE, FINE_TUNING_STEPS, Recipe, choose_recipe

DEFAULT = Recipe()
DEFAULT_OUT = Path("vidlift-training")


def _run(help: str, default: object, **limits: Any) -> Any:
    return typer.Option(help=help, show_default=str(default), **limits)


def _network(help: str, field: str) -> Any:
    default = str(getattr(DEFAULT.config, field))
    return typer.Option(help=help, show_default=default, rich_help_panel="Network")


def train(
    data: Annotated[
        Path, typer.Option(metavar="DIR", help="BVH files, or zip or tar archives of them.")
    ],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="DIR", help="For the lifter and its checkpoint.")
    ] = DEFAULT_OUT,
    start_from: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="NAME|PATH", help=f"Fine-tune a lifter, such as {DEFAULT_LIFTER}."
        ),
    ] = None,
    steps: Annotated[
        int | None, _run("How many.", f"{DEFAULT.steps}; {FINE_TUNING_STEPS} with --from", min=1)
    ] = None,
    batch: Annotated[int | None, _run("Windows in a step.", DEFAULT.batch_windows, min=2)] = None,
    learning_rate: Annotated[
        float | None,
        _run(
            "At its peak.",
            f"{DEFAULT.learning_rate}; {FINE_TUNING_RATE} with --from",
            min=1e-9,
            max=1,
        ),
    ] = None,
    seed: Annotated[int | None, _run("For the weights and samples.", DEFAULT.seed, min=0)] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Start again, and don't resume.")
    ] = False,
    device: options.Device = "auto",
    window: Annotated[
        int | None, _network("Frames in a row that it sees.", "window_frames")
    ] = None,
    context: Annotated[
        int | None, _network("More frames, from the seconds around them.", "context_frames")
    ] = None,
    hypotheses: Annotated[int | None, _network("How many it generates.", "hypotheses")] = None,
    channels: Annotated[int | None, _network("Width of a hypothesis.", "channels")] = None,
    hidden: Annotated[int | None, _network("Width of the mixing MLPs.", "hidden_channels")] = None,
    heads: Annotated[int | None, _network("Attention heads.", "heads")] = None,
    generator: Annotated[
        Literal["per_frame", "published"] | None, _network("How hypotheses are made.", "generator")
    ] = None,
) -> None:
    """Train a lifter on motion capture. The same command resumes a stopped run."""
    from vidlift.cli.console import ProgressBars, say
    from vidlift.models.devices import resolve_device
    from vidlift.models.lifter_file import LifterFile
    from vidlift.training.checkpoint import Checkpoint
    from vidlift.training.mocap import MOCAP_FPS, load_mocap
    from vidlift.training.trainer import Trainer

    start = LifterFile.open(start_from) if start_from else None
    saved = None if overwrite else Checkpoint.find(out)
    run = {"steps": steps, "batch_windows": batch, "learning_rate": learning_rate, "seed": seed}
    network = {
        "window_frames": window,
        "context_frames": context,
        "generator": generator,
        "hypotheses": hypotheses,
        "channels": channels,
        "hidden_channels": hidden,
        "heads": heads,
    }
    unfinished = saved.recipe if saved and saved.step < saved.recipe.steps else None
    recipe = choose_recipe(run, network, start, unfinished)
    trainer = Trainer(recipe, out, resolve_device(device), start=start, overwrite=overwrite)
    progress = ProgressBars()
    mocap = load_mocap(data, progress, held_out=False)
    minutes = len(mocap.bones) / MOCAP_FPS / 60
    say(f"Trials to train on: {len(mocap.trial_starts) - 1}, of {minutes:.1f} minutes in all")
    if trainer.step:
        say(f"Resuming at step {trainer.step} of {recipe.steps}")
    say(f"Trained {trainer.train(mocap, progress)}", "bold green")
