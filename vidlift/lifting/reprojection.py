"""Moving lifted joints towards the rays on which they were seen.

A lifter takes a very quick movement for noise, and draws an extreme pose towards a usual one. Both
show as a reprojection error: a gap between the 2D points and the lifted pose.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import local_mean

TRUSTED_CONFIDENCE = 0.5, 0.85  # From not at all to fully.
SLOW_SPAN_S = 0.2
SLOW_SHARE = 0.5  # The rest of a lasting gap is there because a 2D point isn't the joint's centre.
QUICK_OVER_NOISE, MIN_QUICK_M = 4.0, 0.012  # A passing gap of this size is half closed.
TRUNK = BODY.pair("hip", "shoulder")
IS_LIMB = np.isin(BODY.parts, ("shoulder", "elbow", "wrist", "hip", "knee", "ankle"))


def _nearby(values: Floats, reach: int) -> Floats:
    """(rows, joints, 2 * reach + 1)"""
    return sliding_window_view(np.pad(values, [(reach, reach), (0, 0)]), 2 * reach + 1, axis=0)


def shift_to_rays_m(times_s: Floats, points_m: Floats, rays: Floats, confidence: Floats) -> Floats:
    """What to add to joints (rows, 17, 3) in the camera's frame. Their depth stays."""
    trust = np.interp(confidence, TRUSTED_CONFIDENCE, (0, 1)).astype(np.float32) * IS_LIMB
    gap_m = (rays * points_m[..., 2:] - points_m[..., :2]) * (trust[..., None] > 0)
    gap_m -= np.median(gap_m[:, TRUNK], axis=1, keepdims=True)  # That part is the pelvis's place.
    flat_m, weights = gap_m.reshape(len(rays), -1), np.ones(len(rays))
    slow_m = local_mean(times_s, flat_m, weights, SLOW_SPAN_S, times_s).reshape(gap_m.shape)
    passing_m = np.linalg.norm(gap_m - slow_m, axis=-1)
    noise_m = np.median(passing_m[trust > 0]) if trust.any() else 0
    # The median leaves out a point that slips for one frame.
    passing_m = _nearby(np.median(_nearby(trust * passing_m, 1), -1), 2).max(-1)
    odds = (passing_m[..., None] / max(QUICK_OVER_NOISE * noise_m, MIN_QUICK_M)) ** 4
    shift_m = trust[..., None] * (odds * gap_m + SLOW_SHARE * slow_m) / (odds + 1)
    return np.pad(shift_m, [(0, 0), (0, 0), (0, 1)]).astype(np.float32)
