"""`checkpoint.pt`: all that a stopped training run needs to go on."""

import pickle
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch

from vidlift.core.errors import OutputError
from vidlift.models.lifters.config import LifterConfig
from vidlift.system.files import written_whole
from vidlift.training.recipe import Recipe

CHECKPOINT_NAME = "checkpoint.pt"
FORMAT_VERSION = 5


@dataclass(frozen=True)
class Checkpoint:
    recipe: Recipe
    step: int
    network: dict[str, Any]
    optimisers: list[dict[str, Any]]
    data: str | None  # The data's fingerprint, if it is known.
    steps: int  # Of the whole run, where the recipe counts in epochs.

    @classmethod
    def find(cls, folder: Path) -> "Checkpoint | None":
        if not (path := folder / CHECKPOINT_NAME).exists():
            return None
        try:
            state = torch.load(path, "cpu", weights_only=True)
            if state["format_version"] > FORMAT_VERSION:
                raise OutputError(f"{path}: a newer vidlift wrote it; upgrade to resume it")
            config = LifterConfig.from_saved(state["recipe"]["config"])
            recipe = Recipe(**state["recipe"] | {"config": config})
            parts = state["step"], state["network"], state["optimisers"], state.get("data")
            return cls(recipe, *parts, state.get("steps", recipe.steps))
        except (RuntimeError, EOFError, LookupError, TypeError, pickle.UnpicklingError) as error:
            raise OutputError(f"{path}: not a checkpoint; use --overwrite to replace it") from error

    def save(self, folder: Path) -> None:
        state = vars(self) | {"format_version": FORMAT_VERSION, "recipe": asdict(self.recipe)}
        with written_whole(folder / CHECKPOINT_NAME) as draft:
            torch.save(state, draft)
