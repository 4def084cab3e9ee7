"""What a lifter's file says about itself. Reading it needs no torch."""

import math
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from vidlift.core.errors import OptionError
from vidlift.core.skeleton import BODY, WHOLE_BODY, Skeleton

Input = Literal["scored_rays", "rays", "screen"]
GeneratorKind = Literal["per_frame", "published", "none"]
CrossAttention = Literal["distinct", "shared"]

MHFORMER_FIELDS = {"generator", "parallel_generation", "hypotheses", "hidden_channels"}
MHFORMER_FIELDS |= {"refinement_layers", "interaction_layers", "cross_attention", "extra_points"}
MAX_TOKENS = 2187  # Six times the longest published window.
MAX_EXTRA_POINTS = len(WHOLE_BODY) - len(BODY)
COORDINATES = 2 * len(BODY)  # Every input begins with x and y of each joint.
INPUT_FEATURES = {
    "scored_rays": 3 * len(BODY) + 9,  # See `lifting.lifter_input`.
    "rays": 3 * len(BODY) + 5,
    "screen": COORDINATES,  # The papers'.
}

Array = TypeVar("Array", bound=Any)


@dataclass(frozen=True)
class LifterConfig:
    """A lifter's network, window and input. The defaults are those of `vidlift train`."""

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
    channels: int = 96  # Of a hypothesis in MHFormer, and of a joint in the others.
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
    footing: bool = True  # Whether it also says which way is up, and which feet are on the ground.
    extra_points: int = 0
    """How many of the skeleton's extra points, such as heels and toes, it takes and gives."""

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
            "--whole-body needs MHFormer with its default input, and no --refine-module": (
                not self.extra_points or self.allows_extra_points
            ),
            "it has points that this vidlift lacks": 0 <= self.extra_points <= MAX_EXTRA_POINTS,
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
        return INPUT_FEATURES[self.input] + 3 * self.extra_points

    @property
    def allows_extra_points(self) -> bool:
        return self.family == "mhformer" and self.input == "scored_rays" and not self.refine_module

    @property
    def skeleton(self) -> Skeleton:
        return WHOLE_BODY.first(len(BODY) + self.extra_points)

    @property
    def outputs(self) -> dict[str, tuple[int, ...]]:
        """The name and shape of all that the network gives for a frame, on the input's axes."""
        points = len(self.skeleton)
        shapes: dict[str, tuple[int, ...]] = {"poses_m": (points, 3)}
        if self.uncertainty:
            # The 68% radius of each point, and each hypothesis's offset from the pose.
            shapes |= {"radius_m": (points,), "offsets_m": (self.hypotheses, points, 3)}
        if self.footing:
            # Up and its 68% error; and for each foot, the log odds that it is down, and still.
            shapes |= {"up": (1, 3), "up_error_rad": (1,), "contact_logits": (2, 2)}
        return shapes

    def unpack(self, packed: Array) -> dict[str, Array]:
        """A back end gives one array (..., values). These are its parts, by name."""
        named, start = {}, 0
        for name, shape in self.outputs.items():
            start, values = start + math.prod(shape), packed[..., start : start + math.prod(shape)]
            named[name] = values.reshape(*packed.shape[:-1], *shape)
        return named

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
