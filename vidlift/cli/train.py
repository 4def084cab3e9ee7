"""`vidlift train`."""

from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from vidlift.cli.console import ProgressBars, say, say_kept
from vidlift.cli.options import Device, keyword
from vidlift.core.settings import DEFAULT_LIFTER
from vidlift.models.lifters.config import MAX_EXTRA_POINTS, LifterConfig
from vidlift.models.lifters.presets import PRESETS
from vidlift.training.recipe import FINE_TUNING_STEPS, Recipe, choose_recipe

DATA = Option(metavar="DIR", help="BVH files or archives of them; or Human3.6M, or MPI-INF-3DHP.")
OUT = Option("--out", "-o", metavar="DIR", help="For the lifter and its checkpoint.")
KEYPOINTS = Option(metavar="NAME", help="Human3.6M's 2D file.", show_default="cpn_ft_h36m_dbb")
FROM = Option("--from", metavar="NAME|PATH", help=f"Fine-tune a lifter, such as {DEFAULT_LIFTER}.")
OVERWRITE = Option("--overwrite", help="Start again, and don't resume.")

# Each of these sets the field of `Recipe` or `LifterConfig` that has its name. Its type, and the
# default that the help shows, are that field's.
RUN = {
    "preset": Option(
        metavar="NAME",
        help=f"A paper's network and recipe: {', '.join(PRESETS)}. Sizes may follow, as in "
        "mhformer-351 or poseformerv2-81-9-9.",
    ),
    "method": Option(
        help="Whose loss, optimiser and schedule.", show_default="vidlift, or the preset's"
    ),
    "steps": Option(
        help="How many.", show_default=f"{Recipe.steps}; {FINE_TUNING_STEPS} with --from", min=1
    ),
    "epochs": Option(help="In place of --steps.", show_default="the preset's", min=1),
    "batch_windows": Option("--batch", help="Windows in a step.", min=2),
    "learning_rate": Option(
        help="At its peak.",
        show_default=f"{Recipe.learning_rate}; a tenth with --from",
        min=1e-9,
        max=1,
    ),
    "seed": Option(help="For the weights and samples.", min=0),
}
NETWORK = {
    "window_frames": Option("--window", help="Frames in a row that it sees."),
    "context_frames": Option("--context", help="More frames, from the seconds around them."),
    "coefficients": Option(help="Of the window's DCT, in place of most frames."),
    "central_frames": Option(help="The frames that it sees beside those."),
    "fps": Option(help="The rate that it works at."),
    "input": Option(help="What it is given."),
    "channels": Option(help="Width of a hypothesis, or of a joint."),
    "heads": Option(help="Attention heads."),
    "layers": Option(help="In each encoder; for MHFormer, the published generator."),
    "refine_module": Option(help="Blend its poses with the 2D points."),
    "dropout": Option(help="Of values.", min=0, max=0.9),
    "drop_path": Option(help="Of the last layer's branches.", min=0, max=0.9),
}
MHFORMER = {
    "hypotheses": Option(help="How many it generates."),
    "generator": Option(help="How hypotheses are made."),
    "parallel_generation": Option(help="Side by side, and not in a chain."),
    "hidden_channels": Option("--hidden", help="Width of the mixing MLPs."),
    "refinement_layers": Option(help="Of self-attention.", min=0),
    "interaction_layers": Option(help="Of cross-attention.", min=0),
    "cross_attention": Option(help="Where keys and values come from."),
    "uncertainty": Option(
        "--hypothesis-heads/--no-hypothesis-heads",
        help="A pose from each hypothesis, and so uncertainty.",
    ),
    "footing": Option(help="A head for up and the feet."),
    "whole_body": Option(
        help="Heels, toes, hands and ears too.", show_default="with motion capture"
    ),
}


def _with_fields(command: Any) -> Any:
    """Give the command those options as keywords. One that isn't given is None."""
    types = Recipe.__annotations__ | LifterConfig.__annotations__ | {"whole_body": bool}
    defaults = vars(Recipe()) | vars(LifterConfig())
    *own, _ = signature(command).parameters.values()
    for panel, options in ((None, RUN), ("Network", NETWORK), ("MHFormer", MHFORMER)):
        for name, option in options.items():
            option.rich_help_panel = panel
            if option.show_default is True and defaults[name] is not None:
                option.show_default = str(defaults[name])
            own.append(keyword(name, None, types[name] | None, option))
    command.__signature__ = Signature(own)
    return command


@_with_fields
def train(
    data: Annotated[Path, DATA],
    out: Annotated[Path, OUT] = Path("vidlift-training"),
    keypoints: Annotated[str | None, KEYPOINTS] = None,
    start_from: Annotated[str | None, FROM] = None,
    overwrite: Annotated[bool, OVERWRITE] = False,
    device: Device = "auto",
    **network: Any,
) -> None:
    """Train a lifter. The same command resumes a stopped run."""
    from vidlift.models.devices import resolve_device
    from vidlift.models.lifters.file import LifterFile
    from vidlift.training.checkpoint import Checkpoint
    from vidlift.training.datasets.data_folder import DataFolder
    from vidlift.training.trainer import Trainer

    run, whole_body = {name: network.pop(name) for name in RUN}, network.pop("whole_body")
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
