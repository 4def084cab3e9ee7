"""`keypoints.npz` and `keypoints.json`, which hold the same: see `docs/keypoints.schema.json`."""

import json
import re
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from vidlift.core.scene import Scene
from vidlift.exports.csv_file import ROWS_AT_ONCE


def write_npz(scene: Scene, path: Path) -> None:
    arrays: dict[str, Any] = {**scene.columns, **scene.labels, "meta": json.dumps(scene.meta)}
    np.savez(path, **arrays)


def _shortest_decimals(values: np.ndarray) -> np.ndarray:
    """Each float32 as the shortest decimal that reads back as itself: 0.1, not 0.100000001."""
    exact = values.astype(float)
    scale = 10 ** (8 - np.floor(np.log10(np.abs(exact) + (exact == 0))))  # 9 digits always do.
    for _ in range(3):  # Fewer than 6 digits show as trailing zeros, which are not written.
        is_enough = (np.rint(exact * (scale / 10)) / (scale / 10)).astype(np.float32) == values
        scale /= 1 + 9.0 * is_enough
    return np.rint(exact * scale) / scale


def _encoded(row: np.ndarray) -> bytes:
    """Millionths are spelt out, as in earlier results, which are verified by their bytes."""
    text = msgspec.json.encode(row.tolist())
    return re.sub(rb"(\d)\.?(\d*)e-6", rb"0.00000\1\2", text) if ord("e") in text else text


def write_json(scene: Scene, path: Path) -> None:
    with path.open("wb") as file:
        file.write(msgspec.json.encode({"meta": scene.meta, **scene.labels})[:-1])
        for name, column in scene.columns.items():
            file.write(f',\n"{name}":['.encode())
            for start in range(0, len(column), ROWS_AT_ONCE):
                rows = column[start : start + ROWS_AT_ONCE]
                rows = _shortest_decimals(rows) if rows.dtype == np.float32 else rows
                # Row by row, since many lists at once keep the garbage collector busy.
                file.write(b"," * (start > 0) + b",".join(map(_encoded, rows)))
            file.write(b"]")
        file.write(b"}\n")
