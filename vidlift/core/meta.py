"""What a result says about itself. Files are checked against these types as they are read."""

from typing import Annotated, Literal, NamedTuple, NotRequired, Required, TypedDict

import msgspec

from vidlift.core.camera import FocalSource
from vidlift.core.shot import Movement

FORMAT_VERSION = 1
MAX_FRAMES = 10**8

Positive = Annotated[float, msgspec.Meta(gt=0, lt=1e9)]
Count = Annotated[int, msgspec.Meta(gt=0, le=MAX_FRAMES)]
WarningCode = Literal[
    "damaged_file",
    "slow_motion",
    "possible_slow_motion",
    "size_swapped",
    "points_outside_picture",
    "fallback_model",
    "model_file_kept",
    "motionless_figure",
    "upside_down",
    "head_down",
    "no_person",
    "unknown_person",
    "legs_unseen",
    "no_ground_contact",
    "camera_travels",
    "feet_glide",
    "other",
]


class ResultWarning(NamedTuple):
    code: WarningCode  # It never changes, so scripts can rely on it.
    text: str


class ModelMeta(TypedDict):
    name: str
    sha256: str


class SettingsMeta(TypedDict, total=False):
    start: Required[Positive | None]
    end: Required[Positive | None]
    people: str
    hypotheses: bool
    raw: bool
    focal: float | None
    focal_mm: float
    height: float | None
    quality: str
    fps: Positive
    size: list[int]
    lifter_frames: int
    join: list[list[int]]


class ShotMeta(TypedDict):
    first_frame: int
    last_frame: int
    camera: Movement
    focal: float
    focal_source: FocalSource
    # A shot with nobody in it has no world, and so lacks these.
    floor: NotRequired[Literal["measured", "assumed"]]
    up: NotRequired[list[float]]
    camera_position: NotRequired[list[float]]


class PersonMeta(TypedDict):
    id: int
    shots: list[int]
    height: float
    height_source: Literal["given", "floor", "assumed"]
    stands_on: Literal["floor", "raised", "assumed"]
    path_doubt: Literal["camera travels", "feet glide"] | None


class Meta(TypedDict):
    """`docs/results.md` describes every key."""

    format_version: int
    vidlift_version: str
    source: str
    source_sha256: str
    models: dict[str, ModelMeta]
    settings: SettingsMeta
    width: Count
    height: Count
    fps: Positive
    frames: Count
    duration: Positive
    focal: Positive
    focal_source: FocalSource
    shots: Annotated[list[ShotMeta], msgspec.Meta(min_length=1)]
    people: list[PersonMeta]
    units_and_axes: NotRequired[dict[str, str]]
    warnings: list[str]
    warning_codes: list[str]
    """A `WarningCode` for each warning. A later vidlift may have added codes."""
