"""`keypoints.npz`, the result's own format."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from vidlift.core.scene import Scene


def write_npz(scene: Scene, path: Path) -> None:
    arrays: dict[str, Any] = scene.columns | {
        "joint_names": np.array(scene.skeleton.names),
        "parents": np.array(scene.skeleton.parents),
        "meta": np.array(json.dumps(scene.meta)),
    }
    np.savez(path, **arrays)
