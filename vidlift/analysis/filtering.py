"""The low-pass filter that poses go through before they are measured."""

import math

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.timeline import interpolate_cubic, steady_times

MAX_SAMPLES_PER_ROW = 4  # Bounds the memory when a few frames are very close in time.
TWO_PASS_CORRECTION = (math.sqrt(2) - 1) ** 0.25  # Two passes would give -6 dB at the corner.


def low_pass(times_s: Floats, values: Floats, cutoff_hz: float) -> Floats:
    """A second-order Butterworth filter, run both ways, with -3 dB at the cut-off.

    The times may be uneven. Samples too slow to hold the cut-off are left as they are.
    """
    from scipy import signal  # It takes most of a second to import.

    if len(times_s) < 3:
        return values
    mean_hz, rate_hz = 1 / np.diff(times_s).mean(), 1 / np.percentile(np.diff(times_s), 25).item()
    even_s = steady_times(times_s, min(rate_hz, MAX_SAMPLES_PER_ROW * mean_hz))
    cycles_per_step = cutoff_hz * (even_s[1] - even_s[0])
    if cycles_per_step >= 0.5 - 1e-6:
        return values
    corner = 2 / np.pi * np.arctan(np.tan(np.pi * cycles_per_step) / TWO_PASS_CORRECTION)
    # Odd reflection keeps the speed at the ends. SciPy's own padding is too short for a brief run.
    margin = min(math.ceil(3 / cycles_per_step), 10 * len(even_s))
    padding = [(margin, margin)] + [(0, 0)] * (values.ndim - 1)
    even = interpolate_cubic(times_s, values, even_s)
    padded = np.pad(even, padding, "reflect", reflect_type="odd")
    smooth = signal.sosfiltfilt(signal.butter(2, corner, output="sos"), padded, axis=0, padlen=0)
    return interpolate_cubic(even_s, smooth[margin:-margin], times_s)
