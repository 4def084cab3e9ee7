"""Where to look for people who are not yet followed: mostly where the picture has changed."""

import cv2
import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS
from vidlift.core.quality import Quality
from vidlift.detection.crops import CropRequest
from vidlift.video.picture import Picture
from vidlift.video.sampling import Sample

SCAN_SIDE_PX = 640
# The detector overlooks people under about 90 pixels tall, so distant ones need a finer scan.
FINE_SCAN_SIDE_PX = 1280
MAX_ENLARGEMENT = 2
CLOSE_SHOT_SHARE = 0.2  # Somebody's size, as a share of the picture's long side.
# Between fine scans: in a wide shot and in a close one that are all in motion, and at most.
WIDE_FINE_S, CLOSE_FINE_S, LONGEST_FINE_S = 0.9, 3.9, 7.9
# A picture with nobody in it may only be on its side, where the detector overlooks people.
TURNS_RAD, TURNED_S = np.radians([90, -90, 180]).tolist(), 3.9

CELLS = 160  # Along the picture's long side.
CHANGE_CONTRAST, CHANGE_GREY_LEVELS = 0.4, (3, 14)  # In a dim picture, a smaller change counts.
MIN_CHANGE_CELLS, JOINING_CELLS = 8, 5
CHANGE_MARGIN = 0.25  # Of its long side.
CHANGE_SIDES_PX = 192, 256, 384, 512  # Few, and square, since a back end prepares each shape anew.
USUAL_CHANGE_SIDE_PX = 256  # In a close shot, a larger change is scanned more coarsely.
MAX_CHANGES = 4


class _FrameDifference:
    def __init__(self) -> None:
        self._cells: np.ndarray | None = None
        self._known_px: list[Floats] = []

    def __call__(self, picture: Picture, known_px: list[Floats]) -> list[Floats]:
        """Boxes around what changed since the last call, outside those of known people."""
        cell_px = picture.size_px.max() / CELLS
        size = np.maximum(np.round(picture.size_px / cell_px), 1).astype(int)
        grey = cv2.cvtColor(picture.sampled(*(2 * size).tolist()), cv2.COLOR_BGR2GRAY)
        before, ignored_px = self._cells, self._known_px + known_px
        self._cells, self._known_px = cv2.resize(grey, size.tolist()), known_px
        if before is None:
            return []
        min_change = np.clip(CHANGE_CONTRAST * self._cells.std(), *CHANGE_GREY_LEVELS)
        changed = (cv2.absdiff(self._cells, before) > min_change).astype(np.uint8)
        for box_px in ignored_px:
            (left, top), (right, bottom) = (box_px / cell_px).clip(0).astype(int)
            changed[top : bottom + 1, left : right + 1] = 0
        joined = cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones((JOINING_CELLS,) * 2))
        stats = cv2.connectedComponentsWithStats(joined)[2][1:]
        stats = stats[stats[:, cv2.CC_STAT_AREA] >= MIN_CHANGE_CELLS]
        return list(cell_px * stats[:, :4].reshape(-1, 2, 2).cumsum(1))


def _request_around(
    picture: Picture, box_px: Floats, min_scale: float, max_scale: float
) -> CropRequest:
    size_px = box_px[1] - box_px[0]
    size_px += 2 * CHANGE_MARGIN * size_px.max()
    scale = np.clip(USUAL_CHANGE_SIDE_PX / size_px.max(), min_scale, max_scale)
    fitting = (side_px for side_px in CHANGE_SIDES_PX if side_px >= scale * size_px.max() - 1)
    half_px = np.minimum(next(fitting, FINE_SCAN_SIDE_PX) / scale, picture.size_px) / 2
    middle_px = box_px.mean(0).clip(half_px, picture.size_px - half_px)
    return CropRequest(
        picture, middle_px + half_px * OUTWARDS, max(round(2 * scale * half_px.max()), 1)
    )


class Scanner:
    def __init__(self, quality: Quality) -> None:
        self._quality, self._changed_boxes = quality, _FrameDifference()
        self._fine_s, self._fine_after_s = -np.inf, LONGEST_FINE_S
        self._has_begun = False
        self.saw_change = False
        """Whether the picture has ever changed outside the known people."""
        self._turned_s, self._has_changed = -np.inf, True

    def requests(
        self, sample: Sample, largest_px: float, known_px: list[Floats], others_px: list[Floats]
    ) -> list[CropRequest]:
        """For a frame whose known people are in those boxes, the largest of that size.

        `others_px` are boxes in which there may be somebody else.
        """
        is_empty = self._has_begun and not known_px
        changed_px = self._changed_boxes(sample.picture, known_px)
        self.saw_change |= bool(changed_px)
        changes_px = others_px + changed_px
        requests = self._upright_requests(sample, largest_px, changes_px)
        self._has_changed |= bool(changes_px)
        if is_empty and self._has_changed and sample.time_s >= self._turned_s + TURNED_S:
            self._turned_s, self._has_changed = sample.time_s, False
            requests += [
                CropRequest.whole(sample.picture, SCAN_SIDE_PX, turn_rad) for turn_rad in TURNS_RAD
            ]
        return requests

    def _upright_requests(
        self, sample: Sample, largest_px: float, changes_px: list[Floats]
    ) -> list[CropRequest]:
        picture, long_px = sample.picture, int(sample.picture.size_px.max())
        fine_px = max(min(FINE_SCAN_SIDE_PX, MAX_ENLARGEMENT * long_px), SCAN_SIDE_PX)
        scan, fine = CropRequest.whole(picture, SCAN_SIDE_PX), CropRequest.whole(picture, fine_px)
        wide = largest_px <= CLOSE_SHOT_SHARE * long_px
        scales = (fine_px if wide else SCAN_SIDE_PX) / long_px, fine_px / long_px
        requests = [_request_around(picture, box_px, *scales) for box_px in changes_px]

        is_first, self._has_begun = not self._has_begun, True
        area_px = sum(request.area_px for request in requests)
        if is_first or len(requests) > MAX_CHANGES or area_px > (2 if wide else 0.9) * scan.area_px:
            requests = [scan]
            self._fine_after_s = min(self._fine_after_s, WIDE_FINE_S if wide else CLOSE_FINE_S)
        wanted = self._quality.fine_scans or (wide and not is_first)
        if sample.time_s < self._fine_s + (self._fine_after_s if wanted else LONGEST_FINE_S):
            return requests
        if is_first and not wanted:  # The next scan is a fine one if this finds nobody large.
            return requests
        self._fine_s, self._fine_after_s = sample.time_s, LONGEST_FINE_S
        # Somebody who fills the picture is too large for the fine scan.
        return [fine, scan] if wanted and fine_px > SCAN_SIDE_PX else [scan]
