"""The options of a training run."""

import math
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from vidlift.core.errors import OptionError
from vidlift.models.lifters.config import MAX_EXTRA_POINTS, MHFORMER_FIELDS, LifterConfig
from vidlift.models.lifters.presets import preset_config

if TYPE_CHECKING:
    from vidlift.models.lifters.file import LifterFile

Method = Literal["vidlift", "mhformer", "poseformerv2", "mixste"]
Options = dict[str, Any]

FINE_TUNING_STEPS, FINE_TUNING_FRACTION = 1000, 10  # The rate is a tenth.
# The papers' come from their text, and where that is silent from their authors' programs.
METHODS: dict[Method, Options] = {
    "vidlift": {},
    "mhformer": {"steps": None, "epochs": 19, "batch_windows": 256, "learning_rate": 1e-3},
    "poseformerv2": {"steps": None, "epochs": 80, "batch_windows": 1024, "learning_rate": 8e-4},
    "mixste": {"steps": None, "epochs": 120, "learning_rate": 4e-5},
}
MIXSTE_BATCH_FRAMES = 1024
ADDITIONS = {"uncertainty", "footing", "refine_module", "dropout", "drop_path", "extra_points"}


@dataclass(frozen=True)
class Recipe:
    config: LifterConfig = field(default_factory=LifterConfig)
    steps: int | None = 12_000  # None for as many as `epochs` need.
    batch_windows: int = 128
    learning_rate: float = 3e-3
    seed: int = 0
    start_sha256: str | None = None  # Of the lifter whose weights it starts from.
    method: Method = "vidlift"  # Whose loss, optimiser and schedule.
    epochs: int | None = None
    preset: str | None = None

    def steps_on(self, frames: int) -> int:
        """An epoch has a window for each frame and its mirror image; MixSTE's windows only abut."""
        windows = 2 * frames / (self.config.answered_frames if self.method == "mixste" else 1)
        return self.steps or math.ceil(windows / self.batch_windows) * (self.epochs or 1)


def _given(options: Options) -> Options:
    return {name: value for name, value in options.items() if value is not None}


def _new_recipe(config: LifterConfig, method: Method) -> Recipe:
    recipe = Recipe(config, method=method, **METHODS[method])
    if method == "mixste":
        return replace(recipe, batch_windows=max(MIXSTE_BATCH_FRAMES // config.answered_frames, 2))
    return recipe


def _choose_config(
    network: Options, preset: str | None, start: "LifterFile | None", resumed: Recipe | None
) -> LifterConfig:
    if start and (preset or network.keys() - ADDITIONS):
        raise OptionError("--from keeps that lifter's network, so leave out the network options")
    if resumed and preset in (None, resumed.preset):
        return resumed.config
    if start or preset:
        return start.config if start else preset_config(str(preset))
    if network.get("generator") == "published" or network.get("coefficients"):
        return LifterConfig(window_frames=27, context_frames=0)
    return LifterConfig()


def choose_recipe(
    run: Options,
    network: Options,
    start: "LifterFile | None" = None,
    unfinished: Recipe | None = None,
    corpus_fps: float | None = None,
) -> Recipe:
    """What is None comes from the run being resumed, the lifter to tune, or the preset.

    `corpus_fps` is given for recorded 2D points, which come without contacts.
    """
    run, network = _given(run), _given(network)
    config = _choose_config(network, run.get("preset"), start, unfinished)
    if config.family != "mhformer" and network.keys() & MHFORMER_FIELDS:
        raise OptionError(f"{config.family} has no hypotheses, so leave out MHFormer's options")
    if corpus_fps and (network.get("footing") or network.get("extra_points")):
        raise OptionError("--footing and --whole-body need motion capture, not a data set")
    by_data: Options = {"joints": "coco"}
    if corpus_fps:
        by_data = {"joints": "h36m", "footing": False, "extra_points": 0}
        by_data |= {} if start or unfinished else {"fps": corpus_fps}
    is_new = not (start or unfinished or "preset" in run)
    points = (by_data | network).get("extra_points")
    usual_points = MAX_EXTRA_POINTS if is_new else config.extra_points
    changes: Options = by_data | network | {"extra_points": 0}
    config = replace(config, **changes)
    if points is None:
        points = usual_points * config.allows_extra_points
    config = replace(config, extra_points=points)

    method = run.get("method", config.family if "preset" in run else "vidlift")
    base = unfinished or _new_recipe(config, method)
    if start and not unfinished:
        rate = round(base.learning_rate / FINE_TUNING_FRACTION, 12)
        base = replace(base, steps=FINE_TUNING_STEPS, learning_rate=rate)
    is_counted_anew = "epochs" in run and not (unfinished and unfinished.epochs == run["epochs"])
    by_epochs: Options = {"steps": None} if is_counted_anew else {}
    by_start: Options = {"start_sha256": start.sha256} if start else {}
    return replace(base, config=config, **by_epochs | by_start | run)
