"""Moving samples from one set of times to another."""

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask

Times = Floats | Ints


def interpolate(times_s: Times, values: Floats, new_times_s: Times) -> Floats:
    """Linear interpolation along the first axis; the end values hold beyond the ends."""
    position = np.interp(new_times_s, times_s, np.arange(len(times_s)))
    before = position.astype(int)
    after = np.minimum(before + 1, len(times_s) - 1)
    share = (position - before).astype(values.dtype).reshape(-1, *[1] * (values.ndim - 1))
    return values[before] * (1 - share) + values[after] * share


def smooth(times_s: Floats, values: Floats, deviation_s: float) -> Floats:
    """A Gaussian blur in time of values (samples,), however unevenly they are spaced."""
    step_s = deviation_s / 8
    steady_s = np.arange(times_s[0], times_s[-1] + step_s, step_s)
    kernel = np.exp(-0.5 * np.square(np.arange(-24, 25) / 8))
    padded = np.pad(np.interp(steady_s, times_s, values), len(kernel) // 2, mode="edge")
    return np.interp(times_s, steady_s, np.convolve(padded, kernel / kernel.sum(), mode="valid"))


def within(times_s: Floats, span_s: tuple[float, float]) -> Mask:
    return (times_s >= span_s[0]) & (times_s < span_s[1])
