"""A track in the making: where one person has been, and where to look for them next."""

import math
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap, turned
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.core.track import MAX_BRIDGED_GAP_S, SEEN_CONFIDENCE, Tracklet
from vidlift.detection.appearance import UNKNOWN, colour_distance
from vidlift.detection.detection import Detection, Roi

MARGIN = 0.12  # Around the box, as a share of its long side.
MARGIN_PER_S = 0.5  # More, for each second since the last sighting.
MAX_MARGIN = 0.45
SPRINT_SIZES_PER_S = 4.0
SLACK = 0.15  # Boxes grow by this much before they are compared, since a runner's is narrow.
MIN_OVERLAP = 0.3
VELOCITY_SPAN_S = 0.15
MAX_COAST_S = 0.5
KEPT_SIGHTINGS = 32
ROOM_FOR_LEGS = 0.4
SURE_SCORE = 0.6
MAX_LEAP, LEAP_PER_S = 0.18, 1.0  # Of a doubtful pose's joints, in body sizes.
COLOUR_MEMORY_S = 0.5
USUAL_COLOUR_CHANGE, OTHER_COLOURS = 8, 16
BLINK_S = 0.15  # After longer than this unseen, nobody in other colours will do.
JOINT_REACH = 0.1  # As a share of the body's size.
ANKLES = COCO.pair("ankle")

# The columns of a `Tracklet`, packed, since an hour has a hundred thousand rows.
ROW = np.dtype(
    [
        ("keypoints_px", "f4", (len(DETECTED), 2)),
        ("confidence", "f4", len(DETECTED)),
        ("visibility", "f4", len(DETECTED)),
        ("score", "f4"),
        ("box_px", "f4", (2, 2)),
        ("colours", "f4", UNKNOWN.shape),
        ("from_landmarks", "?"),
    ]
)
MISSED_ROW = np.zeros((), ROW).tobytes()


class _Sighting(NamedTuple):
    time_s: float
    detection: Detection


