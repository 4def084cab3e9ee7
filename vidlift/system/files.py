"""File helpers that several layers need."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs

from vidlift.core.errors import CacheError, InputError
from vidlift.system.progress import SILENT, Progress

Kept = dict[str, str]
"""Files that were not vidlift's to replace or delete: the names that they had, and have now."""


def cache_folder() -> Path:
    """For what vidlift can make again: converted networks, and downloads by default."""
    return platformdirs.user_cache_path("vidlift", appauthor=False)


def _check_cache(path: Path) -> None:
    """The user never named this path, so the system's own message would not help them."""
    if path.is_relative_to(cache := cache_folder()):
        nearest = next(parent for parent in path.parents if os.path.exists(parent))
        if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
            raise CacheError(
                f"the cache, {cache}, is read-only and lacks {path.name}; make it writable, or "
                "name another folder in the variable XDG_CACHE_HOME"
            )


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def full_name(path: Path) -> str:
    """The last part of the absolute path, so that "." and ".." have names too."""
    return os.path.basename(os.path.abspath(path))


def _scratch_paths(beside: Path) -> tuple[Path, Path]:
    """The folder and its lock."""
    digest = hashlib.sha256(os.fsencode(beside.name.casefold())).hexdigest()
    folder = beside.with_name(f".vidlift-{digest[:12]}")
    return folder, folder.with_suffix(".lock")


def has_scratch(beside: Path) -> bool:
    """Whether a process is at work there, or was killed before it had cleared up."""
    return any(path.exists() for path in _scratch_paths(beside))


@contextmanager
def scratch_folder(
    beside: Path, waiting: Progress = SILENT, preserve: tuple[str, ...] = ()
) -> Iterator[Path]:
    """A hidden folder for one process at a time, from which moves to `beside` are atomic.

    It may hold what a process that was killed left there. It is cleared afterwards, unless it
    still holds one of the names in `preserve`.
    """
    from filelock import FileLock, Timeout  # Slow to import, and `--help` needs none.

    folder, lock_path = _scratch_paths(beside)
    lock = FileLock(lock_path)
    _check_cache(beside)
    beside.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        with waiting.task("Waiting for another run") as advance:
            while not lock.is_locked:
                advance(0)  # A worker that says nothing for long is taken to hang.
                with suppress(Timeout):
                    lock.acquire(timeout=1)
    try:
        folder.mkdir(exist_ok=True)
        yield folder
    finally:
        if not any((folder / name).exists() for name in preserve):
            shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):  # Whoever waits sees that the file is gone, and makes another.
            lock_path.unlink()
        lock.release()


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` only if the block ends without an error."""
    with scratch_folder(path) as folder:
        (folder / path.name).unlink(missing_ok=True)
        yield folder / path.name
        (folder / path.name).replace(path)


def set_aside(path: Path) -> Kept:
    """Move a file out of the way, to the first free name of `kept-NAME`, `kept-2-NAME`, ..."""
    names = (f"kept-{f'{number}-' * (number > 1)}{path.name}" for number in count(1))
    free = next(name for name in names if not os.path.lexists(path.with_name(name)))
    path.rename(path.with_name(free))
    return {path.name: free}


def name_before_set_aside(name: str) -> str:
    return re.sub(r"^kept-([0-9]+-)?", "", name)


def describe_kept(kept: Kept) -> list[str]:
    return [
        f"{name} may hold your own work, so it is kept "
        + ("as it is, though it is not of this result" if now == name else f"as {now}")
        for name, now in kept.items()
    ]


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
