"""The options of a training run."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from vidlift.core.errors import OptionError
from vidlift.models.config import LifterConfig

if TYPE_CHECKING:
    from vidlift.models.lifter_file import LifterFile

FINE_TUNING_STEPS, FINE_TUNING_RATE = 1000, 3e-4


@dataclass(frozen=True)
class Recipe:
    config: LifterConfig = field(default_factory=LifterConfig)
    steps: int = 12_000
    batch_windows: int = 128
    learning_rate: float = 3e-3
    seed: int = 0
    start_sha256: str | None = None
    """Of the lifter whose weights it starts from."""


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def choose_recipe(
    run: dict[str, Any],
    network: dict[str, Any],
    start: "LifterFile | None" = None,
    unfinished: Recipe | None = None,
) -> Recipe:
    """What is None comes from the run being resumed, the lifter to tune, or the defaults."""
    if start:
        if _given(network):
            raise OptionError(
                "--from keeps that lifter's network, so leave out the network options"
            )
        tuning = Recipe(steps=FINE_TUNING_STEPS, learning_rate=FINE_TUNING_RATE)
        base = replace(unfinished or tuning, config=start.config, start_sha256=start.sha256)
    elif network.get("generator") == "published":
        base = unfinished or Recipe(LifterConfig(window_frames=27, context_frames=0))
    else:
        base = unfinished or Recipe()
    return replace(base, config=replace(base.config, **_given(network)), **_given(run))
