"""The background's motion, from the optical flow of corners outside people's boxes.

Each frame is compared with a key frame and not with the frame before, so errors add up only when
the camera has moved far enough to need a new key frame.
"""

from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import OUTWARDS
from vidlift.shots.tuning import CAMERA
from vidlift.video.picture import Picture

NEIGHBOURHOOD = np.mgrid[-1:2, -1:2].reshape(2, -1)


class View(NamedTuple):
    """Where the camera points: four points of the background, now and in the key frame."""

    key_view: int
    key_px: Floats
    now_px: Floats
    # How far parts of the background moved against the rest, as a fraction of its movement. It is
    # NaN if it moved too little to tell parallax from moving objects.
    parallax: float


class BackgroundFrame(NamedTuple):
    frame: int
    time_s: float
    view: int
    tracked: bool  # False where there was too little background; the last view is then kept.


def _mapped(points_px: Floats, homography: np.ndarray) -> Floats:
    return np.asarray(cv2.perspectiveTransform(points_px[None], homography))[0]


def _is_still(shift_px: Floats) -> bool:
    return bool((shift_px < CAMERA.still_px).mean() > CAMERA.still_fraction)


def _spanning_points(points_px: Floats) -> Floats:
    """Four points with the others' mean and spread."""
    variances, axes = np.linalg.eigh(np.cov(points_px.T))
    arms_px = (axes * np.sqrt(2 * variances.clip(1))).T
    return (points_px.mean(0) + np.vstack([arms_px, -arms_px])).astype(np.float32)


def _parallax_px(points_px: Floats, residuals_px: Floats) -> float:
    """Parallax gives neighbouring corners the same residual, which tracking errors don't."""
    nearest = np.argsort(np.square(points_px[:, None] - points_px).sum(-1), axis=1)[:, :5]
    shared_px = np.linalg.norm(np.median(residuals_px[nearest], axis=1), axis=-1)
    return float(np.percentile(shared_px, 90))


