"""Reading BVH motion capture, loose or in archives, into joint positions and orientations."""

import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from lzma import LZMAError
from pathlib import Path, PurePosixPath

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.errors import InputError
from vidlift.core.geometry import rotation_about, transformed

CHANNELS = {axis + kind for axis in "xyz" for kind in ("position", "rotation")}
FPS_RANGE = 1, 10_000


@dataclass(frozen=True)
class Capture:
    """A BVH's joints by name, in the file's own units and world axes."""

    fps: float
    positions: dict[str, Floats]  # (frames, 3)
    rotations: dict[str, Floats]  # (frames, 3, 3)
    rest: dict[str, Floats]  # (3,): each position with no rotation applied.
    parents: dict[str, str | None]
    tips: dict[str, Floats]
    """(3,): from each joint to the middle of its children or its end site, on its own axes."""


@dataclass
class _Joint:
    name: str
    parent: "_Joint | None"
    offset: list[float] = field(default_factory=lambda: [0.0] * 3)
    channels: list[str] = field(default_factory=list)
    children: list["_Joint"] = field(default_factory=list)


def _joined(name: re.Match[str]) -> str:
    return "_".join(name[0].split()) + " "


def _parse_hierarchy(text: str) -> list[_Joint]:
    joints: list[_Joint] = []
    open_joints: list[_Joint] = []
    # 3ds Max's names have spaces in them.
    words = iter(re.sub(r"(?<=ROOT\s)[^{]+|(?<=JOINT\s)[^{]+", _joined, text).split())
    for word in words:
        if word in ("ROOT", "JOINT", "End"):
            name = next(words)
            while any(name == earlier.name for earlier in joints):
                name += "_2"
            joint = _Joint(name, open_joints[-1] if open_joints else None)
            if joint.parent:
                joint.parent.children.append(joint)
            open_joints.append(joint)
            if word != "End":
                joints.append(joint)
        elif word == "OFFSET":
            open_joints[-1].offset = [float(next(words)) for _ in range(3)]
            if not all(abs(value) < 1e9 for value in open_joints[-1].offset):
                raise ValueError(open_joints[-1].offset)
        elif word == "CHANNELS":
            open_joints[-1].channels = [next(words).lower() for _ in range(int(next(words)))]
            if unknown := set(open_joints[-1].channels) - CHANNELS:
                raise ValueError(unknown)
        elif word == "}":
            open_joints.pop()
    return joints


def _parse_frames(rows: list[str], channels: int) -> Floats:
    if not any(row.strip() for row in rows):
        raise ValueError("it has no frames")
    with suppress(ValueError):
        table = np.loadtxt(rows, np.float32, ndmin=2)
        if table.shape[1] == channels and np.isfinite(table).all():
            return table
    raise ValueError(f"its frames must each be {channels} numbers, one for each channel")


def parse_bvh(text: str) -> Capture:
    """Run forward kinematics on a BVH's text. Raises ValueError where it is malformed."""
    text = text.replace(",", ".")  # Some exporters write the decimal comma of their locale.
    try:
        hierarchy, motion = re.split(r"\sMOTION\s", text, maxsplit=1)
        joints = _parse_hierarchy(hierarchy)
        frame_time_s, *rows = motion.split("Frame Time:", 1)[1].splitlines()
        fps = 1 / float(frame_time_s)
    except (ValueError, IndexError, StopIteration, ZeroDivisionError) as error:
        raise ValueError("it is not a BVH file") from error
    if not FPS_RANGE[0] <= fps <= FPS_RANGE[1]:
        raise ValueError(f"its Frame Time, {frame_time_s.strip()}, must be from 0.0001 to 1 second")
    table = _parse_frames(rows, sum(len(joint.channels) for joint in joints))

    capture = Capture(fps, {}, {}, {}, {}, {})
    columns = iter(table.T)
    for joint in joints:
        position: Floats = np.tile(np.array(joint.offset, np.float32), (len(table), 1))
        rotation: Floats = np.tile(np.eye(3, dtype=np.float32), (len(table), 1, 1))
        for channel in joint.channels:
            axis = "xyz".index(channel[0])
            if channel.endswith("position"):
                position[:, axis] = next(columns)
            else:
                rotation = rotation @ rotation_about(axis, np.radians(next(columns)))
        capture.rest[joint.name] = np.array(joint.offset)
        offsets = [child.offset for child in joint.children] or [[0.0] * 3]
        capture.tips[joint.name] = np.mean(offsets, axis=0)
        capture.parents[joint.name] = joint.parent.name if joint.parent else None
        if joint.parent:
            capture.rest[joint.name] += capture.rest[joint.parent.name]
            above = capture.rotations[joint.parent.name]
            position = capture.positions[joint.parent.name] + transformed(above, position)
            rotation = above @ rotation
        capture.positions[joint.name], capture.rotations[joint.name] = position, rotation
    return capture


MAX_FILE_BYTES = 1 << 30  # Over two hours of a full body with fingers at 120 fps.
ARCHIVE_ERRORS = (tarfile.TarError, zipfile.BadZipFile, EOFError, zlib.error, LZMAError)

Wanted = Callable[[str], bool]


def _is_wanted(name: str, size_bytes: int, wanted: Wanted) -> bool:
    path = PurePosixPath(name)
    # macOS leaves a hidden "._walk.bvh" beside each file that it packs or copies.
    if path.suffix.lower() != ".bvh" or path.name.startswith(".") or not wanted(name):
        return False
    if size_bytes > MAX_FILE_BYTES:
        raise InputError(f"{name}: it is over the limit of 1 GiB; split it into shorter takes")
    return True


def _members(path: Path, wanted: Wanted) -> Iterator[tuple[str, bytes]]:
    where = path.as_posix()
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as packed:
            for entry in packed.infolist():
                if _is_wanted(name := f"{where}/{entry.filename}", entry.file_size, wanted):
                    yield name, packed.read(entry)
    elif {".tar", ".tgz"} & set(path.suffixes[-2:]):
        with tarfile.open(path) as archive:
            for member in archive:
                if _is_wanted(name := f"{where}/{member.name}", member.size, wanted) and (
                    file := archive.extractfile(member)
                ):
                    yield name, file.read()
    elif _is_wanted(where, path.stat().st_size, wanted):
        yield where, path.read_bytes()


def bvh_files(data: Path, wanted: Wanted) -> Iterator[tuple[str, bytes]]:
    """The name and content of each wanted BVH under a folder, or in one file."""
    if not data.exists():
        raise InputError(f"{data}: no such folder")
    for path in sorted(data.rglob("*")) if data.is_dir() else [data]:
        if path.is_file() and not path.name.startswith("."):
            try:
                yield from _members(path, wanted)
            except ARCHIVE_ERRORS as error:
                raise InputError(f"{path}: the archive is damaged") from error
            except RuntimeError as error:  # zipfile's, for a password or an unknown method.
                raise InputError(f"{path}: vidlift can't unpack it; unpack it first") from error
