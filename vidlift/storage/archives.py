"""Reading the arrays of any NPZ file."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError

import numpy as np

from vidlift.core.errors import InputError
from vidlift.system.files import check_readable

MAX_UNPACKED_BYTES = 4 << 30
BAD_ARCHIVE = zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError  # Or a password.
DAMAGE = *BAD_ARCHIVE, ValueError, MemoryError, TokenError  # These come from an array's header.


@contextmanager
def open_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """Any failure while it is read is reported as damage."""
    check_readable(path)
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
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
