"""A region of a picture, cut out as a network takes it."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.geometry import OUTWARDS, UNIT_SQUARE, box_around, rotated_2d
from vidlift.detection.tuning import DETECTING
from vidlift.video.picture import Picture

STRIDE_PX = 32  # YOLO-pose's input sides are multiples of this.
PADDING_GREY = 114  # What it saw around pictures in training.


class Roi(NamedTuple):
    """A region of interest: the square that the landmark network sees."""

    centre_px: Floats
    up_px: Floats  # From the centre to the middle of the edge above the head.


@dataclass(frozen=True, eq=False)
class CropRequest:
    """A region of a picture to search, and at what size."""

    picture: Picture
    region_px: Floats  # (2, 2) corners in the rotated picture; it may reach beyond the picture.
    long_side_px: int
    rotation_rad: float = 0.0  # The picture is first rotated about its origin by this angle.
    close_up: bool = False  # Whether somebody fills it, so that small figures may be overlooked.

    @classmethod
    def whole(cls, picture: Picture, long_side_px: int, rotation_rad: float = 0.0) -> "CropRequest":
        region_px = box_around(rotated_2d(UNIT_SQUARE * picture.size_px, rotation_rad))
        return cls(picture, region_px, long_side_px, rotation_rad)

    def cuts_off(self, box_px: Floats) -> bool:
        """Whether a box reaches an edge of this upright region that is not the picture's."""
        slack_px = DETECTING.edge_fraction * np.ptp(self.region_px, axis=0).max()
        inner = (self.region_px > 1) & (self.region_px < self.picture.size_px - 1)
        return bool((inner & ((self.region_px - box_px) * OUTWARDS < slack_px)).any())

    @property
    def area_px(self) -> float:
        size_px = self.region_px[1] - self.region_px[0]
        return self.long_side_px**2 * size_px.min() / size_px.max()


class Crop(NamedTuple):
    image: Image
    origin_px: Floats
    steps_px: Floats  # (2, 2), as rows: one pixel of the crop along x and along y, in the picture.

    @property
    def rgb(self) -> Image:
        return np.asarray(cv2.cvtColor(self.image, cv2.COLOR_BGR2RGB), np.uint8)

    def to_picture(self, points_px: Floats) -> Floats:
        return self.origin_px + points_px @ self.steps_px


def _canvas_size(size_px: Floats) -> tuple[int, int]:
    """One of a few sizes, most of them tall, since a back end prepares each size anew."""
    width, height = np.ceil(size_px / STRIDE_PX - 1e-6).astype(int).tolist()
    long, short = max(width, height), min(width, height)
    short = max(short, long // 2, 3)
    if width > height or (short > 3 and 3 * short > 2 * long):
        short += short % 2
    long_px, short_px = STRIDE_PX * long, STRIDE_PX * min(short, long)
    return (long_px, short_px) if width > height else (short_px, long_px)


def cut(request: CropRequest) -> Crop:
    rotation_rad = request.rotation_rad
    first_px, last_px = box_around(rotated_2d(UNIT_SQUARE * request.picture.size_px, rotation_rad))
    low_px = request.region_px[0].clip(first_px, last_px - 1)
    high_px = request.region_px[1].clip(low_px + 1, last_px)
    step_px = (high_px - low_px).max() / request.long_side_px
    size = _canvas_size((high_px - low_px) / step_px)
    origin_px, steps_px = (rotated_2d(px, -rotation_rad) for px in (low_px, step_px * np.eye(2)))
    image = request.picture.region(origin_px, steps_px, size, PADDING_GREY)
    return Crop(image, origin_px, steps_px)


def cut_roi(picture: Picture, roi: Roi, side_px: int) -> Crop:
    """With the body upright, and black past the picture's edges, as BlazePose was trained."""
    up_x, up_y = roi.up_px
    steps_px = np.array([(-up_y, up_x), (-up_x, -up_y)]) * 2 / side_px
    origin_px = roi.centre_px - steps_px.sum(0) * side_px / 2
    return Crop(picture.region(origin_px, steps_px, (side_px, side_px), 0), origin_px, steps_px)
