"""A track in the making: where one person has been, and where to look for them next."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_around, box_overlap, turned
from vidlift.core.motion import LONGEST_BRIDGE_S, SEEN_CONFIDENCE, Detection, Lead
from vidlift.core.skeleton import COCO
from vidlift.core.timeline import interpolate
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
KEPT_SURPRISES = 3
CALM = 0.13  # A surprise up to this may be only the detector's own error.
WHOLE_BODY_WEIGHT = 3.3  # Half of the joints seldom err at once; that is a leap, or a cut.
SURE_JOINT = 0.5
IS_LIMB = np.isin(COCO.parts, ("shoulder", "elbow", "wrist", "hip", "knee", "ankle"))

# The columns of a `Lead`, packed, since an hour has a hundred thousand rows.
SHAPES = {"joints": (17, 2), "confidence": 17, "score": (), "box": (2, 2), "colours": UNKNOWN.shape}
ROW = np.dtype([(name, np.float32, shape) for name, shape in SHAPES.items()])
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
    shared_rad = sorted([0, trunk_rad, body_rad])[1]
    return shared_rad if abs(shared_rad) > LEAST_TURN_RAD else 0.0


def _colours(detection: Detection) -> Floats:
    return UNKNOWN if detection.colours is None else detection.colours


class Trail:
    """It starts at a detection, is followed backwards, and then turns to go forwards."""

    def __init__(self, time_s: float, seed: Detection) -> None:
        self._sightings = [_Sighting(time_s, seed)]
        self._rows: dict[int, bytes] = {}
        self._colours = _colours(seed)
        self.is_missed = self._forward = False
        self._ahead: _Sighting | None = None
        self._skipped: list[int] = []
        self._surprises = deque([math.inf], maxlen=KEPT_SURPRISES)

    @property
    def last_seen(self) -> Detection:
        return self._sightings[-1].detection

    @property
    def size_px(self) -> float:
        return self.last_seen.size_px

    def _missing_s(self, now_s: float) -> float:
        return abs(now_s - self._sightings[-1].time_s)

    def is_lost(self, now_s: float) -> bool:
        """A long wait between two frames loses nobody; only looking in vain does."""
        return self.is_missed and self._missing_s(now_s) > LONGEST_BRIDGE_S

    def fit(self, time_s: float, detection: Detection) -> float:
        """From 0 to 1. It falls while a trail is lost, so that it takes nobody from another."""
        if detection.score < SURE_SCORE and detection.size_px < self.size_px / 2:
            return 0  # A doubtful fragment would shrink the next crop until it missed the person.
        slack_px = SLACK * self.size_px * OUTWARDS
        expected_px, last = self._expected_box_px(time_s), self.last_seen
        overlap = box_overlap(expected_px + slack_px, detection.box_px + slack_px)
        if overlap <= LEAST_OVERLAP:
            return 0
        change = colour_distance(self._colours, _colours(detection))
        missing_s = self._missing_s(time_s)
        if self.is_missed and missing_s > BLINK_S and change > OTHER_COLOURS:
            return 0
        # Two people's boxes can be alike when their joints are not.
        moved_px = detection.keypoints_px - last.keypoints_px - expected_px.mean(0) + last.centre_px
        moves = np.linalg.norm(moved_px, axis=-1) / (JOINT_REACH * self.size_px)
        kept = (1 / (1 + moves**2)) @ last.confidence / (last.confidence.sum() + 1e-6)
        likeness = (0.5 + 0.5 * kept) / (1 + (change / USUAL_COLOUR_CHANGE) ** 2) ** 0.5
        return float(overlap * likeness / (1 + 2 * missing_s))

    def _surprises_by(self, time_s: float, detections: list[Detection]) -> list[float]:
        """How far a joint of each is from where its speed would have taken it, in body lengths."""
        last, step_s = self._sightings[-1], self._missing_s(time_s)
        earlier = self._sighting_before(0.9 * step_s)
        if earlier.time_s == last.time_s:
            return [math.inf] * len(detections)
        before, now = earlier.detection, last.detection
        ahead = step_s / abs(last.time_s - earlier.time_s)
        expected_px = now.keypoints_px + ahead * (now.keypoints_px - before.keypoints_px)
        sureness, surprises = np.minimum(before.confidence, now.confidence), []
        for found in detections:
            sure = (np.minimum(sureness, found.confidence) > SURE_JOINT) & IS_LIMB
            misses_px = sorted(np.hypot(*(found.keypoints_px - expected_px)[sure].T)) or [math.inf]
            whole_body_px = WHOLE_BODY_WEIGHT * misses_px[len(misses_px) // 2]
            surprises.append(max(misses_px[-1], whole_body_px) / self.size_px)
        return surprises

    def gauge(self, time_s: float, detections: list[Detection]) -> None:
        """Take note of a look ahead."""
        self._ahead, surprise = None, math.inf
        if self.is_missed:  # To go on being missed is no surprise.
            surprise = math.inf if any(self.fit(time_s, found) for found in detections) else 0
        elif surprises := self._surprises_by(time_s, detections):
            surprise = min(surprises)
            self._ahead = _Sighting(time_s, detections[surprises.index(surprise)])
        self._surprises.append(surprise)

    @property
    def unrest(self) -> float:
        """The largest of the latest surprises."""
        return max(self._surprises)

    def _sighting_before(self, span_s: float) -> _Sighting:
        """The latest that is so long before the last one, or else the first."""
        last_s = self._sightings[-1].time_s
        earlier = (s for s in reversed(self._sightings) if abs(last_s - s.time_s) >= span_s)
        return next(earlier, self._sightings[0])

    def _expected_box_px(self, time_s: float, turn_rad: float = 0.0) -> Floats:
        last, earlier = self._sightings[-1], self._sighting_before(VELOCITY_SPAN_S)
        box_px = last.detection.turned_box_px(turn_rad) if turn_rad else last.detection.box_px
        if earlier.time_s == last.time_s:
            return box_px
        travel_px = turned(last.detection.centre_px - earlier.detection.centre_px, turn_rad)
        ahead_s = min(max(time_s - last.time_s, -LONGEST_COAST_S), LONGEST_COAST_S)
        return box_px + travel_px * ahead_s / (last.time_s - earlier.time_s)

    def _swept_box_px(self, times_s: Sequence[float], turn_rad: float = 0.0) -> Floats:
        corners_px = np.vstack([self._expected_box_px(times_s[end], turn_rad) for end in (0, -1)])
        return box_around(corners_px)

    def reach_px(self, times_s: Sequence[float]) -> Floats:
        """An upright box around where the person should be at those times."""
        return self._swept_box_px(times_s) + MARGIN * self.size_px * OUTWARDS

    def search_region(self, times_s: Sequence[float]) -> tuple[Floats, float]:
        """Where to look, and the turn of the picture that the region's corners are in."""
        turn_rad = upright_turn_rad(self.last_seen)
        unsure_s = self._missing_s(times_s[0]) if self.is_missed or self.unrest > CALM else 0
        margin = min(MARGIN + MARGIN_PER_S * unsure_s, MOST_MARGIN)
        margin_px = np.full(2, margin * self.size_px)
        if self._sightings[0].time_s == self._sightings[-1].time_s:
            # With no speed known yet, they could be running either way.
            reach_px = SPRINT_SIZES_PER_S * self.size_px * self._missing_s(times_s[-1])
            margin_px += np.abs(turned(np.array([reach_px, 0]), turn_rad))
        region_px = self._swept_box_px(times_s, turn_rad) + margin_px * OUTWARDS
        if self.last_seen.confidence[COCO.pair("ankle")].max() < 2 * SEEN_CONFIDENCE:
            # A crop around half a body would never show the detector the other half.
            region_px[1, 1] += ROOM_FOR_LEGS * self.size_px
        return region_px, turn_rad

    def add(self, frame: int, time_s: float, detection: Detection | None) -> None:
        found, self.is_missed = detection or NOBODY, detection is None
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

    def skip(self, frame: int, time_s: float) -> Detection | None:
        """Pass over a frame. Return the person as they probably are in it."""
        self._skipped.append(frame)
        if not self._ahead:
            return None
        last, ahead = self.last_seen, self._ahead.detection
        share = self._missing_s(time_s) / self._missing_s(self._ahead.time_s)
        between = {
            name: (1 - share) * getattr(last, name) + share * getattr(ahead, name)
            for name in ("centre_px", "keypoints_px")
        }
        return replace(last if share < 0.5 else ahead, **between)

    def turn_forward(self) -> bool:
        """End the backward search. False if no crop confirmed the first detection."""
        self._sightings, self.is_missed, self._forward = self._sightings[:0:-1], False, True
        self._surprises.append(math.inf)
        return bool(self._sightings)

    def lead(self) -> Lead:
        frames = sorted(self._rows)
        rows = np.frombuffer(b"".join(map(self._rows.__getitem__, frames)), ROW)
        first, last = np.array(frames)[np.flatnonzero(rows["score"])[[0, -1]]]
        every = np.union1d(frames, np.array(self._skipped, int))
        every = every[(every >= first) & (every <= last)]
        row = np.searchsorted(frames, every, side="right") - 1
        points_px, confidence, score, box_px = (
            interpolate(np.array(frames), rows[name], every) for name in list(SHAPES)[:-1]
        )
        found = interpolate(np.array(frames), (rows["score"] == 0).astype(float), every) == 0
        columns = confidence * found[:, None], score * found, box_px, rows["colours"][row]
        return Lead(every, points_px, *columns, skipped=found & ~np.isin(every, frames))
