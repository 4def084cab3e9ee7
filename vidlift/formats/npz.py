"""`keypoints.npz`, the result's own format."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np

from vidlift.core.errors import InputError
from vidlift.core.files import check_readable
from vidlift.core.scene import Scene
from vidlift.formats.checks import LAYOUT, check_version, checked_scene

MOST_UNPACKED_BYTES = 4 << 30
# From the archive, its compression, a password, and the header of an array.
DAMAGE = (
    zipfile.BadZipFile,
    OSError,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    MemoryError,
    TokenError,
)


@contextmanager
def open_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """Whatever goes wrong in reading it is put down to damage."""
    check_readable(path)
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise InputError(f"{path}: it unpacks to more than the limit of 4 GiB")
            yield archive
    except PermissionError:
        raise
    except DAMAGE as error:
        raise InputError(f"{path}: not an NPZ file of plain arrays, or damaged") from error


def read_arrays(
    path: Path, required: tuple[str, ...], optional: tuple[str, ...] = ()
) -> dict[str, np.ndarray]:
    """The named arrays of any NPZ. No pickle is ever loaded."""
    with open_archive(path) as archive:
        keys = [key for key in required + optional if f"{key}.npy" in archive.namelist()]
        if missing := [key for key in required if key not in keys]:
            raise InputError(f"{path}: it has no array named {', '.join(missing)}")
        return {key: np.lib.format.read_array(archive.open(f"{key}.npy")) for key in keys}


def write_npz(scene: Scene, path: Path) -> None:
    arrays: dict[str, Any] = scene.columns | {
        "joint_names": np.array(scene.skeleton.names),
        "parents": np.array(scene.skeleton.parents),
        "meta": np.array(json.dumps(scene.meta)),
    }
    np.savez(path, **arrays)


def read_npz(path: Path) -> Scene:
    try:
        meta = json.loads(str(read_arrays(path, ("meta",))["meta"]))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a vidlift result") from error
    check_version(meta, path)
    return checked_scene(read_arrays(path, (), ("joint_names", *LAYOUT)), meta, path)
