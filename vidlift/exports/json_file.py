"""`keypoints.json`: the NPZ's keys and values, as `docs/keypoints.schema.json` lays down."""

from pathlib import Path

import msgspec
import numpy as np

from vidlift.core.scene import Scene
from vidlift.exports.delimited import ROWS_AT_ONCE


def _shortest_decimals(values: np.ndarray) -> np.ndarray:
    """Each float32 as the shortest decimal that reads back as itself: 0.1, not 0.100000001."""
    shortest = exact = values.astype(float)
    exponents = np.floor(np.log10(np.abs(exact) + (exact == 0)))
    for digits in (9, 8, 7, 6):  # Fewer digits show as trailing zeros, which are not written.
        scale = 10 ** (digits - 1 - exponents)
        rounded = np.rint(exact * scale) / scale
        shortest = np.where(rounded.astype(np.float32) == values, rounded, shortest)
    cells = shortest.astype(object)
    # The file has always spelt millionths out, and verification compares its bytes.
    for index in zip(*np.nonzero((abs(shortest) >= 1e-6) & (abs(shortest) < 1e-5)), strict=True):
        cells[index] = msgspec.Raw(np.format_float_positional(values[index]))
    return cells


def write_json(scene: Scene, path: Path) -> None:
    header = {"meta": scene.meta, **scene.labels}
    with path.open("wb") as file:
        file.write(msgspec.json.encode(header)[:-1])
        for name, column in scene.columns.items():
            file.write(f',\n"{name}":['.encode())
            for start in range(0, len(column), ROWS_AT_ONCE):
                rows = column[start : start + ROWS_AT_ONCE]
                rows = _shortest_decimals(rows) if rows.dtype == np.float32 else rows
                file.write(b"," * (start > 0) + msgspec.json.encode(rows.tolist())[1:-1])
            file.write(b"]")
        file.write(b"}\n")
