"""Where one shot ends and the next begins.

PySceneDetect proposes the sudden changes. Most are only a key frame or a change of exposure, so
one counts if the picture is another afterwards, or if the people in it jump.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from scenedetect import AdaptiveDetector, FrameTimecode

from vidlift.core.arrays import Floats, Image
from vidlift.core.motion import Lead

THUMBNAIL_PX, MOST_SHIFT_PX = 48, 6
LOOK_AHEAD = 2  # The frames on each side that PySceneDetect compares a change with.
LEAST_CHANGE, LEAST_CHANGE_RATIO = 3.0, 2.0  # Lower than its own, since each is then checked.
BLANK_CONTRAST = 1.5
OTHER_PICTURE, SAME_PICTURE = 0.6, 0.995  # Correlations.
LONGEST_FLASH_S = 0.3

DISSOLVE_STEP_S = 0.13
DISSOLVE_HALF_STEPS = (1, 3, 6)
MOST_UNBLENDED, LEAST_BLEND_SHARE = 0.25, 0.3
SHORTEST_DISSOLVED_SHOT_S = 1.0

JUMP, JUMP_PER_STEP = 0.035, 1.5  # Of the body's size; and of the steps around it.
STEADY_ROWS, NEARBY_ROWS = 3, 9


@dataclass(frozen=True)
class _Picture:
    frame: int
    time_s: float
    grey: Floats


def _likeness(first: _Picture, second: _Picture) -> float:
    """The correlation at the best shift. A blank picture is like no other."""
    if min(first.grey.std(), second.grey.std()) < BLANK_CONTRAST:
        return 0.0
    middle = second.grey[MOST_SHIFT_PX:-MOST_SHIFT_PX, MOST_SHIFT_PX:-MOST_SHIFT_PX]
    shifted = cv2.matchTemplate(first.grey, middle, cv2.TM_CCOEFF_NORMED).max()
    return float(max(shifted, np.corrcoef(first.grey.ravel(), second.grey.ravel())[0, 1]))


def _unblended_share(before: _Picture, middle: _Picture, after: _Picture) -> float:
    """How much of a picture is not a mix of two unlike others; 1 if it is no such mix."""
    pictures = np.stack([picture.grey.ravel() for picture in (before, after, middle)])
    pictures -= pictures.mean(1, keepdims=True)
    products = pictures @ pictures.T + np.eye(3)
    ends, with_middle = products[:2, :2], products[:2, 2]
    if ends[0, 1] > OTHER_PICTURE * np.sqrt(ends[0, 0] * ends[1, 1]):
        return 1.0
    weights = np.linalg.solve(ends, with_middle)
    parts = weights * np.sqrt(ends.diagonal())
    if parts.min() <= LEAST_BLEND_SHARE * abs(parts).sum():
        return 1.0
    return float(np.sqrt(max(1 - weights @ with_middle / products[2, 2], 0)))


def _somebody_jumps(frame: int, leads: list[Lead], times_s: Floats) -> bool:
    """Whether the largest person who was steadily there in a frame is then elsewhere, or gone."""
    there = []
    for lead in leads:
        if lead.frame[0] < frame <= lead.frame[-1]:
            row = int(np.searchsorted(lead.frame, frame))
            if row >= STEADY_ROWS and lead.score[row - STEADY_ROWS : row + 1].all():
                there.append(lead.rows(slice(max(row - NEARBY_ROWS, 0), row + NEARBY_ROWS)))
    if not there:
        return False
    lead = max(there, key=lambda lead: lead.sizes_px.max())
    found = lead.rows(lead.score > 0)
    if found.frame[-1] == frame:
        return True
    weights = np.minimum(found.confidence[1:], found.confidence[:-1]) ** 2 + 1e-6
    moves_px = np.linalg.norm(np.diff(found.keypoints_px, axis=0), axis=-1)
    steps_px, steps_s = np.average(moves_px, 1, weights), np.diff(times_s[found.frame])
    step = int(np.searchsorted(found.frame, frame))
    # The fastest step nearby, since video with repeated frames moves only now and then.
    reach_px = np.delete(steps_px / steps_s, step).max() * steps_s[step]
    return bool(steps_px[step] > JUMP * lead.sizes_px.max() + JUMP_PER_STEP * reach_px)


class CutFinder:
    def __init__(self) -> None:
        self._detector = AdaptiveDetector(
            LEAST_CHANGE_RATIO,
            min_scene_len=0,
            window_width=LOOK_AHEAD,
            min_content_val=LEAST_CHANGE,
        )
        self._count = 0
        self._recent: deque[_Picture] = deque(maxlen=LOOK_AHEAD + 2)
        self._spaced: deque[_Picture] = deque(maxlen=2 * max(DISSOLVE_HALF_STEPS) + 1)
        self._last_shown: _Picture | None = None
        self._changes: list[tuple[_Picture, _Picture]] = []
        self._dissolves: list[tuple[float, float, int]] = []

    def _propose(self, picture: _Picture, colour: np.ndarray) -> None:
        self._recent.append(picture)
        self._count += 1
        if self._detector.process_frame(FrameTimecode(self._count, 30.0), colour):
            before, after = self._recent[0], self._recent[1]
            if _likeness(before, after) < SAME_PICTURE:
                self._changes.append((before, after))

    def add(self, frame: int, time_s: float, image: Image, small_grey: Image) -> None:
        grey = cv2.resize(small_grey, (4 * THUMBNAIL_PX,) * 2)
        grey = cv2.resize(grey, (THUMBNAIL_PX,) * 2, interpolation=cv2.INTER_AREA)
        picture = _Picture(frame, time_s, grey.astype(np.float32))
        self._colour = cv2.resize(image, (2 * THUMBNAIL_PX,) * 2)
        if picture.grey.std() >= BLANK_CONTRAST:
            if self._last_shown and self._last_shown is not self._recent[-1]:  # After a fade.
                self._changes.append((self._last_shown, picture))
            self._last_shown = picture
        # The detector judges no frame that lacks neighbours, so the ends are repeated.
        for _ in range(1 if self._recent else 1 + LOOK_AHEAD):
            self._propose(picture, self._colour)

        if not self._spaced or time_s >= self._spaced[-1].time_s + DISSOLVE_STEP_S:
            self._spaced.append(picture)
            for half in (half for half in DISSOLVE_HALF_STEPS if 2 * half < len(self._spaced)):
                middle = self._spaced[-1 - half]
                share = _unblended_share(self._spaced[-1 - 2 * half], middle, picture)
                if share < MOST_UNBLENDED:
                    self._dissolves.append((share, middle.time_s, middle.frame))

    def _sudden_cuts(self, leads: list[Lead], times_s: Floats) -> Iterator[_Picture]:
        changes = sorted(self._changes, key=lambda change: change[1].frame)
        flashes = set()
        for (before, first), (_, second) in pairwise(changes):
            brief = second.time_s - first.time_s < LONGEST_FLASH_S
            if brief and _likeness(before, second) > (1 + OTHER_PICTURE) / 2:
                flashes |= {first.frame, second.frame}
        for before, after in changes:
            if after.frame not in flashes and (
                _likeness(before, after) < OTHER_PICTURE
                or _somebody_jumps(before.frame, leads, times_s)
            ):
                yield after

    def finish(self, leads: list[Lead], times_s: Floats) -> list[int]:
        """The first frame that was searched in each shot after the first."""
        for _ in range(LOOK_AHEAD):
            self._propose(self._recent[-1], self._colour)
        cuts = {after.frame: after.time_s for after in self._sudden_cuts(leads, times_s)}
        for _, time_s, frame in sorted(self._dissolves):
            if all(abs(time_s - cut_s) > SHORTEST_DISSOLVED_SHOT_S for cut_s in cuts.values()):
                cuts[frame] = time_s
        return sorted(cuts)
