"""Where to search for people who have no track yet: mostly where the picture has changed."""

import cv2
import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS
from vidlift.core.settings import Quality
from vidlift.detection.crops import CropRequest
from vidlift.tracking.tuning import SCANNING
from vidlift.video.picture import Picture
from vidlift.video.sampling import Sample

SCAN_SIDE_PX = 640  # The size at which the person detector was trained.
ROTATIONS_RAD = np.radians([90, -90, 180]).tolist()


def _request_around(picture: Picture, box_px: Floats, scales: tuple[float, float]) -> CropRequest:
    size_px = box_px[1] - box_px[0]
    size_px += 2 * SCANNING.change_margin * size_px.max()
    scale = np.clip(SCANNING.typical_change_side_px / size_px.max(), *scales)
    fitting = (px for px in SCANNING.change_sides_px if px >= scale * size_px.max() - 1)
    half_px = np.minimum(next(fitting, SCANNING.fine_side_px) / scale, picture.size_px) / 2
    middle_px = box_px.mean(0).clip(half_px, picture.size_px - half_px)
    side_px = max(round(2 * scale * half_px.max()), 1)
    return CropRequest(picture, middle_px + half_px * OUTWARDS, side_px)


class Scanner:
    def __init__(self, quality: Quality) -> None:
        self._quality = quality
        self._cells: np.ndarray | None = None  # The last scan's picture, coarsely.
        self._known_px: list[Floats] = []
        self._fine_s, self._fine_after_s = -np.inf, SCANNING.max_fine_step_s
        self._next_rotated_s, self._has_changed = -np.inf, True
        self.saw_change = False  # Whether the picture has ever changed outside the known people.

    def _changed_boxes(self, picture: Picture, known_px: list[Floats]) -> list[Floats]:
        """Boxes around what changed since the last call, outside those of known people."""
        cell_px = picture.size_px.max() / SCANNING.cells
        size = np.maximum(np.round(picture.size_px / cell_px), 1).astype(int)
        grey = cv2.cvtColor(picture.sampled(*(2 * size).tolist()), cv2.COLOR_BGR2GRAY)
        before, ignored_px = self._cells, self._known_px + known_px
        self._cells, self._known_px = cv2.resize(grey, size.tolist()), known_px
        if before is None:
            return []
        contrast = SCANNING.change_contrast * self._cells.std()
        min_change = np.clip(contrast, *SCANNING.change_grey_levels)
        changed = (cv2.absdiff(self._cells, before) > min_change).astype(np.uint8)
        for box_px in ignored_px:
            (left, top), (right, bottom) = (box_px / cell_px).clip(0).astype(int)
            changed[top : bottom + 1, left : right + 1] = 0
        joined = cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones((SCANNING.joining_cells,) * 2))
        stats = cv2.connectedComponentsWithStats(joined)[2][1:]
        stats = stats[stats[:, cv2.CC_STAT_AREA] >= SCANNING.min_change_cells]
        return list(cell_px * stats[:, :4].reshape(-1, 2, 2).cumsum(1))

    def requests(
        self, sample: Sample, largest_px: float, known_px: list[Floats], others_px: list[Floats]
    ) -> list[CropRequest]:
        """The regions to scan. Known people are in `known_px`, and others may be in `others_px`."""
        picture, is_first = sample.picture, self._cells is None
        changed_px = self._changed_boxes(picture, known_px)
        self.saw_change |= bool(changed_px)
        self._has_changed |= bool(changes_px := others_px + changed_px)

        long_px = int(picture.size_px.max())
        fine_px = max(min(SCANNING.fine_side_px, SCANNING.max_enlargement * long_px), SCAN_SIDE_PX)
        scan, fine = CropRequest.whole(picture, SCAN_SIDE_PX), CropRequest.whole(picture, fine_px)
        wide = largest_px <= SCANNING.close_shot_fraction * long_px
        scales = (fine_px if wide else SCAN_SIDE_PX) / long_px, fine_px / long_px
        requests = [_request_around(picture, box_px, scales) for box_px in changes_px]
        area_px = sum(request.area_px for request in requests)
        is_costly = area_px > (2 if wide else 0.9) * scan.area_px
        if is_first or is_costly or len(requests) > SCANNING.max_changes:
            requests = [scan]
            step_s = SCANNING.wide_fine_step_s if wide else SCANNING.close_fine_step_s
            self._fine_after_s = min(self._fine_after_s, step_s)
        wanted = self._quality.fine_scans or (wide and not is_first)
        step_s = self._fine_after_s if wanted else SCANNING.max_fine_step_s
        # If the first scan is coarse and finds nobody large, the next is a fine one.
        if sample.time_s >= self._fine_s + step_s and (wanted or not is_first):
            self._fine_s, self._fine_after_s = sample.time_s, SCANNING.max_fine_step_s
            # Somebody who fills the picture is too large for the fine scan.
            requests = [fine, scan] if wanted and fine_px > SCAN_SIDE_PX else [scan]

        is_empty = not (is_first or known_px)
        if is_empty and self._has_changed and sample.time_s >= self._next_rotated_s:
            self._next_rotated_s, self._has_changed = sample.time_s + SCANNING.rotated_step_s, False
            requests += [CropRequest.whole(picture, SCAN_SIDE_PX, r) for r in ROTATIONS_RAD]
        return requests
