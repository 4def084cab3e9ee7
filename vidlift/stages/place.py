"""Where a lifted pose stands in front of the camera."""

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.timeline import smooth

NEAREST_M = 0.3
DEPTH_SMOOTHING_S = 0.12


def locate_pelvis(times_s: Floats, poses_m: Floats, rays: Floats, seen: Mask) -> Floats:
    """The pelvis (frames, 3) that best puts each pose's seen joints on their rays.

    A joint at p + t lies on the ray r where t.xy - r t.z = r p.z - p.xy, which is linear in t.
    """
    weight = (seen / seen.sum(1, keepdims=True))[..., None]
    target_m = rays * poses_m[..., 2:] - poses_m[..., :2]
    mean_ray, mean_target_m = (weight * rays).sum(1), (weight * target_m).sum(1)
    spread = rays - mean_ray[:, None]
    # Depth comes from apparent size alone, so it is by far the noisiest, and only it is smoothed.
    size = smooth(times_s, (weight * spread**2).sum((1, 2)), DEPTH_SMOOTHING_S)
    fit_m = smooth(times_s, -(weight * spread * target_m).sum((1, 2)), DEPTH_SMOOTHING_S)
    depth_m = np.maximum(fit_m / (size + 1e-12), NEAREST_M)[:, None]
    return np.hstack([mean_target_m + mean_ray * depth_m, depth_m]).astype(np.float32)
