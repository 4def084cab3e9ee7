"""3D human motion from ordinary video: `vidlift.run`, `lift`, `load` and `export`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from vidlift.core.errors import VidliftError

if TYPE_CHECKING:
    from vidlift.api import Scene, export, lift, load, run

__all__ = ["Scene", "VidliftError", "export", "lift", "load", "run"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `vidlift --help` doesn't wait for NumPy, OpenCV and FFmpeg.
    if name in __all__:
        return getattr(import_module("vidlift.api"), name)
    raise AttributeError(f"module 'vidlift' has no attribute {name!r}")
