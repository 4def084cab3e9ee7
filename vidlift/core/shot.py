"""The video between two cuts, and how the camera moved in it."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.camera import Camera
from vidlift.core.timeline import interpolate

Movement = Literal["still", "turning", "travelling", "unknown"]


@dataclass(frozen=True)
class Shot:
    """The shot's axes are the camera's; for a camera that rotates, those of its mean direction."""

    searched: Ints  # The frames that were searched for people; the first and the last are its ends.
    camera: Camera  # At its widest zoom.
    movement: Movement
    times_s: Floats
    zooms: Floats  # (times,): the focal length, as a multiple of `camera`'s.
    shot_from_camera: Floats
    """(times, 3, 3). A rotation, with a shear that makes up for a wrong focal length."""
    edges_px: Floats = field(default_factory=lambda: np.zeros((0, 2, 2)))
    """(edges, 2 ends, 2): straight edges in the background."""
    edges_s: Floats = field(default_factory=lambda: np.zeros(0))  # (edges,): when each was seen.

    @classmethod
    def fixed(cls, searched: Ints, camera: Camera, movement: Movement = "unknown") -> "Shot":
        return cls(searched, camera, movement, np.zeros(1), np.ones(1), np.eye(3)[None])

    def zoom_at(self, times_s: Floats) -> Floats:
        return interpolate(self.times_s, self.zooms, times_s).astype(np.float32)

    def shot_from_camera_at(self, times_s: Floats) -> Floats:
        return interpolate(self.times_s, self.shot_from_camera, times_s)

    def to_rays(self, points_px: Floats, times_s: Floats) -> Floats:
        """Pixels (times, points, 2) as points on the camera's plane z = 1."""
        return self.camera.to_rays(points_px) / self.zoom_at(times_s)[:, None, None]

    def project(self, points_m: Floats, times_s: Floats) -> Floats:
        middle_px, zoom = self.camera.centre_px, self.zoom_at(times_s)[:, None, None]
        return middle_px + zoom * (self.camera.project(points_m) - middle_px)
