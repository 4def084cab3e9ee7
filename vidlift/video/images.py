"""A folder of numbered images, as a video."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from pathlib import Path

import av
import numpy as np

from vidlift.core.errors import InputError, NoInputError
from vidlift.system.limits import check_length, check_picture
from vidlift.system.numbered import IMAGE_SUFFIXES, only_series, sha256_of_series
from vidlift.video.frame import Display
from vidlift.video.reader import SAFE_OPTIONS, Decoded, Video


def _decode(path: Path) -> tuple[av.VideoFrame, Display] | None:
    try:
        # Given a name, FFmpeg would take a percent sign in it for a pattern.
        with path.open("rb") as file, av.open(file, "r", "image2pipe", SAFE_OPTIONS) as container:
            frame = next(container.decode(video=0))
    except (av.FFmpegError, OSError, StopIteration, ValueError):
        return None
    return frame, Display.of(frame, Fraction(1))


class ImageFolder(Video):
    """If the images' numbers mostly step evenly, they give the times, so a gap shifts nothing."""

    def __init__(self, path: Path, fps: float | None) -> None:
        self.path, self._series = path, only_series(path, IMAGE_SUFFIXES)
        if not fps:
            raise NoInputError(f"{path}: images state no frame rate; give --fps")
        self.fps = Fraction(fps)
        steps = np.diff(list(self._series))
        step = steps.min(initial=np.iinfo(np.int64).max)
        steps = steps / step if 2 * (steps == step).sum() >= len(steps) else np.ones(len(steps))
        self._image_times_s = np.r_[0, steps.cumsum()] / fps
        self.declared_frames = len(self._series)
        check_length(path, self.declared_frames, self._image_times_s[-1])
        if not (decoded := next(filter(None, map(_decode, self._series.values())), None)):
            raise InputError(f"{path}: none of its images can be decoded")
        self.width_px, self.height_px = decoded[1].size_px
        check_picture(path, self.width_px, self.height_px)

    @cached_property
    def sha256(self) -> str:
        return sha256_of_series(self._series)

    def _timed(self, rough: bool) -> Iterator[Decoded]:
        origin_s = None
        for path, time_s in zip(self._series.values(), self._image_times_s.tolist(), strict=True):
            if not (decoded := _decode(path)):
                self._damaged = True
            elif decoded[1].size_px != (self.width_px, self.height_px):
                raise InputError(f"{path}: its size differs from that of the images before it")
            else:
                origin_s = time_s if origin_s is None else origin_s
                yield time_s - origin_s, *decoded


def open_video(path: Path, fps: float | None = None) -> Video:
    return ImageFolder(path, fps) if path.is_dir() else Video(path, fps)
