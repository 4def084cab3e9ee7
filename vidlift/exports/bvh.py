"""`person-<id>.bvh`: the rig in metres, with y up, and a frame for every tick of the clock."""

import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from vidlift.core.arrays import Floats
from vidlift.exports.clock import Clock
from vidlift.exports.csv_file import ROWS_AT_ONCE, as_lines
from vidlift.exports.rig.animation import Animation
from vidlift.exports.rig.humanoid import Rig

DECIMALS = 5
OFFSET = "OFFSET {:.6f} {:.6f} {:.6f}"
ORDERS = ("ZXY", "YXZ", "ZYX", "YZX", "XYZ", "XZY")
CLEAR_OF_LOCK = np.sin(np.radians(70))


def _euler_deg(rotations: Rotation) -> tuple[str, Floats]:
    """In the order ZXY, unless that nears gimbal lock, where curves jump without a movement."""
    matrices = rotations.as_matrix()

    def nearness(order: str) -> float:
        middle_sines = matrices[:, "XYZ".index(order[0]), "XYZ".index(order[2])]
        return max(np.abs(middle_sines).max(), CLEAR_OF_LOCK)

    order = min(ORDERS, key=nearness)
    with warnings.catch_warnings(action="ignore"):  # At a lock, the angles are still right.
        angles_deg = rotations.as_euler(order, degrees=True)
    # Passing a lock shifts the outer angles by 180 degrees. The other solution has no such jump.
    outer_steps_deg = np.diff(angles_deg[:, ::2], axis=0, prepend=angles_deg[:1, ::2])
    passed = np.cumsum(np.cos(np.radians(outer_steps_deg)).sum(1) < 0) % 2 == 1
    angles_deg[passed] = 180 + angles_deg[passed] * (1, -1, 1)
    return order, np.unwrap(angles_deg, period=360, axis=0)


def _hierarchy(rig: Rig, name: str, orders: dict[str, str]) -> Iterator[str]:
    parent, offset_m, tail_m = rig.bones[name]
    channels = [] if parent else [f"{axis}position" for axis in "XYZ"]
    channels += [f"{axis}rotation" for axis in orders[name]]
    # Readers disagree on whether the root's offset adds to its position, so it has none.
    # Adding 0 turns -0.0 into 0.0.
    body = [OFFSET.format(*(offset_m + 0 if parent else (0, 0, 0)))]
    body.append(f"CHANNELS {len(channels)} {' '.join(channels)}")
    children = (child for child, bone in rig.bones.items() if bone.parent == name)
    below = [line for child in children for line in _hierarchy(rig, child, orders)]
    body += below or ["End Site", "{", "\t" + OFFSET.format(*(tail_m + 0)), "}"]
    yield from (f"{'JOINT' if parent else 'ROOT'} {name}", "{", *(f"\t{x}" for x in body), "}")


def write_bvh(animation: Animation, clock: Clock, path: Path) -> None:
    """BVH has no start time, so the first and last poses are held while the person is away."""
    eulers = {name: _euler_deg(rotation) for name, rotation in animation.rotations.items()}
    channels = np.hstack([animation.hips_m, *(angles_deg for _, angles_deg in eulers.values())]).T
    orders = {name: order for name, (order, _) in eulers.items()}
    lines = ["HIERARCHY", *_hierarchy(animation.rig, "Hips", orders), "MOTION"]
    lines += [f"Frames: {len(clock.ticks)}", f"Frame Time: {float(1 / clock.rate):.12f}", ""]
    keys = (np.array(clock.ticks) - animation.ticks[0]).clip(0, len(animation.ticks) - 1)
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("\n".join(lines))
        for part in np.split(keys, range(ROWS_AT_ONCE, len(keys), ROWS_AT_ONCE)):
            file.writelines(as_lines([*channels[:, part]], DECIMALS, " "))
