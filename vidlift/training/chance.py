"""Random draws in float32, which halves the cost of making a batch."""

import numpy as np
from numpy.typing import ArrayLike

from vidlift.core.arrays import Floats, Mask


def normal(rng: np.random.Generator, deviation: ArrayLike, *shape: int) -> Floats:
    return rng.standard_normal(shape, np.float32) * np.asarray(deviation, np.float32)


def uniform(rng: np.random.Generator, low: float, high: float, *shape: int) -> Floats:
    return low + (high - low) * rng.random(shape, np.float32)


def log_uniform(rng: np.random.Generator, low: float, high: float, *shape: int) -> Floats:
    return low * (high / low) ** rng.random(shape, np.float32)


def sometimes(rng: np.random.Generator, chance: ArrayLike, *shape: int) -> Mask:
    return rng.random(shape, np.float32) < np.asarray(chance)


def drift(
    rng: np.random.Generator, period_frames: float, windows: int, frames: int, size: int
) -> Floats:
    """Smooth noise (windows, frames, size) of deviation 1 that changes over `period_frames`."""
    knots = np.arange(-period_frames, frames + period_frames, period_frames)
    basis = np.exp(-0.5 * np.square((np.arange(frames)[:, None] - knots) / (0.7 * period_frames)))
    basis /= np.linalg.norm(basis, axis=1, keepdims=True)
    return basis.astype(np.float32) @ normal(rng, 1, windows, len(knots), size)


def bursts(
    rng: np.random.Generator,
    chance: ArrayLike,
    most_frames: int,
    windows: int,
    frames: int,
    size: int,
) -> Mask:
    """(windows, frames, size): with `chance`, one run of true frames, mostly a short one."""
    length = log_uniform(rng, 1, most_frames, windows, 1, size)
    since_start = np.arange(frames)[:, None] - (
        uniform(rng, 0, 1, windows, 1, size) * (frames + length) - length
    )
    return sometimes(rng, chance, windows, 1, size) & (since_start >= 0) & (since_start < length)
