"""A decoded frame, and how to convert it to what a player shows."""

from dataclasses import dataclass
from fractions import Fraction

import av
import cv2
import numpy as np
from av.sidedata.sidedata import Type as SideDataType
from av.video.reformatter import VideoReformatter

from vidlift.core.arrays import Image
from vidlift.video.picture import Orientation, Picture, bgr_from_yuv, planes_of, to_standard_range

PLANAR_FORMATS = {"yuv420p", "yuvj420p", "yuv444p", "yuvj444p"}  # With a "j", of full range.
FULL_RANGE = 2  # FFmpeg's number for it.


@dataclass(frozen=True)
class Display:
    size_px: tuple[int, int]
    orientation: Orientation
    field: int  # The first row of the earlier field, in frames that are interlaced.
    reformatter: VideoReformatter

    @classmethod
    def of(cls, frame: av.VideoFrame, pixel_aspect: Fraction, field: int = 0) -> "Display":
        tag = frame.side_data.get(SideDataType.DISPLAYMATRIX)
        # FFmpeg's matrix takes the stored (x, y) to the shown (a x + c y, b x + d y).
        a, b, _, c, d = np.frombuffer(bytes(tag), np.int32)[:5].tolist() if tag else (1, 0, 0, 0, 1)
        transpose = abs(b) > abs(a)
        orientation = Orientation(transpose, (c < 0, b < 0) if transpose else (a < 0, d < 0))
        size_px = orientation.stored_size(max(round(frame.width * pixel_aspect), 1), frame.height)
        return cls(size_px, orientation, field, VideoReformatter())


@dataclass(frozen=True)
class Frame:
    """Nothing is converted until it is asked for, since the detector skips most frames."""

    index: int
    time_s: float
    decoded: av.VideoFrame
    display: Display

    def _rows(self) -> slice:
        """One field of an interlaced frame, since its two fields show different moments."""
        is_woven = self.decoded.interlaced_frame and self.decoded.height > 4
        return slice(self.display.field, None, 2) if is_woven else slice(None)

    def picture(self) -> Picture:
        frame, display, rows = self.decoded, self.display, self._rows()
        if frame.format.name not in PLANAR_FORMATS:
            planar = "yuv444p" if rows.step else "yuv420p"  # Halving would mix the fields' colours.
            frame = display.reformatter.reformat(frame, format=planar, threads=1)
        is_full = frame.color_range == FULL_RANGE or "j" in frame.format.name
        planes = [plane[rows] for plane in planes_of(frame)]
        matrix = bgr_from_yuv(frame.colorspace, is_full)
        return Picture(*display.size_px, planes, matrix, display.orientation, frame.color_trc)

    def image(self) -> Image:
        frame, orientation, rows = self.decoded, self.display.orientation, self._rows()
        if orientation.transpose and frame.format.name in PLANAR_FORMATS and not rows.step:
            # Planes are transposed several times faster than colours are.
            frame = av.VideoFrame(frame.height, frame.width, frame.format.name)
            frame.colorspace, frame.color_range = self.decoded.colorspace, self.decoded.color_range
            for plane, source in zip(planes_of(frame), planes_of(self.decoded), strict=True):
                plane[:] = orientation.show(source)
            orientation = Orientation()
        size = orientation.stored_size(*self.display.size_px)
        height = frame.height if rows.step else size[1]
        converted = self.display.reformatter.reformat(frame, size[0], height, "bgr24", threads=1)
        stored = converted.to_ndarray()
        shown = orientation.show(cv2.resize(stored[rows], size) if rows.step else stored)
        return to_standard_range(shown, self.decoded.color_trc)
