"""Files into a result's folder: whole or not at all, and from one process at a time.

A finished draft gets a name that says what is left to do. Whoever has the next turn at the folder
does that, so even a process that is killed while it moves the files, or fails to, loses nothing.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from vidlift.results.formats import is_own_name
from vidlift.system.files import Kept, has_scratch, scratch_folder
from vidlift.system.manifest import (
    EXPORTS_NAME,
    MANIFEST_NAME,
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
    return [name for name in manifest if is_own_name(name) or name == EXPORTS_NAME]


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


def amend_manifest(draft: Path, folder: Path, entries: Manifest) -> Kept:
    write_manifest(read_manifest(folder) | entries, draft)
    kept = make_way(draft / MANIFEST_NAME, folder, {})
    (draft / MANIFEST_NAME).replace(folder / MANIFEST_NAME)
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
def turn_at(folder: Path, progress: Progress) -> Iterator[Path]:
    """Wait for other runs, and give an empty draft.

    That is beside a folder that doesn't exist yet, so that none is seen without its result. It is
    inside one that does, which may be all that can be written to.
    """
    with ExitStack() as turn:

        def take(beside: Path) -> Path:
            turn.close()
            scratch = turn.enter_context(scratch_folder(beside, progress, (REPLACEMENT, ADDITION)))
            _finish(scratch, folder)
            return scratch

        if not folder.exists() or (folder.name and has_scratch(folder)):
            scratch = take(folder)
        if folder.exists():
            scratch = take(folder / NPZ_NAME)
        shutil.rmtree(scratch / DRAFT, ignore_errors=True)
        (scratch / DRAFT).mkdir()
        yield scratch / DRAFT
