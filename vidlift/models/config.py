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

# The network answers with a row for each joint. With `footing`, these rows follow, of which only
# the first three values count.
JOINT_ROWS = slice(len(H36M))
UP_ROW = len(H36M)  # A unit vector.
DOUBT_ROW = UP_ROW + 1  # The 68% error of that direction, in radians, comes first.
FOOT_ROWS = slice(UP_ROW + 2, UP_ROW + 4)  # Left and right: the log odds of down, and of still.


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
    footing: bool = True
    """Whether it also says which way is up, and which feet are on the ground."""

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
        """Files of earlier formats lack these parts, and don't say so."""
        absent: dict[str, Any] = {"context_frames": 0, "uncertainty": False, "footing": False}
        return cls(**absent | saved)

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
            footing=False,
        )
