"""The lifter's radius, widened for what it can't know.

The lifter's own radius grows where a joint is covered, fast or oddly placed. It knows nothing of
gaps between detections, a person's size in pixels or in metres, or another program's detector.
"""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.lifting.tuning import UNCERTAINTY


def _with_error(radius_m: Floats, error_m: Floats | float) -> Floats:
    """The pelvis is the origin, so it has no such error."""
    return np.hypot(radius_m, error_m * (np.arange(radius_m.shape[1]) > 0)).astype(np.float32)


def widen_for_video(radius_m: Floats, at_s: Floats, found_s: Floats, pixel_m: Floats) -> Floats:
    """Radii (frames, points) at `at_s`, of someone who was found at `found_s`."""
    after = np.searchsorted(found_s, at_s).clip(0, len(found_s) - 1)
    nearest_s = np.minimum(*(np.abs(at_s - found_s[row]) for row in (after, (after - 1).clip(0))))
    growth = np.hypot(1, UNCERTAINTY.gap_growth_per_s * nearest_s.clip(0, UNCERTAINTY.max_gap_s))
    error_m = np.hypot(UNCERTAINTY.joint_centre_m, UNCERTAINTY.landmark_px * pixel_m)
    return _with_error(radius_m * growth[:, None], error_m[:, None])


def widen_for_other_detector(radius_m: Floats) -> Floats:
    return _with_error(UNCERTAINTY.other_detector_factor * radius_m, UNCERTAINTY.other_detector_m)


def widen_for_size(radius_m: Floats, poses_m: Floats, size_error: float) -> Floats:
    """`size_error` is the deviation of the person's height, as a fraction of it."""
    return np.hypot(radius_m, size_error * np.linalg.norm(poses_m, axis=-1))
