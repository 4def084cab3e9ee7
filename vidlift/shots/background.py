"""How the background moves in the picture: corners that lie on nobody, followed from key frames.

Each frame is compared with a key frame and not with the frame before, so errors add up only when
the camera has moved far enough to need a new one.
"""

from typing import NamedTuple

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import OUTWARDS
from vidlift.video.picture import Picture

LONG_SIDE_PX = 640  # The picture is halved until it is no larger. Sizes below are at that scale.
MAX_CORNERS, MIN_CORNERS = 120, 12
MIN_CORNER_STRENGTH = 2e-4  # Sensor noise on a plain wall stays below this.
WINDOW_PX, PYRAMID_LEVELS = 15, 3
MAX_PATCH_ERROR = 18  # Grey levels.
STILL_PX, STILL_SHARE = 0.35, 0.45
INLIER_PX, MIN_TELLING_PX = 1.0, 5.0
MAX_KEY_SHIFT = 0.15  # Of the long side.
MIN_SHARE_FOLLOWED = 0.5
LONGEST_KEY_S, RETRY_S, RESTING_STEP_S = 2.0, 0.3, 0.09
MIN_SPANS = 0.04, 0.3  # Of the corners' cloud, across and along, as shares of the long side.
PERSON_MARGIN = 0.15
NEIGHBOURHOOD = np.mgrid[-1:2, -1:2].reshape(2, -1)


class View(NamedTuple):
    """Where the camera points, by four points of the background here and in an earlier view."""

    key_view: int
    key_px: Floats
    now_px: Floats
    parallax: float
    """How far parts of the background moved against the rest, as a share of its movement.

    NaN where it moved too little to tell that from things that move by themselves.
    """


class BackgroundFrame(NamedTuple):
    """A frame that was searched."""

    frame: int
    time_s: float
    view: int
    followed: bool
    """False where there was too little background to go by; the last view then holds."""


def _mapped(points_px: Floats, homography: np.ndarray) -> Floats:
    return np.asarray(cv2.perspectiveTransform(points_px[None], homography))[0]


def _spanning_points(points_px: Floats) -> Floats:
    """Four points with the others' mean and spread."""
    variances, axes = np.linalg.eigh(np.cov(points_px.T))
    arms_px = (axes * np.sqrt(2 * variances.clip(1))).T
    return (points_px.mean(0) + np.vstack([arms_px, -arms_px])).astype(np.float32)


def _parallax_px(points_px: Floats, misses_px: Floats) -> float:
    """A corner that was followed wrongly misses alone; near things miss together."""
    nearest = np.argsort(np.square(points_px[:, None] - points_px).sum(-1), axis=1)[:, :5]
    shared_px = np.linalg.norm(np.median(misses_px[nearest], axis=1), axis=-1)
    return float(np.percentile(shared_px, 90))


