"""Which 2D network gives a person's points in a frame, and the changes from one to the other.

`python -m benchmarks.sources` measures where each is the better.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import box_overlap
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.core.track import SEEN_CONFIDENCE, Tracklet
from vidlift.detection.detection import FACE, SAME_POSE_DISTANCE, Detection, pose_distances

MIN_SIZE_PX = 90  # Of a person whom the landmark network gets.
MIN_FACE_CONFIDENCE = 0.3
HEAD_ROOM = 0.15  # Between the shoulders and the picture's edge, in body sizes.
NEAR_OVERLAP = 0.1  # Of two people's boxes.
MAX_TRUNK_DISTANCE = 0.15  # Between the two networks' trunks, in body sizes.
MIN_TRUNK_WIDTH = 0.06  # In body sizes. From the side, left and right can't be told by it.
# Against the landmark network's score: what the person detector's counts for less, and the share
# of it that a pose gains by agreeing with it.
DETECTOR_HANDICAP, AGREEMENT_BONUS = 0.45, 0.3
SURE_DETECTION = 0.7
BLEND_S, MAX_BLENDED_STEP = 0.2, 0.08  # The step is in body sizes.
TRUNK = COCO.pair("shoulder", "hip")


def is_near(detection: Detection, others: Iterable[Detection]) -> bool:
    touching = (other for other in others if other is not detection and other.touches(detection))
    return any(box_overlap(other.box_px, detection.box_px) > NEAR_OVERLAP for other in touching)


def suits_landmarks(check: Detection, picture_size_px: Floats) -> bool:
    """False for somebody very small, or whose head is out of the picture."""
    neck_px = check.keypoints_px[TRUNK[:2]].mean(0)
    at_edge = np.minimum(neck_px, picture_size_px - neck_px).min() < HEAD_ROOM * check.size_px
    headless = at_edge and check.confidence[FACE].max() < MIN_FACE_CONFIDENCE
    return check.size_px >= MIN_SIZE_PX and not headless


def agree(pose: Detection, check: Detection, *, has_company: bool) -> bool:
    """Limbs count only in company, since YOLO-pose often misses a kick or a bent knee."""
    if has_company:
        return bool(pose_distances(pose, check).min() <= SAME_POSE_DISTANCE)
    gaps_px = (pose.keypoints_px[TRUNK] - check.keypoints_px[TRUNK]).reshape(2, 2, 2).mean(1)
    return bool(np.hypot(*gaps_px.T).max() <= MAX_TRUNK_DISTANCE * max(pose.size_px, check.size_px))


def face_opposite_ways(first: Detection, second: Detection) -> bool:
    widths = [
        np.diff(one.keypoints_px[TRUNK].reshape(2, 2, 2), axis=1).mean((0, 1)) / one.size_px
        for one in (first, second)
    ]
    return bool(widths[0] @ widths[1] < -(MIN_TRUNK_WIDTH**2))


def choose(poses: list[Detection], check: Detection, *, has_company: bool) -> Detection:
    """Among the landmark network's views of a person, and the person detector's."""
    worth = {check: check.score - DETECTOR_HANDICAP}
    for pose in poses:
        if agree(pose, check, has_company=has_company):
            worth[pose] = pose.score + AGREEMENT_BONUS * check.score
        elif not has_company:
            worth[pose] = pose.score
    best = max(worth, key=worth.__getitem__)
    # The landmark network tells front from back by the face, so a blurred or masked one turns it.
    is_trusted = check.score >= SURE_DETECTION and agree(best, check, has_company=False)
    if is_trusted and face_opposite_ways(best, check):
        points = ("keypoints_px", "confidence", "visibility")
        return replace(best, **{name: getattr(best, name)[DETECTED.mirror] for name in points})
    return best


def blend_sources(track: Tracklet, times_s: Floats) -> Tracklet:
    """The networks put a joint in slightly different places, so the step is spread out."""
    rows = np.flatnonzero(track.score)
    if not len(changes := np.flatnonzero(np.diff(track.from_landmarks[rows]))):
        return track
    found_s, found_px = times_s[track.frame[rows]], track.keypoints_px[rows]
    seen = track.confidence[rows] >= SEEN_CONFIDENCE
    steps_s, steps_px = np.diff(found_s), np.diff(found_px, axis=0)
    steady = np.setdiff1d(np.flatnonzero(steps_s < BLEND_S), changes)
    points_px, limits_px = track.keypoints_px.copy(), MAX_BLENDED_STEP * track.sizes_px[rows]
    for change in changes[steps_s[changes] < BLEND_S] if len(steady) else ():
        # The movement is that of the nearest steps, before and after, within one source.
        beside = steady[(np.searchsorted(steady, change) + [-1, 0]).clip(0, len(steady) - 1)]
        speed_px_s = (steps_px[beside] / steps_s[beside, None, None]).mean(0)
        jump_px = steps_px[change] - speed_px_s * steps_s[change]
        jump_px = jump_px.clip(-limits_px[change], limits_px[change])
        jump_px *= (seen[change] & seen[change + 1])[:, None]
        middle_s = found_s[change] + steps_s[change] / 2
        near = slice(*np.searchsorted(found_s, [middle_s - BLEND_S, middle_s + BLEND_S]))
        shares = (middle_s - found_s[near]) / BLEND_S
        points_px[rows[near]] += (np.sign(shares) - shares)[:, None, None] * jump_px / 2
    return replace(track, keypoints_px=points_px)
