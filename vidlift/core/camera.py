"""The pinhole camera. Its axes are x right, y down and z forward."""

from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Mask

ASSUMED_FOCAL_SHARE = 0.8  # Of the picture's long side: a phone's main lens.


@dataclass(frozen=True)
class Camera:
    width_px: int
    height_px: int
    focal_px: float

    @classmethod
    def of_picture(cls, width_px: int, height_px: int, focal_px: float | None = None) -> "Camera":
        return cls(
            width_px, height_px, float(focal_px or ASSUMED_FOCAL_SHARE * max(width_px, height_px))
        )

    @property
    def size_px(self) -> Floats:
        return np.array([self.width_px, self.height_px], np.float32)

    def to_rays(self, points_px: Floats) -> Floats:
        """Pixels (..., 2) as points on the plane z = 1."""
        return (points_px - self.size_px / 2) / self.focal_px

    def project(self, points_m: Floats) -> Floats:
        depth_m = np.maximum(points_m[..., 2:], 0.05)
        return points_m[..., :2] / depth_m * self.focal_px + self.size_px / 2

    def shows(self, points_px: Floats) -> Mask:
        """False on the border too, where detectors put the joints that lie beyond it."""
        return np.all((points_px > 0) & (points_px < self.size_px - 1), axis=-1)
