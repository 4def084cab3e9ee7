"""One body for each person: bones that keep their lengths."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.core.skeleton import BODY

PARENTS = np.maximum(BODY.parents, 0)
ANKLE_HEIGHT_M, STANDARD_STATURE_M = 0.08, 1.7  # Above the floor, in a shoe.
THORAX, HEAD = BODY.indices("thorax", "head")
HIPS = BODY.pair("hip")


def bone_lengths_m(poses_m: Floats, confidence: Floats) -> Floats:
    """(17,): the bone that ends at each joint, where it was seen best. Left equals right."""
    lengths_m = np.linalg.norm(poses_m - poses_m[:, PARENTS], axis=-1)
    weights = np.minimum(confidence, confidence[:, PARENTS]) + 0.01
    sums_m, weights = (weights * lengths_m).sum(0), weights.sum(0)
    return (sums_m + sums_m[BODY.mirror]) / (weights + weights[BODY.mirror])


def with_lengths(poses_m: Floats, lengths_m: Floats) -> Floats:
    """Poses (..., 17, 3) whose bones point as before, so that no joint's angle changes."""
    points_m = unit(poses_m - poses_m[..., PARENTS, :]) * lengths_m[:, None].astype(poses_m.dtype)
    for parent, child in BODY.bones:
        points_m[..., child, :] += points_m[..., parent, :]
    return points_m


def with_rigid_pelvis(poses_m: Floats) -> Floats:
    """With the pelvis, at 0, just between the hips. A lifter leaves it a millimetre or two off."""
    poses_m = poses_m.copy()
    poses_m[..., HIPS, :] -= poses_m[..., HIPS, :].mean(-2, keepdims=True)
    return poses_m


def stature_m(poses_m: Floats) -> float:
    """How tall that body is when it stands straight."""
    straight = BODY.indices("left_knee", "left_ankle", "spine", "thorax")
    body_m = np.linalg.norm(poses_m[0, straight] - poses_m[0, PARENTS[straight]], axis=-1).sum()
    head_m = np.median(np.linalg.norm(poses_m[:, HEAD] - poses_m[:, THORAX], axis=-1))
    return float(body_m + head_m) / (1 - ANKLE_HEIGHT_M / STANDARD_STATURE_M)
