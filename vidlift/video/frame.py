"""A decoded frame, and how to convert it to what a player shows."""

from dataclasses import dataclass
from fractions import Fraction

import av
import cv2
import numpy as np
from av.sidedata.sidedata import Type as SideDataType
from av.video.reformatter import VideoReformatter

from vidlift.core.arrays import Image
from vidlift.video.hdr import to_standard_range
from vidlift.video.picture import PLANAR_FORMATS, Orientation, Picture


@dataclass(frozen=True)
class Display:
    size_px: tuple[int, int]
    orientation: Orientation
    field: int
    """The first row of the earlier field, in frames that are interlaced."""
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

    def _rows(self, frame: av.VideoFrame) -> slice:
        """One field of an interlaced frame, since its two fields show different moments."""
        is_woven = frame.interlaced_frame and frame.height > 4
        return slice(self.field, None, 2) if is_woven else slice(None)

    def picture(self, frame: av.VideoFrame) -> Picture:
        rows = self._rows(frame)
        if frame.format.name not in PLANAR_FORMATS:
            planar = "yuv444p" if rows.step else "yuv420p"  # Halving would mix the fields' colours.
            frame = self.reformatter.reformat(frame, format=planar, threads=1)
        return Picture.of(frame, self.size_px, self.orientation, rows)

    def image(self, frame: av.VideoFrame) -> Image:
        orientation, rows, transfer = self.orientation, self._rows(frame), frame.color_trc
        if orientation.transpose and frame.format.name in PLANAR_FORMATS and not rows.step:
            frame, orientation = orientation.show_planes(frame), Orientation()
        width, height = size = orientation.stored_size(*self.size_px)
        if rows.step:
            height = frame.height
        stored = self.reformatter.reformat(frame, width, height, "bgr24", threads=1).to_ndarray()
        shown = orientation.show(cv2.resize(stored[rows], size) if rows.step else stored)
        return to_standard_range(shown, transfer)


@dataclass(frozen=True)
class Frame:
    """Nothing is converted until it is asked for, since the detector skips most frames."""

    index: int
    time_s: float
    _decoded: av.VideoFrame
    _display: Display

    def picture(self) -> Picture:
        return self._display.picture(self._decoded)

    def image(self) -> Image:
        return self._display.image(self._decoded)
