"""Random draws in float32, which halves the cost of making a batch."""

import numpy as np
from numpy.typing import ArrayLike

from vidlift.core.arrays import Floats, Mask

KNOTS = 1024  # Every window reads its own stretch of one circular table of random values.


def normal(rng: np.random.Generator, deviation: ArrayLike, *shape: int) -> Floats:
    return rng.standard_normal(shape, np.float32) * np.asarray(deviation, np.float32)


def uniform(rng: np.random.Generator, low: float, high: float, *shape: int) -> Floats:
    return low + (high - low) * rng.random(shape, np.float32)


def log_uniform(rng: np.random.Generator, low: float, high: float, *shape: int) -> Floats:
    return low * (high / low) ** rng.random(shape, np.float32)


def bernoulli(rng: np.random.Generator, probability: ArrayLike, *shape: int) -> Mask:
    return rng.random(shape, np.float32) < np.asarray(probability)


def _knots(rng: np.random.Generator, periods: Floats) -> tuple[np.ndarray, Floats]:
    whole, fraction = np.divmod(periods + uniform(rng, 0, KNOTS, len(periods), 1), 1)
    return whole.astype(int) % KNOTS, fraction.astype(np.float32)[..., None]


def drift(rng: np.random.Generator, times_s: Floats, period_s: Floats | float, size: int) -> Floats:
    """Smooth noise (windows, frames, size) of deviation 1, at times (windows, frames)."""
    knot, fraction = _knots(rng, times_s / period_s)
    table = normal(rng, 1, KNOTS, size)
    turn_rad = np.float32(np.pi / 2) * fraction**2 * (3 - 2 * fraction)
    return table[knot - 1] * np.cos(turn_rad) + table[knot] * np.sin(turn_rad)


def bursts(
    rng: np.random.Generator, times_s: Floats, fraction: ArrayLike, max_s: float, size: int = 1
) -> Mask:
    """(windows, frames, size): true for that fraction of the time, mostly in short runs."""
    knot, _ = _knots(rng, times_s / log_uniform(rng, max_s / 8, max_s, len(times_s), 1))
    return rng.random((KNOTS, size), np.float32)[knot] < np.asarray(fraction)
