"""A saved result, from its NPZ or its JSON. It is checked, so that no later step fails on it."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import msgspec
import numpy as np

from vidlift.core.errors import InputError
from vidlift.core.meta import FORMAT_VERSION, MAX_FRAMES, Meta, WarningCode
from vidlift.core.scene import COLUMNS, EXTRA_KEYS, REQUIRED_COLUMNS, Scene
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.storage.archives import read_arrays
from vidlift.system.files import check_readable
from vidlift.system.limits import check_text
from vidlift.system.manifest import JSON_NAME, NPZ_NAME
from vidlift.system.text import parse_json, parse_json_text

# Words that identify each warning, as it was written before there were codes.
OLD_WORDS: dict[WarningCode, str] = {
    "damaged_file": "^the file is damaged or cut off",
    "slow_motion": r"^the file says that it was filmed at \S+ fps$",
    "possible_slow_motion": "; if it is slow motion, give --fps",
    "size_swapped": r"^the points don't fit a \S+ picture, so it was taken as",
    "points_outside_picture": r"% of the points lie outside the \S+ picture",
    "fallback_model": " could not be fetched, so .* stood in",
    "model_file_kept": " may hold your own work, so it is kept ",
    "motionless_figure": "^a figure that never moves was taken for a poster",
    "upside_down": "^the picture seems to be upside down",
    "head_down": "^the people are head down throughout",
    "no_person": "^no person was found$",
    "unknown_person": r"^there is no person \d+: the ids",
    "legs_unseen": "^the legs of person .* are mostly out of view, so they are guessed$",
    "no_ground_contact": "^no foot of person .* above the floor is assumed$",
    "camera_travels": "^the camera itself travels, so the path of person .* can't be trusted$",
    "feet_glide": "^the planted feet of person .* or --focal may be needed$",
}


def _warning_codes(texts: list[str], stored: Any) -> list[str]:
    """The stored codes, unless there are none or a user's edit has put them out of step."""
    matches = ([code for code, words in OLD_WORDS.items() if re.search(words, t)] for t in texts)
    recognised: list[str] = [codes[0] if codes else "other" for codes in matches]
    if not isinstance(stored, list) or len(stored) != len(texts):
        return recognised
    pairs = zip(stored, recognised, strict=True)
    in_step = all(isinstance(code, str) and known in (code, "other") for code, known in pairs)
    return stored if in_step else recognised


def _migrated(stored: dict[str, Any]) -> dict[str, Any]:
    """An earlier release's `meta`. From before there was a world, it is one shot with no floor."""
    meta = dict(stored)
    with suppress(AttributeError, KeyError, TypeError):  # The checks then name the damage.
        meta.setdefault("people", [])
        meta["warning_codes"] = _warning_codes(meta["warnings"], meta.get("warning_codes"))
        meta.setdefault("focal_source", "given" if meta["settings"].get("focal") else "assumed")
        shot = {"first_frame": 0, "last_frame": meta["frames"] - 1, "camera": "unknown"}
        meta.setdefault("shots", [shot | {key: meta[key] for key in ("focal", "focal_source")}])
    return meta


def _column(name: str, stored: Any, rows: int = -1, points: int = -1) -> np.ndarray:
    """The array, if it has that many rows and extra points. -1 is any number."""
    row_shape, dtype = COLUMNS[name]
    shape = (rows, *(points if n < 0 and name in EXTRA_KEYS.values() else n for n in row_shape))
    try:
        values = np.asarray(stored)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None
    if values.shape == (0,):  # JSON's empty list has no shape.
        values = np.empty((0, *map(abs, shape[1:])), dtype)
    if values.ndim != len(shape) or any(n not in (-1, m) for n, m in zip(shape, values.shape)):  # noqa: B905
        raise ValueError(f"{name} has the shape {values.shape}, so parts of it are missing")
    if dtype is np.int64 and values.dtype.kind == "f" and (abs(values) < 2**53).all():
        values = values.astype(dtype) if (values == values.round()).all() else values
    if not np.can_cast(values.dtype, dtype, "same_kind") or not (abs(values) < 1e30).all():
        raise ValueError(f"{name} holds values that are not {np.dtype(dtype).name} numbers")
    return np.ascontiguousarray(values, dtype)


