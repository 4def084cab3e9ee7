"""Files into a result's folder: whole or not at all, and from one process at a time.

A finished draft gets a name that says what is left to do. Whoever has the next turn at the folder
does that, so even a process that is killed while it moves the files, or fails to, loses nothing.
"""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from vidlift.core.files import has_scratch, scratch_folder
from vidlift.core.order import JSON_NAME, LEDGER_NAME, NPZ_NAME
from vidlift.core.progress import Progress
from vidlift.formats.ledger import read_ledger

PLAIN_NAMES = NPZ_NAME, JSON_NAME, "overlay.mp4"  # These are vidlift's without being in a ledger.
DRAFT, REPLACEMENT, ADDITION = "draft", "replacement", "addition"


def own_files(folder: Path) -> list[Path]:
    """With the NPZ first, and the ledger last."""
    ledger = read_ledger(folder)
    names = [*PLAIN_NAMES, *ledger, *[LEDGER_NAME] * bool(ledger)]
    return [folder / name for name in names if (folder / name).exists()]


def _finish(scratch: Path, folder: Path) -> None:
    """The NPZ marks a result, so it goes first and arrives last."""
    if (scratch / REPLACEMENT).exists():
        for path in own_files(folder):
            path.unlink()
        (scratch / REPLACEMENT).rename(scratch / ADDITION)
    if not (addition := scratch / ADDITION).exists():
        return
    if not folder.exists():
        addition.rename(folder)
        return
    for path in sorted(addition.iterdir(), key=lambda path: path.name == NPZ_NAME):
        path.replace(folder / path.name)
    addition.rmdir()


def publish(draft: Path, folder: Path, *, replace: bool) -> None:
    try:
        draft.rename(draft.with_name(REPLACEMENT if replace else ADDITION))
        _finish(draft.parent, folder)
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
