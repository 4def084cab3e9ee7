"""A saved result, from its NPZ or its JSON."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from vidlift.core.errors import InputError
from vidlift.core.meta import FORMAT_VERSION
from vidlift.core.scene import COLUMNS, Scene
from vidlift.storage.archives import read_arrays
from vidlift.storage.migration import migrate
from vidlift.storage.validation import checked_scene
from vidlift.system.files import check_readable
from vidlift.system.limits import check_text
from vidlift.system.manifest import JSON_NAME, NPZ_NAME
from vidlift.system.text import parse_json, parse_json_text

Stored = tuple[dict[str, Any], Any]
"""A file's arrays and its `meta`, of which only the format's version has been checked."""


def _check_version(meta: Any, path: Path) -> None:
    if not isinstance(meta, dict) or not isinstance(meta.get("format_version"), int):
        raise InputError(f"{path}: not a vidlift result")
    if meta["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: a newer vidlift wrote this result; upgrade to read it")


def _stored_npz(path: Path) -> Stored:
    try:
        meta = parse_json_text(str(read_arrays(path, ("meta",))["meta"]))
    except ValueError as error:
        raise InputError(f"{path}: not a vidlift result") from error
    _check_version(meta, path)
    return read_arrays(path, (), ("joint_names", "extra_names", *COLUMNS)), meta


def _with_integers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_integers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_integers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _stored_json(path: Path) -> Stored:
    check_readable(path)
    check_text(path, path.stat().st_size)
    try:
        stored = parse_json(path)
        meta = stored.get("meta") if isinstance(stored, dict) else None
        if isinstance(meta, dict) and isinstance(meta.get("format_version"), float):
            meta = _with_integers(meta)  # A program that has only floats saved it again.
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from error
    _check_version(meta, path)
    return stored, meta


def result_file(result: Path) -> Path:
    """A result is named by its folder, its NPZ or its JSON."""
    if not result.is_dir():
        return result
    only_json = (result / JSON_NAME).exists() and not (result / NPZ_NAME).exists()
    return result / (JSON_NAME if only_json else NPZ_NAME)


def read_result(result: Path) -> Scene:
    path = result_file(result)
    arrays, meta = _stored_json(path) if path.suffix.lower() == ".json" else _stored_npz(path)
    return checked_scene(arrays, migrate(meta), path)


def read_npz(path: Path) -> Scene:
    """With its `meta` as stored and not migrated, so that it can be rewritten byte for byte."""
    arrays, meta = _stored_npz(path)
    return replace(checked_scene(arrays, migrate(meta), path), meta=meta)
