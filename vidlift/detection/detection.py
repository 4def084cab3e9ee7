"""One person in one frame, as either 2D network gives them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap, rotated_2d
from vidlift.core.skeleton import DETECTED
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.detection.tuning import CROPPING, DUPLICATES

SHOULDERS, HIPS = DETECTED.pair("shoulder"), DETECTED.pair("hip")
LEGS = DETECTED.pair("knee", "ankle")
FACE = [*DETECTED.indices("nose"), *DETECTED.pair("eye", "ear")]


class PointMap:
    """Each point of `DETECTED`, by name, as the mean of some of a network's output points.

    A point that the network lacks gets its parent's position, and a confidence of 0.
    """

    def __init__(self, outputs_of: Mapping[str, Sequence[int]], output_count: int) -> None:
        self._weights = np.zeros((len(DETECTED), output_count), np.float32)
        self._is_given = np.isin(DETECTED.names, list(outputs_of))
        for name, outputs in outputs_of.items():
            self._weights[DETECTED.names.index(name), list(outputs)] = 1 / len(outputs)
        for point in np.flatnonzero(~self._is_given):
            self._weights[point] = self._weights[DETECTED.parents[point]]

    def positions(self, outputs_px: Floats) -> Floats:
        return self._weights @ outputs_px

    def scores(self, outputs: Floats) -> Floats:
        return self._weights @ outputs * self._is_given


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
    """(2, 2), as rows: the half-axes of the box, which may be rotated."""
    score: float
    keypoints_px: Floats
    """(points, 2)"""
    confidence: Floats
    """(points,)"""
    visibility: Floats
    """(points,)"""
    colours: Floats
    """(parts, 3); see `appearance`."""
    next_roi: Roi | None = None
    """The landmark network's crop for the next frame. None if the points are not that network's."""

    def rotated_box_px(self, rotation_rad: float) -> Floats:
        """(2, 2): the low and the high corner, in the picture rotated about its origin."""
        half_px = np.linalg.norm(rotated_2d(self.half_axes_px, rotation_rad), axis=0)
        return rotated_2d(self.centre_px, rotation_rad) + half_px * OUTWARDS

    @cached_property
    def box_px(self) -> Floats:
        return self.rotated_box_px(0)

    @cached_property
    def size_px(self) -> float:
        return float((self.box_px[1] - self.box_px[0]).max())

    @cached_property
    def _edges_px(self) -> list[float]:
        return self.box_px.ravel().tolist()

    def touches(self, other: "Detection") -> bool:
        """Whether the boxes overlap. It avoids NumPy, since it runs on every pair in a crowd."""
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
        reach_px = max(reach_px, CROPPING.min_reach_trunks * length_px)
        half_side_px = CROPPING.roi_per_reach * reach_px / 2
        return Roi(hips_px, trunk_px * half_side_px / length_px)

    @property
    def upright_rotation_rad(self) -> float:
        """The rotation of the picture that stands the body up, as detectors mostly see people.

        Only a lean that the trunk and the whole body share counts, so stooping gives none.
        """
        if self.confidence[SHOULDERS + HIPS].mean() < 2 * SEEN_CONFIDENCE:
            return 0.0
        top_px, hips_px, legs_px = (self.keypoints_px[j].mean(0) for j in (SHOULDERS, HIPS, LEGS))
        trunk_rad, body_rad = (math.atan2(*(low_px - top_px)) for low_px in (hips_px, legs_px))
        if abs(trunk_rad - body_rad) > math.pi:  # Upside down.
            return body_rad
        shared_rad = sorted([0, trunk_rad, body_rad])[1]
        return shared_rad if abs(shared_rad) > CROPPING.min_rotation_rad else 0.0


def pose_distance_px(keypoints_px: Floats, confidence: Floats, others_px: Floats) -> Floats:
    weights = confidence**2 + 1e-6
    return np.sqrt(np.square(others_px - keypoints_px).sum(-1)) @ weights / weights.sum()


def same_pose(first: Detection, second: Detection) -> bool:
    """Also true where one is only a part of the other, or has left and right exchanged."""
    part, whole = sorted((first, second), key=lambda detection: detection.size_px)
    ways_px = np.stack([whole.keypoints_px, whole.keypoints_px[DETECTED.mirror]])
    confidence = part.confidence * (whole.confidence > 0)
    distance_px = pose_distance_px(part.keypoints_px, confidence, ways_px).min()
    return bool(distance_px <= DUPLICATES.pose_distance_sizes * whole.size_px)


def is_among(found: Detection, others: Iterable[Detection]) -> bool:
    """Whether one of the others is the same person."""
    return any(
        box_overlap(other.box_px, found.box_px) > DUPLICATES.box_overlap or same_pose(other, found)
        for other in filter(found.touches, others)
    )


def distinct(detections: Iterable[Detection], known: Sequence[Detection] = ()) -> list[Detection]:
    """The best detection of each person who isn't known, best first."""
    new: list[Detection] = []
    for found in sorted(detections, key=lambda found: -found.score):
        if not is_among(found, [*known, *new]):
            new.append(found)
    return new
