"""The options of a training run."""

from dataclasses import dataclass, field

from vidlift.models.config import LifterConfig


@dataclass(frozen=True)
class Recipe:
    """The defaults made the shipped lifter."""

    config: LifterConfig = field(default_factory=LifterConfig)
    steps: int = 12_000
    batch_windows: int = 128
    learning_rate: float = 3e-3
    seed: int = 0
