"""Moving ankles without stretching a bone."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.core.skeleton import BODY

HIPS, KNEES, ANKLES = (BODY.pair(part) for part in ("hip", "knee", "ankle"))
MAX_BENDING_RAD = np.radians(5)  # Beyond this, the knee's angle matters more than the foot.


def _length_m(vectors_m: Floats) -> Floats:
    return np.linalg.norm(vectors_m, axis=-1, keepdims=True)


def reach_for(poses_m: Floats, ankles_m: Floats) -> Floats:
    """Poses (rows, 17, 3) with their ankles at, or as near as they go to, those (rows, 2, 3)."""
    hips_m = poses_m[:, HIPS]
    thighs_m, legs_m = poses_m[:, KNEES] - hips_m, poses_m[:, ANKLES] - hips_m
    thigh_m, shin_m, reach_m = map(_length_m, (thighs_m, legs_m - thighs_m, legs_m))
    squares_m2, product_m2 = thigh_m**2 + shin_m**2, 2 * thigh_m * shin_m
    bend_rad, wanted_rad = (
        np.arccos(((length_m**2 - squares_m2) / product_m2).clip(-1, 1))
        for length_m in (reach_m, _length_m(ankles_m - hips_m))
    )
    bend_rad += MAX_BENDING_RAD * np.tanh((wanted_rad - bend_rad) / MAX_BENDING_RAD)
    new_reach_m = np.sqrt((squares_m2 + product_m2 * np.cos(bend_rad)).clip(1e-9))
    along, new_along = unit(legs_m), unit(ankles_m - hips_m)
    down_m = (new_reach_m**2 + thigh_m**2 - shin_m**2) / (2 * new_reach_m)
    out_m = np.sqrt((thigh_m**2 - down_m**2).clip(0))

    # The knee goes on pointing as it did. What it bends more, it bends forwards.
    pointing_m = thighs_m - along * (thighs_m * along).sum(-1, keepdims=True)
    forward = np.cross(new_along, unit(hips_m[:, :1] - hips_m[:, 1:]))
    pointing_m = pointing_m + (out_m - _length_m(pointing_m)).clip(0) * forward
    pointing_m -= new_along * (pointing_m * new_along).sum(-1, keepdims=True)
    moved_m = poses_m.copy()
    moved_m[:, KNEES] = hips_m + down_m * new_along + out_m * unit(pointing_m)
    moved_m[:, ANKLES] = hips_m + new_reach_m * new_along
    return moved_m
