"""Reading BVH motion capture into joint positions and orientations."""

from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import rotation_about


@dataclass(frozen=True)
class Capture:
    """A BVH's joints by name, in the file's own units and world axes."""

    fps: float
    positions: dict[str, Floats]
    """(frames, 3)"""
    rotations: dict[str, Floats]
    """(frames, 3, 3)"""


@dataclass
class _Joint:
    name: str
    parent: "_Joint | None"
    offset: list[float] = field(default_factory=list)
    channels: list[str] = field(default_factory=list)


def _parse_hierarchy(text: str) -> list[_Joint]:
    joints: list[_Joint] = []
    open_joints: list[_Joint] = []
    words = iter(text.split())
    for word in words:
        if word in ("ROOT", "JOINT", "End"):
            joint = _Joint(next(words), open_joints[-1] if open_joints else None)
            open_joints.append(joint)
            if word != "End":
                joints.append(joint)
        elif word == "OFFSET":
            open_joints[-1].offset = [float(next(words)) for _ in range(3)]
        elif word == "CHANNELS":
            open_joints[-1].channels = [next(words) for _ in range(int(next(words)))]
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
    try:
        hierarchy, motion = text.split("MOTION", 1)
        joints = _parse_hierarchy(hierarchy)
        frame_time_s, *rows = motion.split("Frame Time:", 1)[1].splitlines()
        fps = 1 / float(frame_time_s)
    except (ValueError, IndexError, StopIteration, ZeroDivisionError) as error:
        raise ValueError("it is not a BVH file") from error
    table = _parse_frames(rows, sum(len(joint.channels) for joint in joints))

    capture = Capture(fps, {}, {})
    columns = iter(table.T)
    for joint in joints:
        position = np.tile(np.array(joint.offset, np.float32), (len(table), 1))
        rotation: Floats = np.tile(np.eye(3, dtype=np.float32), (len(table), 1, 1))
        for channel in joint.channels:
            axis = "XYZ".index(channel[0].upper())
            if channel.lower().endswith("position"):
                position[:, axis] = next(columns)
            else:
                rotation = rotation @ rotation_about(axis, np.radians(next(columns)))
        if joint.parent:
            above = capture.rotations[joint.parent.name]
            position = capture.positions[joint.parent.name] + np.einsum(
                "fij,fj->fi", above, position
            )
            rotation = above @ rotation
        capture.positions[joint.name], capture.rotations[joint.name] = position, rotation
    return capture
