"""The lifter's radius, widened for what it can't know: real video, gaps, and a person's size."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.lifting.tuning import UNCERTAINTY


def widen_for_video(radius_m: Floats, at_s: Floats, found_s: Floats) -> Floats:
    """Radii (frames, points) at `at_s`, of a person who was found at `found_s`."""
    after = np.searchsorted(found_s, at_s).clip(0, len(found_s) - 1)
    nearest_s = np.minimum(*(np.abs(at_s - found_s[row]) for row in (after, (after - 1).clip(0))))
    growth = np.hypot(
        1, UNCERTAINTY.gap_growth_per_s * np.minimum(nearest_s, UNCERTAINTY.max_gap_s)
    )
    return UNCERTAINTY.real_video_factor * radius_m * growth[:, None].astype(np.float32)


def widen_for_size(radius_m: Floats, poses_m: Floats, size_error: float) -> Floats:
    """`size_error` is the deviation of the person's height, as a fraction of it."""
    return np.hypot(radius_m, size_error * np.linalg.norm(poses_m, axis=-1))
