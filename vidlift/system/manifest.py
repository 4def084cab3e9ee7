"""`vidlift-manifest.json`: the files that vidlift wrote in a folder, and their checksums.

Only a file that still has its checksum may be replaced or deleted. Any other is the user's.
"""

import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from vidlift.system.files import Kept, scratch_folder, set_aside, sha256_of

NPZ_NAME, JSON_NAME, MANIFEST_NAME = "keypoints.npz", "keypoints.json", "vidlift-manifest.json"


class Entry(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    sha256: str | None  # None if it is not known. Such a file counts as the user's.
    options: dict[str, str] = {}


Manifest = dict[str, Entry]


class _Stored(msgspec.Struct, forbid_unknown_fields=True):
    format_version: int
    files: Manifest


def _stored(folder: Path) -> Manifest | None:
    if (path := folder / MANIFEST_NAME).is_file():
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(path.read_bytes(), type=_Stored).files
    return None


def read_manifest(folder: Path) -> Manifest:
    return _stored(folder) or {}


def write_manifest(manifest: Manifest, folder: Path) -> None:
    text = msgspec.json.format(msgspec.json.encode(_Stored(1, manifest)))
    (folder / MANIFEST_NAME).write_bytes(text + b"\n")


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and os.access(path, os.R_OK)


def is_copy(path: Path, other: Path) -> bool:
    filecmp.clear_cache()
    return _is_plain_file(path) and filecmp.cmp(path, other, shallow=False)


def is_unchanged(path: Path, manifest: Manifest) -> bool:
    entry = manifest.get(path.name)
    return entry is not None and _is_plain_file(path) and sha256_of(path) == entry.sha256


def make_way(new: Path, folder: Path, manifest: Manifest) -> Kept:
    """Set aside the file of that name in the folder, unless replacing it loses nothing."""
    old = folder / new.name
    if not os.path.lexists(old):
        return {}
    if new.name == MANIFEST_NAME:
        return set_aside(old) if _stored(folder) is None else {}
    return {} if is_unchanged(old, manifest) or is_copy(old, new) else set_aside(old)


def move_in(draft: Path, folder: Path) -> Kept:
    """The NPZ marks a result, so it follows the rest. The old manifest is needed until the end."""
    manifest, kept = read_manifest(folder), Kept()
    order = {NPZ_NAME: 1, MANIFEST_NAME: 2}
    for path in sorted(draft.iterdir(), key=lambda path: order.get(path.name, 0)):
        kept |= make_way(path, folder, manifest)
        path.replace(folder / path.name)
    return kept


@contextmanager
def written_into(folder: Path, kept: Kept) -> Iterator[Path]:
    """Give an empty draft, then move its files into the folder. `kept` gets those set aside."""
    with scratch_folder(folder / MANIFEST_NAME) as scratch:
        shutil.rmtree(draft := scratch / "draft", ignore_errors=True)
        draft.mkdir()
        yield draft
        written = {path.name: Entry(sha256_of(path)) for path in draft.iterdir()}
        write_manifest(read_manifest(folder) | written, draft)
        kept |= move_in(draft, folder)
