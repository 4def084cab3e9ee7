"""The result of a run. `docs/results.md` describes every field."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.skeleton import H36M, Skeleton

FORMAT_VERSION = 1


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
        return H36M

    @property
    def person_ids(self) -> list[int]:
        return np.unique(self.person).tolist()

    @property
    def columns(self) -> dict[str, np.ndarray]:
        """The arrays that this result has."""
        names = COLUMNS + OPTIONAL_COLUMNS
        return {name: column for name in names if (column := getattr(self, name)) is not None}

    def of_person(self, person: int) -> "Scene":
        """Only that person's rows."""
        return self.rows(slice(*np.searchsorted(self.person, [person, person + 1])))

    def rows(self, rows: slice | Ints | Mask) -> "Scene":
        return replace(self, **{name: column[rows] for name, column in self.columns.items()})  # type: ignore[arg-type]


OPTIONAL_COLUMNS = tuple(field.name for field in fields(Scene) if field.default is None)
COLUMNS = tuple(
    field.name for field in fields(Scene) if field.name not in ("meta", *OPTIONAL_COLUMNS)
)
