"""COCO joints to Human3.6M joints."""

from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.motion import Track
from vidlift.core.skeleton import COCO, H36M, Skeleton


@dataclass(frozen=True)
class Between:
    """A point on the line from the midpoint of one left-right pair to that of another."""

    start: str
    end: str
    fraction: float = 0.0


# The joints that COCO lacks. All others are taken by name.
DERIVED = {
    "pelvis": Between("hip", "hip"),
    "spine": Between("hip", "shoulder", 0.6),
    "thorax": Between("shoulder", "shoulder"),
    "head": Between("shoulder", "ear", 1.45),
}


def to_h36m(
    points: Floats, confidence: Floats, source: Skeleton = COCO, keep: tuple[str, ...] = ()
) -> tuple[Floats, Floats]:
    """Remap points (..., joints, 2 or 3) and their confidence (..., joints).

    A point with confidence 0 has no position, and so adds nothing to a midpoint. The joints
    named in `keep` are taken from the source even though there is a rule to derive them.
    """

    def midpoint(part: str) -> tuple[Floats, Floats]:
        pair = source.pair(part)
        known = (confidence[..., pair, None] > 0).astype(points.dtype)
        middle = (points[..., pair, :] * known).sum(-2) / np.maximum(known.sum(-2), 1)
        return middle, confidence[..., pair].mean(-1)

    def joint(name: str) -> tuple[Floats, Floats]:
        if name not in DERIVED or name in keep:
            index = source.names.index(name)
            return points[..., index, :], confidence[..., index]
        rule = DERIVED[name]
        (start, start_score), (end, end_score) = midpoint(rule.start), midpoint(rule.end)
        return start + rule.fraction * (end - start), np.minimum(start_score, end_score)

    positions, scores = zip(*map(joint, H36M.names), strict=True)
    return np.stack(positions, axis=-2), np.stack(scores, axis=-1)


def remap_track(track: Track, camera: Camera) -> Track:
    """A COCO track in Human3.6M order, with no trust left in points outside the picture."""
    confidence = track.confidence * camera.shows(track.keypoints_px)
    points_px = np.where(confidence[..., None] > 0, track.keypoints_px, 0)
    return Track(track.frame, *to_h36m(points_px, confidence))
