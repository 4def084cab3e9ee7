"""What an input gives: facts about its frames, and the 2D poses of a keypoint file."""

from dataclasses import dataclass, field

from vidlift.core.arrays import Floats, Ints
from vidlift.core.camera import Box, Camera, long_side_px
from vidlift.core.meta import ResultWarning
from vidlift.core.settings import Settings


@dataclass(frozen=True)
class VideoInfo:
    """The frames that were read from a video, or that a keypoint file describes."""

    width_px: int
    height_px: int
    fps: float
    times_s: Floats  # (frames,), one for each frame from the first.
    warnings: tuple[ResultWarning, ...] = ()
    focal_px: float | None = None  # From the file's metadata.
    picture_px: Box | None = None  # The part of the frame between black bars, if it has any.

    def camera(self, settings: Settings) -> Camera:
        size_px = self.width_px, self.height_px
        given_px = settings.focal_px(long_side_px(*size_px, self.picture_px))
        return Camera.of_picture(*size_px, given_px, self.focal_px, self.picture_px)


@dataclass(frozen=True)
class Detections:
    """2D poses from a file, before they are linked into tracks."""

    frame: Ints  # (poses,)
    keypoints: Floats  # (poses, points, 3): pixels and a confidence, for the points of `DETECTED`.
    frames: int  # Including those with nobody in them.
    identity: Ints | None = None  # (poses,), if the detector tracked people.
    stated: dict[str, float] = field(default_factory=dict)  # Any of fps, width, height and focal.
    times_s: Floats | None = None  # (frames,), where they are uneven.
    cuts: tuple[int, ...] = ()  # The first frame of each shot but the first.
    is_normalized: bool = False  # Whether x and y are still fractions of the picture's sides.
    guesses_unseen: bool = False  # Whether joints beyond the picture may have full confidence.
