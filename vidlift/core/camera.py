"""The pinhole camera. Its axes are x right, y down and z forward."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from vidlift.core.arrays import Floats, Mask

ASSUMED_FOCAL_SHARE = 0.8  # Of the picture's long side: a phone's main lens.

FocalSource = Literal["given", "metadata", "estimated", "assumed"]


@dataclass(frozen=True)
class Camera:
    width_px: int
    height_px: int
    focal_px: float
    focal_source: FocalSource = "given"

    @classmethod
    def of_picture(
        cls,
        width_px: int,
        height_px: int,
        given_px: float | None = None,
        tagged_px: float | None = None,
    ) -> "Camera":
        if given_px:
            return cls(width_px, height_px, float(given_px))
        if tagged_px:
            return cls(width_px, height_px, tagged_px, "metadata")
        return cls(width_px, height_px, ASSUMED_FOCAL_SHARE * max(width_px, height_px), "assumed")

    @property
    def size_px(self) -> Floats:
        return np.array([self.width_px, self.height_px], np.float32)

    @property
    def focal_half_widths(self) -> float:
        return 2 * self.focal_px / self.width_px

    def to_rays(self, points_px: Floats) -> Floats:
        """Pixels (..., 2) as points on the plane z = 1."""
        return (points_px - self.size_px / 2) / self.focal_px

    def project(self, points_m: Floats) -> Floats:
        depth_m = np.maximum(points_m[..., 2:], 0.05)
        return points_m[..., :2] / depth_m * self.focal_px + self.size_px / 2

    def shows(self, points_px: Floats) -> Mask:
        """False on the border too, where detectors put the joints that lie beyond it."""
        return np.all((points_px > 0) & (points_px < self.size_px - 1), axis=-1)
