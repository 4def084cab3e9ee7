"""Another detector's poses to tracks, by its own ids or else by where people were heading."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.detections import Detections
from vidlift.core.shot import Shot
from vidlift.core.track import MIN_SEEN_JOINTS, SEEN_CONFIDENCE, Track, Tracklet
from vidlift.detection.appearance import UNKNOWN
from vidlift.tracking.identities import identify

LONGEST_MISS_S = 0.5  # After that, the segments are linked with the whole file in view.
MAX_STEP = 0.3, 2.0  # In body sizes: at once, and for each second.
SPEED_MEMORY_S = 0.2


@dataclass
class _Heading:
    identity: int
    time_s: float
    points_px: Floats
    """NaN where unseen."""
    speed_px_s: Floats


def _follow(frames: Ints, points_px: Floats, sizes_px: Floats, times_s: Floats) -> Ints:
    """An identity for each pose. The poses are in order of frame."""
    from scipy.optimize import linear_sum_assignment

    identity = np.arange(len(frames))
    headings: list[_Heading] = []
    for rows in np.split(np.arange(len(frames)), np.flatnonzero(np.diff(frames)) + 1):
        now_s = times_s[frames[rows[0]]]
        previous_s = times_s[frames[max(rows[0] - 1, 0)]]
        headings = [
            h for h in headings if now_s - h.time_s < LONGEST_MISS_S or h.time_s == previous_s
        ]
        ago_s = np.array([now_s - heading.time_s for heading in headings])
        ahead_px = [h.points_px + h.speed_px_s * (now_s - h.time_s) for h in headings]
        misses_px = points_px[rows] - np.reshape(ahead_px, (-1, 1, *points_px.shape[1:]))
        shared = np.isfinite(misses_px[..., 0]).sum(-1)
        steps = np.nansum(np.linalg.norm(misses_px, axis=-1), -1) / shared.clip(1) / sizes_px[rows]
        reach = MAX_STEP[0] + MAX_STEP[1] * ago_s.clip(max=LONGEST_MISS_S)[:, None]
        fits = (shared > 0) & (steps < reach)
        new = set(rows.tolist())
        for old, index in zip(*linear_sum_assignment(np.where(fits, steps, 1e3)), strict=True):
            if fits[old, index]:
                heading, row = headings[old], rows[index]
                miss_px = np.nansum(misses_px[old, index], 0) / shared[old, index]
                heading.speed_px_s = heading.speed_px_s + miss_px / (ago_s[old] + SPEED_MEMORY_S)
                heading.time_s, heading.points_px = now_s, points_px[row]
                identity[row] = heading.identity
                new.remove(row)
        headings += [_Heading(row, now_s, points_px[row], np.zeros(2)) for row in sorted(new)]
    return identity


def _by_identity(poses: Track, identity: Ints, searched: Ints) -> list[Track]:
    """With a row, at confidence 0, for each searched frame in which the person was missed."""
    order, tracks = np.argsort(identity, kind="stable"), []
    for rows in np.split(order, np.flatnonzero(np.diff(identity[order])) + 1):
        places = np.searchsorted(searched, poses.frame[rows])
        frames = searched[places[0] : places[-1] + 1]
        joints = np.zeros((len(frames), poses.confidence.shape[1], 3), np.float32)
        joints[places - places[0]] = np.dstack([poses.keypoints_px[rows], poses.confidence[rows]])
        tracks.append(Track(frames, joints[..., :2], joints[..., 2]))
    return tracks


def _as_tracklet(track: Track) -> Tracklet:
    seen, count = track.confidence[..., None] >= SEEN_CONFIDENCE, len(track.frame)
    low_px = track.keypoints_px.min(1, initial=1e9, where=seen)
    box_px = np.stack([low_px, track.keypoints_px.max(1, initial=-1e9, where=seen)], axis=1)
    no_colours = np.tile(UNKNOWN, (count, 1, 1))
    score = np.asarray(seen.any((1, 2)), np.float32)
    columns = score, box_px, no_colours, np.zeros(count, bool)
    return Tracklet(track.frame, track.keypoints_px, track.confidence, *columns)


def associate(found: Detections, times_s: Floats, shot: Shot) -> Sequence[Track]:
    """The people in one shot."""
    rows = np.flatnonzero((found.frame >= shot.searched[0]) & (found.frame <= shot.searched[-1]))
    rows = rows[np.argsort(found.frame[rows], kind="stable")]
    poses = Track(found.frame[rows], found.keypoints[rows, :, :2], found.keypoints[rows, :, 2])
    seen = poses.confidence >= SEEN_CONFIDENCE
    is_pose = (seen.sum(1) >= MIN_SEEN_JOINTS) & (poses.sizes_px > 0)
    if not is_pose.any():
        return []
    poses, rows = poses.rows(is_pose), rows[is_pose]
    if found.identity is not None:
        return _by_identity(poses, found.identity[rows], shot.searched)
    if np.diff(poses.frame).all():  # Nobody has company.
        return _by_identity(poses, 0 * rows, shot.searched)
    points_px = np.where(seen[is_pose, :, None], poses.keypoints_px, np.nan)
    identity = _follow(poses.frame, points_px, poses.sizes_px, times_s)
    tracklets = [_as_tracklet(track) for track in _by_identity(poses, identity, shot.searched)]
    return identify(tracklets, times_s, shot)
