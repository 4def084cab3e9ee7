"""One person in one frame, as either 2D network gives them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, rotated_2d
from vidlift.core.skeleton import DETECTED, SIDE_SIGNS
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.detection.crops import CropRequest, Roi
from vidlift.detection.tuning import DETECTING
from vidlift.video.picture import Picture

SHOULDERS, HIPS = DETECTED.pair("shoulder"), DETECTED.pair("hip")
LEGS = DETECTED.pair("knee", "ankle")
FACE = [*DETECTED.indices("nose"), *DETECTED.pair("eye", "ear")]


class PointMap:
    """Each point of `DETECTED`, as the mean of those outputs of a network that have its name.

    `parts` gives our word for a part of which the network has a left and a right under another.
    A point that the network lacks gets its parent's position, and a confidence of 0.
    """

    def __init__(self, outputs: Sequence[str], **parts: str) -> None:
        ours = {f"{side}_{part}": f"{side}_{parts[part]}" for part in parts for side in SIDE_SIGNS}
        gives = np.equal.outer(DETECTED.names, [ours.get(name, name) for name in outputs])
        self._weights = (gives / gives.sum(1, keepdims=True).clip(1)).astype(np.float32)
        self._is_given = gives.any(1)
        for point in np.flatnonzero(~self._is_given):
            self._weights[point] = self._weights[DETECTED.parents[point]]

    def positions(self, outputs_px: Floats) -> Floats:
        return self._weights @ outputs_px

    def scores(self, outputs: Floats) -> Floats:
        return self._weights @ outputs * self._is_given


@dataclass(frozen=True, eq=False)
class Detection:
    """Its points are those of `DETECTED`."""

    centre_px: Floats
    half_axes_px: Floats  # (2, 2), as rows: the half-axes of the box, which may be rotated.
    score: float
    keypoints_px: Floats  # (points, 2)
    confidence: Floats  # (points,)
    visibility: Floats  # (points,)
    colours: Floats  # (parts, 3); see `appearance`.
    next_roi: Roi | None = None  # Only the landmark network gives it: its crop for the next frame.

    def rotated_box_px(self, rotation_rad: float) -> Floats:
        """(2, 2): the low and the high corner, in the picture rotated about its origin."""
        half_px = np.sqrt(np.square(rotated_2d(self.half_axes_px, rotation_rad)).sum(0))
        return rotated_2d(self.centre_px, rotation_rad) + half_px * OUTWARDS

    @cached_property
    def box_px(self) -> Floats:
        return self.rotated_box_px(0)

    @cached_property
    def size_px(self) -> float:
        return max((self.box_px[1] - self.box_px[0]).tolist())

    def overlap(self, other: "Detection") -> float:
        return pair_overlap(self.box_px, other.box_px)

    @property
    def roi(self) -> Roi:
        if self.next_roi:
            return self.next_roi
        hips_px = self.keypoints_px[HIPS].mean(0)
        trunk_px = self.keypoints_px[SHOULDERS].mean(0) - hips_px + (0, -1e-3)
        length_px = np.hypot(*trunk_px)
        reach_px = np.hypot(*(self.keypoints_px - hips_px)[self.confidence > 0].T).max(initial=1)
        reach_px = max(reach_px, DETECTING.min_reach_trunks * length_px)
        half_side_px = DETECTING.roi_per_reach * reach_px / 2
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
        return shared_rad if abs(shared_rad) > DETECTING.min_rotation_rad else 0.0


class PersonDetector(Protocol):
    def start(self, requests: Sequence[CropRequest]) -> Callable[[], list[list[Detection]]]:
        """Begin to search. The function returned waits for the people in each, best first."""


class LandmarkModel(Protocol):
    def estimate(self, jobs: Sequence[tuple[Picture, Roi]]) -> list[Detection | None]:
        """Each region's person, if any, with `next_roi` set."""


def pair_overlap(first_px: Floats, second_px: Floats) -> float:
    """`box_overlap` of two boxes. It avoids NumPy, since it runs on every pair in a crowd."""
    (left, top), (right, bottom) = first_px.tolist()
    (other_left, other_top), (other_right, other_bottom) = second_px.tolist()
    if (width := min(right, other_right) - max(left, other_left)) <= 0:
        return 0
    shared = width * max(min(bottom, other_bottom) - max(top, other_top), 0)
    other_area = (other_right - other_left) * (other_bottom - other_top)
    return shared / max((right - left) * (bottom - top) + other_area - shared, 1e-9)


def pose_distance_px(keypoints_px: Floats, confidence: Floats, others_px: Floats) -> Floats:
    weights = confidence**2 + 1e-6
    return np.sqrt(np.square(others_px - keypoints_px).sum(-1)) @ weights / weights.sum()


def same_pose(first: Detection, second: Detection) -> bool:
    """Also true where one is only a part of the other, or has left and right exchanged."""
    part, whole = sorted((first, second), key=lambda detection: detection.size_px)
    ways_px = np.stack([whole.keypoints_px, whole.keypoints_px[DETECTED.mirror]])
    confidence = part.confidence * (whole.confidence > 0)
    distance_px = pose_distance_px(part.keypoints_px, confidence, ways_px).min()
    return bool(distance_px <= DETECTING.same_pose_sizes * whole.size_px)


def is_among(found: Detection, others: Iterable[Detection]) -> bool:
    """Whether one of the others is the same person."""
    near = filter(found.overlap, others)
    return any(found.overlap(one) > DETECTING.same_overlap or same_pose(one, found) for one in near)


def distinct(detections: Iterable[Detection], known: Sequence[Detection] = ()) -> list[Detection]:
    """The best detection of each person who isn't known, best first."""
    new: list[Detection] = []
    for found in sorted(detections, key=lambda found: -found.score):
        if not is_among(found, [*known, *new]):
            new.append(found)
    return new
