"""The result of a run. `docs/results.md` describes every field."""

from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.bones import ANKLE_HEIGHT_M
from vidlift.core.skeleton import BODY, Skeleton
from vidlift.core.timeline import within

FORMAT_VERSION = 1


class Extent(NamedTuple):
    frames: int
    seconds: float


@dataclass(frozen=True, eq=False)
class Scene:
    """One row for each person in each frame where they are, sorted by person and then frame."""

    frame: Ints
    """(rows,): index of the decoded frame, from 0."""
    person: Ints
    """(rows,): identity, from 1, most prominent first."""
    time: Floats
    """(rows,): seconds from the video's first frame."""
    keypoints_2d: Floats
    """(rows, 17, 2): pixels in the picture as a player shows it, origin top left."""
    confidence: Floats
    """(rows, 17): 0 to 1; below 0.3 where a joint was inferred and not seen."""
    keypoints_3d: Floats
    """(rows, 17, 3): metres from the pelvis; x right, y down, z forward."""
    root: Floats
    """(rows, 3): the pelvis in the camera's frame, metres."""
    meta: dict[str, Any]
    keypoints_world: Floats | None = None
    """(rows, 17, 3): metres in the shot's world; y up from the floor. Early results lack it."""
    foot_down: Mask | None = None
    """(rows, 2): whether the left and the right foot are on the ground."""
    shot: Ints | None = None
    """(rows,): the index in `meta["shots"]`. Each shot has a world of its own."""
    zoom: Floats | None = None
    """(rows,): the focal length, as a multiple of the shot's. Only where a camera zooms."""
    uncertainty: Floats | None = None
    """(rows, 17): metres from `keypoints_3d` within which the true joint is 68% of the time."""
    keypoints_3d_raw: Floats | None = None
    """(rows, 17, 3): `keypoints_3d` before any clean-up. Given on request."""
    hypotheses: Floats | None = None
    """(rows, hypotheses, 17, 3): other poses that the lifter found likely. Given on request."""

    @property
    def skeleton(self) -> Skeleton:
        return BODY

    @property
    def person_ids(self) -> list[int]:
        return np.unique(self.person).tolist()

    @property
    def columns(self) -> dict[str, np.ndarray]:
        """The arrays that this result has."""
        names = COLUMNS + OPTIONAL_COLUMNS
        return {name: column for name in names if (column := getattr(self, name)) is not None}

    @property
    def world_m(self) -> Floats:
        """`keypoints_world`. For an early result, the camera's axes with y up from the feet."""
        if self.keypoints_world is not None:
            return self.keypoints_world
        points_m = (self.keypoints_3d + self.root[:, None]) * (1, -1, -1)
        points_m[..., 1] -= points_m[..., 1].min(1, keepdims=True) - ANKLE_HEIGHT_M
        return points_m

    @property
    def feet_down(self) -> Mask:
        """`foot_down`. For an early result, false."""
        return np.zeros((len(self.frame), 2), bool) if self.foot_down is None else self.foot_down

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
        """Of all the video's frames. Those with nobody in them lie evenly between the others."""
        frames, rows = np.unique(self.frame, return_index=True)
        count, end_s = self.extent
        return np.interp(range(count), np.r_[0, frames, count], np.r_[0, self.time[rows], end_s])

    def frames_within(self, span_s: tuple[float, float]) -> Ints:
        """With people in them or not. A time that was rounded down may be meant for an edge."""
        return np.flatnonzero(within(self.frame_times_s + 1e-6, span_s))

    @property
    def runs(self) -> list[slice]:
        """The rows of each unbroken stay of one person in one shot."""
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


OPTIONAL_COLUMNS = tuple(field.name for field in fields(Scene) if field.default is None)
COLUMNS = tuple(
    field.name for field in fields(Scene) if field.name not in ("meta", *OPTIONAL_COLUMNS)
)
