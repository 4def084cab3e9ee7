"""Many inputs: which files they mean, and a result folder of its own for each."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from vidlift.core.order import NPZ_NAME, is_own_name

VIDEO_SUFFIXES = frozenset(
    ".3gp .avi .flv .gif .m2ts .m4v .mkv .mov .mp4 .mpeg .mpg .mts .mxf .ogv .ts .webm .wmv".split()  # noqa: SIM905
)
KEYPOINT_SUFFIXES = frozenset({".npz"})


@dataclass(frozen=True)
class Job:
    path: Path
    folder: Path


def _walk(root: Path, suffixes: frozenset[str], out: Path) -> Iterator[Path]:
    """A folder's inputs, without hidden files or vidlift's own outputs."""
    for parent, folders, names in os.walk(root):
        visible = (name for name in folders if not name.startswith("."))
        folders[:] = sorted(
            name for name in visible if Path(parent, name).resolve() != out.resolve()
        )
        is_result = NPZ_NAME in names and sum(map(is_own_name, names)) > 1
        for name in sorted(names):
            ours = is_result and is_own_name(name)
            if not ours and not name.startswith(".") and Path(name).suffix.lower() in suffixes:
                yield Path(parent, name)


def _folded(path: Path) -> str:
    """Some file systems ignore case."""
    return str(path).casefold()


def plan_jobs(
    inputs: Iterable[Path], suffixes: frozenset[str], out: Path
) -> tuple[list[Job], list[Path]]:
    """The jobs, and the folders among the inputs that hold none."""
    found: dict[str, tuple[Path, Path]] = {}
    empty = []
    for given in inputs:
        paths = list(_walk(given, suffixes, out)) if given.is_dir() else [given]
        if not paths:
            empty.append(given)
        for path in paths:
            relative = path.relative_to(given) if given.is_dir() else Path(path.name)
            found.setdefault(os.path.abspath(path), (path, relative))

    stems = Counter(_folded(relative.parent / relative.stem) for _, relative in found.values())
    jobs, taken = [], set()
    for path, relative in found.values():
        by_stem = relative.parent / relative.stem
        # A stem of dots would name a folder outside `out`.
        name = by_stem if stems[_folded(by_stem)] == 1 and relative.stem.strip(".") else relative
        unique, copy = name, 1
        while _folded(unique) in taken:
            copy += 1
            unique = name.with_name(f"{name.name}-{copy}")
        taken.add(_folded(unique))
        jobs.append(Job(path, out / unique))
    return jobs, empty
