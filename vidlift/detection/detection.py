"""One person in one frame, as either 2D network gives them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap, turned
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.core.track import SEEN_CONFIDENCE

SAME_BOX_OVERLAP = 0.6
SAME_POSE_DISTANCE = 0.08  # Mean distance of the joints, as a share of the box's long side.
MIN_TURN_RAD = math.radians(12)
ROI_PER_REACH = 2.8  # Its side, by the distance from the hips to the farthest joint.
MIN_REACH_TRUNKS = 1.6  # The legs of a body that is cut off need room too.
SHOULDERS, HIPS, LEGS = COCO.pair("shoulder"), COCO.pair("hip"), COCO.pair("knee", "ankle")
FACE = [*COCO.indices("nose"), *COCO.pair("eye", "ear")]


class Roi(NamedTuple):
    """A region of interest: the square that the landmark network sees."""

    centre_px: Floats
    up_px: Floats
    """From the centre to the middle of the edge above the head."""


@dataclass(frozen=True, eq=False)
class Detection:
    """Its points are those of `DETECTED`."""

    centre_px: Floats
    half_axes_px: Floats
    """(2, 2), as rows: the ellipse in the box, which may have been turned."""
    score: float
    keypoints_px: Floats
    """(23, 2)"""
    confidence: Floats
    """(23,)"""
    visibility: Floats
    """(23,)"""
    colours: Floats
    """(parts, 3); see `appearance`."""
    next_roi: Roi | None = None
    """Where the landmark network would look next. None if the points are YOLO-pose's."""

    def turned_box_px(self, turn_rad: float) -> Floats:
        """(2, 2): the low and the high corner, in the picture turned about its origin."""
        half_px = np.linalg.norm(turned(self.half_axes_px, turn_rad), axis=0)
        return turned(self.centre_px, turn_rad) + half_px * OUTWARDS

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

    @property
    def roi(self) -> Roi:
        if self.next_roi:
            return self.next_roi
        hips_px = self.keypoints_px[HIPS].mean(0)
        trunk_px = self.keypoints_px[SHOULDERS].mean(0) - hips_px + (0, -1e-3)
        length_px = np.hypot(*trunk_px)
        reach_px = np.hypot(*(self.keypoints_px - hips_px)[self.confidence > 0].T).max(initial=1)
        half_side_px = ROI_PER_REACH * max(reach_px, MIN_REACH_TRUNKS * length_px) / 2
        return Roi(hips_px, trunk_px * half_side_px / length_px)

    @property
    def upright_turn_rad(self) -> float:
        """The turn of the picture that stands the body up, as YOLO-pose mostly saw them.

        Only a lean that the trunk and the whole body share counts, so stooping gives none.
        """
        if self.confidence[SHOULDERS + HIPS].mean() < 2 * SEEN_CONFIDENCE:
            return 0.0
        top_px, hips_px, legs_px = (self.keypoints_px[j].mean(0) for j in (SHOULDERS, HIPS, LEGS))
        trunk_rad, body_rad = (math.atan2(*(low_px - top_px)) for low_px in (hips_px, legs_px))
        if abs(trunk_rad - body_rad) > math.pi:  # Upside down.
            return body_rad
        shared_rad = sorted([0, trunk_rad, body_rad])[1]
        return shared_rad if abs(shared_rad) > MIN_TURN_RAD else 0.0


def pose_distance_px(keypoints_px: Floats, confidence: Floats, others_px: Floats) -> Floats:
    weights = confidence**2 + 1e-6
    return np.sqrt(np.square(others_px - keypoints_px).sum(-1)) @ weights / weights.sum()


def pose_distances(first: Detection, second: Detection) -> Floats:
    """(2,), in body sizes: as they are, and with one's left and right exchanged."""
    part, whole = sorted((first, second), key=lambda detection: detection.size_px)
    ways_px = np.stack([whole.keypoints_px, whole.keypoints_px[DETECTED.mirror]])
    confidence = part.confidence * (whole.confidence > 0)
    return pose_distance_px(part.keypoints_px, confidence, ways_px) / whole.size_px


def same_person(first: Detection, second: Detection) -> bool:
    """Also true where one is only a part of the other, or has left and right exchanged."""
    return first.touches(second) and bool(
        box_overlap(first.box_px, second.box_px) > SAME_BOX_OVERLAP
        or pose_distances(first, second).min() <= SAME_POSE_DISTANCE
    )


def is_among(detection: Detection, others: Iterable[Detection]) -> bool:
    return any(same_person(other, detection) for other in others)


def distinct(detections: Iterable[Detection], known: Sequence[Detection] = ()) -> list[Detection]:
    """The best detection of each person who isn't known, best first."""
    new: list[Detection] = []
    for found in sorted(detections, key=lambda found: -found.score):
        if not is_among(found, [*known, *new]):
            new.append(found)
    return new
