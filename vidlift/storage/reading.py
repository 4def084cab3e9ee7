"""A saved result, from its NPZ or its JSON."""

import json
from pathlib import Path
from typing import Any, cast

from vidlift.core.errors import InputError
from vidlift.core.scene import Scene
from vidlift.storage.archives import read_arrays
from vidlift.storage.validation import LAYOUT, check_version, checked_scene
from vidlift.system.files import check_readable
from vidlift.system.limits import check_text
from vidlift.system.manifest import JSON_NAME, NPZ_NAME
from vidlift.system.text import parse_json


def read_npz(path: Path) -> Scene:
    try:
        meta = json.loads(str(read_arrays(path, ("meta",))["meta"]))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a vidlift result") from error
    check_version(meta, path)
    return checked_scene(read_arrays(path, (), ("joint_names", *LAYOUT)), meta, path)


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


def result_file(result: Path) -> Path:
    """A result is named by its folder, its NPZ or its JSON."""
    if not result.is_dir():
        return result
    only_json = (result / JSON_NAME).exists() and not (result / NPZ_NAME).exists()
    return result / (JSON_NAME if only_json else NPZ_NAME)


def read_result(result: Path) -> Scene:
    path = result_file(result)
    return read_json(path) if path.suffix.lower() == ".json" else read_npz(path)
