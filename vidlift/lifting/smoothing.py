"""Removing jitter from lifted poses without flattening fast movement."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats
from vidlift.lifting.tuning import LIFTING

BLUR = np.array([1, 6, 15, 20, 15, 6, 1], np.float32) / 64
# Twice the blur less the blur of the blur: at 30 fps, it keeps 98% of 2 Hz and 17% of 8 Hz.
LOW_PASS = 2 * np.pad(BLUR, 3) - np.convolve(BLUR, BLUR)
SECOND_DIFFERENCE = np.array([1, -2, 1], np.float32)


def _filtered(values: Floats, kernel: Floats) -> Floats:
    """Along the first axis. The ends are continued at their own speed, so they don't slow."""
    padding = [(len(kernel) // 2,) * 2] + [(0, 0)] * (values.ndim - 1)
    padded = np.pad(values, padding, "reflect", reflect_type="odd")
    return sliding_window_view(padded, len(kernel), axis=0) @ kernel


def remove_jitter(poses_m: Floats, fps: float) -> Floats:
    """Smooth poses (frames, points, 3), but leave each joint alone while it accelerates hard."""
    smooth_m = _filtered(poses_m, LOW_PASS)
    acceleration_m_s2 = fps**2 * np.linalg.norm(_filtered(smooth_m, SECOND_DIFFERENCE), axis=-1)
    speed_odds = (_filtered(acceleration_m_s2, BLUR)[..., None] / LIFTING.fast_m_s2) ** 4
    return smooth_m + speed_odds / (1 + speed_odds) * (poses_m - smooth_m)
