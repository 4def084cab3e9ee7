"""What the stages hand to one another: detections, tracks and motions."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.geometry import turned

SEEN_CONFIDENCE = 0.3
"""A joint below this is taken as unseen: the lifter infers it."""
LONGEST_BRIDGE_S = 1.0
"""A person missing for up to this long keeps their rows."""
LONGEST_HIDING_S = 3.0
"""And for up to this long, their id."""


@dataclass(frozen=True, eq=False)
class Detection:
    """One person in one frame, in COCO order."""

    centre_px: Floats
    half_axes_px: Floats
    """(2, 2), as rows: the ellipse in the detector's box, which may have been turned."""
    score: float
    keypoints_px: Floats
    """(17, 2)"""
    confidence: Floats
    """(17,)"""
    colours: Floats | None = None
    """(parts, 3); see `stages.appearance`."""

    def turned_box_px(self, turn_rad: float) -> Floats:
        """(2, 2): the low and the high corner, in the picture turned about its origin."""
        half_px = np.linalg.norm(turned(self.half_axes_px, turn_rad), axis=0)
        return turned(self.centre_px, turn_rad) + half_px * [[-1], [1]]

    @cached_property
    def box_px(self) -> Floats:
        return self.turned_box_px(0)

    @cached_property
    def size_px(self) -> float:
        return float((self.box_px[1] - self.box_px[0]).max())

    @cached_property
    def _edges_px(self) -> list[float]:
        return self.box_px.ravel().tolist()

    def touches(self, other: "Detection") -> bool:
        """In plain floats, since a crowd asks it of every pair."""
        ours, theirs = self._edges_px, other._edges_px
        return all(
            ours[axis] < theirs[axis + 2] and theirs[axis] < ours[axis + 2] for axis in (0, 1)
        )


@dataclass(frozen=True)
class Track:
    """One person in the frames that were searched. Where they were missed, confidence is 0."""

    frame: Ints
    """(rows,), rising."""
    keypoints_px: Floats
    """(rows, 17, 2), in COCO order until `remap` and in Human3.6M order after it."""
    confidence: Floats
    """(rows, 17)"""

    @property
    def sizes_px(self) -> Floats:
        """(rows,): the long side of the box around the seen joints; 0 where there are none."""
        seen = self.confidence[..., None] >= SEEN_CONFIDENCE
        low_px = self.keypoints_px.min(1, initial=np.inf, where=seen)
        return (self.keypoints_px.max(1, initial=-np.inf, where=seen) - low_px).max(1).clip(0)

    def rows(self, chosen: slice | Ints | Mask) -> Self:
        return replace(self, **{name: values[chosen] for name, values in vars(self).items()})


@dataclass(frozen=True)
class TwiceRemapped(Track):
    published_px: Floats
    """(rows, 17, 2): the joints as a lifter that was trained on Human3.6M expects them."""


@dataclass(frozen=True)
class Lead(Track):
    """A track as it was followed. It may be two people, a part of one's way, or nobody."""

    score: Floats
    """(rows,): 0 where they were missed."""
    box_px: Floats
    """(rows, 2, 2)"""
    colours: Floats
    """(rows, parts, 3)"""
    skipped: Mask
    """(rows,): where they moved too calmly to need a look, and the row is interpolated."""

    def found(self) -> "Lead":
        """Without the rows in which they were missed."""
        return self.rows(self.score > 0)


@dataclass(frozen=True)
class Footing:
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
    footing: Footing


@dataclass(frozen=True)
class Placed(Motion):
    """A motion in its shot's world."""

    world_m: Floats
    """(rows, 17, 3): y up from the floor."""
    foot_down: Mask
    """(rows, 2)"""
