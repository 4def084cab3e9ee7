"""Two-bone inverse kinematics, which moves the ankles and keeps the bones' lengths."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.bones import HEELS, TOES, has_feet
from vidlift.core.geometry import unit
from vidlift.core.skeleton import BODY
from vidlift.world.tuning import PATH

HIPS, KNEES, ANKLES = (BODY.pair(part) for part in ("hip", "knee", "ankle"))


def _length_m(vectors_m: Floats) -> Floats:
    return np.linalg.norm(vectors_m, axis=-1, keepdims=True)


def reach_for(poses_m: Floats, ankles_m: Floats) -> Floats:
    """Poses (rows, joints, 3) with their ankles as near to `ankles_m` (rows, 2, 3) as they go."""
    hips_m = poses_m[:, HIPS]
    thighs_m, legs_m = poses_m[:, KNEES] - hips_m, poses_m[:, ANKLES] - hips_m
    thigh_m, shin_m, reach_m = map(_length_m, (thighs_m, legs_m - thighs_m, legs_m))
    squares_m2, product_m2 = thigh_m**2 + shin_m**2, 2 * thigh_m * shin_m
    bend_rad, wanted_rad = (
        np.arccos(((length_m**2 - squares_m2) / product_m2).clip(-1, 1))
        for length_m in (reach_m, _length_m(ankles_m - hips_m))
    )
    limit_rad = PATH.max_knee_change_rad
    bend_rad += limit_rad * np.tanh((wanted_rad - bend_rad) / limit_rad)
    new_reach_m = np.sqrt((squares_m2 + product_m2 * np.cos(bend_rad)).clip(1e-9))
    along, new_along = unit(legs_m), unit(ankles_m - hips_m)
    down_m = (new_reach_m**2 + thigh_m**2 - shin_m**2) / (2 * new_reach_m)
    out_m = np.sqrt((thigh_m**2 - down_m**2).clip(0))

    # The knee keeps its direction, and any extra bend goes forwards.
    pointing_m = thighs_m - along * (thighs_m * along).sum(-1, keepdims=True)
    forward = np.cross(new_along, unit(hips_m[:, :1] - hips_m[:, 1:]))
    pointing_m = pointing_m + (out_m - _length_m(pointing_m)).clip(0) * forward
    pointing_m -= new_along * (pointing_m * new_along).sum(-1, keepdims=True)
    moved_m = poses_m.copy()
    moved_m[:, KNEES] = hips_m + down_m * new_along + out_m * unit(pointing_m)
    moved_m[:, ANKLES] = hips_m + new_reach_m * new_along
    if has_feet(poses_m):  # A foot keeps its direction, so a flat one stays flat.
        for points in (HEELS, TOES):
            moved_m[:, points] += moved_m[:, ANKLES] - poses_m[:, ANKLES]
    return moved_m
