"""`keypoints.csv` and `angles.csv`."""

import codecs
from pathlib import Path

from vidlift.analysis.tables import Table
from vidlift.exports.delimited import write_rows
from vidlift.system.files import printable

DECIMALS = 5
FORMULA_STARTS = tuple("=+-@")


def write_csv(table: Table, source: str, path: Path) -> None:
    source = printable(source)
    if source.lstrip().startswith(FORMULA_STARTS):
        source = f"'{source}"
    with path.open("wb") as file:
        # Without the mark, Excel reads the file in a local code page.
        file.write(codecs.BOM_UTF8 + ",".join(["source", *table]).encode() + b"\n")
        # First and quoted, the name is one cell even to a spreadsheet that splits at semicolons.
        quoted = source.replace('"', '""')
        write_rows(file, [*table.values()], DECIMALS, separator=",", prefix=f'"{quoted}",')
