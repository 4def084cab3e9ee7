"""`vidlift train`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from vidlift.cli import options
from vidlift.models.config import LifterConfig
from vidlift.training.recipe import Recipe

DEFAULT = Recipe()
DEFAULT_OUT = Path("vidlift-training")


def _network(help: str) -> Any:
    return typer.Option(help=help, rich_help_panel="Network")


def train(
    data: Annotated[Path, typer.Option(metavar="DIR", help="BVH files, or tar archives of them.")],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="DIR", help="For the lifter and its checkpoint.")
    ] = DEFAULT_OUT,
    steps: Annotated[int, typer.Option(min=1)] = DEFAULT.steps,
    batch: Annotated[int, typer.Option(min=2, help="Windows in a step.")] = DEFAULT.batch_windows,
    learning_rate: Annotated[
        float, typer.Option(min=1e-9, max=1, help="At its peak.")
    ] = DEFAULT.learning_rate,
    seed: Annotated[int, typer.Option(min=0)] = DEFAULT.seed,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Start again, and don't resume.")
    ] = False,
    device: options.Device = "auto",
    window: Annotated[int, _network("Frames that it sees at once.")] = DEFAULT.config.window_frames,
    hypotheses: Annotated[int, _network("How many it generates.")] = DEFAULT.config.hypotheses,
    channels: Annotated[int, _network("Width of a hypothesis.")] = DEFAULT.config.channels,
    hidden: Annotated[int, _network("Width of the mixing MLPs.")] = DEFAULT.config.hidden_channels,
    heads: Annotated[int, _network("Attention heads.")] = DEFAULT.config.heads,
    generator: Annotated[
        Literal["per_frame", "published"], _network("How hypotheses are made.")
    ] = DEFAULT.config.generator,
) -> None:
    """Train a lifter on motion capture. The same command resumes a stopped run."""
    from vidlift.cli.console import ProgressBars, say
    from vidlift.models.devices import resolve_device
    from vidlift.training.mocap import load_mocap
    from vidlift.training.trainer import Trainer

    config = LifterConfig(
        window_frames=window,
        generator=generator,
        hypotheses=hypotheses,
        channels=channels,
        hidden_channels=hidden,
        heads=heads,
    )
    recipe = Recipe(config, steps, batch, learning_rate, seed)
    trainer = Trainer(recipe, out, resolve_device(device), overwrite=overwrite)
    if trainer.step:
        say(f"Resuming at step {trainer.step} of {steps}")
    progress = ProgressBars()
    path = trainer.train(load_mocap(data, progress, held_out=False), progress)
    say(f"Trained {path}", "bold green")
