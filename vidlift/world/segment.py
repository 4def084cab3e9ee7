"""One continuous segment of a person's motion, on axes that don't rotate with the camera."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.bones import ANKLE_HEIGHT_M
from vidlift.core.geometry import axes_from, transformed
from vidlift.core.shot import Shot
from vidlift.core.track import SEEN_CONFIDENCE, Motion
from vidlift.world.legs import ANKLES


@dataclass(frozen=True)
class Segment:
    motion: Motion
    pelvis_m: Floats
    """(rows, 3), from the camera."""
    poses_m: Floats
    """(rows, joints, 3), from the pelvis."""
    from_camera: Floats
    """(rows, 3, 3): takes positions from the camera's axes to these. It may include a shear."""
    pose_rotation: Floats
    """(rows, 3, 3): the same for poses. It is the pure rotation that matches it at the pelvis."""
    scale: float = 1.0
    """The person's size, as a multiple of their size in `motion`."""

    def __post_init__(self) -> None:
        # Copies of the poses are most of a long video's memory, so they are single precision.
        object.__setattr__(self, "poses_m", self.poses_m.astype(np.float32, copy=False))

    @classmethod
    def of(cls, motion: Motion, shot: Shot) -> "Segment":
        from_camera = shot.shot_from_camera_at(motion.times_s)
        pelvis_m = transformed(from_camera, motion.root_m)
        seen = axes_from(motion.root_m, np.eye(3)[1])
        shown = axes_from(pelvis_m, from_camera[..., 1])
        rotation = shown.mT @ seen
        return cls(motion, pelvis_m, motion.poses_m @ rotation.mT, from_camera, rotation)

    def rotated(self, rotation: Floats) -> "Segment":
        """On other axes, by a rotation (3, 3) or (rows, 3, 3)."""
        return replace(
            self,
            pelvis_m=transformed(rotation, self.pelvis_m),
            poses_m=self.poses_m @ rotation.mT,
            from_camera=rotation @ self.from_camera,
            pose_rotation=rotation @ self.pose_rotation,
        )

    def sheared(self, shear: Floats) -> "Segment":
        """The path is sheared, and the poses keep their shape."""
        return replace(self, pelvis_m=self.pelvis_m @ shear.T, from_camera=shear @ self.from_camera)

    def scaled(self, scale: float) -> "Segment":
        """Larger and further away by the same factor, which looks the same to the camera."""
        pelvis_m, poses_m = scale * self.pelvis_m, scale * self.poses_m
        return replace(self, pelvis_m=pelvis_m, poses_m=poses_m, scale=scale * self.scale)

    @property
    def times_s(self) -> Floats:
        return self.motion.times_s

    @cached_property
    def durations_s(self) -> Floats:
        """(rows,): the time that each row stands for."""
        return np.gradient(self.times_s) if len(self.times_s) > 1 else np.full(1, 0.03)

    @property
    def up(self) -> Floats:
        """(rows, 3): the lifter's estimate of the direction against gravity."""
        return transformed(self.pose_rotation, self.motion.contact.up)

    @property
    def ankles_m(self) -> Floats:
        """(rows, 2, 3), from the camera."""
        return self.pelvis_m[:, None] + self.poses_m[:, ANKLES]

    @property
    def ankle_height_m(self) -> float:
        return self.scale * ANKLE_HEIGHT_M

    @property
    def feet_seen(self) -> Mask:
        """(rows,). One visible foot is enough, since the lifter infers the other from it."""
        return self.motion.confidence[:, ANKLES].max(1) >= SEEN_CONFIDENCE

    @cached_property
    def planted(self) -> Floats:
        """(rows, 2): the confidence, from 0 to 1, that each foot is at rest on the ground."""
        return ((self.motion.contact.still - 0.3) / 0.6).clip(0, 1) ** 2 * self.feet_seen[:, None]


def contact_points(segments: list[Segment]) -> tuple[Floats, Floats]:
    """Where a person's ankles rested (points, 3), and for how many seconds at each point."""
    points_m = np.concatenate([segment.ankles_m.reshape(-1, 3) for segment in segments])
    contact_s = np.concatenate(
        [s.planted * (s.durations_s * s.motion.depth_weight)[:, None] for s in segments]
    ).ravel()
    return points_m[contact_s > 0], contact_s[contact_s > 0]
