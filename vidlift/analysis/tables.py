"""A result as named columns, with a row for each person in each frame."""

import numpy as np

from vidlift.analysis.angles import joint_angles
from vidlift.core.scene import Scene
from vidlift.core.skeleton import SIDE_SIGNS

Table = dict[str, np.ndarray]

# For each key, what follows a joint's name in its columns.
JOINT_COLUMNS = {
    "keypoints_world": ("world_x_m", "world_y_m", "world_z_m"),
    "keypoints_3d": ("x_m", "y_m", "z_m"),
    "keypoints_2d": ("x_px", "y_px"),
    "confidence": ("confidence",),
    "uncertainty": ("uncertainty_m",),
}


def _index(scene: Scene) -> Table:
    return {name: scene.columns[name] for name in ("person", "frame", "time")}


def keypoint_table(scene: Scene) -> Table:
    table, columns = _index(scene), scene.columns
    for key, endings in JOINT_COLUMNS.items():
        for joint, name in enumerate(scene.skeleton.names if key in columns else ()):
            values = columns[key][:, joint].reshape(-1, len(endings))
            table |= {f"{name}_{ending}": values[:, axis] for axis, ending in enumerate(endings)}
    table |= {f"root_{axis}_m": scene.root[:, index] for index, axis in enumerate("xyz")}
    if scene.foot_down is not None:
        table |= {f"{side}_foot_down": scene.foot_down[:, i] for i, side in enumerate(SIDE_SIGNS)}
    return table | {name: columns[name] for name in ("shot", "zoom") if name in columns}


def angle_table(scene: Scene, cutoff_hz: float) -> Table:
    table = _index(scene)
    for name, angle in joint_angles(scene, cutoff_hz).items():
        table[f"{name}_deg"] = angle.degrees
        table[f"{name}_velocity_deg_s"] = angle.degrees_per_s
        table[f"{name}_seen"] = angle.seen
    return table
