"""A track that is still growing: its history, its motion model, and how well a detection fits."""

import math
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap, rotated_2d
from vidlift.core.skeleton import DETECTED
from vidlift.core.track import MAX_BRIDGED_GAP_S, SEEN_CONFIDENCE, Tracklet
from vidlift.detection.appearance import UNKNOWN, blend_colours, colour_distance
from vidlift.detection.detection import Detection, Roi
from vidlift.tracking.tuning import MATCHING, PREDICTION

MAX_OBSERVATIONS = 32  # The velocity needs only the latest, and the rest would fill the memory.
ANKLES = DETECTED.pair("ankle")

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


class _Observation(NamedTuple):
    time_s: float
    detection: Detection


class ActiveTrack:
    """It starts at a seed detection, is extended backwards in time, and then forwards."""

    def __init__(self, time_s: float, seed: Detection) -> None:
        self._observations = [_Observation(time_s, seed)]
        self._rows: dict[int, bytes] = {}
        self._colours = seed.colours
        self.is_missed = self._is_forward = False
        self.confirmed_s = -math.inf
        """When the person was last found with a high score, or by the person detector."""

    @property
    def last_seen(self) -> Detection:
        return self._observations[-1].detection

    @property
    def size_px(self) -> float:
        return self.last_seen.size_px

    @property
    def is_new(self) -> bool:
        return not self._rows

    def missing_s(self, now_s: float) -> float:
        return abs(now_s - self._observations[-1].time_s)

    def is_lost(self, now_s: float) -> bool:
        """A track is lost only after a search has failed, however far apart the frames are."""
        return self.is_missed and self.missing_s(now_s) > MAX_BRIDGED_GAP_S

    def _shift_px(self, time_s: float) -> Floats:
        """The motion model: how far the person has gone since last seen, at constant velocity."""
        last = self._observations[-1]
        for earlier in reversed(self._observations):
            if abs(last.time_s - earlier.time_s) >= PREDICTION.velocity_span_s:
                break
        if earlier.time_s == last.time_s:
            return np.zeros(2)
        ahead_s = min(max(time_s - last.time_s, -PREDICTION.max_coast_s), PREDICTION.max_coast_s)
        moved_px = last.detection.centre_px - earlier.detection.centre_px
        return moved_px * ahead_s / (last.time_s - earlier.time_s)

    def box_at(self, time_s: float, margin_sizes: float) -> Floats:
        margin_px = margin_sizes * self.size_px * OUTWARDS
        return self.last_seen.box_px + self._shift_px(time_s) + margin_px

    def roi_at(self, time_s: float) -> Roi:
        centre_px, up_px = self.last_seen.roi
        return Roi(centre_px + self._shift_px(time_s), up_px)

    def search_region(self, time_s: float) -> tuple[Floats, float]:
        """The corners of the person detector's crop, and the rotation of the picture they're in."""
        last, missing_s = self.last_seen, self.missing_s(time_s)
        rotation_rad = last.upright_rotation_rad
        margin = PREDICTION.margin_sizes + PREDICTION.margin_sizes_per_s * missing_s
        margin_px = np.full(2, min(margin, PREDICTION.max_margin_sizes) * self.size_px)
        if self._observations[0].time_s == self._observations[-1].time_s:
            # With no velocity known yet, they could be running either way.
            reach_px = PREDICTION.sprint_sizes_per_s * self.size_px * missing_s
            margin_px += np.abs(rotated_2d(np.array([reach_px, 0]), rotation_rad))
        region_px = last.rotated_box_px(rotation_rad) + rotated_2d(
            self._shift_px(time_s), rotation_rad
        )
        region_px += margin_px * OUTWARDS
        if last.confidence[ANKLES].max() < 2 * SEEN_CONFIDENCE:
            # A crop around half a body would never show the detector the other half.
            region_px[1, 1] += PREDICTION.leg_room_sizes * self.size_px
        return region_px, rotation_rad

    def similarity(
        self, time_s: float, detection: Detection, padding_sizes: float = MATCHING.padding_sizes
    ) -> float:
        """From 0, for no match, to 1. It falls while the person is missed, so that rivals win."""
        last, missing_s = self.last_seen, self.missing_s(time_s)
        if detection.score < MATCHING.high_score and detection.size_px < last.size_px / 2:
            return 0  # A fragment would shrink the next crop until it missed the person.
        padding_px, shift_px = padding_sizes * last.size_px * OUTWARDS, self._shift_px(time_s)
        overlap = box_overlap(last.box_px + shift_px + padding_px, detection.box_px + padding_px)
        if overlap <= MATCHING.min_overlap:
            return 0
        change = colour_distance(self._colours, detection.colours)
        reappears = self.is_missed and missing_s > MATCHING.brief_miss_s
        if reappears and change > MATCHING.max_colour_distance:
            return 0
        # Two people's boxes can be alike when their joints are not.
        moves = np.hypot(*(detection.keypoints_px - last.keypoints_px - shift_px).T) / last.size_px
        weights = last.confidence / (last.confidence.sum() + 1e-6)
        max_move = MATCHING.max_jump_sizes + MATCHING.jump_sizes_per_s * missing_s
        if detection.score < min(MATCHING.high_score, last.score) and moves @ weights > max_move:
            return 0  # The network has flipped or collapsed the pose, and would go on from there.
        joints = 0.5 + 0.5 / (1 + (moves / MATCHING.joint_scale_sizes) ** 2) @ weights
        colours = (1 + (change / MATCHING.typical_colour_distance) ** 2) ** -0.5
        return float(overlap * joints * colours / (1 + 2 * missing_s))

    def add(self, frame: int, time_s: float, found: Detection | None) -> None:
        self.is_missed, self._rows[frame] = found is None, MISSED_ROW
        if not found:
            return
        points = found.keypoints_px, found.confidence, found.visibility
        whole = found.score, found.box_px, found.colours, found.next_roi is not None
        self._rows[frame] = np.array((*points, *whole), ROW).tobytes()
        weight = min(self.missing_s(time_s), MATCHING.brief_miss_s) / PREDICTION.colour_memory_s
        self._colours = blend_colours(self._colours, found.colours, weight)
        self._observations.append(_Observation(time_s, found))
        if self._is_forward:
            del self._observations[:-MAX_OBSERVATIONS]

    def go_forward(self) -> bool:
        """End the backward search. False if nothing has confirmed the seed."""
        self._observations = self._observations[:0:-1]
        self.is_missed, self._is_forward = False, True
        if self._observations:
            self.confirmed_s = self._observations[-1].time_s
        return bool(self._observations)

    def tracklet(self) -> Tracklet:
        frames = sorted(self._rows)
        rows = np.frombuffer(b"".join(map(self._rows.__getitem__, frames)), ROW)
        first, last = np.flatnonzero(rows["score"])[[0, -1]]
        whole = Tracklet(np.array(frames), **{name: rows[name] for name in ROW.names or ()})
        return whole.rows(slice(first, last + 1))
