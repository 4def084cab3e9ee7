"""Fitting lifted poses to the rays on which their joints were seen.

First the pelvis is placed, and then each joint is moved towards its ray. A lifter takes a quick
movement for noise, and draws an extreme pose towards a usual one. Both leave a reprojection error.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import homogeneous
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.core.timeline import local_mean
from vidlift.lifting.tuning import REPROJECTION as TUNING

TRUNK = BODY.pair("hip", "shoulder")
CARRIERS = [*range(len(BODY)), *WHOLE_BODY.parents[len(BODY) :]]  # The joint that each moves with.
IS_LIMB = np.isin(BODY.parts, ("shoulder", "elbow", "wrist", "hip", "knee", "ankle"))


def locate_pelvis(
    times_s: Floats, poses_m: Floats, rays: Floats, seen: Mask
) -> tuple[Floats, Floats]:
    """The pelvis (frames, 3) that best puts each pose's seen joints on their rays.

    A joint at p + t lies on the ray r where t.xy - r t.z = r p.z - p.xy, which is linear in t.
    Depth comes from apparent size alone, so it also gives its weight, from 0 to about 1.
    """
    count = seen.sum(1)
    weight = (seen / count[:, None])[..., None]
    target_m = rays * poses_m[..., 2:] - poses_m[..., :2]
    mean_ray, mean_target_m = (weight * rays).sum(1), (weight * target_m).sum(1)
    spread, shape_m = rays - mean_ray[:, None], mean_target_m[:, None] - target_m

    def mean(products: Floats) -> Floats:
        return (weight * products).sum((1, 2))

    depth_m = np.maximum(mean(spread * shape_m) / (mean(spread**2) + 1e-12), TUNING.min_depth_m)
    # A body that is half out of the picture shows few joints, and those are often made up.
    residual_m2 = mean((spread * depth_m[:, None, None] - shape_m) ** 2)
    precision = (count * mean(shape_m**2) / TUNING.whole_body_m2).clip(0, 1)
    precision /= 1 + (residual_m2 / TUNING.typical_residual_m**2) ** 2
    rate_hz, log_depth = (len(times_s) - 1) / (np.ptp(times_s) + 1e-6), np.log(depth_m)
    reach = min(int(TUNING.median_reach_s * rate_hz + 0.6), TUNING.max_median_reach_frames)
    median = np.median(sliding_window_view(np.pad(log_depth, reach, "reflect"), 2 * reach + 1), 1)
    kept = 1 / (1 + ((log_depth - median) / TUNING.outlier_log_depth) ** 4)
    depth_m = np.exp(median + kept * (log_depth - median))[:, None]
    depth_weight = (precision + TUNING.min_weight) * kept**2 + TUNING.min_weight
    return np.hstack([mean_target_m + mean_ray * depth_m, depth_m]).astype(np.float32), depth_weight


def _nearby(values: Floats, reach: int) -> Floats:
    """(rows, joints, 2 * reach + 1)"""
    return sliding_window_view(np.pad(values, [(reach, reach), (0, 0)]), 2 * reach + 1, axis=0)


def shift_to_rays_m(times_s: Floats, points_m: Floats, rays: Floats, confidence: Floats) -> Floats:
    """What to add to joints (rows, joints, 3) in the camera's frame. Their depth stays."""
    weight = np.interp(confidence, TUNING.confidence_range, (0, 1)).astype(np.float32) * IS_LIMB
    error_m = (rays * points_m[..., 2:] - points_m[..., :2]) * (weight[..., None] > 0)
    error_m -= np.median(error_m[:, TRUNK], 1, keepdims=True)  # That is the pelvis's own error.
    flat_m, even = error_m.reshape(len(rays), -1), np.ones(len(rays))
    slow_m = local_mean(times_s, flat_m, even, TUNING.slow_span_s, times_s).reshape(error_m.shape)
    quick_m = np.linalg.norm(error_m - slow_m, axis=-1)
    noise_m = np.median(quick_m[weight > 0]) if weight.any() else 0
    # The median leaves out a point that slips for one frame.
    quick_m = _nearby(np.median(_nearby(weight * quick_m, 1), -1), 2).max(-1)
    odds = (quick_m[..., None] / max(TUNING.quick_over_noise * noise_m, TUNING.min_quick_m)) ** 4
    shift_m = weight[..., None] * (odds * error_m + TUNING.slow_fraction * slow_m) / (odds + 1)
    return np.pad(shift_m, [(0, 0), (0, 0), (0, 1)]).astype(np.float32)


def follow_extras_m(times_s: Floats, points_m: Floats, rays: Floats, confidence: Floats) -> Floats:
    """The same for feet and hands. Their lasting error stays: it is the detector's convention."""
    parents, even = CARRIERS[: points_m.shape[1]], np.ones(len(rays))
    weight = np.interp(confidence, TUNING.confidence_range, (0, 1))
    weight = np.minimum(weight, weight[:, parents])
    error_m = rays * points_m[..., 2:] - points_m[..., :2]
    terms = (homogeneous(error_m - error_m[:, parents]) * weight[..., None]).reshape(len(rays), -1)
    means = [local_mean(times_s, terms, even, span_s, times_s) for span_s in TUNING.extra_spans_s]
    recent, lasting = np.reshape(means, (2, *points_m.shape))
    shift_m = recent - recent[..., 2:] * lasting / lasting[..., 2:].clip(1e-9)
    return (TUNING.extra_fraction * shift_m).astype(np.float32)
