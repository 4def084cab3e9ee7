"""Where to look for people who are not yet being followed."""

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.stages.crop import Look
from vidlift.stages.sampling import Sample

SCAN_SIDE_PX = 640
# The detector overlooks people under about 90 pixels tall, so distant ones need a finer scan.
FINE_SCAN_SIDE_PX = 1280
FINE_SCAN_EVERY_S = 4.0
MOST_ENLARGEMENT = 2
CLOSE_SHOT_SHARE = 0.2  # Somebody's size, as a share of the picture's long side.

# Between fine scans, what stirred gets a fine look of its own. Sizes are in cells of the picture.
CELLS = 160  # Along its long side.
STIR_GREY_LEVELS = 14
LEAST_STIR_CELLS = 8
MOST_STIRRED_SHARE = 0.25  # With more, it is the camera that moved.
MOST_STIRS, STIR_SIDE_PX = 2, 256


class Scanner:
    def __init__(self) -> None:
        self._fine_scan_due_s = 0.0
        self._cells: np.ndarray | None = None
        self._boxes_px: list[Floats] = []

    def _stirs_px(self, image: Image, boxes_px: list[Floats]) -> Floats:
        """The middles of the largest changes since the last scan that are nobody known."""
        cell_px = max(image.shape) / CELLS
        size = np.maximum(np.round(np.array(image.shape[1::-1]) / cell_px), 1).astype(int)
        grey = cv2.cvtColor(cv2.resize(image, (2 * size).tolist()), cv2.COLOR_BGR2GRAY)
        before, known_px = self._cells, self._boxes_px + boxes_px
        self._cells, self._boxes_px = cv2.resize(grey, size.tolist()), boxes_px
        if before is None:
            return np.zeros((0, 2))
        stirred = (cv2.absdiff(self._cells, before) > STIR_GREY_LEVELS).astype(np.uint8)
        known = np.zeros(stirred.shape, bool)
        for box_px in known_px:
            (left, top), (right, bottom) = (box_px / cell_px).clip(0).astype(int)
            known[top : bottom + 1, left : right + 1] = True
        if stirred[~known].sum() > MOST_STIRRED_SHARE * stirred.size:
            return np.zeros((0, 2))
        stirred = np.asarray(cv2.morphologyEx(stirred, cv2.MORPH_CLOSE, np.ones((3, 3))))
        _, labels, stats, middles = cv2.connectedComponentsWithStats(stirred)
        # What reaches a known person is their limb, or their shadow.
        stats[labels[known].astype(int)] = 0
        areas = stats[1:, cv2.CC_STAT_AREA]
        largest = np.argsort(-areas)[:MOST_STIRS]
        return cell_px * middles[1:][largest[areas[largest] >= LEAST_STIR_CELLS]]

    def looks(self, sample: Sample, largest_px: float, boxes_px: list[Floats]) -> list[Look]:
        """For a frame whose known people are in those boxes, the largest of that size."""
        whole_px = np.array([(0, 0), sample.image.shape[1::-1]])
        scan = Look(sample.image, whole_px, SCAN_SIDE_PX)
        fine_px = min(FINE_SCAN_SIDE_PX, MOST_ENLARGEMENT * whole_px.max())
        if fine_px <= SCAN_SIDE_PX:
            return [scan]
        stirs_px = self._stirs_px(sample.image, boxes_px)
        wide_shot = largest_px <= CLOSE_SHOT_SHARE * whole_px.max()
        if wide_shot or sample.time_s >= self._fine_scan_due_s:
            self._fine_scan_due_s = sample.time_s + FINE_SCAN_EVERY_S
            return [Look(sample.image, whole_px, fine_px), scan]
        half_px = STIR_SIDE_PX / fine_px * whole_px.max() / 2
        middles_px = stirs_px.clip(half_px, np.maximum(whole_px[1] - half_px, half_px))
        regions_px = middles_px[:, None] + [[-half_px], [half_px]]
        return [scan, *(Look(sample.image, region_px, STIR_SIDE_PX) for region_px in regions_px)]
