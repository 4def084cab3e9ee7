"""Columns of numbers to lines of text, for CSV, BVH and TRC."""

import sys
from collections.abc import Mapping
from typing import IO

import numpy as np

from vidlift.system.threads import at_fork

_polars_hangs = False


def _note_fork() -> None:
    """Polars can't start its threads again, and would wait for the parent's."""
    global _polars_hangs
    _polars_hangs = "polars" in sys.modules


at_fork(after_in_child=_note_fork)


def _cells(column: np.ndarray | str, decimals: int, rows: int) -> list[str]:
    if isinstance(column, str):
        return ['"' + column.replace('"', '""') + '"'] * rows
    spec = f".{decimals}f" if column.dtype.kind == "f" else "d"
    return [format(value, spec).replace("nan", "") for value in column.tolist()]


def write_rows(
    file: IO[bytes], columns: Mapping[str, np.ndarray | str], decimals: int, separator: str
) -> None:
    """Flags become 1 and 0, NaN an empty cell, and text is quoted and repeated in every row."""
    arrays = {name: column for name, column in columns.items() if not isinstance(column, str)}
    if _polars_hangs:
        rows = max(map(len, arrays.values()))
        cells = (_cells(column, decimals, rows) for column in columns.values())
        file.writelines(f"{separator.join(row)}\n".encode() for row in zip(*cells, strict=True))
        return
    import polars  # Far quicker at this than NumPy or pandas, but slow to import.

    texts = {name: polars.lit(text) for name, text in columns.items() if isinstance(text, str)}
    table = polars.DataFrame(arrays).with_columns(**texts).select(list(columns))
    table = table.cast({polars.Boolean: polars.UInt8})
    file.flush()  # Polars writes to the descriptor itself.
    table.fill_nan(None).write_csv(
        file,
        include_header=False,
        separator=separator,
        float_precision=decimals,
        quote_style="non_numeric",
    )
