"""The result of a run. `docs/results.md` describes every field."""

from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import Annotated, NamedTuple, Self, get_args

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.bones import ANKLE_HEIGHT_M
from vidlift.core.meta import Meta
from vidlift.core.skeleton import BODY, WHOLE_BODY, Skeleton
from vidlift.core.timeline import within

JOINTS, PELVIS = len(BODY), BODY.names.index("pelvis")
# The keys for the joints, and those that hold the same for the extra points.
EXTRA_KEYS = {
    "keypoints_2d": "extra_2d",
    "confidence": "extra_confidence",
    "keypoints_3d": "extra_3d",
    "keypoints_world": "extra_world",
    "uncertainty": "extra_uncertainty",
}


class Column(NamedTuple):
    """How one of a scene's arrays is stored."""

    row_shape: tuple[int, ...] = ()
    """-1 is any length."""
    dtype: type = np.float32

    def empty(self, length: int = 1) -> np.ndarray:
        return np.empty((0, *(length if n < 0 else n for n in self.row_shape)), self.dtype)


class Extent(NamedTuple):
    frames: int
    seconds: float


@dataclass(frozen=True, eq=False)
class Scene:
    """One row for each person in each frame where they are, sorted by person and then frame.

    These fields define the stored keys. A key that can't be given is None, and is not stored.
    """

    frame: Annotated[Ints, Column(dtype=np.int64)]
    """The index of the decoded frame, from 0."""
    person: Annotated[Ints, Column(dtype=np.int64)]
    """The identity, from 1, most prominent first."""
    time: Annotated[Floats, Column(dtype=np.float64)]
    """Seconds from the video's first frame."""
    keypoints_2d: Annotated[Floats, Column((JOINTS, 2))]
    """Pixels in the picture as a player shows it, origin top left."""
    confidence: Annotated[Floats, Column((JOINTS,))]
    """From 0 to 1; below 0.3 where a joint was inferred and not seen."""
    keypoints_3d: Annotated[Floats, Column((JOINTS, 3))]
    """Metres from the pelvis; x right, y down, z forward."""
    root: Annotated[Floats, Column((3,))]
    """The pelvis in the camera's frame, in metres."""
    meta: Meta
    keypoints_world: Annotated[Floats | None, Column((JOINTS, 3))] = None
    """Metres in the shot's world; y up from the floor."""
    foot_down: Annotated[Mask | None, Column((2,), np.bool_)] = None
    """Whether the left and the right foot are on the ground."""
    shot: Annotated[Ints | None, Column(dtype=np.int64)] = None
    """The index in `meta["shots"]`. Each shot has a world of its own."""
    zoom: Annotated[Floats | None, Column()] = None
    """The focal length, as a multiple of the shot's. Given only where a camera zooms."""
    uncertainty: Annotated[Floats | None, Column((JOINTS,))] = None
    """Metres from `keypoints_3d` within which the true joint is 68% of the time."""
    keypoints_3d_raw: Annotated[Floats | None, Column((JOINTS, 3))] = None
    """`keypoints_3d` before any clean-up. Given on request."""
    hypotheses: Annotated[Floats | None, Column((-1, JOINTS, 3))] = None
    """Other poses that the lifter found likely. Given on request."""
    # The same for the points in `extra_names`, from a lifter that gives any.
    extra_2d: Annotated[Floats | None, Column((-1, 2))] = None
    extra_confidence: Annotated[Floats | None, Column((-1,))] = None
    extra_3d: Annotated[Floats | None, Column((-1, 3))] = None
    extra_world: Annotated[Floats | None, Column((-1, 3))] = None
    extra_uncertainty: Annotated[Floats | None, Column((-1,))] = None

    @property
    def skeleton(self) -> Skeleton:
        return BODY

    @property
    def whole_skeleton(self) -> Skeleton:
        """The joints, and then any extra points."""
        return WHOLE_BODY.first(JOINTS + (0 if self.extra_3d is None else self.extra_3d.shape[1]))

    @property
    def extra_names(self) -> tuple[str, ...]:
        return self.whole_skeleton.names[JOINTS:]

    @property
    def labels(self) -> dict[str, tuple[object, ...]]:
        """The stored keys that describe the skeleton."""
        extra = {"extra_names": self.extra_names} if self.extra_names else {}
        return {"joint_names": BODY.names, "parents": BODY.parents} | extra

    def points(self, key: str) -> Floats:
        """One of `EXTRA_KEYS` for all of `whole_skeleton`.

        >>> scene = vidlift.lift("samples/park_2d.npz")
        >>> scene.points("keypoints_3d").shape == (120, len(scene.whole_skeleton), 3)
        True
        """
        joints = self.world_m if key == "keypoints_world" else getattr(self, key)
        extra = getattr(self, EXTRA_KEYS[key])
        return joints if extra is None else np.concatenate([joints, extra], axis=1)

    @property
    def person_ids(self) -> list[int]:
        return np.unique(self.person).tolist()

    @property
    def columns(self) -> dict[str, np.ndarray]:
        """The arrays that this result has."""
        return {name: column for name in COLUMNS if (column := getattr(self, name)) is not None}

    @property
    def world_m(self) -> Floats:
        """What is drawn and exported. Without `keypoints_world`, the camera is taken as level."""
        if self.keypoints_world is not None:
            return self.keypoints_world
        points_m = (self.keypoints_3d + self.root[:, None]) * (1, -1, -1)
        points_m[..., 1] -= points_m[..., 1].min(1, keepdims=True) - ANKLE_HEIGHT_M
        return points_m

    @property
    def feet_down(self) -> Mask:
        """Where a foot is known to be on the ground: nowhere, without `foot_down`."""
        return np.zeros((len(self.frame), 2), bool) if self.foot_down is None else self.foot_down

    @property
    def cuts(self) -> list[int]:
        """The first frame of each shot after the first."""
        return [shot["first_frame"] for shot in self.meta["shots"][1:]]

    @property
    def is_of_video(self) -> bool:
        return "detector" in self.meta["models"]

    @property
    def extent(self) -> Extent:
        """What was read of the video, from its start. Rows that a user added count too."""
        frames, seconds = self.meta["frames"], self.meta["duration"]
        if (last_s := float(self.time.max(initial=0))) >= seconds:
            seconds = last_s + 1 / self.meta["fps"]
        return Extent(max(frames, int(self.frame.max(initial=0)) + 1), seconds)

    @property
    def span_s(self) -> tuple[float, float]:
        """The part of the video that was asked for."""
        return self.meta["settings"]["start"] or 0.0, self.meta["settings"]["end"] or np.inf

    @property
    def frame_times_s(self) -> Floats:
        """The time of every frame. Frames with nobody in them lie evenly between the others."""
        frames, rows = np.unique(self.frame, return_index=True)
        count, end_s = self.extent
        return np.interp(range(count), np.r_[0, frames, count], np.r_[0, self.time[rows], end_s])

    def frames_within(self, span_s: tuple[float, float]) -> Ints:
        """Includes empty frames, and those whose time was rounded to just before the start."""
        return np.flatnonzero(within(self.frame_times_s + 1e-6, span_s))

    @property
    def runs(self) -> list[slice]:
        """The rows of each run of consecutive frames of one person in one shot."""
        breaks = (np.diff(self.frame) != 1) | (np.diff(self.person) != 0)
        if self.shot is not None:
            breaks |= np.diff(self.shot) != 0
        edges = [0, *(np.flatnonzero(breaks) + 1).tolist(), len(self.frame)]
        return [slice(start, stop) for start, stop in pairwise(edges) if stop > start]

    def of_person(self, person: int) -> Self:
        """Only that person's rows.

        >>> scene = vidlift.lift("samples/park_2d.npz")
        >>> scene.of_person(1).keypoints_world.shape
        (120, 17, 3)
        """
        return self.rows(slice(*np.searchsorted(self.person, [person, person + 1])))

    def rows(self, rows: slice | Ints | Mask) -> Self:
        return replace(self, **{name: column[rows] for name, column in self.columns.items()})  # type: ignore[arg-type]


def split_points(key: str, values: Floats | None) -> dict[str, Floats]:
    """The inverse of `Scene.points`: the joints and any extra points, each under its key."""
    if values is None:
        return {}
    extra = {EXTRA_KEYS[key]: values[:, JOINTS:]} if values.shape[1] > JOINTS else {}
    return {key: values[:, :JOINTS]} | extra


COLUMNS: dict[str, Column] = {
    field.name: get_args(field.type)[1] for field in fields(Scene) if field.name != "meta"
}
REQUIRED_COLUMNS = [f.name for f in fields(Scene) if f.name in COLUMNS and f.default is not None]
