"""Recognises failures that come from a lack of memory or open files. Libraries rarely say so."""

import errno
import os
import sys

from vidlift.core.errors import VidliftError

if sys.platform != "win32":
    import resource

# Libraries reserve far more addresses than they fill: a first run, with CUDA's torch, about 6 GB.
LOW_MEMORY_BYTES, LOW_OPEN_FILES = 8e9, 64
MEMORY_WORDS = (
    "MemoryError",
    os.strerror(errno.ENOMEM),
    "bad_alloc",
    "Failed to allocate",
    "failed to map segment",
    "start new thread",
)


def _low_limit(name: str, low: float) -> int | None:
    if sys.platform == "win32":
        return None
    limit, _ = resource.getrlimit(getattr(resource, name))
    return limit if 0 <= limit < low else None


def low_memory_limit() -> str | None:
    for name, flag in (("RLIMIT_AS", "-v"), ("RLIMIT_DATA", "-d")):
        if limit := _low_limit(name, LOW_MEMORY_BYTES):
            return f"the limit on memory, {limit / 1e6:.0f} MB, is too low; raise `ulimit {flag}`"
    return None


def _low_files_limit() -> str | None:
    limit = _low_limit("RLIMIT_NOFILE", LOW_OPEN_FILES)
    return f"the limit on open files, {limit}, is too low; raise `ulimit -n`" if limit else None


def _with_causes(error: BaseException | None) -> str:
    """The text of an error and its causes, without users' file names, which could say anything."""
    if error is None:
        return ""
    words = "" if isinstance(error, VidliftError) else getattr(error, "strerror", None) or error
    kind = "MemoryError" if isinstance(error, MemoryError) else ""
    return f"{kind} {words} {_with_causes(error.__context__)}"


def shortage(error: Exception) -> str | None:
    """What ran short, in one line. It may have been taken for a damaged file on the way up."""
    text = _with_causes(error)
    if os.strerror(errno.EMFILE) in text:
        return _low_files_limit() or "too many files are open; raise `ulimit -n`"
    if any(words in text for words in MEMORY_WORDS):
        # A damaged file can ask for any amount, and its reader has said so.
        is_explained = isinstance(error, VidliftError)
        return low_memory_limit() or (None if is_explained else "there is not enough memory")
    if not isinstance(error, VidliftError | OSError) and (
        limit := low_memory_limit() or _low_files_limit()
    ):
        return f"it failed with {type(error).__name__}, most likely because {limit}"
    return None
