"""Where one shot ends and the next begins.

PySceneDetect proposes sudden changes. Most are only a key frame or a change of exposure, so one
counts as a cut only if the picture is unrelated afterwards, or if the people in it jump.
"""

from collections import deque

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.track import MAX_OCCLUSION_S, Tracklet
from vidlift.shots.thumbnails import Thumbnail, are_unrelated, blend_residual, similarity
from vidlift.shots.tuning import CUTS
from vidlift.video.picture import Picture

LOOK_AHEAD = 2  # The frames on each side that PySceneDetect compares a change with.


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
        self._changes: dict[int, int] = {}
        """Each frame that may begin a shot, and the one before it."""
        self._dissolves: list[tuple[float, int]] = []

    def _check_change(self, before: Thumbnail, after: Thumbnail) -> None:
        if similarity(before, after) >= CUTS.same_correlation:
            return
        self._changes[after.frame] = before.frame
        if not are_unrelated(before, after):
            return
        earlier, flash = self._last_cut or (before, None)
        brief = flash and 0 < after.time_s - flash.time_s < CUTS.max_flash_s
        if flash and brief and not are_unrelated(earlier, after):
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
            residual = blend_residual(before, middle, picture)
            if residual < CUTS.max_blend_residual and are_unrelated(before, picture):
                self._dissolves.append((residual, middle.frame))

    def add(self, frame: int, time_s: float, whole: Picture) -> None:
        """Blank pictures are skipped, so a fade compares what lies on its two sides."""
        picture, was_blank = Thumbnail.of(frame, time_s, whole), self._was_blank
        self._was_blank = picture.is_blank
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

    def may_cut_at(self, frame: int) -> bool:
        """The answer is known `LOOK_AHEAD` frames later."""
        return frame in self._changes

    def finish(self, tracklets: list[Tracklet], times_s: Floats) -> list[int]:
        """The first frame that was searched in each shot after the first."""
        for _ in range(LOOK_AHEAD if self._recent else 0):
            self._propose(self._recent[-1])
        cuts = self._cuts | {
            after
            for after, before in self._changes.items()
            if after not in self._after_blanks
            and _somebody_jumps(before, after, tracklets, times_s)
        }
        for _, frame in sorted(self._dissolves):
            if all(abs(times_s[frame] - times_s[cut]) > CUTS.min_dissolved_shot_s for cut in cuts):
                cuts.add(frame)
        return sorted(cuts)
