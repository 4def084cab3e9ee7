"""A CSV file's cells, however a spreadsheet saved them."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vidlift.system.text import decode

MISSING = {"", "na", "n/a", "#n/a", "null", "none"}
DELIMITERS = ",;\t"
MAX_HEADER_CHARS = 1 << 16
THOUSANDS = re.compile(r"-?([1-9]|1[0-9]),[0-9]{3}")  # Pixel coordinates go no higher.


@dataclass(frozen=True)
class Row:
    place: str
    """For messages, such as "line 4"."""
    cells: list[str]
    delimiter: str = ""

    def text(self, column: int) -> str:
        if column >= len(self.cells):
            raise ValueError(f"{self.place}: it is too short")
        return self.cells[column]

    def number(self, column: int) -> float:
        if (cell := self.text(column)).lower() in MISSING:
            return np.nan
        if self.delimiter == "," and THOUSANDS.fullmatch(cell):
            raise ValueError(
                f"{self.place}: the comma in {cell!r} may mark thousands or decimals; "
                "save the numbers with a decimal point and nothing else"
            )
        try:
            return float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            raise ValueError(f"{self.place}: {cell[:40]!r} is not a number") from None


def read_rows(path: Path) -> Iterator[Row]:
    """Without blank lines. A row of empty cells may be a frame with nobody in it."""
    text = decode(path.read_bytes())
    # Decimal commas never outnumber the delimiters by much, and a header has none.
    head = text[:MAX_HEADER_CHARS]
    delimiter = max(DELIMITERS, key=lambda mark: head.count(mark) * (1 if mark == "," else 2))
    rows = csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True)
    for row in rows:
        if (cells := [cell.strip() for cell in row]) not in ([], [""]):
            yield Row(f"line {rows.line_num}", cells, delimiter)
