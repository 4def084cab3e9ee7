"""What a lifter's file says about itself. Reading it needs no torch."""

from dataclasses import dataclass
from typing import Any, Literal

from vidlift.core.errors import OptionError
from vidlift.core.skeleton import H36M

Input = Literal["scored_rays", "rays", "screen"]
GeneratorKind = Literal["per_frame", "published", "none"]
CrossAttention = Literal["distinct", "shared"]

MHFORMER_FIELDS = {"generator", "parallel_generation", "hypotheses", "hidden_channels"}
MHFORMER_FIELDS |= {"refinement_layers", "interaction_layers", "cross_attention"}
MAX_TOKENS = 2187  # Six times the longest published window.
COORDINATES = 2 * len(H36M)  # Every input begins with x and y of each joint.
INPUT_FEATURES = {
    "scored_rays": 3 * len(H36M) + 9,  # See `stages.lifter_input`.
    "rays": 3 * len(H36M) + 5,
    "screen": COORDINATES,  # The papers'.
}

# The network answers with a row for each joint. With `footing`, these rows follow, of which only
# the first three values count.
JOINT_ROWS = slice(len(H36M))
UP_ROW = len(H36M)  # A unit vector.
DOUBT_ROW = UP_ROW + 1  # The 68% error of that direction, in radians, comes first.
FOOT_ROWS = slice(UP_ROW + 2, UP_ROW + 4)  # Left and right: the log odds of down, and of still.


@dataclass(frozen=True)
class LifterConfig:
    """A lifter's network, window and input. The defaults are those of the shipped lifter."""

    window_frames: int = 15
    context_frames: int = 16
    """Further frames, spread ever more thinly over the seconds before and after the window."""
    fps: float = 30.0
    input: Input = "scored_rays"
    joints: Literal["coco", "h36m"] = "coco"
    """Whose 2D points it learned from, which tells how to make those that COCO lacks."""
    family: Literal["mhformer", "poseformerv2", "mixste"] = "mhformer"
    coefficients: int = 0
    """With any, it sees so many of the window's lowest frequencies, and only `central_frames`."""
    central_frames: int = 0
    channels: int = 96
    """Of a hypothesis in MHFormer, and of a joint in the others."""
    heads: int = 4
    layers: int = 4
    """In each encoder: the published generator's, and the others' spatial and temporal ones."""
    refine_module: bool = False
    dropout: float = 0.0
    drop_path: float = 0.0

    # MHFormer's own.
    generator: GeneratorKind = "per_frame"
    parallel_generation: bool = False
    hypotheses: int = 3
    hidden_channels: int = 384
    refinement_layers: int = 2
    interaction_layers: int = 1
    cross_attention: CrossAttention = "distinct"
    """Whether keys and values come from two hypotheses, or from one."""
    uncertainty: bool = True
    """Whether each hypothesis also gives a pose of its own, and each joint a radius."""
    footing: bool = True
    """Whether it also says which way is up, and which feet are on the ground."""

    def __post_init__(self) -> None:
        sizes = self.hypotheses, self.channels, self.hidden_channels, self.heads, self.layers
        frames, central, coefficients = self.window_frames, self.central_frames, self.coefficients
        is_poseformer = self.family == "poseformerv2"
        rules = {
            f"--window must be 1 or more, and at most {MAX_TOKENS} with --context": (
                frames >= 1 and self.tokens <= MAX_TOKENS
            ),
            "--context must be an even number, or 0": (
                self.context_frames >= 0 and self.context_frames % 2 == 0
            ),
            "--fps must be from 1 to 240": 1 <= self.fps <= 240,
            "--hypotheses, --channels, --hidden, --heads and --layers must be 1 or more": (
                min(sizes) >= 1
            ),
            "--channels must be a multiple of --heads": self.channels % max(self.heads, 1) == 0,
            "--coefficients and --central-frames must be from 0 to --window": (
                0 <= central <= frames and 0 <= coefficients <= frames
            ),
            "--central-frames must be an odd number": central % 2 or not central,
            "PoseFormerV2 needs --coefficients": coefficients or not is_poseformer,
            "give --coefficients and --central-frames together": (
                is_poseformer or bool(central) == bool(coefficients)
            ),
            "--coefficients needs --context 0": not (coefficients and self.context_frames),
            "only MHFormer has --hypothesis-heads and --footing": (
                self.family == "mhformer" or not (self.uncertainty or self.footing)
            ),
        }
        if broken := [rule for rule, holds in rules.items() if not holds]:
            raise OptionError(broken[0])

    @property
    def kind(self) -> str:
        """The network's name, whatever its sizes."""
        if self.family == "poseformerv2":
            return self.family if self.central_frames else "frequency-only"
        kind = self.family + "+" * bool(self.coefficients)
        return f"{kind}, {self.generator} generator" if self.family == "mhformer" else kind

    @property
    def features(self) -> int:
        return INPUT_FEATURES[self.input]

    @property
    def tokens(self) -> int:
        return self.window_frames + self.context_frames

    @property
    def window(self) -> slice:
        """The tokens that are the window's consecutive frames."""
        return slice(self.context_frames // 2, self.context_frames // 2 + self.window_frames)

    @property
    def encoded_frames(self) -> int:
        return self.central_frames if self.coefficients else self.tokens

    def _around_centre(self, count: int) -> slice:
        first = (self.tokens - count) // 2
        return slice(first, first + count)

    @property
    def central(self) -> slice:
        """The tokens that are encoded one by one."""
        return self._around_centre(self.encoded_frames)

    @property
    def answered(self) -> slice:
        """The tokens whose poses the network gives."""
        return self._around_centre(1) if self.family == "poseformerv2" else self.central

    @property
    def answered_frames(self) -> int:
        """How many of those are consecutive frames."""
        return min(self.window_frames, self.answered.stop - self.answered.start)

    @property
    def answered_window(self) -> slice:
        """Where those frames are in the network's output."""
        return slice(self.window.start, self.window.start + self.answered_frames)

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> "LifterConfig":
        """Files of earlier formats lack these parts, and don't say so."""
        absent: dict[str, Any] = {"context_frames": 0, "uncertainty": False, "footing": False}
        return cls(**absent | saved)
