"""Moves files into a result's folder: all of them or none, and from one process at a time.

A finished draft is renamed to say what is left to do. The next process to lock the folder does
that, so nothing is lost even if a process fails or is killed while it moves the files.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from vidlift.results.migration import is_result_file
from vidlift.system.files import Kept, has_scratch, scratch_folder
from vidlift.system.manifest import (
    NPZ_NAME,
    Manifest,
    is_unchanged,
    make_way,
    move_in,
    read_manifest,
    write_manifest,
)
from vidlift.system.progress import Progress

DRAFT, REPLACEMENT, ADDITION = "draft", "replacement", "addition"


def result_names(manifest: Manifest) -> list[str]:
    """The same folder may also hold a lifter, or figures."""
    return [name for name in manifest if is_result_file(name)]


def _clear(folder: Path, replacement: Path) -> Kept:
    """Take the old result away. The NPZ marks a result, so it goes first."""
    manifest, kept = read_manifest(folder), Kept()
    for name in dict.fromkeys([NPZ_NAME, *result_names(manifest)]):
        if not os.path.lexists(folder / name):
            continue
        if is_unchanged(folder / name, manifest):
            (folder / name).unlink()
        elif (replacement / name).exists():
            kept |= make_way(replacement / name, folder, manifest)
            (folder / name).unlink(missing_ok=True)
        else:
            kept[name] = name
    return kept


def _finish(scratch: Path, folder: Path) -> Kept:
    kept = Kept()
    if (scratch / REPLACEMENT).exists():
        kept |= _clear(folder, scratch / REPLACEMENT)
        (scratch / REPLACEMENT).rename(scratch / ADDITION)
    if (addition := scratch / ADDITION).exists():
        if folder.exists():
            kept |= move_in(addition, folder)
            addition.rmdir()
        else:
            addition.rename(folder)
    return kept


def publish(draft: Path, folder: Path, written: Manifest, *, replace: bool) -> Kept:
    """Add the draft's files to the folder's result, or put them in place of it."""
    manifest = read_manifest(folder)
    for name in result_names(manifest) if replace else ():
        del manifest[name]
    write_manifest(manifest | written, draft)
    try:
        draft.rename(draft.with_name(REPLACEMENT if replace else ADDITION))
        return _finish(draft.parent, folder)
    except KeyboardInterrupt:
        _finish(draft.parent, folder)
        raise


@contextmanager
def locked_draft(folder: Path, progress: Progress) -> Iterator[Path]:
    """Wait for other runs, and give an empty draft.

    If the folder doesn't exist yet, the draft is beside it, so that it never appears without its
    result. Otherwise the draft is inside it, because its parent may be read-only.
    """
    with ExitStack() as lock:

        def take(beside: Path) -> Path:
            lock.close()
            scratch = lock.enter_context(scratch_folder(beside, progress, (REPLACEMENT, ADDITION)))
            _finish(scratch, folder)
            return scratch

        if not folder.exists() or (folder.name and has_scratch(folder)):
            scratch = take(folder)
        if folder.exists():
            scratch = take(folder / NPZ_NAME)
        shutil.rmtree(scratch / DRAFT, ignore_errors=True)
        (scratch / DRAFT).mkdir()
        yield scratch / DRAFT
