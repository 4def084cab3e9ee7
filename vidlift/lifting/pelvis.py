"""Where a lifted pose stands in front of the camera."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats, Mask
from vidlift.lifting.tuning import PELVIS_DEPTH as TUNING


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
    depth_weight = (count * mean(shape_m**2) / TUNING.whole_body_m2).clip(0, 1)
    depth_weight = (
        depth_weight / (1 + (residual_m2 / TUNING.typical_residual_m**2) ** 2) + TUNING.min_weight
    )
    reach = min(
        int(TUNING.median_reach_s * (len(times_s) - 1) / (np.ptp(times_s) + 1e-6) + 0.6),
        TUNING.max_median_reach_frames,
    )
    median = np.median(
        sliding_window_view(np.pad(np.log(depth_m), reach, "reflect"), 2 * reach + 1), 1
    )
    deviation = np.log(depth_m) - median
    kept = 1 / (1 + (deviation / TUNING.outlier_log_depth) ** 4)
    depth_m, depth_weight = (
        np.exp(median + kept * deviation)[:, None],
        depth_weight * kept**2 + TUNING.min_weight,
    )
    return np.hstack([mean_target_m + mean_ray * depth_m, depth_m]).astype(np.float32), depth_weight