class BackgroundTracker:
    def __init__(self) -> None:
        self.views: list[View] = []
        self.frames: list[BackgroundFrame] = []
        self._view = self._key_view = -1  # The first frame's.
        self._tracked = False
        self.key_s = self._updated_s = -np.inf
        self._key: np.ndarray = np.zeros((0, 0), np.uint8)
        self._corners_px: Floats = np.zeros((0, 2), np.float32)
        self._homography = self._previous = np.eye(3)

    def _take_key(self, time_s: float, detail: np.ndarray, mask: Mask) -> None:
        spacing_px = np.sqrt(detail.size / CAMERA.max_corners) / 2
        corners, strengths = cv2.goodFeaturesToTrackWithQuality(
            detail, CAMERA.max_corners, 0.01, spacing_px, mask.astype(np.uint8), blockSize=5
        )
        strong = [] if corners is None else corners[strengths.ravel() > CAMERA.min_corner_strength]
        self._corners_px = np.array(strong, np.float32).reshape(-1, 2)
        self._previous = self._previous @ np.linalg.inv(self._homography)
        self.key_s, self._key, self._homography = time_s, detail, np.eye(3)
        self._key_view = self._view

    def _is_unchanged(self, detail: np.ndarray, corners_px: Floats) -> bool:
        """This is far cheaper than optical flow, and true of most frames from a tripod."""
        columns, rows = corners_px.astype(int).T[..., None] + NEIGHBOURHOOD[:, None]
        key = self._key[rows, columns].astype(int)
        # A patch's spread is about what a shift of one pixel would change it by.
        return _is_still((detail[rows, columns] - key).std(1) / key.std(1).clip(1e-3))

    def _is_camera_motion(
        self, homography: np.ndarray, span_px: Floats, detail: np.ndarray, mask: Mask
    ) -> bool:
        """In front of a plain wall, the only corners may be those of a ball or a barbell."""
        spans_px = np.stack([span_px, _mapped(span_px, homography)])
        before_px, after_px = np.linalg.norm(spans_px[:, :2] - spans_px[:, 2:], axis=-1)
        wide = before_px / max(detail.shape) > CAMERA.min_spans
        if not (wide & (after_px > before_px / 2) & (after_px < 2 * before_px)).all():
            return False
        if self._view != self._key_view:
            return True
        moved = cv2.warpPerspective(self._key, homography, detail.shape[::-1], borderValue=128)
        difference = partial(cv2.norm, detail, normType=cv2.NORM_L1, mask=mask.view(np.uint8))
        return difference(moved) < difference(self._key)

    def _track(self, time_s: float, detail: np.ndarray, mask: Mask, scale: float) -> bool:
        """Finds the frame's view, and returns whether the key frame can serve the next one too."""
        expected = self._homography @ np.linalg.inv(self._previous) @ self._homography
        self._previous = self._homography
        guess_px = _mapped(self._corners_px, expected)
        columns, rows = guess_px.clip(0, np.array(mask.shape[::-1]) - 1).astype(int).T
        key_px, guess_px = self._corners_px[mask[rows, columns]], guess_px[mask[rows, columns]]
        if len(key_px) < CAMERA.min_corners:
            return False
        still = self._is_unchanged(detail, key_px)
        if not still:
            # Patches are matched by translation only, so the key frame is warped first.
            warped_key = cv2.warpPerspective(self._key, expected, detail.shape[::-1])
            flow_px, found, error = cv2.calcOpticalFlowPyrLK(
                *(warped_key, detail, guess_px, guess_px.copy()),
                winSize=(CAMERA.window_px, CAMERA.window_px),
                maxLevel=CAMERA.pyramid_levels,
            )
            kept = ((found == 1) & (error < CAMERA.max_patch_error)).ravel()
            key_px, now_px = key_px[kept], flow_px[kept].astype(np.float32)
            if len(key_px) < CAMERA.min_corners:
                self._previous = self._homography = np.eye(3)
                return False
            shift_px = np.linalg.norm(now_px - key_px, axis=-1)
            still = _is_still(shift_px)
        enough = len(key_px) > CAMERA.min_kept_fraction * len(self._corners_px)
        if still:
            self._homography, self._view, self._tracked = np.eye(3), self._key_view, True
            return enough

        homography, _ = cv2.findHomography(
            key_px, now_px, cv2.RANSAC, CAMERA.inlier_px, maxIters=200
        )
        if homography is None:
            return False
        residuals_px = _mapped(key_px, homography) - now_px
        inliers = np.linalg.norm(residuals_px, axis=-1) < CAMERA.inlier_px
        if inliers.sum() < CAMERA.min_corners:
            return False
        span_px = _spanning_points(key_px[inliers])
        if not self._is_camera_motion(homography, span_px, detail, mask):
            return self._view == self._key_view and time_s < self.key_s + CAMERA.retry_s
        self._homography = np.asarray(homography, float)
        from_px, to_px = scale * np.stack([span_px, _mapped(span_px, homography)])
        self._view, self._tracked = len(self.views), True
        moved_px, min_px, parallax = np.median(shift_px), CAMERA.min_parallax_shift_px, np.nan
        if moved_px > min_px:
            parallax = _parallax_px(now_px, residuals_px) / (moved_px + 2 * min_px)
        self.views.append(View(self._key_view, from_px, to_px, parallax))
        near = moved_px < CAMERA.max_key_shift_fraction * max(detail.shape)
        return bool(enough and near and time_s < self.key_s + CAMERA.max_key_s)

    def _update(
        self, time_s: float, picture: Picture, boxes_px: list[Floats], new_key: bool
    ) -> None:
        has_key = len(self._corners_px) >= CAMERA.min_corners
        if not (has_key or new_key) and time_s < self.key_s + CAMERA.retry_s:
            return
        small_grey, scale = picture.small_grey(CAMERA.long_side_px)
        # Subtracting the local brightness makes the flow blind to changes of exposure.
        blurred = cv2.blur(small_grey, (CAMERA.window_px, CAMERA.window_px))
        detail = cv2.addWeighted(small_grey, 1, blurred, -1, 128)
        mask, edge = np.zeros(detail.shape, bool), CAMERA.window_px // 2
        mask[edge:-edge, edge:-edge] = True
        for box_px in boxes_px:
            margin_px = CAMERA.person_margin * np.ptp(box_px, axis=0).min() * OUTWARDS
            (left, top), (right, bottom) = ((box_px + margin_px) / scale).clip(0).astype(int)
            mask[top:bottom, left:right] = False
        if not (has_key and self._track(time_s, detail, mask, scale)) or new_key:
            self._take_key(time_s, detail, mask)

    def add(
        self, frame: int, time_s: float, picture: Picture, boxes_px: list[Floats], *, new_key: bool
    ) -> None:
        """The boxes are people's. `new_key` makes this a key frame."""
        at_rest = self._tracked and self._view == self._key_view and self._updated_s > self.key_s
        if new_key or not at_rest or time_s > self._updated_s + CAMERA.resting_step_s:
            self._tracked, self._updated_s = False, time_s
            self._update(time_s, picture, boxes_px, new_key)
        self.frames.append(BackgroundFrame(frame, time_s, self._view, self._tracked))
