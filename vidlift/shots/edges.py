"""The straight edges in a picture's background."""

import cv2
import numpy as np

from vidlift.core.arrays import Floats
from vidlift.shots.tuning import CAMERA, FLOW
from vidlift.video.bars import between_bars
from vidlift.video.picture import Picture


def find_edges(picture: Picture, boxes_px: list[Floats]) -> Floats:
    """(edges, 2 ends, 2), outside the boxes and between any black bars."""
    inside_px = between_bars(picture)
    small_grey, scale = picture.cropped(inside_px).small_grey(FLOW.long_side_px)
    lines = cv2.createLineSegmentDetector().detect(small_grey)[0]
    lines = np.zeros((0, 4), np.float32) if lines is None else lines
    ends_px = np.array(inside_px[:2], np.float32) + scale * lines.reshape(-1, 2, 2)
    size_px, spans_px = scale * np.array(small_grey.shape[::-1]), np.ptp(ends_px, axis=1)
    length_px, centres_px = np.linalg.norm(spans_px, axis=1), ends_px.mean(1)
    kept = length_px > CAMERA.min_edge_fraction * size_px.max()
    kept &= (spans_px.min(1) > scale / 2) | (spans_px < CAMERA.border_fraction * size_px).all(1)
    for low_px, high_px in boxes_px:
        kept &= ((centres_px < low_px) | (centres_px > high_px)).any(1)
    return ends_px[kept][np.argsort(-length_px[kept])[: CAMERA.max_edges]]
