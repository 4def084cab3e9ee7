"""3D human motion from ordinary video: `vidlift.run`, `vidlift.lift` and `vidlift.load`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from vidlift.core.errors import VidliftError

if TYPE_CHECKING:
    from vidlift.api import Scene, lift, load, run

__all__ = ["Scene", "VidliftError", "lift", "load", "run"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `vidlift --help` doesn't wait for NumPy, OpenCV and FFmpeg.
    if name in __all__:
        return getattr(import_module("vidlift.api"), name)
    raise AttributeError(f"module 'vidlift' has no attribute {name!r}")
