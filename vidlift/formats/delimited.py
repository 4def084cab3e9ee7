"""Columns of numbers to lines of text, for CSV, BVH and TRC."""

from collections.abc import Mapping
from typing import IO, Any

import numpy as np


def write_rows(
    file: IO[bytes], columns: Mapping[str, np.ndarray | str], decimals: int, **options: Any
) -> None:
    """Flags become 1 and 0, and text is repeated in every row. The options are Polars'."""
    import polars  # Far quicker at this than NumPy or pandas, but slow to import.

    arrays = {name: column for name, column in columns.items() if not isinstance(column, str)}
    texts = {name: polars.lit(text) for name, text in columns.items() if isinstance(text, str)}
    table = polars.DataFrame(arrays).with_columns(**texts).select(list(columns))
    table = table.cast({polars.Boolean: polars.UInt8})
    file.flush()  # Polars writes to the descriptor itself.
    table.fill_nan(None).write_csv(file, include_header=False, float_precision=decimals, **options)
