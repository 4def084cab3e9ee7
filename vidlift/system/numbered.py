"""Folders that hold a file for each frame: images, or OpenPose's keypoints."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from vidlift.core.errors import InputError, NoInputError
from vidlift.system.files import sha256_of

IMAGE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
_LAST_NUMBER = re.compile(r"(.*?)([0-9]{1,18})([^0-9]*)", re.DOTALL)

Series = dict[int, Path]
"""Files by their frame number, in rising order."""


def last_number(name: str) -> int | None:
    match = _LAST_NUMBER.fullmatch(Path(name).stem)
    return int(match[2]) if match else None


def find_series(paths: Iterable[Path], suffixes: frozenset[str]) -> list[Series]:
    """The groups of names that differ only in their last number, the longest first."""
    groups: dict[tuple[str, str], Series] = defaultdict(dict)
    for path in paths:
        is_candidate = path.suffix.lower() in suffixes and not path.name.startswith(".")
        if is_candidate and (match := _LAST_NUMBER.fullmatch(path.stem)):
            groups[match[1], match[3] + path.suffix.lower()][int(match[2])] = path
    return sorted((dict(sorted(group.items())) for group in groups.values()), key=len, reverse=True)


def only_series(folder: Path, suffixes: frozenset[str]) -> Series:
    if not (found := find_series(folder.iterdir(), suffixes)):
        raise InputError(
            f"{folder}: the folder has no numbered {', '.join(sorted(suffixes))} files"
        )
    if len(found) > 1 and len(found[1]) > 1:
        first, second = (series[min(series)].name for series in found[:2])
        raise NoInputError(f"{folder}: {first} and {second} begin two series; give each a folder")
    return found[0]


def sha256_of_series(series: Series) -> str:
    lines = (f"{number} {sha256_of(path)}\n" for number, path in series.items())
    return hashlib.sha256("".join(lines).encode()).hexdigest()
