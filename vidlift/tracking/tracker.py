"""The tracker for every input: tracks' motion, their matching to detections, and their lives."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, rotated_2d
from vidlift.core.skeleton import DETECTED
from vidlift.core.track import MAX_BRIDGED_GAP_S, SEEN_CONFIDENCE, Tracklet
from vidlift.detection.appearance import UNKNOWN, blend_colours, colour_distance
from vidlift.detection.crops import Roi
from vidlift.detection.detection import Detection, pair_overlap
from vidlift.tracking.tuning import MATCHING

MAX_HISTORY = 32  # The velocity needs only the latest, and the rest would fill the memory.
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


class ActiveTrack:
    """It starts at a seed detection, is extended backwards in time, and then forwards."""

    def __init__(self, time_s: float, seed: Detection) -> None:
        self._remember([(time_s, seed)])
        self.rows: dict[int, bytes] = {}  # By frame.
        self._colours = seed.colours
        self.is_missed = self._is_forward = False
        self.confirmed_s = -math.inf  # When last found with a high score or by the person detector.

    def _remember(self, history: list[tuple[float, Detection]]) -> None:
        """Keep these times and detections, and measure the velocity over the latest of them."""
        self._history, (self._seen_s, self.last_seen) = history, history[-1]
        span_s = MATCHING.velocity_span_s
        old = ((at_s, found) for at_s, found in history[::-1] if self.missing_s(at_s) >= span_s)
        earlier_s, earlier = next(old, history[0])
        self._moved_px = self.last_seen.centre_px - earlier.centre_px
        self._moved_s = self._seen_s - earlier_s

    def missing_s(self, now_s: float) -> float:
        return abs(now_s - self._seen_s)

    def is_lost(self, now_s: float) -> bool:
        """A track is lost only after a search has failed, however far apart the frames are."""
        return self.is_missed and self.missing_s(now_s) > MAX_BRIDGED_GAP_S

    def _shift_px(self, time_s: float) -> Floats:
        """The motion model: how far the person has gone since last seen, at constant velocity."""
        ahead_s = min(max(time_s - self._seen_s, -MATCHING.max_coast_s), MATCHING.max_coast_s)
        return self._moved_px * ahead_s / self._moved_s if self._moved_s else np.zeros(2)

    def box_at(self, time_s: float, margin_sizes: float) -> Floats:
        margin_px = margin_sizes * self.last_seen.size_px * OUTWARDS
        return self.last_seen.box_px + self._shift_px(time_s) + margin_px

    def roi_at(self, time_s: float) -> Roi:
        centre_px, up_px = self.last_seen.roi
        return Roi(centre_px + self._shift_px(time_s), up_px)

    def search_region(self, time_s: float) -> tuple[Floats, float]:
        """The corners of the person detector's crop, and the rotation of the picture they're in."""
        last, missing_s = self.last_seen, self.missing_s(time_s)
        rotation_rad = last.upright_rotation_rad
        margin = MATCHING.margin_sizes + MATCHING.margin_sizes_per_s * missing_s
        margin_px = np.full(2, min(margin, MATCHING.max_margin_sizes) * last.size_px)
        if not self._moved_s:  # With no velocity known yet, they could be running either way.
            reach_px = MATCHING.sprint_sizes_per_s * last.size_px * missing_s
            margin_px += np.abs(rotated_2d(np.array([reach_px, 0]), rotation_rad))
        shift_px = rotated_2d(self._shift_px(time_s), rotation_rad)
        region_px = last.rotated_box_px(rotation_rad) + shift_px + margin_px * OUTWARDS
        if last.confidence[ANKLES].max() < 2 * SEEN_CONFIDENCE:
            # A crop around half a body would never show the detector the other half.
            region_px[1, 1] += MATCHING.leg_room_sizes * last.size_px
        return region_px, rotation_rad

    def similarity(self, time_s: float, detection: Detection, slack_sizes: float = 0) -> float:
        """From 0, for no match, to 1. It falls while the person is missed, so that rivals win."""
        last, missing_s = self.last_seen, self.missing_s(time_s)
        if detection.score < MATCHING.high_score and detection.size_px < last.size_px / 2:
            return 0  # A fragment would shrink the next crop until it missed the person.
        padding_px = (MATCHING.padding_sizes + slack_sizes) * last.size_px * OUTWARDS
        shift_px = self._shift_px(time_s)
        overlap = pair_overlap(last.box_px + shift_px + padding_px, detection.box_px + padding_px)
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
        self.is_missed, self.rows[frame] = found is None, MISSED_ROW
        if not found:
            return
        points = found.keypoints_px, found.confidence, found.visibility
        whole = found.score, found.box_px, found.colours, found.next_roi is not None
        self.rows[frame] = np.array((*points, *whole), ROW).tobytes()
        weight = min(self.missing_s(time_s), MATCHING.brief_miss_s) / MATCHING.colour_memory_s
        self._colours = blend_colours(self._colours, found.colours, weight)
        history = [*self._history, (time_s, found)]
        self._remember(history[-MAX_HISTORY:] if self._is_forward else history)

    def go_forward(self) -> bool:
        """End the backward search. False if nothing has confirmed the seed."""
        if confirmed := self._history[:0:-1]:
            self._remember(confirmed)
            self.is_missed, self._is_forward, self.confirmed_s = False, True, self._seen_s
        return bool(confirmed)

    def tracklet(self) -> Tracklet:
        frames = sorted(self.rows)
        rows = np.frombuffer(b"".join(map(self.rows.__getitem__, frames)), ROW)
        first, last = np.flatnonzero(rows["score"])[[0, -1]]
        whole = Tracklet(np.array(frames), **{name: rows[name] for name in ROW.names or ()})
        return whole.rows(slice(first, last + 1))


Matches = dict[ActiveTrack, Detection]


def match(
    candidates: Iterable[tuple[ActiveTrack, Detection]],
    time_s: float,
    is_taken: Callable[[Detection, Iterable[Detection]], bool],
    slack_sizes: float = 0,
) -> Matches:
    """Greedy assignment, most similar first. `is_taken` is given the detections matched so far."""
    scored = [(t.similarity(time_s, found, slack_sizes), t, found) for t, found in candidates]
    matches: Matches = {}
    for similarity, track, found in sorted(scored, key=lambda pair: -pair[0]):
        if similarity and track not in matches and not is_taken(found, matches.values()):
            matches[track] = found
    return matches


class Tracker:
    """A track is born from a seed, coasts while it has no match, and ends once it is lost."""

    def __init__(self, tracks: Iterable[ActiveTrack] = ()) -> None:
        self.active = list(tracks)

    def live(self, time_s: float) -> list[ActiveTrack]:
        """The tracks to find matches for."""
        return [track for track in self.active if not track.is_lost(time_s)]

    def extend(self, frame: int, time_s: float, matches: Matches) -> list[ActiveTrack]:
        """Take the matches in one more frame, and return the tracks that end with it."""
        for track in self.live(time_s):
            track.add(frame, time_s, matches.get(track))
        ended = [track for track in self.active if track.is_lost(time_s)]
        self.active = self.live(time_s)
        return ended
