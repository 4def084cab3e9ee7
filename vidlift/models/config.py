"""What a lifter's file says about itself. Reading it needs no torch."""

from dataclasses import dataclass
from typing import Any, Literal

from vidlift.core.errors import OptionError
from vidlift.core.skeleton import H36M

GENERATOR_HEADS = 9
INPUT_FEATURES = {
    "scored_rays": 3 * len(H36M) + 9,  # See `stages.lifter_input`.
    "rays": 3 * len(H36M) + 5,
    "screen": 2 * len(H36M),  # The paper's: x and y of each joint.
}


@dataclass(frozen=True)
class LifterConfig:
    """An MHFormer's size, window and input. The defaults are those of the shipped lifter."""

    window_frames: int = 15
    context_frames: int = 16
    """Further frames, spread ever more thinly over the seconds before and after the window."""
    fps: float = 30.0
    input: Literal["scored_rays", "rays", "screen"] = "scored_rays"
    generator: Literal["per_frame", "published"] = "per_frame"
    hypotheses: int = 3
    channels: int = 96
    hidden_channels: int = 384
    heads: int = 4
    refinement_layers: int = 2
    interaction_layers: int = 1
    uncertainty: bool = True
    """Whether each hypothesis also gives a pose of its own, and each joint a radius."""

    def __post_init__(self) -> None:
        if self.window_frames < 2:
            raise OptionError("--window must be 2 or more")
        if self.context_frames < 0 or self.context_frames % 2:
            raise OptionError("--context must be an even number, or 0")
        if min(self.hypotheses, self.channels, self.hidden_channels, self.heads) < 1:
            raise OptionError("--hypotheses, --channels, --hidden and --heads must be 1 or more")
        if self.channels % self.heads:
            raise OptionError("--channels must be a multiple of --heads")
        if self.generator == "published" and self.tokens % GENERATOR_HEADS:
            raise OptionError(
                "with the published generator, --window plus --context must be a multiple of "
                f"{GENERATOR_HEADS}"
            )

    @property
    def tokens(self) -> int:
        return self.window_frames + self.context_frames

    @property
    def window(self) -> slice:
        """The tokens that are the window's consecutive frames."""
        return slice(self.context_frames // 2, self.context_frames // 2 + self.window_frames)

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> "LifterConfig":
        """Files of format 1 have no context and no uncertainty, and don't say so."""
        format_1: dict[str, Any] = {"context_frames": 0, "uncertainty": False}
        return cls(**format_1 | saved)

    @classmethod
    def published(cls, window_frames: int) -> "LifterConfig":
        """The network of Li et al., CVPR 2022."""
        return cls(
            window_frames=window_frames,
            context_frames=0,
            fps=50.0,
            input="screen",
            generator="published",
            channels=512,
            hidden_channels=1024,
            heads=8,
            uncertainty=False,
        )
