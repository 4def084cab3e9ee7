"""Where a lifted pose stands in front of the camera."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats, Mask

NEAREST_M = 0.3
WHOLE_BODY_M2 = 3.0  # The sum of its joints' squared distances from their middle, in the picture.
USUAL_MISS_M = 0.06
USUAL_LOG_DEPTH_CHANGE = 0.25
OUTLIER_REACH_S = 0.25
MAX_REACH = 15  # Frames each way.
MIN_TRUST = 1e-4


def locate_pelvis(
    times_s: Floats, poses_m: Floats, rays: Floats, seen: Mask
) -> tuple[Floats, Floats]:
    """The pelvis (frames, 3) that best puts each pose's seen joints on their rays.

    A joint at p + t lies on the ray r where t.xy - r t.z = r p.z - p.xy, which is linear in t.
    Depth comes from apparent size alone, so it also gives the trust in that, from 0 to about 1.
    """
    count = seen.sum(1)
    weight = (seen / count[:, None])[..., None]
    target_m = rays * poses_m[..., 2:] - poses_m[..., :2]
    mean_ray, mean_target_m = (weight * rays).sum(1), (weight * target_m).sum(1)
    spread, shape_m = rays - mean_ray[:, None], mean_target_m[:, None] - target_m

    def mean(products: Floats) -> Floats:
        return (weight * products).sum((1, 2))

    depth_m = np.maximum(mean(spread * shape_m) / (mean(spread**2) + 1e-12), NEAREST_M)
    # A body that is half out of the picture shows few joints, and those are often made up.
    miss_m2 = mean((spread * depth_m[:, None, None] - shape_m) ** 2)
    trust = (count * mean(shape_m**2) / WHOLE_BODY_M2).clip(0, 1)
    trust = trust / (1 + (miss_m2 / USUAL_MISS_M**2) ** 2) + MIN_TRUST
    reach = min(
        int(OUTLIER_REACH_S * (len(times_s) - 1) / (np.ptp(times_s) + 1e-6) + 0.6), MAX_REACH
    )
    usual = np.median(
        sliding_window_view(np.pad(np.log(depth_m), reach, "reflect"), 2 * reach + 1), 1
    )
    astray = np.log(depth_m) - usual
    kept = 1 / (1 + (astray / USUAL_LOG_DEPTH_CHANGE) ** 4)
    depth_m, trust = np.exp(usual + kept * astray)[:, None], trust * kept**2 + MIN_TRUST
    return np.hstack([mean_target_m + mean_ray * depth_m, depth_m]).astype(np.float32), trust
