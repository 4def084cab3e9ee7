"""One body for each person: bones that keep their lengths, and a rigid pelvis and feet.

Poses are (..., points, 3), of `BODY` or of `WHOLE_BODY`.
"""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import axes_from, unit
from vidlift.core.skeleton import BODY, WHOLE_BODY, Skeleton

ANKLE_HEIGHT_M, STANDARD_STATURE_M = 0.08, 1.7  # Above the floor, in a shoe.
# From the ankle of a flat foot: to the left, up and forward. The sole is 2 cm below these.
FOOT_M = {"heel": (0, -0.06, -0.05), "toe": (0, -0.06, 0.13)}
THORAX, HEAD = BODY.indices("thorax", "head")
HIPS = BODY.pair("hip")
ANKLES, HEELS, TOES = (WHOLE_BODY.pair(part) for part in ("ankle", "heel", "toe"))


def skeleton_of(poses_m: Floats) -> Skeleton:
    return WHOLE_BODY.first(poses_m.shape[-2])


def has_feet(poses_m: Floats) -> bool:
    return poses_m.shape[-2] > max(HEELS + TOES)


def _bones_m(poses_m: Floats) -> Floats:
    return poses_m - poses_m[..., np.maximum(skeleton_of(poses_m).parents, 0), :]


def bone_lengths_m(poses_m: Floats, confidence: Floats) -> Floats:
    """(points,): the bone that ends at each, weighted by how well it was seen. Sides are equal."""
    skeleton = skeleton_of(poses_m)
    weights = np.minimum(confidence, confidence[:, np.maximum(skeleton.parents, 0)]) + 0.01
    sums_m, weights = (weights * np.linalg.norm(_bones_m(poses_m), axis=-1)).sum(0), weights.sum(0)
    return (sums_m + sums_m[skeleton.mirror]) / (weights + weights[skeleton.mirror])


def foot_axes(heel_m: Floats, toe_m: Floats) -> Floats:
    """Rows (..., 3, 3) to the left, up and forward, from the ankle's bones to the heel and toe."""
    forward, up, right = np.moveaxis(axes_from(toe_m - heel_m, -heel_m), -2, 0)
    return np.stack([-right, up, forward], axis=-2)


def with_lengths(poses_m: Floats, lengths_m: Floats) -> Floats:
    """Poses whose bones and soles point as before, so that no joint's angle changes."""
    bones_m = _bones_m(poses_m)
    if has_feet(poses_m):
        axes = foot_axes(bones_m[..., HEELS, :], bones_m[..., TOES, :])
        bones_m[..., HEELS, :], bones_m[..., TOES, :] = (m @ axes for m in FOOT_M.values())
        lengths_m = lengths_m.copy()
        lengths_m[HEELS] = lengths_m[TOES] * np.divide(*np.linalg.norm([*FOOT_M.values()], axis=1))
    points_m = unit(bones_m) * lengths_m[:, None].astype(poses_m.dtype)
    for parent, child in skeleton_of(poses_m).bones:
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
    body_m = np.linalg.norm(_bones_m(poses_m[0])[straight], axis=-1).sum()
    head_m = np.median(np.linalg.norm(poses_m[:, HEAD] - poses_m[:, THORAX], axis=-1))
    return float(body_m + head_m) / (1 - ANKLE_HEIGHT_M / STANDARD_STATURE_M)
