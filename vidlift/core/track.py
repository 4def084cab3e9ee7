"""What the stages hand to one another: tracks and motions."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.skeleton import BODY

SEEN_CONFIDENCE = 0.3
"""A joint below this is taken as unseen: the lifter infers it."""
MIN_SEEN_JOINTS = 3
"""With fewer, a person counts as missed."""
MAX_BRIDGED_GAP_S = 1.0
"""A person missing for up to this long keeps their rows."""
MAX_OCCLUSION_S = 3.0
"""And for up to this long, their id."""


@dataclass(frozen=True)
class Track:
    """One person in the frames that were searched. Where they were missed, confidence is 0."""

    frame: Ints  # (rows,), rising.
    keypoints_px: Floats
    """(rows, points, 2): those of `DETECTED`, and after remapping those of the lifter."""
    confidence: Floats  # (rows, points): how far to trust each position.
    visibility: Floats = field(default_factory=lambda: np.empty(0), kw_only=True)
    """(rows, points): low for a point that is covered, even if its position is a good guess."""
    published_px: Floats = field(default_factory=lambda: np.empty(0), kw_only=True)
    """(rows, points, 2): as the papers' demos remap them. Only their lifters' tracks have any."""

    def __post_init__(self) -> None:
        if not self.visibility.size:
            object.__setattr__(self, "visibility", self.confidence)
        if not self.published_px.size:
            object.__setattr__(self, "published_px", self.keypoints_px[:, :0])

    @property
    def sizes_px(self) -> Floats:
        """(rows,): the long side of the box around the seen joints; 0 where there are none."""
        seen = self.confidence[..., None] >= SEEN_CONFIDENCE
        low_px = self.keypoints_px.min(1, initial=np.inf, where=seen)
        return (self.keypoints_px.max(1, initial=-np.inf, where=seen) - low_px).max(1).clip(0)

    def rows(self, chosen: slice | Ints | Mask) -> Self:
        return replace(self, **{name: values[chosen] for name, values in vars(self).items()})


@dataclass(frozen=True)
class Tracklet(Track):
    """A track before identities are assigned. It may mix two people, or be a false detection."""

    score: Floats  # (rows,): 0 where they were missed.
    box_px: Floats  # (rows, 2, 2)
    colours: Floats  # (rows, parts, 3)
    from_landmarks: Mask
    """(rows,): whether the points are the landmark network's, or else the person detector's."""

    def found(self) -> "Tracklet":
        """Without the rows in which they were missed."""
        return self.rows(self.score > 0)


@dataclass(frozen=True)
class GroundContact:
    """The lifter's estimate of gravity and foot contact."""

    up: Floats  # (rows, 3), on the camera's axes.
    up_error_rad: Floats  # (rows,): the 68% error of `up`.
    down: Floats  # (rows, 2): the probability that the left and the right foot touch the ground.
    still: Floats  # (rows, 2): the probability that they are also flat on it, and at rest.


@dataclass(frozen=True)
class Motion:
    """One person over consecutive frames, on the camera's axes. The points are the lifter's."""

    frame: Ints  # (rows,)
    times_s: Floats  # (rows,)
    keypoints_px: Floats  # (rows, points, 2)
    confidence: Floats  # (rows, points)
    visibility: Floats  # (rows, points)
    poses_m: Floats  # (rows, points, 3), from the pelvis.
    root_m: Floats  # (rows, 3): the pelvis.
    depth_weight: Floats
    """(rows,): the weight of its depth; about 1 for a whole body, and 0 where nobody was found."""
    uncertainty_m: Floats | None  # (rows, points)
    raw_m: Floats | None  # (rows, points, 3)
    hypotheses_m: Floats | None  # (rows, hypotheses, points, 3)
    contact: GroundContact


@dataclass(frozen=True)
class WorldMotion(Motion):
    """A motion in its shot's world."""

    world_m: Floats  # (rows, points, 3): y up from the floor.
    foot_down: Mask  # (rows, 2)


def found_rows(track: Track) -> Ints:
    """A lone foot or hand is nobody, so the extra points don't count."""
    seen = track.confidence[:, : len(BODY)] >= SEEN_CONFIDENCE
    return np.flatnonzero(seen.sum(1) >= MIN_SEEN_JOINTS)
