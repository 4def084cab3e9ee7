"""What is known of an input's frames."""

from dataclasses import dataclass

from vidlift.core.arrays import Floats
from vidlift.core.camera import Box, Camera, long_side_px
from vidlift.core.meta import ResultWarning
from vidlift.core.settings import Settings


@dataclass(frozen=True)
class VideoInfo:
    """The frames that were read from a video, or that a keypoint file describes."""

    width_px: int
    height_px: int
    fps: float
    times_s: Floats
    """(frames,), one for each frame from the first."""
    warnings: tuple[ResultWarning, ...] = ()
    focal_px: float | None = None
    """From the file's metadata."""
    picture_px: Box | None = None
    """The part of the frame between black bars, if it has any."""

    def camera(self, settings: Settings) -> Camera:
        size_px = self.width_px, self.height_px
        given_px = settings.focal_px(long_side_px(*size_px, self.picture_px))
        return Camera.of_picture(*size_px, given_px, self.focal_px, self.picture_px)
