"""Thumbnails, and how two or three of them relate."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.video.picture import Picture

SIDE_PX, MAX_SHIFT_PX, BLOCK_PX = 48, 6, 6
BLANK_CONTRAST = 1.5
OTHER_PICTURE, OTHER_DETAIL = 0.6, 0.45  # Correlations.
MIN_BLOCK_CONTRAST, KEPT_BLOCK_CHANGE, MIN_SHARE_KEPT = 4, 0.3, 0.25
LOGO_BLOCKS = 6  # So many may stay across a cut.
MIN_BLEND_SHARE = 0.3


@dataclass(frozen=True)
class Thumbnail:
    frame: int
    time_s: float
    colour: Image
    grey: Floats

    @classmethod
    def of(cls, frame: int, time_s: float, picture: Picture) -> "Thumbnail":
        sampled = picture.sampled(3 * SIDE_PX, 3 * SIDE_PX)
        colour = np.asarray(
            cv2.resize(sampled, (SIDE_PX,) * 2, interpolation=cv2.INTER_AREA), np.uint8
        )
        return cls(frame, time_s, colour, cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY).astype("f4"))

    @property
    def is_blank(self) -> bool:
        return bool(self.grey.std() < BLANK_CONTRAST)


def likeness(first: Thumbnail, second: Thumbnail) -> float:
    """The correlation at the best shift."""
    middle = second.grey[MAX_SHIFT_PX:-MAX_SHIFT_PX, MAX_SHIFT_PX:-MAX_SHIFT_PX]
    # OpenCV gives 1 for a flat template.
    parts = [part for part in (second.grey, middle) if part.std() > 0.01]
    matches = (cv2.matchTemplate(first.grey, part, cv2.TM_CCOEFF_NORMED).max() for part in parts)
    return float(max(matches, default=0))


def _without_bars(*pair: Thumbnail) -> list[Thumbnail]:
    """Bars around a video would make any two of its pictures alike."""
    greys = np.stack([picture.grey for picture in pair])
    rows, columns = (np.flatnonzero(greys.std((0, axis)) > BLANK_CONTRAST) for axis in (2, 1))
    if min(len(rows), len(columns)) < BLOCK_PX:
        return list(pair)
    inner = greys[:, rows[1] : rows[-1], columns[1] : columns[-1]]
    return [replace(pair[0], grey=cv2.resize(grey, (SIDE_PX,) * 2).astype("f4")) for grey in inner]


def are_unrelated(first: Thumbnail, second: Thumbnail) -> bool:
    """False if they are alike, or if something has only come to cover a part of the picture."""
    first, second = _without_bars(first, second)
    blocks = np.stack([first.grey, second.grey]).reshape(
        2, -1, BLOCK_PX, SIDE_PX // BLOCK_PX, BLOCK_PX
    )
    contrast = blocks.std((2, 4)).min(0)
    kept = np.abs(blocks[0] - blocks[1]).mean((1, 3)) < KEPT_BLOCK_CHANGE * contrast
    detailed = contrast > MIN_BLOCK_CONTRAST
    partly_kept = (kept & detailed).sum() > max(MIN_SHARE_KEPT * detailed.sum(), LOGO_BLOCKS)
    # Any two views with sky above and ground below are alike, but not in their detail.
    details = (replace(p, grey=p.grey - cv2.blur(p.grey, (9, 9))) for p in (first, second))
    return not partly_kept and likeness(*details) < OTHER_DETAIL


def unblended_share(before: Thumbnail, middle: Thumbnail, after: Thumbnail) -> float:
    """How much of a picture is not a mix of two unlike others; 1 if it is no such mix."""
    pictures = np.stack([picture.grey.ravel() for picture in (before, after, middle)])
    pictures -= pictures.mean(1, keepdims=True)
    products = pictures @ pictures.T + np.eye(3)
    ends, with_middle = products[:2, :2], products[:2, 2]
    if ends[0, 1] > OTHER_PICTURE * np.sqrt(ends[0, 0] * ends[1, 1]):
        return 1.0
    weights = np.linalg.solve(ends, with_middle)
    parts = weights * np.sqrt(ends.diagonal())
    if parts.min() <= MIN_BLEND_SHARE * abs(parts).sum():
        return 1.0
    return float(np.sqrt(max(1 - weights @ with_middle / products[2, 2], 0)))