def _columns(stored: dict[str, Any]) -> dict[str, np.ndarray]:
    if missing := [name for name in REQUIRED_COLUMNS if name not in stored]:
        raise ValueError(f"it has no {', '.join(missing)}")
    if np.asarray(stored.get("joint_names", BODY.names)).tolist() != list(BODY.names):
        raise ValueError("its joints are not vidlift's, in vidlift's order")
    names = np.atleast_1d(stored.get("extra_names", ())).tolist()
    if stored.keys() & EXTRA_KEYS.values():
        for key, extra in EXTRA_KEYS.items():
            if (key in stored) != (extra in stored):
                raise ValueError(f"it has only one of {key} and {extra}")
        if not names or names != list(WHOLE_BODY.names[len(BODY) :][: len(names)]):
            raise ValueError("its extra points are not vidlift's, in vidlift's order")
    rows = len(_column("frame", stored["frame"]))
    return {key: _column(key, stored[key], rows, len(names)) for key in COLUMNS if key in stored}


def _checked_scene(stored: dict[str, Any], meta: dict[str, Any], path: Path) -> Scene:
    try:
        msgspec.convert({"meta": (meta := _migrated(meta))}, dict[str, Meta])
        scene = Scene(**_columns(stored), meta=cast(Meta, meta))
        people, frames, times_s = np.diff(scene.person), np.diff(scene.frame), np.diff(scene.time)
        if not ((people > 0) | (people == 0) & (frames > 0) & (times_s > 0)).all():
            raise ValueError("its rows are not in order of person and frame")
        counted = (scene.frame >= 0) & (scene.frame < MAX_FRAMES) & (scene.person > 0)
        counted &= scene.time < MAX_FRAMES
        if not (counted & (np.sign(scene.time) == np.sign(scene.frame))).all():
            raise ValueError("its frames and times don't count from 0, or its people from 1")
        if scene.span_s[0] >= min(scene.span_s[1], scene.extent.seconds):
            raise ValueError("it starts after its end")
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error).replace("$[...]", "meta")
        raise InputError(f"{path}: the result is damaged: {cause}") from error
    return scene


def _with_integers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_integers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_integers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _stored(path: Path) -> tuple[dict[str, Any], Any]:
    """A file's arrays and its `meta`, of which only the format's version has been checked."""
    check_readable(path)
    if is_json := path.suffix.lower() == ".json":
        check_text(path, path.stat().st_size)
    try:
        if is_json:
            stored = parse_json(path)
            meta = stored.get("meta") if isinstance(stored, dict) else None
        else:
            meta = parse_json_text(str(read_arrays(path, ("meta",))["meta"]))
        if isinstance(meta, dict) and isinstance(meta.get("format_version"), float):
            meta = _with_integers(meta)  # A program that has only floats saved it again.
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error if is_json else 'not a vidlift result'}") from error
    if not isinstance(meta, dict) or not isinstance(meta.get("format_version"), int):
        raise InputError(f"{path}: not a vidlift result")
    if meta["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: a newer vidlift wrote this result; upgrade to read it")
    keys = "joint_names", "extra_names", *COLUMNS
    return stored if is_json else read_arrays(path, (), keys), meta


def result_file(result: Path) -> Path:
    """A result is named by its folder, its NPZ or its JSON."""
    if not result.is_dir():
        return result
    only_json = (result / JSON_NAME).exists() and not (result / NPZ_NAME).exists()
    return result / (JSON_NAME if only_json else NPZ_NAME)


def read_result(result: Path) -> Scene:
    arrays, meta = _stored(path := result_file(result))
    return _checked_scene(arrays, meta, path)


def read_npz(path: Path) -> Scene:
    """With its `meta` as stored and not migrated, so that it can be rewritten byte for byte."""
    arrays, meta = _stored(path)
    return replace(_checked_scene(arrays, meta, path), meta=meta)
