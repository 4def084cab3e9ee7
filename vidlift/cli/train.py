"""`vidlift train`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from vidlift.cli import options
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.models.lifters.config import MAX_EXTRA_POINTS, CrossAttention, GeneratorKind, Input
from vidlift.models.lifters.presets import PRESETS
from vidlift.training.recipe import FINE_TUNING_STEPS, Method, Recipe, choose_recipe

DEFAULT = Recipe()
DEFAULT_OUT = Path("vidlift-training")


def _run(help: str, default: object, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, show_default=str(default), **more)


def _network(help: str, field: str, *names: str, panel: str = "Network", **more: Any) -> Any:
    return _run(help, getattr(DEFAULT.config, field), *names, rich_help_panel=panel, **more)


def _mhformer(help: str, field: str, *names: str, **more: Any) -> Any:
    return _network(help, field, *names, panel="MHFormer", **more)


def train(
    context: typer.Context,
    data: Annotated[
        Path,
        typer.Option(
            metavar="DIR", help="BVH files or archives of them; or Human3.6M, or MPI-INF-3DHP."
        ),
    ],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="DIR", help="For the lifter and its checkpoint.")
    ] = DEFAULT_OUT,
    keypoints: Annotated[
        str | None, _run("Human3.6M's 2D file.", "cpn_ft_h36m_dbb", metavar="NAME")
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"A paper's network and recipe: {', '.join(PRESETS)}. Sizes may follow, as in "
            "mhformer-351 or poseformerv2-81-9-9.",
        ),
    ] = None,
    start_from: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="NAME|PATH", help=f"Fine-tune a lifter, such as {DEFAULT_LIFTER}."
        ),
    ] = None,
    method: Annotated[
        Method | None, _run("Whose loss, optimiser and schedule.", "vidlift, or the preset's")
    ] = None,
    steps: Annotated[
        int | None, _run("How many.", f"{DEFAULT.steps}; {FINE_TUNING_STEPS} with --from", min=1)
    ] = None,
    epochs: Annotated[int | None, _run("In place of --steps.", "the preset's", min=1)] = None,
    batch_windows: Annotated[
        int | None, _run("Windows in a step.", DEFAULT.batch_windows, "--batch", min=2)
    ] = None,
    learning_rate: Annotated[
        float | None,
        _run("At its peak.", f"{DEFAULT.learning_rate}; a tenth with --from", min=1e-9, max=1),
    ] = None,
    seed: Annotated[int | None, _run("For the weights and samples.", DEFAULT.seed, min=0)] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Start again, and don't resume.")
    ] = False,
    device: options.Device = "auto",
    window_frames: Annotated[
        int | None, _network("Frames in a row that it sees.", "window_frames", "--window")
    ] = None,
    context_frames: Annotated[
        int | None,
        _network("More frames, from the seconds around them.", "context_frames", "--context"),
    ] = None,
    coefficients: Annotated[
        int | None, _network("Of the window's DCT, in place of most frames.", "coefficients")
    ] = None,
    central_frames: Annotated[
        int | None, _network("The frames that it sees beside those.", "central_frames")
    ] = None,
    fps: Annotated[float | None, _network("The rate that it works at.", "fps")] = None,
    input: Annotated[Input | None, _network("What it is given.", "input")] = None,
    channels: Annotated[
        int | None, _network("Width of a hypothesis, or of a joint.", "channels")
    ] = None,
    heads: Annotated[int | None, _network("Attention heads.", "heads")] = None,
    layers: Annotated[
        int | None, _network("In each encoder; for MHFormer, the published generator.", "layers")
    ] = None,
    refine_module: Annotated[
        bool | None, _network("Blend its poses with the 2D points.", "refine_module")
    ] = None,
    dropout: Annotated[float | None, _network("Of values.", "dropout", min=0, max=0.9)] = None,
    drop_path: Annotated[
        float | None, _network("Of the last layer's branches.", "drop_path", min=0, max=0.9)
    ] = None,
    hypotheses: Annotated[int | None, _mhformer("How many it generates.", "hypotheses")] = None,
    generator: Annotated[
        GeneratorKind | None, _mhformer("How hypotheses are made.", "generator")
    ] = None,
    parallel_generation: Annotated[
        bool | None, _mhformer("Side by side, and not in a chain.", "parallel_generation")
    ] = None,
    hidden_channels: Annotated[
        int | None, _mhformer("Width of the mixing MLPs.", "hidden_channels", "--hidden")
    ] = None,
    refinement_layers: Annotated[
        int | None, _mhformer("Of self-attention.", "refinement_layers", min=0)
    ] = None,
    interaction_layers: Annotated[
        int | None, _mhformer("Of cross-attention.", "interaction_layers", min=0)
    ] = None,
    cross_attention: Annotated[
        CrossAttention | None, _mhformer("Where keys and values come from.", "cross_attention")
    ] = None,
    uncertainty: Annotated[
        bool | None,
        _mhformer(
            "A pose from each hypothesis, and so uncertainty.",
            "uncertainty",
            "--hypothesis-heads/--no-hypothesis-heads",
        ),
    ] = None,
    footing: Annotated[bool | None, _mhformer("A head for up and the feet.", "footing")] = None,
    whole_body: Annotated[
        bool | None,
        _run("Heels, toes, hands and ears too.", "with motion capture", rich_help_panel="MHFormer"),
    ] = None,
) -> None:
    """Train a lifter. The same command resumes a stopped run."""
    from vidlift.cli.console import ProgressBars, say, say_kept
    from vidlift.models.devices import resolve_device
    from vidlift.models.lifters.file import LifterFile
    from vidlift.training.checkpoint import Checkpoint
    from vidlift.training.datasets.data_folder import DataFolder
    from vidlift.training.trainer import Trainer

    # Those options are named as the fields that they set.
    run, network = (
        {name: value for name, value in context.params.items() if name in vars(fields)}
        for fields in (DEFAULT, DEFAULT.config)
    )
    network["extra_points"] = None if whole_body is None else whole_body * MAX_EXTRA_POINTS
    folder, start = DataFolder(data, keypoints), LifterFile.open(start_from) if start_from else None
    saved = None if overwrite else Checkpoint.find(out)
    unfinished = saved.recipe if saved and saved.step < saved.steps else None
    recipe = choose_recipe(run, network, start, unfinished, folder.corpus_fps)
    trainer = Trainer(recipe, out, resolve_device(device), start=start, overwrite=overwrite)
    progress = ProgressBars()
    loaded = folder.load(recipe.config.joints, progress, held_out=False)
    minutes = loaded.frames / loaded.fps / 60
    say(f"Trials to train on: {len(loaded.trial_starts) - 1}, of {minutes:.1f} minutes in all")
    if trainer.step:
        say(f"Resuming at step {trainer.step} of {recipe.steps_on(loaded.frames)}")
    try:
        say(f"Trained {trainer.train(loaded, progress)}", "bold green")
    finally:
        say_kept(trainer.kept)