class Background:
    def __init__(self) -> None:
        self.views: list[View] = []
        self.glances: list[BackgroundFrame] = []
        self._view = self._key_view = -1  # The first frame's.
        self._followed = False
        self.key_s = self._looked_s = -np.inf
        self._key: np.ndarray = np.zeros((0, 0), np.uint8)
        self._corners_px: Floats = np.zeros((0, 2), np.float32)
        self._homography = self._before = np.eye(3)

    def _take_key(self, time_s: float, detail: np.ndarray, free: Mask) -> None:
        spacing_px = np.sqrt(detail.size / MAX_CORNERS) / 2
        corners, strengths = cv2.goodFeaturesToTrackWithQuality(
            detail, MAX_CORNERS, 0.01, spacing_px, free.astype(np.uint8), blockSize=5
        )
        self._corners_px = np.zeros((0, 2), np.float32)
        if corners is not None:
            strong = strengths.ravel() > MIN_CORNER_STRENGTH
            self._corners_px = corners.reshape(-1, 2)[strong].astype(np.float32)
        self._before = self._before @ np.linalg.inv(self._homography)
        self.key_s, self._key, self._homography = time_s, detail, np.eye(3)
        self._key_view = self._view

    def _is_unchanged(self, detail: np.ndarray, corners_px: Floats) -> bool:
        """Far cheaper than following them, and true of most frames from a tripod."""
        columns, rows = corners_px.astype(int).T[..., None] + NEIGHBOURHOOD[:, None]
        key = self._key[rows, columns].astype(int)
        # A patch's spread is about what a shift of one pixel would change it by.
        shift_px = (detail[rows, columns] - key).std(1) / key.std(1).clip(1e-3)
        return bool((shift_px < STILL_PX).mean() > STILL_SHARE)

    def _is_the_cameras(
        self, homography: np.ndarray, span_px: Floats, detail: np.ndarray, free: Mask
    ) -> bool:
        """Before a plain wall, the only corners may be those of a ball or a barbell."""
        before_px, after_px = (
            np.linalg.norm(points_px[:2] - points_px[2:], axis=-1)
            for points_px in (span_px, _mapped(span_px, homography))
        )
        wide = before_px / max(detail.shape) > MIN_SPANS
        if not (wide & (after_px > before_px / 2) & (after_px < 2 * before_px)).all():
            return False
        if self._view != self._key_view:
            return True
        moved = cv2.warpPerspective(self._key, homography, detail.shape[::-1], borderValue=128)
        return bool(
            cv2.norm(moved, detail, cv2.NORM_L1, free.view(np.uint8))
            < cv2.norm(self._key, detail, cv2.NORM_L1, free.view(np.uint8))
        )

    def _follow(self, time_s: float, detail: np.ndarray, free: Mask, scale: float) -> bool:
        """Find the frame's view, and say whether the key frame will do for the next one too."""
        expected = self._homography @ np.linalg.inv(self._before) @ self._homography
        self._before = self._homography
        guess_px = _mapped(self._corners_px, expected)
        columns, rows = guess_px.clip(0, np.array(free.shape[::-1]) - 1).astype(int).T
        key_px, guess_px = self._corners_px[free[rows, columns]], guess_px[free[rows, columns]]
        if len(key_px) < MIN_CORNERS:
            return False
        still = self._is_unchanged(detail, key_px)
        if not still:
            # Patches are matched by a shift alone, so the key frame is first turned and zoomed.
            turned_key = cv2.warpPerspective(self._key, expected, detail.shape[::-1])
            flow_px, found, error = cv2.calcOpticalFlowPyrLK(
                *(turned_key, detail, guess_px, guess_px.copy()),
                winSize=(WINDOW_PX, WINDOW_PX),
                maxLevel=PYRAMID_LEVELS,
            )
            kept = ((found == 1) & (error < MAX_PATCH_ERROR)).ravel()
            key_px, now_px = key_px[kept], flow_px[kept].astype(np.float32)
            if len(key_px) < MIN_CORNERS:
                self._before = self._homography = np.eye(3)
                return False
            shift_px = np.linalg.norm(now_px - key_px, axis=-1)
            still = bool((shift_px < STILL_PX).mean() > STILL_SHARE)
        enough = len(key_px) > MIN_SHARE_FOLLOWED * len(self._corners_px)
        if still:
            self._homography, self._view, self._followed = np.eye(3), self._key_view, True
            return enough

        homography, _ = cv2.findHomography(key_px, now_px, cv2.RANSAC, INLIER_PX, maxIters=200)
        if homography is None:
            return False
        misses_px = _mapped(key_px, homography) - now_px
        miss_px = np.linalg.norm(misses_px, axis=-1)
        if (miss_px < INLIER_PX).sum() < MIN_CORNERS:
            return False
        span_px = _spanning_points(key_px[miss_px < INLIER_PX])
        if not self._is_the_cameras(homography, span_px, detail, free):
            return self._view == self._key_view and time_s < self.key_s + RETRY_S
        self._homography = np.asarray(homography, float)
        from_px, to_px = scale * np.stack([span_px, _mapped(span_px, homography)])
        self._view, self._followed = len(self.views), True
        moved_px, parallax = np.median(shift_px), np.nan
        if moved_px > MIN_TELLING_PX:
            parallax = _parallax_px(now_px, misses_px) / (moved_px + 2 * MIN_TELLING_PX)
        self.views.append(View(self._key_view, from_px, to_px, parallax))
        near = moved_px < MAX_KEY_SHIFT * max(detail.shape)
        return bool(enough and near and time_s < self.key_s + LONGEST_KEY_S)

    def _look(self, time_s: float, picture: Picture, boxes_px: list[Floats], afresh: bool) -> None:
        has_key = len(self._corners_px) >= MIN_CORNERS
        if not (has_key or afresh) and time_s < self.key_s + RETRY_S:
            return
        small_grey, scale = picture.small_grey(LONG_SIDE_PX)
        # Without the local brightness, a change of exposure moves nothing.
        blurred = cv2.blur(small_grey, (WINDOW_PX, WINDOW_PX))
        detail = cv2.addWeighted(small_grey, 1, blurred, -1, 128)
        free, edge = np.zeros(detail.shape, bool), WINDOW_PX // 2
        free[edge:-edge, edge:-edge] = True
        for box_px in boxes_px:
            margin_px = PERSON_MARGIN * np.ptp(box_px, axis=0).min() * OUTWARDS
            (left, top), (right, bottom) = ((box_px + margin_px) / scale).clip(0).astype(int)
            free[top:bottom, left:right] = False
        if not (has_key and self._follow(time_s, detail, free, scale)) or afresh:
            self._take_key(time_s, detail, free)

    def add(
        self, frame: int, time_s: float, picture: Picture, boxes_px: list[Floats], *, afresh: bool
    ) -> None:
        """The boxes are people's. `afresh` makes this a key frame."""
        at_rest = self._followed and self._view == self._key_view and self._looked_s > self.key_s
        if afresh or not at_rest or time_s > self._looked_s + RESTING_STEP_S:
            self._followed, self._looked_s = False, time_s
            self._look(time_s, picture, boxes_px, afresh)
        self.glances.append(BackgroundFrame(frame, time_s, self._view, self._followed))
