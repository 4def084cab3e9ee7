"""Whether runs with several seeds bear out a claim that one design beats another."""

import numpy as np


def verdict(better: np.ndarray, worse: np.ndarray) -> str:
    """Every seed of one must beat every seed of the other."""
    if min(len(better), len(worse)) < 2:
        return "one seed"
    if better.max() < worse.min():
        return "holds"
    return "reversed" if worse.max() < better.min() else "not shown"
