"""The lifter's radius, widened for what it can't know: real video, a person's size, and gaps."""

import numpy as np

from vidlift.core.arrays import Floats

# Midway between what synthetic input needs (1) and what four hard real views need (1.35).
REAL_VIDEO_FACTOR = 1.15
HEIGHT_DEVIATION = 0.055  # Between adults. The lifter gives everybody one size.
UNWATCHED_GROWTH_PER_S = 6.0
LONGEST_GROWTH_S = 0.4


def uncertainty_m(radius_m: Floats, poses_m: Floats, at_s: Floats, found_s: Floats) -> Floats:
    """Radii (frames, 17) for poses at `at_s`, of a person who was found at `found_s`."""
    after = np.searchsorted(found_s, at_s).clip(0, len(found_s) - 1)
    nearest_s = np.minimum(*(np.abs(at_s - found_s[row]) for row in (after, (after - 1).clip(0))))
    growth = np.hypot(1, UNWATCHED_GROWTH_PER_S * np.minimum(nearest_s, LONGEST_GROWTH_S))
    size_error_m = HEIGHT_DEVIATION * np.linalg.norm(poses_m, axis=-1)
    return np.hypot(REAL_VIDEO_FACTOR * radius_m * growth[:, None], size_error_m, dtype=np.float32)
