"""File helpers that several layers need."""

import hashlib
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vidlift.core.errors import InputError


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def scratch_folder(beside: Path) -> Iterator[Path]:
    """A hidden folder on the same file system as `beside`, so that moves from it are atomic."""
    beside.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".vidlift-", dir=beside.parent) as folder:
        yield Path(folder)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` only if the block ends without an error."""
    with scratch_folder(path) as folder:
        yield folder / path.name
        (folder / path.name).replace(path)


def check_readable(path: Path) -> None:
    if not path.exists():
        raise InputError(f"{path}: no such file")
    if not path.is_file():
        raise InputError(f"{path}: not a file")
    if not path.stat().st_size:
        raise InputError(f"{path}: the file is empty")


def printable(text: str) -> str:
    """Text with line breaks, terminal codes and bytes that aren't UTF-8 spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
