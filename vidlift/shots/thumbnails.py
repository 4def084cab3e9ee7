"""Thumbnails, and the comparisons between them that find cuts and dissolves."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.shots.tuning import THUMBS
from vidlift.video.picture import Picture

SIZE = THUMBS.side_px, THUMBS.side_px


@dataclass(frozen=True)
class Thumbnail:
    frame: int
    time_s: float
    colour: Image
    grey: Floats

    @classmethod
    def of(cls, frame: int, time_s: float, picture: Picture) -> "Thumbnail":
        sampled = picture.sampled(3 * THUMBS.side_px, 3 * THUMBS.side_px)
        colour = np.asarray(cv2.resize(sampled, SIZE, interpolation=cv2.INTER_AREA), np.uint8)
        return cls(frame, time_s, colour, cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY).astype("f4"))

    @property
    def is_blank(self) -> bool:
        return bool(self.grey.std() < THUMBS.blank_contrast)


def similarity(first: Thumbnail, second: Thumbnail) -> float:
    """The correlation at the best shift."""
    inner = slice(THUMBS.max_shift_px, -THUMBS.max_shift_px)
    # OpenCV gives 1 for a flat template.
    parts = [part for part in (second.grey, second.grey[inner, inner]) if part.std() > 0.01]
    matches = (cv2.matchTemplate(first.grey, part, cv2.TM_CCOEFF_NORMED).max() for part in parts)
    return float(max(matches, default=0))


def _without_bars(*pair: Thumbnail) -> list[Thumbnail]:
    """Bars around a video would make any two of its pictures alike."""
    greys = np.stack([picture.grey for picture in pair])
    rows, columns = (np.flatnonzero(greys.std((0, a)) > THUMBS.blank_contrast) for a in (2, 1))
    if min(len(rows), len(columns)) < THUMBS.block_px:
        return list(pair)
    inner = greys[:, rows[1] : rows[-1], columns[1] : columns[-1]]
    return [replace(pair[0], grey=cv2.resize(grey, SIZE).astype("f4")) for grey in inner]


def are_unrelated(first: Thumbnail, second: Thumbnail) -> bool:
    """False if they are alike, or if something has only come to cover a part of the picture."""
    first, second = _without_bars(first, second)
    size, count = THUMBS.block_px, THUMBS.side_px // THUMBS.block_px
    blocks = np.stack([first.grey, second.grey]).reshape(2, count, size, count, size)
    contrast = blocks.std((2, 4)).min(0)
    unchanged = np.abs(blocks[0] - blocks[1]).mean((1, 3)) < THUMBS.max_block_change * contrast
    detailed = contrast > THUMBS.min_block_contrast
    allowed = max(THUMBS.min_unchanged_fraction * detailed.sum(), THUMBS.logo_blocks)
    partly_unchanged = (unchanged & detailed).sum() > allowed
    # Any two views with sky above and ground below are alike, but not in their detail.
    details = (replace(p, grey=p.grey - cv2.blur(p.grey, (9, 9))) for p in (first, second))
    return not partly_unchanged and similarity(*details) < THUMBS.other_detail_correlation


def blend_residual(before: Thumbnail, middle: Thumbnail, after: Thumbnail) -> float:
    """The fraction of `middle` that is no mix of the other two; 1 if those are alike."""
    pictures = np.stack([picture.grey.ravel() for picture in (before, after, middle)])
    pictures -= pictures.mean(1, keepdims=True)
    products = pictures @ pictures.T + np.eye(3)
    ends, with_middle = products[:2, :2], products[:2, 2]
    if ends[0, 1] > THUMBS.other_correlation * np.sqrt(ends[0, 0] * ends[1, 1]):
        return 1.0
    weights = np.linalg.solve(ends, with_middle)
    parts = weights * np.sqrt(ends.diagonal())
    if parts.min() <= THUMBS.min_blend_fraction * abs(parts).sum():
        return 1.0
    return float(np.sqrt(max(1 - weights @ with_middle / products[2, 2], 0)))
