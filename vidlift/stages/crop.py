"""A region of a picture, cut out as the detector's network takes it."""

from dataclasses import dataclass, replace

import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.geometry import OUTWARDS, UNIT_SQUARE, box_around, turned
from vidlift.video.picture import Picture

STRIDE_PX = 32  # The network's input sides are multiples of this.
PADDING_GREY = 114  # What the network saw around pictures in training.
EDGE_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Look:
    """A region of a picture to search, and at what size."""

    picture: Picture
    region_px: Floats
    """(2, 2) corners in the turned picture; it may reach beyond the picture."""
    long_side_px: int
    mirrored: bool = False
    turn_rad: float = 0.0
    """The picture is first turned about its origin by this."""
    close_up: bool = False
    """Whether it is for somebody who fills it, so that small figures may be overlooked."""

    @classmethod
    def whole(cls, picture: Picture, long_side_px: int, turn_rad: float = 0.0) -> "Look":
        region_px = box_around(turned(UNIT_SQUARE * picture.size_px, turn_rad))
        return cls(picture, region_px, long_side_px, turn_rad=turn_rad)

    def varied(self, enlargement: float, mirrored: bool) -> "Look":
        side_px = round(enlargement * self.long_side_px)
        return replace(self, long_side_px=side_px, mirrored=self.mirrored != mirrored)

    def cuts_off(self, box_px: Floats) -> bool:
        """Whether a box reaches an edge of this upright region that is not the picture's."""
        slack_px = EDGE_SHARE * np.ptp(self.region_px, axis=0).max()
        inner = (self.region_px > 1) & (self.region_px < self.picture.size_px - 1)
        return bool((inner & ((self.region_px - box_px) * OUTWARDS < slack_px)).any())

    @property
    def area_px(self) -> float:
        size_px = self.region_px[1] - self.region_px[0]
        return self.long_side_px**2 * size_px.min() / size_px.max()


@dataclass(frozen=True)
class Crop:
    image: Image
    origin_px: Floats
    steps_px: Floats
    """A crop's point (x, y) is at `origin_px + (x, y) @ steps_px` in the picture."""


def _canvas_size(size_px: Floats) -> tuple[int, int]:
    """One of few, since a back end takes time and memory to prepare each. Most people are tall."""
    width, height = np.ceil(size_px / STRIDE_PX - 1e-6).astype(int).tolist()
    long, short = max(width, height), min(width, height)
    short = max(short, long // 2, 3)
    if width > height or (short > 3 and 3 * short > 2 * long):
        short += short % 2
    long_px, short_px = STRIDE_PX * long, STRIDE_PX * min(short, long)
    return (long_px, short_px) if width > height else (short_px, long_px)


def cut(look: Look) -> Crop:
    first_px, last_px = box_around(turned(UNIT_SQUARE * look.picture.size_px, look.turn_rad))
    low_px = look.region_px[0].clip(first_px, last_px - 1)
    high_px = look.region_px[1].clip(low_px + 1, last_px)
    step_px = (high_px - low_px).max() / look.long_side_px
    size = _canvas_size((high_px - low_px) / step_px)
    steps_px = np.diag([-step_px if look.mirrored else step_px, step_px])
    origin_px = np.array([(high_px if look.mirrored else low_px)[0], low_px[1]])
    origin_px, steps_px = turned(origin_px, -look.turn_rad), turned(steps_px, -look.turn_rad)
    image = look.picture.region(origin_px, steps_px, size, PADDING_GREY)
    return Crop(image, origin_px, steps_px)
