"""Checks that a file holds a whole result, so that no later step fails on it."""

from pathlib import Path
from typing import Any, cast

import msgspec
import numpy as np

from vidlift.core.errors import InputError
from vidlift.core.meta import MAX_FRAMES, Meta
from vidlift.core.scene import COLUMNS, EXTRA_KEYS, REQUIRED_COLUMNS, Scene
from vidlift.core.skeleton import BODY, WHOLE_BODY


def _column(name: str, stored: Any, rows: int | None, extra_points: int = 0) -> np.ndarray:
    empty = COLUMNS[name].empty(extra_points) if name in EXTRA_KEYS.values() else None
    row_shape, dtype = COLUMNS[name] if empty is None else (empty.shape[1:], empty.dtype.type)
    try:
        values = np.asarray(stored)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None
    if values.shape == (0,):  # JSON's empty list has no shape.
        values = COLUMNS[name].empty() if empty is None else empty
    shape = (-1 if rows is None else rows, *row_shape)
    if values.ndim != len(shape) or any(n not in (-1, m) for n, m in zip(shape, values.shape)):  # noqa: B905
        raise ValueError(f"{name} has the shape {values.shape}, so parts of it are missing")
    if dtype is np.int64 and values.dtype.kind == "f" and (abs(values) < 2**53).all():
        values = values.astype(dtype) if (values == values.round()).all() else values
    if not np.can_cast(values.dtype, dtype, "same_kind") or not (abs(values) < 1e30).all():
        raise ValueError(f"{name} holds values that are not {np.dtype(dtype).name} numbers")
    return np.ascontiguousarray(values, dtype)


def _check_rows(scene: Scene) -> None:
    people, frames, times_s = np.diff(scene.person), np.diff(scene.frame), np.diff(scene.time)
    if not ((people > 0) | (people == 0) & (frames > 0) & (times_s > 0)).all():
        raise ValueError("its rows are not in order of person and frame")
    counted = (scene.frame >= 0) & (scene.frame < MAX_FRAMES) & (scene.person > 0)
    counted &= scene.time < MAX_FRAMES
    if not (counted & (np.sign(scene.time) == np.sign(scene.frame))).all():
        raise ValueError("its frames and times don't count from 0, or its people from 1")
    if scene.span_s[0] >= min(scene.span_s[1], scene.extent.seconds):
        raise ValueError("it starts after its end")


def _count_extra_points(stored: dict[str, Any]) -> int:
    if stored.keys().isdisjoint(EXTRA_KEYS.values()):
        return 0
    if lone := [
        (key, extra) for key, extra in EXTRA_KEYS.items() if (key in stored) != (extra in stored)
    ]:
        raise ValueError(f"it has only one of {' and '.join(lone[0])}")
    names = np.atleast_1d(stored.get("extra_names", ())).tolist()
    if not names or names != list(WHOLE_BODY.names[len(BODY) :][: len(names)]):
        raise ValueError("its extra points are not vidlift's, in vidlift's order")
    return len(names)


def checked_scene(stored: dict[str, Any], meta: dict[str, Any], path: Path) -> Scene:
    try:
        if missing := [name for name in REQUIRED_COLUMNS if name not in stored]:
            raise ValueError(f"it has no {', '.join(missing)}")
        if np.asarray(stored.get("joint_names", BODY.names)).tolist() != list(BODY.names):
            raise ValueError("its joints are not vidlift's, in vidlift's order")
        extra_points = _count_extra_points(stored)
        msgspec.convert({"meta": meta}, dict[str, Meta])
        rows = len(_column("frame", stored["frame"], None))
        columns = {
            name: _column(name, stored[name], rows, extra_points)
            for name in COLUMNS
            if name in stored
        }
        _check_rows(scene := Scene(**columns, meta=cast(Meta, meta)))
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error).replace("$[...]", "meta")
        raise InputError(f"{path}: the result is damaged: {cause}") from error
    return scene
