"""A track in the making: where one person has been, and where to look for them next."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap, turned
from vidlift.core.motion import LONGEST_BRIDGE_S, SEEN_CONFIDENCE, Detection, Lead
from vidlift.core.skeleton import COCO
from vidlift.stages.appearance import UNKNOWN, colour_distance

MARGIN = 0.12  # Around the box, as a share of its long side.
MARGIN_PER_S = 0.5  # More, for each second since the last sighting.
MOST_MARGIN = 0.45
SPRINT_SIZES_PER_S = 4.0
SLACK = 0.15  # Boxes grow by this much before they are compared, since a runner's is narrow.
LEAST_OVERLAP = 0.3
VELOCITY_SPAN_S = 0.15
LONGEST_COAST_S = 0.5
KEPT_SIGHTINGS = 32
ROOM_FOR_LEGS = 0.4
LEAST_TURN_RAD = math.radians(12)
SURE_SCORE = 0.5
COLOUR_MEMORY_S = 0.5
USUAL_COLOUR_CHANGE, OTHER_COLOURS = 8, 16
BLINK_S = 0.15  # After longer than this unseen, nobody in other colours will do.
JOINT_REACH = 0.1  # As a share of the body's size.

# The columns of a `Lead`, packed, since an hour has a hundred thousand rows.
ROW = np.dtype(f"(17,2)f4, (17,)f4, f4, (2,2)f4, {UNKNOWN.shape}f4")
NOBODY = Detection(np.zeros(2), np.zeros((2, 2)), 0, np.zeros((17, 2)), np.zeros(17), UNKNOWN)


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


def _colours(detection: Detection) -> Floats:
    return UNKNOWN if detection.colours is None else detection.colours


class Trail:
    """It starts at a detection, is followed backwards, and then turns to go forwards."""

    def __init__(self, time_s: float, seed: Detection) -> None:
        self._sightings = [_Sighting(time_s, seed)]
        self._rows: dict[int, bytes] = {}
        self._colours = _colours(seed)
        self._missed = self._forward = False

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
        if detection.score < SURE_SCORE and detection.size_px < self.size_px / 2:
            return 0  # A doubtful fragment would shrink the next crop until it missed the person.
        slack_px = SLACK * self.size_px * OUTWARDS
        expected_px, last = self._expected_box_px(time_s), self._sightings[-1].detection
        overlap = box_overlap(expected_px + slack_px, detection.box_px + slack_px)
        if overlap <= LEAST_OVERLAP:
            return 0
        change = colour_distance(self._colours, _colours(detection))
        missing_s = self._missing_s(time_s)
        if self._missed and missing_s > BLINK_S and change > OTHER_COLOURS:
            return 0
        # Two people's boxes can be alike when their joints are not.
        moved_px = detection.keypoints_px - last.keypoints_px - expected_px.mean(0) + last.centre_px
        moves = np.linalg.norm(moved_px, axis=-1) / (JOINT_REACH * self.size_px)
        kept = np.average(1 / (1 + moves**2), weights=last.confidence + 1e-6)
        likeness = (0.5 + 0.5 * kept) / (1 + (change / USUAL_COLOUR_CHANGE) ** 2) ** 0.5
        return float(overlap * likeness / (1 + 2 * missing_s))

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

    def _swept_box_px(self, times_s: Sequence[float], turn_rad: float = 0.0) -> Floats:
        corners_px = np.vstack([self._expected_box_px(times_s[end], turn_rad) for end in (0, -1)])
        return np.array([corners_px.min(0), corners_px.max(0)])

    def reach_px(self, times_s: Sequence[float]) -> Floats:
        """An upright box around where the person should be at those times."""
        return self._swept_box_px(times_s) + MARGIN * self.size_px * OUTWARDS

    def search_region(self, times_s: Sequence[float]) -> tuple[Floats, float]:
        """Where to look, and the turn of the picture that the region's corners are in."""
        turn_rad = upright_turn_rad(self._sightings[-1].detection)
        margin = min(MARGIN + MARGIN_PER_S * self._missing_s(times_s[0]), MOST_MARGIN)
        margin_px = np.full(2, margin * self.size_px)
        if self._sightings[0].time_s == self._sightings[-1].time_s:
            # With no speed known yet, they could be running either way.
            reach_px = SPRINT_SIZES_PER_S * self.size_px * self._missing_s(times_s[-1])
            margin_px += np.abs(turned(np.array([reach_px, 0]), turn_rad))
        region_px = self._swept_box_px(times_s, turn_rad) + margin_px * OUTWARDS
        if self._sightings[-1].detection.confidence[COCO.pair("ankle")].max() < 2 * SEEN_CONFIDENCE:
            # A crop around half a body would never show the detector the other half.
            region_px[1, 1] += ROOM_FOR_LEGS * self.size_px
        return region_px, turn_rad

    def add(self, frame: int, time_s: float, detection: Detection | None) -> None:
        found, self._missed = detection or NOBODY, detection is None
        fields = found.keypoints_px, found.confidence, found.score, found.box_px, _colours(found)
        self._rows[frame] = np.array(fields, ROW).tobytes()
        if detection:
            share = min(self._missing_s(time_s), BLINK_S) / COLOUR_MEMORY_S
            change = np.nan_to_num(_colours(detection) - self._colours)
            known = np.isfinite(self._colours)
            self._colours = np.where(known, self._colours + share * change, _colours(detection))
            self._sightings.append(_Sighting(time_s, detection))
            if self._forward:  # Older ones would only fill the memory.
                del self._sightings[:-KEPT_SIGHTINGS]

    def turn_forward(self) -> bool:
        """End the backward search. False if no crop confirmed the first detection."""
        self._sightings, self._missed, self._forward = self._sightings[:0:-1], False, True
        return bool(self._sightings)

    def lead(self) -> Lead:
        frames = sorted(self._rows)
        rows = np.frombuffer(b"".join(map(self._rows.__getitem__, frames)), ROW)
        lead = Lead(np.array(frames), *(rows[name].copy() for name in ROW.names or ()))
        found = np.flatnonzero(lead.score)
        return lead.rows(slice(found[0], found[-1] + 1))
