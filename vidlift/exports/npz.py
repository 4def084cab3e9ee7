"""`keypoints.npz`, the result's own format."""

import re
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from vidlift.core.scene import Scene


def _escaped(match: re.Match[str]) -> str:
    return "".join(rf"\u{unit}" for unit in match[0].encode("utf-16-be").hex(" ", 2).split())


def write_npz(scene: Scene, path: Path) -> None:
    # `meta` has always been spaced ASCII, and verification compares the file's bytes.
    text = msgspec.json.format(msgspec.json.encode(scene.meta).decode(), indent=0)
    labels = {name: np.array(values) for name, values in scene.labels.items()}
    arrays: dict[str, Any] = (
        scene.columns | labels | {"meta": np.array(re.sub("[^ -~]", _escaped, text))}
    )
    np.savez(path, **arrays)
