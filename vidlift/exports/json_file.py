"""`keypoints.json`: the NPZ's keys and values, as `docs/keypoints.schema.json` lays down."""

from pathlib import Path

import orjson

from vidlift.core.scene import Scene

ROWS_AT_ONCE = 2048  # Text is several times the size of the arrays, so it is never held whole.


def write_json(scene: Scene, path: Path) -> None:
    skeleton = scene.skeleton
    header = {"meta": scene.meta, "joint_names": skeleton.names, "parents": skeleton.parents}
    with path.open("wb") as file:
        file.write(orjson.dumps(header)[:-1])
        for name, column in scene.columns.items():
            file.write(f',\n"{name}":['.encode())
            for start in range(0, len(column), ROWS_AT_ONCE):
                rows = orjson.dumps(
                    column[start : start + ROWS_AT_ONCE], option=orjson.OPT_SERIALIZE_NUMPY
                )
                file.write(b"," * (start > 0) + rows[1:-1])
            file.write(b"]")
        file.write(b"}\n")
