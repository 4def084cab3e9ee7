"""Which 2D network gives a person's points in a frame, and the changes from one to the other.

`python -m benchmarks.sources` measures where each is the better.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import DETECTED
from vidlift.core.track import SEEN_CONFIDENCE, Tracklet
from vidlift.detection.detection import FACE, Detection, same_pose
from vidlift.tracking.tuning import FOLLOWING

TRUNK = DETECTED.pair("shoulder", "hip")


def is_near(detection: Detection, others: Iterable[Detection]) -> bool:
    overlaps = (detection.overlap(other) for other in others if other is not detection)
    return any(overlap > FOLLOWING.near_overlap for overlap in overlaps)


def suits_landmarks(check: Detection, picture_size_px: Floats) -> bool:
    """False for somebody very small, or whose head is out of the picture."""
    neck_px = check.keypoints_px[TRUNK[:2]].mean(0)
    room_px = np.minimum(neck_px, picture_size_px - neck_px).min()
    at_edge = room_px < FOLLOWING.head_room_sizes * check.size_px
    headless = at_edge and check.confidence[FACE].max() < FOLLOWING.min_face_confidence
    return check.size_px >= FOLLOWING.min_size_px and not headless


def agree(pose: Detection, check: Detection, *, has_neighbour: bool) -> bool:
    """Limbs count only beside a neighbour, since the person detector often misses a kick."""
    if has_neighbour:
        return same_pose(pose, check)
    gaps_px = (pose.keypoints_px[TRUNK] - check.keypoints_px[TRUNK]).reshape(2, 2, 2).mean(1)
    size_px = max(pose.size_px, check.size_px)
    return bool(np.hypot(*gaps_px.T).max() <= FOLLOWING.max_trunk_distance_sizes * size_px)


def face_opposite_ways(first: Detection, second: Detection) -> bool:
    widths = [
        np.diff(one.keypoints_px[TRUNK].reshape(2, 2, 2), axis=1).mean((0, 1)) / one.size_px
        for one in (first, second)
    ]
    return bool(widths[0] @ widths[1] < -(FOLLOWING.min_trunk_width_sizes**2))


def choose(poses: Iterable[Detection], check: Detection, *, has_neighbour: bool) -> Detection:
    """The best of the landmark network's poses of a person and the person detector's."""
    scores = {check: check.score - FOLLOWING.detector_penalty}
    for pose in poses:
        if agree(pose, check, has_neighbour=has_neighbour):
            scores[pose] = pose.score + FOLLOWING.agreement_bonus * check.score
        elif not has_neighbour:
            scores[pose] = pose.score
    best = max(scores, key=scores.__getitem__)
    # The landmark network tells front from back by the face, so it flips a blurred or masked one.
    is_reliable = check.score >= FOLLOWING.high_detector_score
    if is_reliable and agree(best, check, has_neighbour=False) and face_opposite_ways(best, check):
        points = ("keypoints_px", "confidence", "visibility")
        return replace(best, **{name: getattr(best, name)[DETECTED.mirror] for name in points})
    return best


def blend_networks(track: Tracklet, times_s: Floats) -> Tracklet:
    """The networks put a joint in slightly different places, so each change is spread out."""
    rows, blend_s = np.flatnonzero(track.score), FOLLOWING.blend_s
    if not len(changes := np.flatnonzero(np.diff(track.from_landmarks[rows]))):
        return track
    found_s, found_px = times_s[track.frame[rows]], track.keypoints_px[rows]
    seen = track.confidence[rows] >= SEEN_CONFIDENCE
    steps_s, steps_px = np.diff(found_s), np.diff(found_px, axis=0)
    steady = np.setdiff1d(np.flatnonzero(steps_s < blend_s), changes)
    points_px = track.keypoints_px.copy()
    limits_px = FOLLOWING.max_blended_step_sizes * track.sizes_px[rows]
    for change in changes[steps_s[changes] < blend_s] if len(steady) else ():
        # The movement is that of the nearest steps, before and after, within one network.
        beside = steady[(np.searchsorted(steady, change) + [-1, 0]).clip(0, len(steady) - 1)]
        speed_px_s = (steps_px[beside] / steps_s[beside, None, None]).mean(0)
        jump_px = steps_px[change] - speed_px_s * steps_s[change]
        jump_px = jump_px.clip(-limits_px[change], limits_px[change])
        jump_px *= (seen[change] & seen[change + 1])[:, None]
        middle_s = found_s[change] + steps_s[change] / 2
        near = slice(*np.searchsorted(found_s, [middle_s - blend_s, middle_s + blend_s]))
        fractions = (middle_s - found_s[near]) / blend_s
        points_px[rows[near]] += (np.sign(fractions) - fractions)[:, None, None] * jump_px / 2
    return replace(track, keypoints_px=points_px)
