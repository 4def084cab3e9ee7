"""Moving samples from one set of times to another."""

import math

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask

Times = Floats | Ints


def _along(weights: Times, values: Floats) -> Floats:
    return weights.astype(values.dtype).reshape(-1, *[1] * (values.ndim - 1))


def _neighbours(times_s: Times, new_times_s: Times) -> tuple[Ints, Ints, Floats]:
    position = np.interp(new_times_s, times_s, np.arange(len(times_s)))
    before = position.astype(int)
    return before, np.minimum(before + 1, len(times_s) - 1), position - before


def steady_times(times_s: Floats, rate_hz: float) -> Floats:
    """Even steps from the first time to the last, at that rate or just above it."""
    count = math.ceil((times_s[-1] - times_s[0]) * rate_hz - 1e-3) + 1
    return np.linspace(times_s[0], times_s[-1], count)


def interpolate(times_s: Times, values: Floats, new_times_s: Times) -> Floats:
    """Linear interpolation along the first axis; the end values hold beyond the ends."""
    before, after, fraction = _neighbours(times_s, new_times_s)
    return values[before] * _along(1 - fraction, values) + values[after] * _along(fraction, values)


def interpolate_cubic(times_s: Times, values: Floats, new_times_s: Times) -> Floats:
    """Catmull-Rom interpolation, which keeps a swing's peak and has no corners."""
    before, after, fraction = _neighbours(times_s, new_times_s)
    step_s = times_s[after] - times_s[before]
    curve = interpolate(times_s, values, new_times_s)
    chord = values[after] - values[before]
    weights = fraction * (1 - fraction) ** 2, (fraction - 1) * fraction**2
    for row, weight in zip((before, after), weights, strict=True):
        earlier, later = np.maximum(row - 1, 0), np.minimum(row + 1, len(times_s) - 1)
        scale = step_s / np.maximum(times_s[later] - times_s[earlier], 1e-9)
        tangent = (values[later] - values[earlier]) * _along(scale, values)
        curve += (tangent - chord) * _along(weight, values)
    return curve


def local_mean(
    times_s: Floats, values: Floats, weights: Floats, span_s: float, at_s: Floats
) -> Floats:
    """The weighted mean of values (samples, n) around each new time, fading out at `span_s`."""
    low, high = np.searchsorted(times_s, [times_s - span_s / 2, times_s + span_s / 2])

    def summed(terms: Floats) -> Floats:
        sums = np.cumsum(np.vstack([np.zeros(terms.shape[1]), terms]), axis=0)
        return sums[high] - sums[low]

    sums = summed(summed(weights[:, None] * np.c_[values, np.ones(len(values))]))
    return interpolate(times_s, sums[:, :-1] / sums[:, -1:].clip(1e-12), at_s)


def within(times_s: Floats, span_s: tuple[float, float]) -> Mask:
    return (times_s >= span_s[0]) & (times_s < span_s[1])
