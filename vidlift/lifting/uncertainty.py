"""The lifter's radius, widened for what it can't know: real video, gaps, and a person's size."""

import numpy as np

from vidlift.core.arrays import Floats

# Midway between what synthetic input needs (1) and what four hard real views need (1.35).
REAL_VIDEO_FACTOR = 1.15
UNWATCHED_GROWTH_PER_S = 6.0
LONGEST_GROWTH_S = 0.4


def widen_for_video(radius_m: Floats, at_s: Floats, found_s: Floats) -> Floats:
    """Radii (frames, 17) at `at_s`, of a person who was found at `found_s`."""
    after = np.searchsorted(found_s, at_s).clip(0, len(found_s) - 1)
    nearest_s = np.minimum(*(np.abs(at_s - found_s[row]) for row in (after, (after - 1).clip(0))))
    growth = np.hypot(1, UNWATCHED_GROWTH_PER_S * np.minimum(nearest_s, LONGEST_GROWTH_S))
    return REAL_VIDEO_FACTOR * radius_m * growth[:, None].astype(np.float32)


def widen_for_size(radius_m: Floats, poses_m: Floats, size_doubt: float) -> Floats:
    """`size_doubt` is the deviation of the person's height, as a share of it."""
    return np.hypot(radius_m, size_doubt * np.linalg.norm(poses_m, axis=-1))
