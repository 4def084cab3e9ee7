"""Weighted least squares over a chain of frames, in which each term ties a few neighbours."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats

PART_FRAMES, OVERLAP_FRAMES = 1800, 300  # Longer chains are solved in parts, to bound the memory.
DIFFERENCES = ([1], [-1, 1], [1, -2, 1])


class Term(NamedTuple):
    """A constraint that the `order`th difference of `select @ unknowns` should equal `target`."""

    select: Floats  # (values, unknowns)
    order: int
    target: Floats  # (frames - order, values)
    precision: Floats  # The inverse covariance for each frame: a number, or (values, values).


def banded_solver() -> Callable[..., Floats]:
    """Imported on first use, since SciPy is slow to load and most commands never need it."""
    from scipy.linalg import solveh_banded

    return solveh_banded


def _solve_part(terms: list[Term], start: int, end: int) -> Floats:
    frames, size = end - start, terms[0].select.shape[1]
    blocks, rhs = np.zeros((frames, size, len(DIFFERENCES) + 1, size)), np.zeros((frames, size))
    for select, order, target, precision in terms:
        if (count := frames - order) < 1:
            continue
        part = precision[start : start + count]
        weighted = select.T * part[:, None, None] if part.ndim == 1 else select.T @ part
        hessian = (weighted.reshape(-1, len(select)) @ select).reshape(count, size, size)
        gradient = np.einsum("fuv,fv->fu", weighted, target[start : start + count])
        for first, factor in enumerate(DIFFERENCES[order]):
            rhs[first : first + count] += factor * gradient
            for ahead, other in enumerate(DIFFERENCES[order][first:]):
                blocks[first : first + count, :, ahead] += factor * other * hessian
    # LAPACK's banded form has each row of the matrix from its diagonal on.
    rows = np.arange(size)[:, None]
    banded = blocks.reshape(frames, size, -1)[:, rows, rows + np.arange(len(DIFFERENCES) * size)]
    banded = banded.reshape(frames * size, -1).T[: frames * size]
    return banded_solver()(banded, rhs.ravel(), lower=True).reshape(frames, size)


def solve(terms: list[Term], frames: int) -> Floats:
    """The unknowns (frames, unknowns)."""
    unknowns = np.zeros((frames, terms[0].select.shape[1]))
    fade = np.linspace(-0.5, 1.5, OVERLAP_FRAMES).clip(0, 1)[:, None]
    for start in range(0, max(frames - OVERLAP_FRAMES, 1), PART_FRAMES):
        end = min(start + PART_FRAMES + OVERLAP_FRAMES, frames)
        part = _solve_part(terms, start, end)
        if start:
            earlier = unknowns[start : start + OVERLAP_FRAMES]
            part[:OVERLAP_FRAMES] = earlier + fade * (part[:OVERLAP_FRAMES] - earlier)
        unknowns[start:end] = part
    return unknowns
