"""Telling a poster or a statue from a person who stands still.

The networks' points jitter more than a quiet person sways, so optical flow is used instead.
"""

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Mask, Plane
from vidlift.core.geometry import OUTWARDS
from vidlift.core.meta import ResultWarning
from vidlift.core.track import Tracklet
from vidlift.tracking.tracker import ActiveTrack, Matches
from vidlift.tracking.tuning import POSTERS
from vidlift.video.picture import Picture
from vidlift.video.sampling import Sample

MOTIONLESS_WARNING = ResultWarning(
    "motionless_figure",
    "a figure that never moves was taken for a poster or a statue, and left out",
)


def _inside(points_px: Floats, box_px: Floats, margin_px: float = 0) -> Mask:
    low_px, high_px = box_px + margin_px * OUTWARDS
    return ((points_px > low_px) & (points_px < high_px)).all(1)


class Stillness:
    """Whether somebody stays just as they first were, against what is behind them."""

    def __init__(
        self, picture: Picture, time_s: float, box_px: Floats, others_px: list[Floats]
    ) -> None:
        size_px = box_px[1] - box_px[0]
        self._step_px = max(size_px.max() / POSTERS.body_side_px, 1)
        body = np.ones(np.ceil(size_px[::-1] / self._step_px).astype(int), np.uint8)
        body = np.pad(body, round(POSTERS.margin_sizes * max(body.shape)))
        self._size_px = np.array(body.shape[::-1])
        self._first, origin_px = self._patch(picture, box_px)
        limits = POSTERS.max_corners, POSTERS.corner_quality, POSTERS.corner_gap_px
        found = (cv2.goodFeaturesToTrack(self._first, *limits, mask=m) for m in (body, 1 - body))
        corners_px = np.vstack([np.empty((0, 1, 2), "f4"), *(px for px in found if px is not None)])
        in_picture_px = origin_px + self._step_px * corners_px[:, 0]
        clear = self._is_clear(in_picture_px, picture, others_px)
        self._corners_px = corners_px[clear, 0]
        self._on_body = _inside(in_picture_px, box_px)[clear]
        self._first_origin_px, self._first_s, self._last_s = origin_px, time_s, time_s
        self._rests = self._moves = 0
        # If too little of them shows, a later frame would serve better as the first.
        self.is_hidden = self._on_body.sum() < 2 * POSTERS.min_corners

    def _patch(self, picture: Picture, box_px: Floats) -> tuple[Plane, Floats]:
        origin_px = box_px.mean(0) - self._step_px * self._size_px / 2
        image = picture.region(origin_px, self._step_px * np.eye(2), self._size_px.tolist(), 0)
        return np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), np.uint8), origin_px

    def _is_clear(self, points_px: Floats, picture: Picture, others_px: list[Floats]) -> Mask:
        frame_px, clearance = np.array([(0, 0), picture.size_px]), POSTERS.clearance_sizes
        clear = _inside(points_px, frame_px, -clearance * self._step_px * self._size_px.max() / 2)
        for box_px in others_px:
            clear &= ~_inside(points_px, box_px, clearance * np.ptp(box_px, axis=0).max())
        return clear

    def add(self, picture: Picture, time_s: float, box_px: Floats, others_px: list[Floats]) -> None:
        """Measure the body's shift, in the picture or against the background, if enough shows."""
        if self._moves >= self._rests + POSTERS.max_excess_moves:
            return
        patch, origin_px = self._patch(picture, box_px)
        clear = self._is_clear(origin_px + self._step_px * self._corners_px, picture, others_px)
        first_px, on_body = self._corners_px[clear], self._on_body[clear]
        if on_body.sum() < POSTERS.min_corners:
            return
        now_px = cv2.calcOpticalFlowPyrLK(self._first, patch, first_px, first_px.copy())[0]
        expected_px = [first_px + (self._first_origin_px - origin_px) / self._step_px]
        if (~on_body).sum() >= POSTERS.min_corners:
            warp = cv2.findHomography(first_px[~on_body], now_px[~on_body], cv2.LMEDS)[0]
            if warp is not None:
                expected_px.append(cv2.perspectiveTransform(first_px[None], warp)[0])
        shifts_px = np.linalg.norm(np.array(expected_px) - now_px, axis=-1)[:, on_body]
        shift_px = np.percentile(shifts_px, POSTERS.shift_percentile, axis=1).min()
        self._rests += int(shift_px <= POSTERS.max_shift_px)
        self._moves += int(shift_px > POSTERS.max_shift_px)
        self._last_s = time_s

    @property
    def never_moved(self) -> bool:
        is_long_enough = self._last_s - self._first_s >= POSTERS.min_still_s
        min_rests = POSTERS.min_still_fraction * (self._rests + self._moves)
        return is_long_enough and self._rests >= min_rests


class PosterFilter:
    """Sorts the tracks that have ended into those that moved and those that never did."""

    def __init__(self) -> None:
        self._stillness: dict[ActiveTrack, Stillness] = {}
        self.moving: list[Tracklet] = []
        self.motionless: list[Tracklet] = []

    def watch(self, sample: Sample, people: Matches) -> None:
        for track, found in people.items():
            others_px = [other.box_px for other in people.values() if other is not found]
            view = sample.picture, sample.time_s, found.box_px, others_px
            if (stillness := self._stillness.get(track)) and not stillness.is_hidden:
                stillness.add(*view)
            else:
                self._stillness[track] = Stillness(*view)

    def end(self, tracks: list[ActiveTrack]) -> None:
        for track in tracks:
            stillness = self._stillness.pop(track, None)
            never_moved = stillness and stillness.never_moved
            (self.motionless if never_moved else self.moving).append(track.tracklet())
