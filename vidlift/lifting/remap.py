"""Detected points, which follow COCO, to the lifter's, which follow Human3.6M."""

from dataclasses import dataclass, replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.skeleton import BODY, COCO, CROWN_REACH, DETECTED, Skeleton
from vidlift.core.track import SEEN_CONFIDENCE, Track
from vidlift.lifting.tuning import LIFTING
from vidlift.models.lifters.config import LifterConfig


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
    "head": Between("shoulder", "ear", CROWN_REACH),
}


def remap_points(
    points: Floats,
    confidence: Floats,
    source: Skeleton = COCO,
    target: Skeleton = BODY,
    keep: tuple[str, ...] = (),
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
            if name not in source.names:
                return 0 * points[..., 0, :], 0 * confidence[..., 0]
            index = source.names.index(name)
            return points[..., index, :], confidence[..., index]
        rule = DERIVED[name]
        (start, start_score), (end, end_score) = midpoint(rule.start), midpoint(rule.end)
        return start + rule.fraction * (end - start), np.minimum(start_score, end_score)

    positions, scores = zip(*map(joint, target.names), strict=True)
    return np.stack(positions, axis=-2), np.stack(scores, axis=-1)


def remap_as_published(points_px: Floats, confidence: Floats) -> Floats:
    """COCO's points (..., 17, 2) by the rules of MHFormer's and PoseFormerV2's demos.

    Where a rule needs a point that has no position, ours is used.
    """
    known_px = np.where(confidence[..., None] > 0, points_px, np.nan)
    hips, shoulders, eyes, ears = (
        known_px[..., COCO.pair(part), :].mean(-2) for part in ("hip", "shoulder", "eye", "ear")
    )
    nose, across, down = known_px[..., COCO.names.index("nose"), :], *np.eye(2, dtype=np.float32)
    neck, waist = shoulders + (nose - shoulders) / 3, (shoulders + hips) / 2
    made = {
        "spine": waist + 2 * (waist - (hips + neck) / 2) * across,
        "thorax": neck + 2 / 3 * (nose - eyes) * down,
        "nose": nose + (shoulders - nose) / 4,
        "head": (eyes + ears) / 2 * across + (2 * eyes - nose) * down,
    }
    joints_px, rows = remap_points(points_px, confidence)[0], BODY.indices(*made)
    made_px = np.stack(list(made.values()), axis=-2)
    joints_px[..., rows, :] = np.where(np.isnan(made_px), joints_px[..., rows, :], made_px)
    return joints_px


def _confidence_in_view(track: Track, camera: Camera) -> Floats:
    """Detectors put a joint that lies beyond the picture on its edge, or just inside it."""
    points_px = track.keypoints_px
    confidence = track.confidence * camera.shows(points_px)
    band_px = LIFTING.edge_band * replace(track, confidence=confidence).sizes_px[:, None].clip(1)
    low_px, high_px = camera.corners_px
    nearness = 1 - np.minimum(points_px - low_px, high_px - points_px).min(-1) / band_px
    best = confidence.max(1, keepdims=True)
    needed = SEEN_CONFIDENCE + nearness * (LIFTING.edge_confidence * best - SEEN_CONFIDENCE)
    return confidence * ((nearness <= 0) | (confidence >= needed))


def remap_track(track: Track, camera: Camera, config: LifterConfig) -> Track:
    """A track with that lifter's points. Those outside the picture get a confidence of 0."""
    confidence = _confidence_in_view(track, camera)
    points_px = np.where(confidence[..., None] > 0, track.keypoints_px, 0)
    skeletons = DETECTED.first(confidence.shape[1]), config.skeleton
    is_published = config.joints == "h36m"
    return Track(
        track.frame,
        *remap_points(points_px, confidence, *skeletons),
        visibility=remap_points(points_px, track.visibility, *skeletons)[1],
        published_px=remap_as_published(points_px, confidence) if is_published else np.empty(0),
    )
