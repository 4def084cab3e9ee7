"""The BVH files of a folder, loose or in the archives that data sets come in."""

import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from lzma import LZMAError
from pathlib import Path, PurePosixPath

from vidlift.core.errors import InputError

MAX_FILE_BYTES = 1 << 30  # Over two hours of a full body with fingers at 120 fps.
ARCHIVE_ERRORS = (tarfile.TarError, zipfile.BadZipFile, EOFError, zlib.error, LZMAError)

Wanted = Callable[[str], bool]


def _is_wanted(name: str, size_bytes: int, wanted: Wanted) -> bool:
    path = PurePosixPath(name)
    # macOS leaves a hidden "._walk.bvh" beside each file that it packs or copies.
    if path.suffix.lower() != ".bvh" or path.name.startswith(".") or not wanted(name):
        return False
    if size_bytes > MAX_FILE_BYTES:
        raise InputError(f"{name}: it is over the limit of 1 GiB; split it into shorter takes")
    return True


def _members(path: Path, wanted: Wanted) -> Iterator[tuple[str, bytes]]:
    where = path.as_posix()
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as packed:
            for entry in packed.infolist():
                if _is_wanted(name := f"{where}/{entry.filename}", entry.file_size, wanted):
                    yield name, packed.read(entry)
    elif {".tar", ".tgz"} & set(path.suffixes[-2:]):
        with tarfile.open(path) as archive:
            for member in archive:
                if _is_wanted(name := f"{where}/{member.name}", member.size, wanted) and (
                    file := archive.extractfile(member)
                ):
                    yield name, file.read()
    elif _is_wanted(where, path.stat().st_size, wanted):
        yield where, path.read_bytes()


def bvh_files(data: Path, wanted: Wanted) -> Iterator[tuple[str, bytes]]:
    """The name and content of each wanted BVH under a folder, or in one file."""
    if not data.exists():
        raise InputError(f"{data}: no such folder")
    for path in sorted(data.rglob("*")) if data.is_dir() else [data]:
        if path.is_file() and not path.name.startswith("."):
            try:
                yield from _members(path, wanted)
            except ARCHIVE_ERRORS as error:
                raise InputError(f"{path}: the archive is damaged") from error
            except RuntimeError as error:  # zipfile's, for a password or an unknown method.
                raise InputError(f"{path}: vidlift can't unpack it; unpack it first") from error
