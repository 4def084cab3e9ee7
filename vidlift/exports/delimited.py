"""Columns of numbers to lines of text, for CSV, BVH and TRC."""

from collections.abc import Sequence
from typing import IO

import numpy as np

ROWS_AT_ONCE = 2048  # Text is several times the size of the arrays, so it is never held whole.


def write_rows(
    file: IO[bytes], columns: Sequence[np.ndarray], decimals: int, separator: str, prefix: str = ""
) -> None:
    """Flags become 1 and 0, and NaN an empty cell. Every line starts with the prefix."""
    line = separator.join(f"%.{decimals}f" if c.dtype.kind == "f" else "%d" for c in columns)
    for start in range(0, len(columns[0]), ROWS_AT_ONCE):
        rows = zip(*(c[start : start + ROWS_AT_ONCE].tolist() for c in columns), strict=True)
        file.writelines(f"{prefix}{(line % row).replace('nan', '')}\n".encode() for row in rows)