class ActiveTrack:
    """It starts at a detection, is followed backwards, and then turns to go forwards."""

    def __init__(self, time_s: float, seed: Detection) -> None:
        self._sightings = [_Sighting(time_s, seed)]
        self._rows: dict[int, bytes] = {}
        self._colours = seed.colours
        self.is_missed = self._forward = False
        self.confirmed_s = -math.inf
        """When they were last found for certain."""

    @property
    def last_seen(self) -> Detection:
        return self._sightings[-1].detection

    @property
    def size_px(self) -> float:
        return self.last_seen.size_px

    @property
    def is_new(self) -> bool:
        return not self._rows

    def missing_s(self, now_s: float) -> float:
        return abs(now_s - self._sightings[-1].time_s)

    def is_lost(self, now_s: float) -> bool:
        """A long wait between two frames loses nobody; only looking in vain does."""
        return self.is_missed and self.missing_s(now_s) > MAX_BRIDGED_GAP_S

    def _travel_px(self, time_s: float) -> Floats:
        """Since the last sighting, at their latest speed."""
        last = self._sightings[-1]
        before = (
            s for s in reversed(self._sightings) if self.missing_s(s.time_s) >= VELOCITY_SPAN_S
        )
        earlier = next(before, self._sightings[0])
        if earlier.time_s == last.time_s:
            return np.zeros(2)
        ahead_s = min(max(time_s - last.time_s, -MAX_COAST_S), MAX_COAST_S)
        travel_px = last.detection.centre_px - earlier.detection.centre_px
        return travel_px * ahead_s / (last.time_s - earlier.time_s)

    def box_at(self, time_s: float) -> Floats:
        return self.last_seen.box_px + self._travel_px(time_s)

    def roi_at(self, time_s: float) -> Roi:
        centre_px, up_px = self.last_seen.roi
        return Roi(centre_px + self._travel_px(time_s), up_px)

    def search_region(self, time_s: float) -> tuple[Floats, float]:
        """For the person detector; and the turn of the picture that the region's corners are in."""
        last, missing_s = self.last_seen, self.missing_s(time_s)
        turn_rad = last.upright_turn_rad
        margin_px = np.full(2, min(MARGIN + MARGIN_PER_S * missing_s, MAX_MARGIN) * self.size_px)
        if self._sightings[0].time_s == self._sightings[-1].time_s:
            # With no speed known yet, they could be running either way.
            reach_px = SPRINT_SIZES_PER_S * self.size_px * missing_s
            margin_px += np.abs(turned(np.array([reach_px, 0]), turn_rad))
        region_px = last.turned_box_px(turn_rad) + turned(self._travel_px(time_s), turn_rad)
        region_px += margin_px * OUTWARDS
        if last.confidence[ANKLES].max() < 2 * SEEN_CONFIDENCE:
            # A crop around half a body would never show the detector the other half.
            region_px[1, 1] += ROOM_FOR_LEGS * self.size_px
        return region_px, turn_rad

    def fit(self, time_s: float, detection: Detection) -> float:
        """From 0 to 1. It falls while they are missed, so that the track takes nobody else."""
        if detection.score < SURE_SCORE and detection.size_px < self.size_px / 2:
            return 0  # A doubtful fragment would shrink the next crop until it missed the person.
        slack_px = SLACK * self.size_px * OUTWARDS
        travel_px, last = self._travel_px(time_s), self.last_seen
        overlap = box_overlap(last.box_px + travel_px + slack_px, detection.box_px + slack_px)
        if overlap <= MIN_OVERLAP:
            return 0
        change, missing_s = (
            colour_distance(self._colours, detection.colours),
            self.missing_s(time_s),
        )
        if self.is_missed and missing_s > BLINK_S and change > OTHER_COLOURS:
            return 0
        # Two people's boxes can be alike when their joints are not.
        moved_px = detection.keypoints_px - last.keypoints_px - travel_px
        moves = np.linalg.norm(moved_px, axis=-1) / (JOINT_REACH * self.size_px)
        shares = last.confidence / (last.confidence.sum() + 1e-6)
        has_leapt = JOINT_REACH * moves @ shares > MAX_LEAP + LEAP_PER_S * missing_s
        if has_leapt and detection.score < min(SURE_SCORE, last.score):
            return 0  # The network has flipped or collapsed, and would go on from there.
        kept = (1 / (1 + moves**2)) @ shares
        likeness = (0.5 + 0.5 * kept) / (1 + (change / USUAL_COLOUR_CHANGE) ** 2) ** 0.5
        return float(overlap * likeness / (1 + 2 * missing_s))

    def add(
        self, frame: int, time_s: float, found: Detection | None, *, is_confirmed: bool
    ) -> None:
        self.is_missed, self._rows[frame] = found is None, MISSED_ROW
        if not found:
            return
        if is_confirmed:
            self.confirmed_s = time_s
        points = found.keypoints_px, found.confidence, found.visibility
        whole = found.score, found.box_px, found.colours, found.next_roi is not None
        self._rows[frame] = np.array((*points, *whole), ROW).tobytes()
        share = min(self.missing_s(time_s), BLINK_S) / COLOUR_MEMORY_S
        change, known = np.nan_to_num(found.colours - self._colours), np.isfinite(self._colours)
        self._colours = np.where(known, self._colours + share * change, found.colours)
        self._sightings.append(_Sighting(time_s, found))
        if self._forward:  # Older ones would only fill the memory.
            del self._sightings[:-KEPT_SIGHTINGS]

    def turn_forward(self) -> bool:
        """End the backward search. False if no crop confirmed the first detection."""
        self._sightings, self.is_missed, self._forward = self._sightings[:0:-1], False, True
        if self._sightings:
            self.confirmed_s = self._sightings[-1].time_s
        return bool(self._sightings)

    def tracklet(self) -> Tracklet:
        frames = sorted(self._rows)
        rows = np.frombuffer(b"".join(map(self._rows.__getitem__, frames)), ROW)
        first, last = np.flatnonzero(rows["score"])[[0, -1]]
        whole = Tracklet(np.array(frames), **{name: rows[name] for name in ROW.names or ()})
        return whole.rows(slice(first, last + 1))
