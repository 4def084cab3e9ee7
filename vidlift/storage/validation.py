"""Whether what a result file holds is a whole result, so that no later step trips over it."""

from pathlib import Path
from typing import Annotated, Any, NotRequired, TypedDict

import msgspec
import numpy as np

from vidlift.core.errors import InputError
from vidlift.core.scene import COLUMNS, FORMAT_VERSION, Scene
from vidlift.core.skeleton import BODY

JOINTS = len(BODY)
MAX_FRAMES = 10**8
# Each key's type, and the shape of a row. -1 is any length.
LAYOUT: dict[str, tuple[type, tuple[int, ...]]] = {
    "frame": (np.int64, ()),
    "person": (np.int64, ()),
    "time": (np.float64, ()),
    "keypoints_2d": (np.float32, (JOINTS, 2)),
    "confidence": (np.float32, (JOINTS,)),
    "keypoints_3d": (np.float32, (JOINTS, 3)),
    "root": (np.float32, (3,)),
    "keypoints_world": (np.float32, (JOINTS, 3)),
    "foot_down": (np.bool_, (2,)),
    "shot": (np.int64, ()),
    "zoom": (np.float32, ()),
    "uncertainty": (np.float32, (JOINTS,)),
    "keypoints_3d_raw": (np.float32, (JOINTS, 3)),
    "hypotheses": (np.float32, (-1, JOINTS, 3)),
}

Positive = Annotated[float, msgspec.Meta(gt=0, lt=1e9)]
Count = Annotated[int, msgspec.Meta(gt=0, le=MAX_FRAMES)]


class _Model(TypedDict):
    sha256: str


class _Settings(TypedDict):
    start: Positive | None
    end: Positive | None
    fps: NotRequired[Positive]
    join: NotRequired[list[list[int]]]


class _Shot(TypedDict):
    first_frame: int


class _Person(TypedDict):
    id: int
    shots: list[int]
    height: float
    height_source: str
    stands_on: str
    path_doubt: str | None


class _Meta(TypedDict):
    """The parts that vidlift itself reads again."""

    source: str
    source_sha256: str
    models: dict[str, _Model]
    settings: _Settings
    warnings: list[str]
    width: Count
    height: Count
    fps: Positive
    frames: Count
    duration: Positive
    focal: Positive
    shots: NotRequired[Annotated[list[_Shot], msgspec.Meta(min_length=1)]]
    people: NotRequired[list[_Person]]


def check_version(meta: Any, path: Path) -> None:
    if not isinstance(meta, dict) or not isinstance(meta.get("format_version"), int):
        raise InputError(f"{path}: not a vidlift result")
    if meta["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: a newer vidlift wrote this result; upgrade to read it")


def _column(name: str, stored: Any, rows: int | None) -> np.ndarray:
    dtype, row_shape = LAYOUT[name]
    try:
        values = np.asarray(stored)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None
    if values.shape == (0,):  # JSON's empty list has no shape.
        values = np.empty((0, *map(abs, row_shape)), dtype)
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


def checked_scene(stored: dict[str, Any], meta: dict[str, Any], path: Path) -> Scene:
    try:
        if missing := [name for name in COLUMNS if name not in stored]:
            raise ValueError(f"it has no {', '.join(missing)}")
        if np.asarray(stored.get("joint_names", BODY.names)).tolist() != list(BODY.names):
            raise ValueError("its joints are not vidlift's, in vidlift's order")
        msgspec.convert({"meta": meta}, dict[str, _Meta])
        rows = len(_column("frame", stored["frame"], None))
        columns = {name: _column(name, stored[name], rows) for name in LAYOUT if name in stored}
        _check_rows(scene := Scene(**columns, meta=meta))
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error).replace("$[...]", "meta")
        raise InputError(f"{path}: the result is damaged: {cause}") from error
    return scene
