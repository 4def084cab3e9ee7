"""A decoded frame in the codec's own planes. Only the parts asked for are scaled and converted."""

from dataclasses import dataclass, replace
from functools import cache

import av
import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image, Plane
from vidlift.core.camera import Box
from vidlift.core.geometry import UNIT_SQUARE

FLIP_CODES = {(True, False): 1, (False, True): 0, (True, True): -1}
# The weights of red and blue in brightness, by FFmpeg's number for the colour space.
BT_601, BT_709, BT_2020 = (0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)
LUMA_WEIGHTS = {1: BT_709, 7: BT_709, 9: BT_2020, 10: BT_2020}
PQ, HLG = 16, 18  # FFmpeg's numbers for the two transfer curves of ITU-R BT.2100.
WHITE_NITS, HLG_PEAK_NITS = 203, 1000  # By BT.2408.
KNEE = 0.6  # Light above this fraction of white is compressed into the remaining range.
GAMMA = 2.4
# BT.2020's primaries to BT.709's, in BGR order. Meant for linear light, it is near enough.
TO_BT_709 = np.array([[1.119, -0.101, -0.018], [-0.008, 1.133, -0.125], [-0.073, -0.588, 1.661]])


@cache
def bgr_from_yuv(colour_space: int, full_range: bool) -> Floats:
    """(3, 4), with the offset last."""
    red, blue = LUMA_WEIGHTS.get(colour_space, BT_601)
    luma = np.array([blue, 1 - red - blue, red])
    yuv = np.array([luma, ((1, 0, 0) - luma) / (2 - 2 * blue), ((0, 0, 1) - luma) / (2 - 2 * red)])
    matrix = np.linalg.inv(yuv) * (1 if full_range else 255 / np.array([219, 224, 224]))
    return np.column_stack([matrix, -matrix @ (0 if full_range else 16, 128, 128)])


@cache
def _tone_curve(transfer: int) -> Plane:
    signal = np.linspace(0, 1, 256)
    if transfer == PQ:
        root = signal ** (1 / 78.84375)
        nits = 1e4 * ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** 6.277394636
    else:
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = HLG_PEAK_NITS * np.where(signal <= 0.5, signal**2 / 3, upper) ** 1.2
    light = nits / WHITE_NITS
    light = np.minimum(light, KNEE) + (1 - KNEE) * np.tanh((light - KNEE).clip(0) / (1 - KNEE))
    return np.round(255 * light ** (1 / GAMMA)).astype(np.uint8)


def to_standard_range(image: Image, transfer: int) -> Image:
    """Tone maps HDR, since the detector expects standard range and every screen shows it."""
    if transfer not in (PQ, HLG):
        return image
    return np.asarray(cv2.transform(cv2.LUT(image, _tone_curve(transfer)), TO_BT_709))


def planes_of(frame: av.VideoFrame) -> list[Plane]:
    """Views of an 8-bit planar frame's own memory."""
    return [
        np.ndarray(
            (plane.height, plane.width), np.uint8, memoryview(plane), strides=(plane.line_size, 1)
        )
        for plane in frame.planes
    ]


@dataclass(frozen=True)
class Orientation:
    """How a stored picture is shown: transposed, and then flipped across and down."""

    transpose: bool = False
    flip: tuple[bool, bool] = False, False

    def show(self, stored: np.ndarray) -> np.ndarray:
        image = cv2.transpose(stored) if self.transpose else stored
        return cv2.flip(image, FLIP_CODES[self.flip]) if any(self.flip) else image

    def stored_size(self, width: int, height: int) -> tuple[int, int]:
        return (height, width) if self.transpose else (width, height)

    def stored_position(self, shown: Floats) -> Floats:
        """For points (n, 2) given as fractions of the picture's sides."""
        return np.where(self.flip, 1 - shown, shown)[:, :: -1 if self.transpose else 1]


