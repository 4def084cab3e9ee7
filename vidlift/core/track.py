"""What the stages hand to one another: tracks and motions."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask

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

    frame: Ints
    """(rows,), rising."""
    keypoints_px: Floats
    """(rows, points, 2). Until `remap` they are COCO's 17, and from video `DETECTED`'s 23.
    After it, they are Human3.6M's."""
    confidence: Floats
    """(rows, points): how far to trust each position."""
    visibility: Floats = field(default_factory=lambda: np.empty(0), kw_only=True)
    """(rows, points): low for a point that is covered, even if its position is a good guess."""

    def __post_init__(self) -> None:
        if not self.visibility.size:
            object.__setattr__(self, "visibility", self.confidence)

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

    score: Floats
    """(rows,): 0 where they were missed."""
    box_px: Floats
    """(rows, 2, 2)"""
    colours: Floats
    """(rows, parts, 3)"""
    from_landmarks: Mask
    """(rows,): whether the points are the landmark network's, or else the person detector's."""

    def found(self) -> "Tracklet":
        """Without the rows in which they were missed."""
        return self.rows(self.score > 0)


@dataclass(frozen=True)
class TwiceRemapped(Track):
    published_px: Floats
    """(rows, 17, 2): the joints as a lifter that was trained on Human3.6M expects them."""


@dataclass(frozen=True)
class GroundContact:
    """What the lifter says of a body's bearing on the ground."""

    up: Floats
    """(rows, 3), on the camera's axes."""
    up_doubt_rad: Floats
    """(rows,): the 68% error of `up`."""
    down: Floats
    """(rows, 2): the chance that the left and the right foot touch the ground."""
    still: Floats
    """(rows, 2): the chance that they are also flat on it, and at rest."""


@dataclass(frozen=True)
class Motion:
    """One person over consecutive frames, in Human3.6M order and on the camera's axes."""

    frame: Ints
    """(rows,)"""
    times_s: Floats
    """(rows,)"""
    keypoints_px: Floats
    """(rows, 17, 2)"""
    confidence: Floats
    """(rows, 17)"""
    visibility: Floats
    """(rows, 17)"""
    poses_m: Floats
    """(rows, 17, 3), from the pelvis."""
    root_m: Floats
    """(rows, 3): the pelvis."""
    depth_trust: Floats
    """(rows,): the weight of its depth; about 1 for a whole body, and 0 where nobody was found."""
    uncertainty_m: Floats | None
    """(rows, 17)"""
    raw_m: Floats | None
    """(rows, 17, 3)"""
    hypotheses_m: Floats | None
    """(rows, hypotheses, 17, 3)"""
    footing: GroundContact


@dataclass(frozen=True)
class Placed(Motion):
    """A motion in its shot's world."""

    world_m: Floats
    """(rows, 17, 3): y up from the floor."""
    foot_down: Mask
    """(rows, 2)"""


def found_rows(track: Track) -> Ints:
    return np.flatnonzero((track.confidence >= SEEN_CONFIDENCE).sum(1) >= MIN_SEEN_JOINTS)
