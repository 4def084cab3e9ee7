"""A result as named columns, with a row for each person in each frame."""

import numpy as np

from vidlift.analysis.angles import joint_angles
from vidlift.core.scene import EXTRA_KEYS, Scene
from vidlift.core.skeleton import SIDE_SIGNS

Table = dict[str, np.ndarray]

INDEX = "person", "frame", "time"
# For each key, what follows a point's name in its columns.
JOINT_COLUMNS = {
    "keypoints_world": ("world_x_m", "world_y_m", "world_z_m"),
    "keypoints_3d": ("x_m", "y_m", "z_m"),
    "keypoints_2d": ("x_px", "y_px"),
    "confidence": ("confidence",),
    "uncertainty": ("uncertainty_m",),
}


def keypoint_table(scene: Scene) -> Table:
    columns = scene.columns
    table = {name: columns[name] for name in INDEX}

    def add(key: str, names: tuple[str, ...], endings: tuple[str, ...]) -> None:
        for point, name in enumerate(names if key in columns else ()):
            values = columns[key][:, point].reshape(-1, len(endings))
            table.update({f"{name}_{end}": values[:, axis] for axis, end in enumerate(endings)})

    for key, endings in JOINT_COLUMNS.items():
        add(key, scene.skeleton.names, endings)
    table |= {f"root_{axis}_m": scene.root[:, index] for index, axis in enumerate("xyz")}
    add("foot_down", tuple(SIDE_SIGNS), ("foot_down",))
    table |= {name: columns[name] for name in ("shot", "zoom") if name in columns}
    for key, endings in JOINT_COLUMNS.items():
        add(EXTRA_KEYS[key], scene.extra_names, endings)
    return table


def angle_table(scene: Scene, cutoff_hz: float) -> Table:
    table = {name: scene.columns[name] for name in INDEX}
    for name, angle in joint_angles(scene, cutoff_hz).items():
        table[f"{name}_deg"] = angle.degrees
        table[f"{name}_velocity_deg_s"] = angle.degrees_per_s
        table[f"{name}_seen"] = angle.seen
    return table
