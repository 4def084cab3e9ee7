"""Where one shot ends and the next begins.

PySceneDetect proposes sudden changes. Most are only a key frame or a change of exposure, so one
counts as a cut only if the picture is unrelated afterwards, or if the people in it jump.
"""

from collections import deque
from typing import NamedTuple

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.track import MAX_OCCLUSION_S, Tracklet
from vidlift.shots.tuning import CUTS
from vidlift.video.picture import Picture

LOOK_AHEAD = 2  # The frames on each side that PySceneDetect compares a change with.
SIZE = CUTS.side_px, CUTS.side_px


class Thumbnail(NamedTuple):
    frame: int
    time_s: float
    colour: Image
    grey: Floats


def _similarity(first: Floats, second: Floats) -> float:
    """The correlation of two grey thumbnails at the best shift."""
    inner = slice(CUTS.max_shift_px, -CUTS.max_shift_px)
    # OpenCV gives 1 for a flat template.
    parts = [part for part in (second, second[inner, inner]) if part.std() > 0.01]
    matches = (cv2.matchTemplate(first, part, cv2.TM_CCOEFF_NORMED).max() for part in parts)
    return float(max(matches, default=0))


def _are_unrelated(first: Thumbnail, second: Thumbnail) -> bool:
    """False if they are alike, or if something has only come to cover a part of the picture."""
    greys = np.stack([first.grey, second.grey])
    # Bars around a video would make any two of its pictures alike.
    rows, columns = (np.flatnonzero(greys.std((0, a)) > CUTS.blank_contrast) for a in (2, 1))
    if min(len(rows), len(columns)) >= CUTS.block_px:
        inner = greys[:, rows[1] : rows[-1], columns[1] : columns[-1]]
        greys = np.stack([cv2.resize(grey, SIZE) for grey in inner])
    size, count = CUTS.block_px, CUTS.side_px // CUTS.block_px
    blocks = greys.reshape(2, count, size, count, size)
    contrast = blocks.std((2, 4)).min(0)
    unchanged = np.abs(blocks[0] - blocks[1]).mean((1, 3)) < CUTS.max_block_change * contrast
    detailed = contrast > CUTS.min_block_contrast
    allowed = max(CUTS.min_unchanged_fraction * detailed.sum(), CUTS.logo_blocks)
    partly_unchanged = (unchanged & detailed).sum() > allowed
    # Any two views with sky above and ground below are alike, but not in their detail.
    details = (grey - cv2.blur(grey, (9, 9)) for grey in greys)
    return not partly_unchanged and _similarity(*details) < CUTS.other_detail_correlation


def _blend_residual(before: Thumbnail, middle: Thumbnail, after: Thumbnail) -> float:
    """The fraction of `middle` that is no mix of the other two; 1 if those are alike."""
    pictures = np.stack([picture.grey.ravel() for picture in (before, after, middle)])
    pictures -= pictures.mean(1, keepdims=True)
    products = pictures @ pictures.T + np.eye(3)
    ends, with_middle = products[:2, :2], products[:2, 2]
    if ends[0, 1] > CUTS.other_correlation * np.sqrt(ends[0, 0] * ends[1, 1]):
        return 1.0
    weights = np.linalg.solve(ends, with_middle)
    parts = weights * np.sqrt(ends.diagonal())
    if parts.min() <= CUTS.min_blend_fraction * abs(parts).sum():
        return 1.0
    return float(np.sqrt(max(1 - weights @ with_middle / products[2, 2], 0)))


def _is_steady(tracklet: Tracklet, rows: slice) -> bool:
    steady = (tracklet.score[rows] >= CUTS.steady_score).sum()
    return rows.start >= 0 and steady == rows.stop - rows.start


def _somebody_jumps(before: int, after: int, tracklets: list[Tracklet], times_s: Floats) -> bool:
    """Whether the largest clearly seen person has moved too far, or been replaced, in a frame."""
    present, somebody_new, steady, nearby = [], False, CUTS.steady_rows, CUTS.nearby_rows
    for tracklet in tracklets:
        if tracklet.frame[0] <= after and tracklet.frame[-1] >= before:
            row = int(np.searchsorted(tracklet.frame, after))
            remains = _is_steady(tracklet, slice(row, row + steady))
            somebody_new |= remains and not tracklet.score[max(row - steady, 0) : row].any()
            if _is_steady(tracklet, slice(row - steady, row)):
                near = tracklet.rows(slice(max(row - nearby, 0), row + nearby))
                present.append((near.found(), remains))
    if not present:
        return False
    tracklet, remains = max(present, key=lambda pair: pair[0].sizes_px.max())
    if not remains:  # With nobody new, they may only have been hidden.
        return somebody_new
    weights = np.minimum(tracklet.confidence[1:], tracklet.confidence[:-1]) ** 2 + 1e-6
    moves_px = np.linalg.norm(np.diff(tracklet.keypoints_px, axis=0), axis=-1)
    steps_px, steps_s = np.average(moves_px, 1, weights), np.diff(times_s[tracklet.frame])
    step = int(np.searchsorted(tracklet.frame, before))
    # The fastest step nearby is used, since video with repeated frames moves only now and then.
    reach_px = np.delete(steps_px / steps_s, step).max() * steps_s[step]
    limit_px = CUTS.jump_fraction * tracklet.sizes_px.max() + CUTS.jump_step_ratio * reach_px
    return bool(steps_px[step] > limit_px)


