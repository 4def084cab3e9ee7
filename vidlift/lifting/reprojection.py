"""Moving lifted joints towards the rays on which they were seen.

A lifter takes a very quick movement for noise, and draws an extreme pose towards a usual one. Both
show as a reprojection error: a gap between the 2D points and the lifted pose.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import local_mean
from vidlift.lifting.tuning import REPROJECTION as TUNING

TRUNK = BODY.pair("hip", "shoulder")
IS_LIMB = np.isin(BODY.parts, ("shoulder", "elbow", "wrist", "hip", "knee", "ankle"))


def _nearby(values: Floats, reach: int) -> Floats:
    """(rows, joints, 2 * reach + 1)"""
    return sliding_window_view(np.pad(values, [(reach, reach), (0, 0)]), 2 * reach + 1, axis=0)


def shift_to_rays_m(times_s: Floats, points_m: Floats, rays: Floats, confidence: Floats) -> Floats:
    """What to add to joints (rows, joints, 3) in the camera's frame. Their depth stays."""
    weight = np.interp(confidence, TUNING.confidence_range, (0, 1)).astype(np.float32) * IS_LIMB
    error_m = (rays * points_m[..., 2:] - points_m[..., :2]) * (weight[..., None] > 0)
    error_m -= np.median(
        error_m[:, TRUNK], axis=1, keepdims=True
    )  # That part is the pelvis's place.
    flat_m, weights = error_m.reshape(len(rays), -1), np.ones(len(rays))
    slow_m = local_mean(times_s, flat_m, weights, TUNING.slow_span_s, times_s).reshape(
        error_m.shape
    )
    quick_m = np.linalg.norm(error_m - slow_m, axis=-1)
    noise_m = np.median(quick_m[weight > 0]) if weight.any() else 0
    # The median leaves out a point that slips for one frame.
    quick_m = _nearby(np.median(_nearby(weight * quick_m, 1), -1), 2).max(-1)
    odds = (quick_m[..., None] / max(TUNING.quick_over_noise * noise_m, TUNING.min_quick_m)) ** 4
    shift_m = weight[..., None] * (odds * error_m + TUNING.slow_fraction * slow_m) / (odds + 1)
    return np.pad(shift_m, [(0, 0), (0, 0), (0, 1)]).astype(np.float32)
