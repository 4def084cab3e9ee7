"""The pinhole camera. Its axes are x right, y down and z forward."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from vidlift.core.arrays import Floats, Mask

ASSUMED_FOCAL_RATIO = 0.8  # Of the picture's long side: a phone's main lens.
ASPECT_RATIOS = 1, 4 / 3, 3 / 2, 16 / 9
SHAPE_TOLERANCE = 0.015

FocalSource = Literal["given", "metadata", "estimated", "assumed"]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


def _view_px(width_px: int, height_px: int, picture_px: Box | None) -> Floats:
    """The corners (2, 2) of the lens's whole view.

    A centred picture, or one of a standard shape, is that view with bars added. Any other is taken
    for a masked part of it.
    """
    frame_px = np.array([[0, 0], [width_px, height_px]], np.float32)
    if picture_px is None:
        return frame_px
    corners_px = np.array(picture_px, np.float32).reshape(2, 2)
    is_centred = np.abs(corners_px.sum(0) / frame_px[1] - 1).max() <= SHAPE_TOLERANCE
    short_px, long_px = np.sort(corners_px[1] - corners_px[0])
    is_standard = np.isclose(long_px / max(short_px, 1), ASPECT_RATIOS, SHAPE_TOLERANCE).any()
    return corners_px if is_centred or is_standard else frame_px


def long_side_px(width_px: int, height_px: int, picture_px: Box | None) -> int:
    return int(np.ptp(_view_px(width_px, height_px, picture_px), axis=0).max())


@dataclass(frozen=True)
class Camera:
    width_px: int
    height_px: int
    focal_px: float
    focal_source: FocalSource = "given"
    picture_px: Box | None = None  # The part of the frame between black bars, if it has any.

    @classmethod
    def of_picture(
        cls,
        width_px: int,
        height_px: int,
        given_px: float | None = None,
        tagged_px: float | None = None,
        picture_px: Box | None = None,
    ) -> "Camera":
        assumed_px = ASSUMED_FOCAL_RATIO * long_side_px(width_px, height_px, picture_px)
        source: FocalSource = "given" if given_px else "metadata" if tagged_px else "assumed"
        focal_px = float(given_px or tagged_px or assumed_px)
        return cls(width_px, height_px, focal_px, source, picture_px)

    @property
    def size_px(self) -> Floats:
        return np.array([self.width_px, self.height_px], np.float32)

    @property
    def corners_px(self) -> Floats:
        """(2, 2): the picture's top left and bottom right, within any bars."""
        box_px = self.picture_px or (0, 0, self.width_px, self.height_px)
        return np.array(box_px, np.float32).reshape(2, 2)

    @property
    def centre_px(self) -> Floats:
        """The principal point."""
        return _view_px(self.width_px, self.height_px, self.picture_px).sum(0) / 2

    @property
    def focal_half_widths(self) -> float:
        left_px, right_px = _view_px(self.width_px, self.height_px, self.picture_px)[:, 0]
        return 2 * self.focal_px / float(right_px - left_px)

    def to_rays(self, points_px: Floats) -> Floats:
        """Pixels (..., 2) as points on the plane z = 1."""
        return (points_px - self.centre_px) / self.focal_px

    def project(self, points_m: Floats) -> Floats:
        depth_m = np.maximum(points_m[..., 2:], 0.05)
        return points_m[..., :2] / depth_m * self.focal_px + self.centre_px

    def shows(self, points_px: Floats) -> Mask:
        """False on the border too, where detectors put the joints that lie beyond it."""
        low_px, high_px = self.corners_px
        return np.all((points_px > low_px) & (points_px < high_px - 1), axis=-1)
