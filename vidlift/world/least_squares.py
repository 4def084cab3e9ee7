"""Weighted least squares over a chain of frames, in which each term ties a few neighbours."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats

REACH = 3  # The most frames that a term may span.
PART_FRAMES, OVERLAP_FRAMES = 1800, 300  # Longer chains are solved in parts, to bound the memory.
DIFFERENCES = ([1], [-1, 1], [1, -2, 1])


class Term(NamedTuple):
    """It wants the `order`th difference of `select @ unknowns` to be `target`."""

    select: Floats
    """(values, unknowns)"""
    order: int
    target: Floats
    """(frames - order, values)"""
    precision: Floats
    """(frames - order, values, values): the inverse of the error's covariance."""


def banded_solver() -> Callable[..., Floats]:
    """SciPy is slow to import, and most commands never need it."""
    from scipy.linalg import solveh_banded

    return solveh_banded


def _solve_part(terms: list[Term], start: int, end: int) -> Floats:
    frames, size = end - start, terms[0].select.shape[1]
    blocks, pull = np.zeros((frames, size, REACH + 1, size)), np.zeros((frames, size))
    for select, order, target, precision in terms:
        if (count := frames - order) < 1:
            continue
        weighted = select.T @ precision[start : start + count]
        stiffness = (weighted.reshape(-1, len(select)) @ select).reshape(count, size, size)
        force = np.einsum("fuv,fv->fu", weighted, target[start : start + count])
        for first, factor in enumerate(DIFFERENCES[order]):
            pull[first : first + count] += factor * force
            for ahead, other in enumerate(DIFFERENCES[order][first:]):
                blocks[first : first + count, :, ahead] += factor * other * stiffness
    # LAPACK's banded form has each row of the matrix from its diagonal on.
    rows = np.arange(size)[:, None]
    banded = blocks.reshape(frames, size, -1)[:, rows, rows + np.arange(REACH * size)]
    banded = banded.reshape(frames * size, -1).T[: frames * size]
    return banded_solver()(banded, pull.ravel(), lower=True).reshape(frames, size)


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
