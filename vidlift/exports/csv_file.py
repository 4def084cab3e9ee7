"""`keypoints.csv` and `angles.csv`, and the lines of numbers that BVH and TRC files have too."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from vidlift.analysis.tables import Table
from vidlift.system.files import printable

DECIMALS = 5
FORMULA_STARTS = tuple("=+-@")
ROWS_AT_ONCE = 256  # Text is several times the size of the arrays, so it is never held whole.


def as_lines(columns: list[np.ndarray], decimals: int, separator: str) -> Iterator[str]:
    """Flags become 1 and 0, and NaN an empty cell."""
    line = separator.join(f"%.{decimals}f" if c.dtype.kind == "f" else "%d" for c in columns) + "\n"
    for start in range(0, len(columns[0]), ROWS_AT_ONCE):
        rows = zip(*(c[start : start + ROWS_AT_ONCE].tolist() for c in columns), strict=True)
        yield from ((line % row).replace("nan", "") for row in rows)


def write_csv(table: Table, source: str, path: Path) -> None:
    source = printable(source).replace('"', '""')
    if source.lstrip().startswith(FORMULA_STARTS):
        source = f"'{source}"
    # Without a byte order mark, Excel reads the file in a local code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        file.write(",".join(["source", *table]) + "\n")
        # First and quoted, the name is one cell even to a spreadsheet that splits at semicolons.
        file.writelines(f'"{source}",{line}' for line in as_lines([*table.values()], DECIMALS, ","))
