"""Detections from a keypoint file, which another detector made."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import box_overlap
from vidlift.core.inputs import Detections
from vidlift.core.shot import Shot
from vidlift.core.skeleton import DETECTED
from vidlift.core.track import SEEN_CONFIDENCE, Track, Tracklet, found_rows
from vidlift.detection.appearance import UNKNOWN
from vidlift.detection.detection import SHOULDERS, Detection
from vidlift.tracking.identities import identify, joined
from vidlift.tracking.tracker import ANKLES, ActiveTrack, Matches, Tracker, match
from vidlift.tracking.tuning import MATCHING


def _completed(found: Detection, last: Detection) -> Detection:
    """A partly hidden pose with its track's box, moved along with the joints that both show.

    A detector would box the whole person, but a file's boxes hold only the seen joints.
    """
    if found.size_px >= MATCHING.partial_pose_sizes * last.size_px:
        return found
    seen = found.confidence >= SEEN_CONFIDENCE
    shared = seen & (last.confidence >= SEEN_CONFIDENCE)
    if not shared.any() or (seen[SHOULDERS].any() and seen[ANKLES].any()):
        return found
    shift_px = (found.keypoints_px - last.keypoints_px)[shared].mean(0)
    return replace(found, centre_px=last.centre_px + shift_px, half_axes_px=last.half_axes_px)


def _is_taken(found: Detection, taken: Iterable[Detection]) -> bool:
    return any(other.keypoints_px is found.keypoints_px for other in taken)


def _match(tracker: Tracker, poses: list[Detection], now_s: float, step_s: float) -> Matches:
    if not (poses and (tracks := tracker.live(now_s))):
        return {}
    slack = MATCHING.file_padding_sizes_per_s * min(step_s, MATCHING.max_coast_s)
    # Each track is offered only the poses near it, or a crowd would take quadratic time.
    regions_px = np.array([track.box_at(now_s, MATCHING.padding_sizes + slack) for track in tracks])
    near = box_overlap(regions_px[:, None], np.array([found.box_px for found in poses]))
    pairs = ((tracks[i], poses[j]) for i, j in np.argwhere(near).tolist())
    candidates = ((track, _completed(found, track.last_seen)) for track, found in pairs)
    return match(candidates, now_s, _is_taken, slack)


def _tracklets(poses: Track, times_s: Floats) -> Iterator[Tracklet]:
    """A pose's box is that of its seen joints, and its score is 1, as the file gives none."""
    points_px, confidence = poses.keypoints_px, poses.confidence
    seen = confidence[..., None] >= SEEN_CONFIDENCE
    low_px = points_px.min(1, initial=np.inf, where=seen)
    half_px = (points_px.max(1, initial=-np.inf, where=seen) - low_px) / 2
    centres_px, half_axes_px = low_px + half_px, half_px[..., None] * np.eye(2)
    tracker, frames = Tracker(), range(poses.frame[0], poses.frame[-1] + 1)
    starts, ends = (np.searchsorted(poses.frame, frames, side) for side in ("left", "right"))
    for frame, start, end in zip(frames, starts, ends, strict=True):
        detections = [
            Detection(centres_px[i], half_axes_px[i], 1, points_px[i], own, own, UNKNOWN)
            for i, own in enumerate(confidence[start:end], start)
        ]
        time_s, before_s = float(times_s[frame]), float(times_s[max(frame - 1, 0)])
        matches = _match(tracker, detections, time_s, time_s - before_s)
        yield from (track.tracklet() for track in tracker.extend(frame, time_s, matches))
        for seed in detections:
            if not _is_taken(seed, matches.values()):  # Each pose in a file is a different person.
                tracker.active.append(track := ActiveTrack(time_s, seed))
                track.add(frame, time_s, seed)
                track.go_forward()
    yield from (track.tracklet() for track in tracker.active)


def track_file(found: Detections, times_s: Floats, shot: Shot) -> Sequence[Track]:
    """The people in one shot. No tracker is needed where the file tells who is who."""
    rows = np.flatnonzero((found.frame >= shot.searched[0]) & (found.frame <= shot.searched[-1]))
    rows = rows[np.argsort(found.frame[rows], kind="stable")]
    points = np.zeros((len(rows), len(DETECTED), 3), np.float32)
    points[:, : found.keypoints.shape[1]] = found.keypoints[rows]
    poses = Track(found.frame[rows], points[..., :2], points[..., 2])
    is_pose = np.isin(np.arange(len(rows)), found_rows(poses)) & (poses.sizes_px > 0)
    if not is_pose.any():
        return []
    poses, rows = poses.rows(is_pose), rows[is_pose]
    if found.identity is not None:
        order = np.argsort(identity := found.identity[rows], kind="stable")
        people = np.split(order, np.flatnonzero(np.diff(identity[order])) + 1)
        return [joined([poses.rows(own)], shot.searched) for own in people]
    if np.diff(poses.frame).all():  # No frame has two poses.
        return [joined([poses], shot.searched)]
    return identify(list(_tracklets(poses, times_s)), times_s, shot)
