"""What is known of an input's frames."""

from dataclasses import dataclass

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.settings import Settings


@dataclass(frozen=True)
class Footage:
    """The frames that were read: of a video, or those a keypoint file stands for."""

    width_px: int
    height_px: int
    fps: float
    times_s: Floats
    """(frames,), one for each frame from the first."""
    warnings: tuple[str, ...] = ()
    focal_px: float | None = None
    """From the file's metadata."""

    def camera(self, settings: Settings) -> Camera:
        return Camera.of_picture(self.width_px, self.height_px, settings.focal, self.focal_px)