class CutFinder:
    def __init__(self) -> None:
        from scenedetect import AdaptiveDetector, FrameTimecode

        self._detector = AdaptiveDetector(
            CUTS.min_change_ratio, 0, window_width=LOOK_AHEAD, min_content_val=CUTS.min_change
        )
        self._timecode = FrameTimecode(0, 30.0)  # It only counts the frames.
        self._recent: deque[Thumbnail] = deque(maxlen=LOOK_AHEAD + 2)
        self._spaced: deque[Thumbnail] = deque(maxlen=2 * max(CUTS.dissolve_half_steps) + 1)
        self._was_blank = False
        self._after_blanks: set[int] = set()
        self._last_cut: tuple[Thumbnail, Thumbnail] | None = None
        self._cuts: set[int] = set()
        self.changes: dict[int, int] = {}  # Each frame that may begin a shot, and the one before.
        self._dissolves: list[tuple[float, int]] = []

    def _check_change(self, before: Thumbnail, after: Thumbnail) -> None:
        if _similarity(before.grey, after.grey) >= CUTS.same_correlation:
            return
        self.changes[after.frame] = before.frame
        if not _are_unrelated(before, after):
            return
        earlier, flash = self._last_cut or (before, None)
        brief = flash and 0 < after.time_s - flash.time_s < CUTS.max_flash_s
        if flash and brief and not _are_unrelated(earlier, after):
            self._cuts.discard(flash.frame)
        else:
            self._cuts.add(after.frame)
            self._last_cut = before, after

    def _propose(self, picture: Thumbnail) -> None:
        self._recent.append(picture)
        self._timecode += 1
        if self._detector.process_frame(self._timecode, picture.colour):
            self._check_change(self._recent[0], self._recent[1])

    def _find_dissolves(self, picture: Thumbnail) -> None:
        self._spaced.append(picture)
        for half in (half for half in CUTS.dissolve_half_steps if 2 * half < len(self._spaced)):
            before, middle = self._spaced[-1 - 2 * half], self._spaced[-1 - half]
            residual = _blend_residual(before, middle, picture)
            if residual < CUTS.max_blend_residual and _are_unrelated(before, picture):
                self._dissolves.append((residual, middle.frame))

    def add(self, frame: int, time_s: float, whole: Picture) -> None:
        """Blank pictures are skipped, so a fade compares what lies on its two sides."""
        sampled = whole.sampled(3 * CUTS.side_px, 3 * CUTS.side_px)
        colour = np.asarray(cv2.resize(sampled, SIZE, interpolation=cv2.INTER_AREA), np.uint8)
        grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY).astype(np.float32)
        picture = Thumbnail(frame, time_s, colour, grey)
        was_blank, self._was_blank = self._was_blank, grey.std() < CUTS.blank_contrast
        if self._was_blank:
            return
        if was_blank and self._recent:
            self._after_blanks.add(frame)
            self._check_change(self._recent[-1], picture)
            if time_s > self._recent[-1].time_s + MAX_OCCLUSION_S:
                self._cuts.add(frame)
        # The detector judges no frame that lacks neighbours, so the ends are repeated.
        for _ in range(1 if self._recent else 1 + LOOK_AHEAD):
            self._propose(picture)
        if not self._spaced or time_s >= self._spaced[-1].time_s + CUTS.dissolve_step_s:
            self._find_dissolves(picture)

    def finish(self, tracklets: list[Tracklet], times_s: Floats) -> list[int]:
        """The first frame that was searched in each shot after the first."""
        for _ in range(LOOK_AHEAD if self._recent else 0):
            self._propose(self._recent[-1])
        cuts = self._cuts | {
            after
            for after, before in self.changes.items()
            if after not in self._after_blanks
            and _somebody_jumps(before, after, tracklets, times_s)
        }
        for _, frame in sorted(self._dissolves):
            if all(abs(times_s[frame] - times_s[cut]) > CUTS.min_dissolved_shot_s for cut in cuts):
                cuts.add(frame)
        return sorted(cuts)
