"""Which files and folders the inputs mean, and a result folder of its own for each."""

import os
import unicodedata
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from heapq import nlargest
from os.path import dirname, realpath
from pathlib import Path
from typing import NamedTuple

from vidlift.results.migration import is_result_file
from vidlift.system.files import full_name, name_before_set_aside
from vidlift.system.manifest import MANIFEST_NAME, NPZ_NAME
from vidlift.system.numbered import IMAGE_SUFFIXES, find_series

SUMMARY_NAME = "vidlift-summary.json"
VIDEO_SUFFIXES = frozenset(
    ".264 .265 .3g2 .3gp .asf .avi .divx .dv .f4v .flv .gif .h264 .h265 .hevc .m2t .m2ts .m2v .m4v "  # noqa: SIM905
    ".mjpeg .mjpg .mkv .mod .mov .mp4 .mpeg .mpg .mts .mxf .ogv .qt .tod .ts .vob .webm .wmv "
    ".y4m".split()
)
KEYPOINT_SUFFIXES = frozenset({".csv", ".json", ".npy", ".npz"})

Fault = tuple[Path, str]


def _images(paths: list[Path]) -> list[Path]:
    """Beside videos, numbered images are a camera's photos."""
    if any(path.suffix.lower() in VIDEO_SUFFIXES for path in paths):
        return []
    found = find_series(paths, IMAGE_SUFFIXES)
    return [path for series in found if len(series) > 1 for path in series.values()]


def _keypoint_frames(paths: list[Path]) -> list[Path]:
    from vidlift.keypoints.json_layouts import holds_one_frame  # It imports NumPy.

    def are_frames(files: list[Path]) -> bool:
        # An empty frame tells nothing, so try the largest files: two, in case one is damaged.
        return any(map(holds_one_frame, nlargest(2, filter(Path.is_file, files), os.path.getsize)))

    found = (list(series.values()) for series in find_series(paths, frozenset({".json"})))
    return [path for files in found if are_frames(files) for path in files]


class Kind(NamedTuple):
    """What a command takes."""

    suffixes: frozenset[str]
    frame_files: Callable[[list[Path]], list[Path]]
    """Those of a folder's files that make it one input."""
    description: str


VIDEOS = Kind(VIDEO_SUFFIXES, _images, "videos or numbered images")
KEYPOINTS = Kind(KEYPOINT_SUFFIXES, _keypoint_frames, ".npz, .npy, .json or .csv files")


@dataclass(frozen=True)
class Job:
    path: Path
    folder: Path
    is_named: bool = True  # Whether the user named it. If not, it was found in a folder.
    inputs_in_folder: tuple[Path, ...] = ()
    """The inputs of the same call that lie in the folder that its result goes to."""


def _holds_result(folder: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(folder / NPZ_NAME) as archive:
        return "keypoints_3d.npy" in archive.namelist()
    return False


def _walk(root: Path, kind: Kind, out: Path, faults: list[Fault]) -> Iterator[Path]:
    """A folder's inputs, without hidden files or vidlift's own outputs."""

    def record(error: OSError) -> None:
        faults.append((Path(error.filename), str(error.strerror)))

    visited = {out.resolve()} - {root.resolve()}
    for parent, folders, names in os.walk(root, onerror=record, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        is_result = NPZ_NAME in names and _holds_result(Path(parent))
        paths = [
            Path(parent, name)
            for name in sorted(names)
            if not (
                name.startswith(".")
                or (plain := name_before_set_aside(name)) in (SUMMARY_NAME, MANIFEST_NAME)
                or (is_result and is_result_file(plain))
            )
        ]
        if frames := set(kind.frame_files(paths)):
            yield Path(parent)
        yield from (p for p in paths if p.suffix.lower() in kind.suffixes and p not in frames)


def _folded(path: Path | str) -> str:
    """Some file systems ignore case."""
    return unicodedata.normalize("NFC", str(path)).casefold()


def _by_stem(path: Path, relative: Path) -> Path:
    # A stem of dots would name a folder outside `out`.
    is_whole = path.is_dir() or not relative.stem.strip(".")
    return relative if is_whole else relative.parent / relative.stem


def one_job(path: Path, out: Path) -> Job:
    return Job(path, out / _by_stem(path, Path(full_name(path))))


def plan_jobs(inputs: Iterable[Path], kind: Kind, out: Path) -> tuple[list[Job], list[Fault]]:
    """The jobs, and the reason for each folder that can't be read or holds no input."""
    found: dict[str, tuple[Path, Path, bool]] = {}
    faults: list[Fault] = []
    for given in inputs:
        before = len(faults)
        paths = list(_walk(given, kind, out, faults)) if given.is_dir() else [given]
        if not paths and len(faults) == before:
            faults.append((given, f"the folder has no {kind.description}"))
        for path in paths:
            relative = Path(full_name(path)) if path == given else path.relative_to(given)
            found.setdefault(os.path.abspath(path), (path, relative, paths == [given]))

    stems = Counter(_folded(_by_stem(path, relative)) for path, relative, _ in found.values())
    inputs_by_folder = defaultdict(list)
    for path, _, _ in found.values():
        # The two differ for a link. `Path.resolve` would raise for a loop of links.
        for parent in {realpath(path.parent), dirname(realpath(path))}:
            inputs_by_folder[_folded(parent)].append(path.absolute())
    jobs, taken = [], set()
    for path, relative, is_named in found.values():
        by_stem = _by_stem(path, relative)
        name = by_stem if stems[_folded(by_stem)] == 1 else relative
        unique, copy = name, 1
        while _folded(unique) in taken:
            copy += 1
            unique = name.with_name(f"{name.name}-{copy}")
        taken.add(_folded(unique))
        there = inputs_by_folder[_folded(realpath(out / unique))]
        jobs.append(Job(path, out / unique, is_named, tuple(there)))
    return jobs, faults
