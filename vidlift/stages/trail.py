"""A track in the making: where one person has been, and where to look for them next."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import box_overlap, turned
from vidlift.core.motion import LONGEST_BRIDGE_S, SEEN_CONFIDENCE, Detection, Track
from vidlift.core.skeleton import COCO

MARGIN = 0.12  # Around the box, as a share of its long side.
MARGIN_PER_S = 0.5  # More, for each second since the last sighting.
MOST_MARGIN = 0.45
SPRINT_SIZES_PER_S = 4.0
SLACK = 0.15  # Boxes grow by this much before they are compared, since a runner's is narrow.
LEAST_OVERLAP = 0.3
VELOCITY_SPAN_S = 0.15
LONGEST_COAST_S = 0.5
ROOM_FOR_LEGS = 0.4
LEAST_TURN_RAD = math.radians(12)

SHORTEST_LIFE_S = 0.4
LEAST_TYPICAL_SCORE = 0.5
LEAST_SHARE_FOUND = 0.5
LEAST_SURE_JOINTS = 4
NO_JOINTS = np.zeros((len(COCO), 3), np.float32)


class _Sighting(NamedTuple):
    time_s: float
    detection: Detection


def upright_turn_rad(detection: Detection) -> float:
    """The turn of the picture that stands a body up, as the detector mostly saw them in training.

    Only a lean that the trunk and the whole body share counts, so sitting and stooping give none.
    """
    if detection.confidence[COCO.pair("shoulder", "hip")].mean() < 2 * SEEN_CONFIDENCE:
        return 0.0
    shoulders_px, hips_px, legs_px = (
        detection.keypoints_px[COCO.pair(*parts)].mean(0)
        for parts in (("shoulder",), ("hip",), ("knee", "ankle"))
    )
    trunk_rad, body_rad = (math.atan2(*(low_px - shoulders_px)) for low_px in (hips_px, legs_px))
    if abs(trunk_rad - body_rad) > math.pi:  # Upside down.
        return body_rad
    shared_rad = float(np.median([0, trunk_rad, body_rad]))
    return shared_rad if abs(shared_rad) > LEAST_TURN_RAD else 0.0


class Trail:
    """It starts at a detection, is followed backwards, and then turns to go forwards."""

    def __init__(self, time_s: float, seed: Detection) -> None:
        self._sightings = [_Sighting(time_s, seed)]
        self._joints: dict[int, Floats] = {}
        self._missed = False

    @property
    def size_px(self) -> float:
        return self._sightings[-1].detection.size_px

    def _missing_s(self, now_s: float) -> float:
        return abs(now_s - self._sightings[-1].time_s)

    def is_lost(self, now_s: float) -> bool:
        """A long wait between two frames loses nobody; only looking in vain does."""
        return self._missed and self._missing_s(now_s) > LONGEST_BRIDGE_S

    def fit(self, time_s: float, detection: Detection) -> float:
        """From 0 to 1. It falls while a trail is lost, so that it takes nobody from another."""
        if detection.score < LEAST_TYPICAL_SCORE and detection.size_px < self.size_px / 2:
            return 0  # A doubtful fragment would shrink the next crop until it missed the person.
        slack_px = SLACK * self.size_px * np.array([[-1], [1]])
        overlap = box_overlap(self._expected_box_px(time_s) + slack_px, detection.box_px + slack_px)
        return float(overlap) / (1 + 2 * self._missing_s(time_s)) if overlap > LEAST_OVERLAP else 0

    def _expected_box_px(self, time_s: float, turn_rad: float = 0.0) -> Floats:
        last = earlier = self._sightings[-1]
        for earlier in reversed(self._sightings):
            if abs(last.time_s - earlier.time_s) >= VELOCITY_SPAN_S:
                break
        box_px = last.detection.turned_box_px(turn_rad)
        if earlier.time_s == last.time_s:
            return box_px
        travel_px = turned(last.detection.centre_px - earlier.detection.centre_px, turn_rad)
        ahead_s = min(max(time_s - last.time_s, -LONGEST_COAST_S), LONGEST_COAST_S)
        return box_px + travel_px * ahead_s / (last.time_s - earlier.time_s)

    def search_region(self, times_s: Sequence[float]) -> tuple[Floats, float]:
        """Where to look, and the turn of the picture that the region's corners are in."""
        turn_rad = upright_turn_rad(self._sightings[-1].detection)
        corners_px = np.vstack([self._expected_box_px(times_s[end], turn_rad) for end in (0, -1)])
        margin = min(MARGIN + MARGIN_PER_S * self._missing_s(times_s[0]), MOST_MARGIN)
        margin_px = np.full(2, margin * self.size_px)
        if self._sightings[0].time_s == self._sightings[-1].time_s:
            # With no speed known yet, they could be running either way.
            reach_px = SPRINT_SIZES_PER_S * self.size_px * self._missing_s(times_s[-1])
            margin_px += np.abs(turned(np.array([reach_px, 0]), turn_rad))
        region_px = np.array([corners_px.min(0) - margin_px, corners_px.max(0) + margin_px])
        if self._sightings[-1].detection.confidence[COCO.pair("ankle")].max() < 2 * SEEN_CONFIDENCE:
            # A crop around half a body would never show the detector the other half.
            region_px[1, 1] += ROOM_FOR_LEGS * self.size_px
        return region_px, turn_rad

    def add(self, frame: int, time_s: float, detection: Detection | None) -> None:
        self._joints[frame], self._missed = NO_JOINTS, detection is None
        if detection:
            self._sightings.append(_Sighting(time_s, detection))
            joints = np.column_stack([detection.keypoints_px, detection.confidence])
            self._joints[frame] = joints.astype(np.float32)

    def turn_forward(self) -> bool:
        """End the backward search. False if no crop confirmed the first detection."""
        self._sightings, self._missed = self._sightings[:0:-1], False
        return bool(self._sightings)

    def track(self) -> Track:
        frames = np.array(sorted(self._joints))
        joints = np.stack([self._joints[frame] for frame in frames])
        found = np.flatnonzero(joints[..., 2].any(1))
        rows = slice(found[0], found[-1] + 1)
        return Track(frames[rows], joints[rows, :, :2], joints[rows, :, 2])

    def is_a_person(self, watched_s: float = math.inf) -> bool:
        """False for a flicker on furniture, or for a stray limb."""
        life_s = self._sightings[-1].time_s - self._sightings[0].time_s
        confidence = self.track().confidence
        found = confidence.any(1)
        return bool(
            life_s >= min(SHORTEST_LIFE_S, watched_s / 3)
            and found.mean() >= LEAST_SHARE_FOUND
            and np.median([found.score for _, found in self._sightings]) >= LEAST_TYPICAL_SCORE
            and np.median((confidence[found] > 0.5).sum(1)) >= LEAST_SURE_JOINTS
        )
