"""`keypoints.json`: the NPZ's keys and values, as `docs/keypoints.schema.json` lays down."""

import json
from pathlib import Path
from typing import Any, cast

import orjson

from vidlift.core.errors import InputError
from vidlift.core.files import check_readable
from vidlift.core.limits import check_text
from vidlift.core.scene import Scene
from vidlift.core.text import decode
from vidlift.formats.checks import check_version, checked_scene

ROWS_AT_ONCE = 2048  # Text is several times the size of the arrays, so it is never held whole.


def write_json(scene: Scene, path: Path) -> None:
    skeleton = scene.skeleton
    header = {"meta": scene.meta, "joint_names": skeleton.names, "parents": skeleton.parents}
    with path.open("wb") as file:
        file.write(orjson.dumps(header)[:-1])
        for name, column in scene.columns.items():
            file.write(f',\n"{name}":['.encode())
            for start in range(0, len(column), ROWS_AT_ONCE):
                rows = orjson.dumps(
                    column[start : start + ROWS_AT_ONCE], option=orjson.OPT_SERIALIZE_NUMPY
                )
                file.write(b"," * (start > 0) + rows[1:-1])
            file.write(b"]")
        file.write(b"}\n")


def parse_json(path: Path) -> Any:
    try:
        return json.loads(decode(path.read_bytes()))
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not JSON, or damaged: {error}") from error


def _plain_number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def read_json(path: Path) -> Scene:
    check_readable(path)
    check_text(path, path.stat().st_size)
    try:
        stored = parse_json(path)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    meta = stored.get("meta") if isinstance(stored, dict) else None
    if isinstance(meta, dict) and isinstance(meta.get("format_version"), float):
        meta = json.loads(json.dumps(meta), parse_float=_plain_number)  # Its writer has no ints.
    check_version(meta, path)
    return checked_scene(stored, cast(dict[str, Any], meta), path)
