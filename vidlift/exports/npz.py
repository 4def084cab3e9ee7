"""`keypoints.npz`, the result's own format."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from vidlift.core.scene import Scene


def write_npz(scene: Scene, path: Path) -> None:
    arrays: dict[str, Any] = {**scene.columns, **scene.labels, "meta": json.dumps(scene.meta)}
    np.savez(path, **arrays)
