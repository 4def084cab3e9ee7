"""Smooth strokes, shared by both panels."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.colours import Colour, person_colour

WHITE: Colour = (240, 236, 232)
FLOOR: Colour = (80, 63, 53)
INK: Colour = (30, 22, 18)
MUTED: Colour = (170, 155, 145)

FRACTION_BITS = 4  # Whole pixels would make slow movement judder.
MAX_COORDINATE_PX = 20_000  # Keeps OpenCV's fixed-point numbers from overflowing.
HALO_OPACITY = 0.2
FONT = cv2.FONT_HERSHEY_SIMPLEX


@cache
def blend(colour: Colour, other: Colour, fraction: float) -> Colour:
    blue, green, red = (round(a + fraction * (b - a)) for a, b in zip(colour, other, strict=True))
    return blue, green, red


def _fixed(points_px: Floats) -> np.ndarray:
    near_px = np.minimum(np.maximum(points_px, -MAX_COORDINATE_PX), MAX_COORDINATE_PX)
    return (near_px * (1 << FRACTION_BITS)).astype(np.int32)


def lines(image: Image, lines_px: Floats, colour: Colour, width_px: float) -> None:
    """One line (points, 2), or several."""
    fixed, thickness = _fixed(lines_px).reshape(-1, *lines_px.shape[-2:]), max(round(width_px), 1)
    cv2.polylines(image, [*fixed], False, colour, thickness, cv2.LINE_AA, FRACTION_BITS)


def disc(image: Image, centre_px: Floats, colour: Colour, radius_px: float) -> None:
    radius = round(radius_px * (1 << FRACTION_BITS))
    cv2.circle(image, _fixed(centre_px).tolist(), radius, colour, -1, cv2.LINE_AA, FRACTION_BITS)


def halos(image: Image, centres_px: Floats, colours: Sequence[Colour], radii_px: Floats) -> None:
    """See-through discs."""
    low = np.floor((centres_px - radii_px[:, None]).min(0)).clip(0).astype(int)
    high = np.ceil((centres_px + radii_px[:, None]).max(0) + 1).clip(0).astype(int)
    region = image[low[1] : high[1], low[0] : high[0]]
    if region.size:
        layer = region.copy()
        for index in np.argsort(-radii_px):
            disc(layer, centres_px[index] - low, colours[index], radii_px[index])
        cv2.addWeighted(layer, HALO_OPACITY, region, 1 - HALO_OPACITY, 0, dst=region)


def patch(image: Image, corners_px: Floats, colour: Colour) -> None:
    cv2.fillPoly(image, [_fixed(corners_px)], colour, cv2.LINE_AA, FRACTION_BITS)


def text(
    image: Image, words: str, centre_px: Sequence[float] | Floats, colour: Colour, height_px: float
) -> None:
    thickness = max(round(height_px / 12), 1)
    scale = cv2.getFontScaleFromHeight(FONT, max(round(height_px), 8), thickness)
    (width, height), _ = cv2.getTextSize(words, FONT, scale, thickness)
    corner = round(centre_px[0] - width / 2), round(centre_px[1] + 0.4 * height)
    cv2.putText(image, words, corner, FONT, scale, colour, thickness, cv2.LINE_AA)


def badge(image: Image, person: int, centre_px: Floats, radius_px: float) -> None:
    disc(image, centre_px, person_colour(person), radius_px)
    text(image, str(person), centre_px, INK, radius_px * (1.3 if person < 100 else 0.9))
