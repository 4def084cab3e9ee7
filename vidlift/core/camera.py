"""The pinhole camera. Its axes are x right, y down and z forward."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from vidlift.core.arrays import Floats, Mask

ASSUMED_FOCAL_SHARE = 0.8  # Of the picture's long side: a phone's main lens.

FocalSource = Literal["given", "metadata", "estimated", "assumed"]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


def long_side_px(width_px: int, height_px: int, picture_px: Box | None) -> int:
    """Of what the lens saw, which black bars are no part of."""
    left, top, right, bottom = picture_px or (0, 0, width_px, height_px)
    return max(right - left, bottom - top)


@dataclass(frozen=True)
class Camera:
    width_px: int
    height_px: int
    focal_px: float
    focal_source: FocalSource = "given"
    picture_px: Box | None = None
    """The part of the frame between black bars, if it has any."""

    @classmethod
    def of_picture(
        cls,
        width_px: int,
        height_px: int,
        given_px: float | None = None,
        tagged_px: float | None = None,
        picture_px: Box | None = None,
    ) -> "Camera":
        if given_px:
            return cls(width_px, height_px, float(given_px), "given", picture_px)
        if tagged_px:
            return cls(width_px, height_px, tagged_px, "metadata", picture_px)
        assumed_px = ASSUMED_FOCAL_SHARE * long_side_px(width_px, height_px, picture_px)
        return cls(width_px, height_px, assumed_px, "assumed", picture_px)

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
        return self.corners_px.sum(0) / 2

    @property
    def focal_half_widths(self) -> float:
        return 2 * self.focal_px / float(np.ptp(self.corners_px[:, 0]))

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
