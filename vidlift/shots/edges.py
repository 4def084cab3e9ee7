"""The straight edges in a picture's background."""

import cv2
import numpy as np

from vidlift.core.arrays import Floats
from vidlift.shots.background import LONG_SIDE_PX
from vidlift.video.bars import between_bars
from vidlift.video.picture import Picture

SHORTEST_EDGE = 0.03  # Of the picture's long side.
MAX_EDGES = 250
BORDER_SHARE = 0.9  # An exactly level or upright edge of this length is a border around the video.


def find_edges(picture: Picture, boxes_px: list[Floats]) -> Floats:
    """(edges, 2 ends, 2), outside the boxes and between any black bars."""
    inside_px = between_bars(picture)
    small_grey, scale = picture.cropped(inside_px).small_grey(LONG_SIDE_PX)
    lines = cv2.createLineSegmentDetector().detect(small_grey)[0]
    ends_px = np.array(inside_px[:2], np.float32) + scale * (
        np.zeros((0, 2, 2), np.float32) if lines is None else lines.reshape(-1, 2, 2)
    )
    size_px, spans_px = scale * np.array(small_grey.shape[::-1]), np.ptp(ends_px, axis=1)
    length_px, middles_px = np.linalg.norm(spans_px, axis=1), ends_px.mean(1)
    kept = length_px > SHORTEST_EDGE * size_px.max()
    kept &= (spans_px.min(1) > scale / 2) | (spans_px < BORDER_SHARE * size_px).all(1)
    for low_px, high_px in boxes_px:
        kept &= ((middles_px < low_px) | (middles_px > high_px)).any(1)
    return ends_px[kept][np.argsort(-length_px[kept])[:MAX_EDGES]]
