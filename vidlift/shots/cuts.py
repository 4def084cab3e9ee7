"""Where one shot ends and the next begins.

PySceneDetect proposes the sudden changes. Most are only a key frame or a change of exposure, so
one counts if the picture is another afterwards, or if the people in it jump.
"""

from collections import deque

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.track import MAX_OCCLUSION_S, Tracklet
from vidlift.shots.thumbnails import Thumbnail, are_unrelated, likeness, unblended_share
from vidlift.video.picture import Picture

LOOK_AHEAD = 2  # The frames on each side that PySceneDetect compares a change with.
MIN_CHANGE, MIN_CHANGE_RATIO = 2.0, 2.0  # Lower than its own, since each is then checked.
SAME_PICTURE = 0.995  # A correlation.
LONGEST_FLASH_S = 0.3

DISSOLVE_STEP_S = 0.13
DISSOLVE_HALF_STEPS = (1, 3, 6)
MAX_UNBLENDED = 0.25
SHORTEST_DISSOLVED_SHOT_S = 1.0

JUMP, JUMP_PER_STEP = 0.035, 1.5  # Of the body's size; and of the steps around it.
STEADY_ROWS, NEARBY_ROWS, STEADY_SCORE = 3, 9, 0.7


def _is_steady(tracklet: Tracklet, rows: slice) -> bool:
    return (
        rows.start >= 0 and (tracklet.score[rows] >= STEADY_SCORE).sum() == rows.stop - rows.start
    )


def _somebody_jumps(before: int, after: int, tracklets: list[Tracklet], times_s: Floats) -> bool:
    """Whether the largest person in plain view is elsewhere, or another, a frame later."""
    there, somebody_new = [], False
    for tracklet in tracklets:
        if tracklet.frame[0] <= after and tracklet.frame[-1] >= before:
            row = int(np.searchsorted(tracklet.frame, after))
            stays = _is_steady(tracklet, slice(row, row + STEADY_ROWS))
            somebody_new |= stays and not tracklet.score[max(row - STEADY_ROWS, 0) : row].any()
            if _is_steady(tracklet, slice(row - STEADY_ROWS, row)):
                near = tracklet.rows(slice(max(row - NEARBY_ROWS, 0), row + NEARBY_ROWS))
                there.append((near.found(), stays))
    if not there:
        return False
    tracklet, stays = max(there, key=lambda pair: pair[0].sizes_px.max())
    if not stays:  # Alone, that may only be something that hides them.
        return somebody_new
    weights = np.minimum(tracklet.confidence[1:], tracklet.confidence[:-1]) ** 2 + 1e-6
    moves_px = np.linalg.norm(np.diff(tracklet.keypoints_px, axis=0), axis=-1)
    steps_px, steps_s = np.average(moves_px, 1, weights), np.diff(times_s[tracklet.frame])
    step = int(np.searchsorted(tracklet.frame, before))
    # The fastest step nearby, since video with repeated frames moves only now and then.
    reach_px = np.delete(steps_px / steps_s, step).max() * steps_s[step]
    return bool(steps_px[step] > JUMP * tracklet.sizes_px.max() + JUMP_PER_STEP * reach_px)


class CutFinder:
    def __init__(self) -> None:
        from scenedetect import AdaptiveDetector, FrameTimecode

        self._detector = AdaptiveDetector(
            MIN_CHANGE_RATIO, 0, window_width=LOOK_AHEAD, min_content_val=MIN_CHANGE
        )
        self._timecode = FrameTimecode(0, 30.0)  # It only counts the frames.
        self._recent: deque[Thumbnail] = deque(maxlen=LOOK_AHEAD + 2)
        self._spaced: deque[Thumbnail] = deque(maxlen=2 * max(DISSOLVE_HALF_STEPS) + 1)
        self._was_blank = False
        self._after_blanks: set[int] = set()
        self._last_cut: tuple[Thumbnail, Thumbnail] | None = None
        self._cuts: set[int] = set()
        self._changes: dict[int, int] = {}
        """Each frame that may begin a shot, and the one before it."""
        self._dissolves: list[tuple[float, int]] = []

    def _judge(self, before: Thumbnail, after: Thumbnail) -> None:
        if likeness(before, after) >= SAME_PICTURE:
            return
        self._changes[after.frame] = before.frame
        if not are_unrelated(before, after):
            return
        earlier, flash = self._last_cut or (before, None)
        brief = flash and 0 < after.time_s - flash.time_s < LONGEST_FLASH_S
        if flash and brief and not are_unrelated(earlier, after):
            self._cuts.discard(flash.frame)
        else:
            self._cuts.add(after.frame)
            self._last_cut = before, after

    def _propose(self, picture: Thumbnail) -> None:
        self._recent.append(picture)
        self._timecode += 1
        if self._detector.process_frame(self._timecode, picture.colour):
            self._judge(self._recent[0], self._recent[1])

    def _look_for_dissolves(self, picture: Thumbnail) -> None:
        self._spaced.append(picture)
        for half in (half for half in DISSOLVE_HALF_STEPS if 2 * half < len(self._spaced)):
            before, middle = self._spaced[-1 - 2 * half], self._spaced[-1 - half]
            share = unblended_share(before, middle, picture)
            if share < MAX_UNBLENDED and are_unrelated(before, picture):
                self._dissolves.append((share, middle.frame))

    def add(self, frame: int, time_s: float, whole: Picture) -> None:
        """Blank pictures are passed over, so a fade compares what lies on its two sides."""
        picture, was_blank = Thumbnail.of(frame, time_s, whole), self._was_blank
        self._was_blank = picture.is_blank
        if self._was_blank:
            return
        if was_blank and self._recent:
            self._after_blanks.add(frame)
            self._judge(self._recent[-1], picture)
            if time_s > self._recent[-1].time_s + MAX_OCCLUSION_S:
                self._cuts.add(frame)
        # The detector judges no frame that lacks neighbours, so the ends are repeated.
        for _ in range(1 if self._recent else 1 + LOOK_AHEAD):
            self._propose(picture)
        if not self._spaced or time_s >= self._spaced[-1].time_s + DISSOLVE_STEP_S:
            self._look_for_dissolves(picture)

    def may_cut_at(self, frame: int) -> bool:
        """It is known `LOOK_AHEAD` frames later."""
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
            if all(abs(times_s[frame] - times_s[cut]) > SHORTEST_DISSOLVED_SHOT_S for cut in cuts):
                cuts.add(frame)
        return sorted(cuts)
