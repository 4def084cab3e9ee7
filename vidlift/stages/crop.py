"""A region of a picture, cut out as the detector's network takes it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.geometry import turned

STRIDE_PX = 32  # The network's input sides are multiples of this.
PADDING_GREY = 114  # What the network saw around pictures in training.
UNIT_SQUARE = np.array([(0.0, 0), (0, 1), (1, 0), (1, 1)])


@dataclass(frozen=True)
class Look:
    """A region of a picture to search, and at what size."""

    image: Image
    region_px: Floats
    """(2, 2) corners in the turned picture; it may reach beyond the picture."""
    long_side_px: int
    mirrored: bool = False
    turn_rad: float = 0.0
    """The picture is first turned about its origin by this."""


@dataclass(frozen=True)
class Crop:
    image: Image
    origin_px: Floats
    steps_px: Floats
    """A crop's point (x, y) is at `origin_px + (x, y) @ steps_px` in the picture."""


def _region(look: Look) -> tuple[Image, Floats]:
    """The region's pixels, and its low corner."""
    picture_px = turned(UNIT_SQUARE * look.image.shape[1::-1], look.turn_rad)
    first, last = picture_px.min(0), picture_px.max(0)
    low = np.clip(np.floor(look.region_px[0]), first, last - 1).astype(int)
    high = np.clip(np.ceil(look.region_px[1]), low + 1, np.ceil(last)).astype(int)
    if not look.turn_rad:
        return look.image[low[1] : high[1], low[0] : high[0]], low
    # OpenCV counts from the first pixel's centre, and vidlift from its corner.
    shift_px = turned(np.full(2, 0.5), look.turn_rad) - 0.5 - low
    to_region = np.column_stack([turned(np.eye(2), look.turn_rad).T, shift_px])
    size_px, grey = (high - low).tolist(), [PADDING_GREY] * 3
    return np.asarray(cv2.warpAffine(look.image, to_region, size_px, borderValue=grey)), low


def cut(look: Look) -> Crop:
    region, corner_px = _region(look)
    size_px = np.array(region.shape[1::-1])
    scale = look.long_side_px / size_px.max()
    width, height = np.maximum(np.round(size_px * scale), 1).astype(int).tolist()
    method = cv2.INTER_AREA if scale < 0.5 else cv2.INTER_LINEAR
    resized = cv2.resize(region, (width, height), interpolation=method)

    canvas_size = [STRIDE_PX * math.ceil(side / STRIDE_PX) for side in (height, width)]
    canvas = np.full((*canvas_size, 3), PADDING_GREY, np.uint8)
    canvas[:height, :width] = cv2.flip(resized, 1) if look.mirrored else resized
    steps_px = np.diag(size_px / (width, height))
    if look.mirrored:
        corner_px, steps_px = corner_px + size_px * (1, 0), steps_px * (-1, 1)
    return Crop(canvas, turned(corner_px, -look.turn_rad), turned(steps_px, -look.turn_rad))