def _warped(plane: Plane, corners_px: Floats, size: tuple[int, int], outside: float) -> Plane:
    """The parallelogram with those corners, in the order of `UNIT_SQUARE`, at that size."""
    steps_px = (corners_px[[2, 1]] - corners_px[0]) / np.array(size)[:, None]
    step_px = np.abs(np.linalg.det(steps_px)) ** 0.5
    # Interpolation alone would skip pixels when it shrinks by more than two.
    halvings = max(int(np.ceil(np.log2(min(step_px, *plane.shape)) - 1.001)), 0)
    block, last = 1 << halvings, np.array(plane.shape[::-1]) >> halvings
    low = (corners_px.min(0) // block - 1).clip(0, last - 1).astype(int)
    high = (corners_px.max(0) // block + 2).clip(low + 1, last).astype(int)
    part: np.ndarray = plane[block * low[1] : block * high[1], block * low[0] : block * high[0]]
    for _ in range(halvings):
        part = cv2.resize(part, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    # OpenCV counts from the first pixel's centre, and vidlift from its corner.
    first_px = (corners_px[0] + steps_px.sum(0) / 2) / block - low - 0.5
    to_part = np.column_stack([steps_px.T / block, first_px])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(part, to_part, size, flags=flags, borderValue=[outside]))


@dataclass(frozen=True, eq=False)
class Picture:
    """Every size and position here is in the picture as a player shows it."""

    width_px: int
    height_px: int
    _planes: list[Plane]
    _bgr_from_yuv: Floats
    _orientation: Orientation
    _transfer: int = 0

    @property
    def size_px(self) -> Floats:
        return np.array([self.width_px, self.height_px], float)

    def cropped(self, box_px: Box) -> "Picture":
        left, top, right, bottom = box_px
        corners = self._orientation.stored_position(np.reshape(box_px, (2, 2)) / self.size_px)

        def crop(plane: Plane) -> Plane:
            low, high = (np.sort(corners, 0) * plane.shape[::-1]).round().astype(int)
            return plane[low[1] : high[1], low[0] : high[0]]

        planes = list(map(crop, self._planes))
        return replace(self, width_px=right - left, height_px=bottom - top, _planes=planes)

    def _coloured(self, planes: list[np.ndarray]) -> Image:
        image = np.asarray(cv2.transform(cv2.merge(planes), self._bgr_from_yuv), np.uint8)
        return to_standard_range(image, self._transfer)

    def region(
        self, origin_px: Floats, steps_px: Floats, size: tuple[int, int], grey: int
    ) -> Image:
        """An image whose (x, y) is at `origin_px + (x, y) @ steps_px`, and grey past the edges."""
        corners_px = origin_px + (UNIT_SQUARE * size) @ steps_px
        corners = self._orientation.stored_position(corners_px / self.size_px)
        gain, offset = self._bgr_from_yuv[0, 0], self._bgr_from_yuv[0] @ (0, 128, 128, 1)
        outsides = (grey - offset) / gain, 128, 128
        pairs = zip(self._planes, outsides, strict=True)
        return self._coloured([_warped(p, corners * p.shape[::-1], size, v) for p, v in pairs])

    def sampled(self, width: int, height: int) -> Image:
        """The whole picture at a small size. For speed, the pixels in between are skipped."""
        size = self._orientation.stored_size(width, height)
        return self._orientation.show(self._coloured([cv2.resize(p, size) for p in self._planes]))

    def small_grey(self, max_side_px: int) -> tuple[Plane, float]:
        """The brightness, halved until it fits `max_side_px`, and the factor that it shrank by."""
        grey, scale = np.asarray(self._planes[0]), 1
        while max(self.width_px, self.height_px) > max_side_px * scale:
            grey, scale = np.asarray(cv2.pyrDown(grey)), 2 * scale
        size = self._orientation.stored_size(*np.ceil(self.size_px / scale).astype(int).tolist())
        if size != grey.shape[::-1]:  # The pixels aren't square.
            grey = np.asarray(cv2.resize(grey, size))
        return self._orientation.show(grey), scale
