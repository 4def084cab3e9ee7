"""What a lifter's file says about itself. Reading it needs no torch."""

from dataclasses import dataclass
from typing import Literal

from vidlift.core.errors import OptionError
from vidlift.core.skeleton import H36M

GENERATOR_HEADS = 9
INPUT_FEATURES = {
    "rays": 3 * len(H36M) + 5,  # See `stages.lifter_input`.
    "screen": 2 * len(H36M),  # The paper's: x and y of each joint.
}


@dataclass(frozen=True)
class LifterConfig:
    """An MHFormer's size, window and input. The defaults are those of the shipped lifter."""

    window_frames: int = 27
    fps: float = 30.0
    input: Literal["rays", "screen"] = "rays"
    generator: Literal["per_frame", "published"] = "per_frame"
    hypotheses: int = 3
    channels: int = 96
    hidden_channels: int = 384
    heads: int = 4
    refinement_layers: int = 2
    interaction_layers: int = 1

    def __post_init__(self) -> None:
        if self.window_frames < 2:
            raise OptionError("--window must be 2 or more")
        if min(self.hypotheses, self.channels, self.hidden_channels, self.heads) < 1:
            raise OptionError("--hypotheses, --channels, --hidden and --heads must be 1 or more")
        if self.channels % self.heads:
            raise OptionError("--channels must be a multiple of --heads")
        if self.generator == "published" and self.window_frames % GENERATOR_HEADS:
            raise OptionError(
                f"the published generator's --window is a multiple of {GENERATOR_HEADS}"
            )

    @classmethod
    def published(cls, window_frames: int) -> "LifterConfig":
        """The network of Li et al., CVPR 2022."""
        return cls(
            window_frames=window_frames,
            fps=50.0,
            input="screen",
            generator="published",
            channels=512,
            hidden_channels=1024,
            heads=8,
        )
