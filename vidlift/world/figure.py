"""One stretch of a person's motion, on axes that don't turn with the camera."""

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
class Figure:
    motion: Motion
    pelvis_m: Floats
    """(rows, 3), from the camera."""
    poses_m: Floats
    """(rows, 17, 3), from the pelvis."""
    from_camera: Floats
    """(rows, 3, 3), for places."""
    turn: Floats
    """(rows, 3, 3): the rotation that agrees with it where the person is, for poses."""
    scale: float = 1.0
    """Of the motion's size."""

    def __post_init__(self) -> None:
        # Several copies of them are most of what a long video needs of memory.
        object.__setattr__(self, "poses_m", self.poses_m.astype(np.float32, copy=False))

    @classmethod
    def of(cls, motion: Motion, shot: Shot) -> "Figure":
        from_camera = shot.shot_from_camera_at(motion.times_s)
        pelvis_m = transformed(from_camera, motion.root_m)
        seen, shown = (
            axes_from(motion.root_m, np.eye(3)[1]),
            axes_from(pelvis_m, from_camera[..., 1]),
        )
        turn = shown.swapaxes(1, 2) @ seen
        return cls(motion, pelvis_m, motion.poses_m @ turn.swapaxes(1, 2), from_camera, turn)

    def rotated(self, rotation: Floats) -> "Figure":
        """On other axes, by a rotation (3, 3) or (rows, 3, 3)."""
        return replace(
            self,
            pelvis_m=transformed(rotation, self.pelvis_m),
            poses_m=self.poses_m @ rotation.mT,
            from_camera=rotation @ self.from_camera,
            turn=rotation @ self.turn,
        )

    def sheared(self, shear: Floats) -> "Figure":
        """With the path changed, and not the poses."""
        return replace(self, pelvis_m=self.pelvis_m @ shear.T, from_camera=shear @ self.from_camera)

    def scaled(self, scale: float) -> "Figure":
        """Larger and further away, which looks the same."""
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
        """(rows, 3), as the lifter has it."""
        return transformed(self.turn, self.motion.footing.up)

    @property
    def ankles_m(self) -> Floats:
        """(rows, 2, 3), from the camera."""
        return self.pelvis_m[:, None] + self.poses_m[:, ANKLES]

    @property
    def ankle_height_m(self) -> float:
        return self.scale * ANKLE_HEIGHT_M

    @property
    def feet_seen(self) -> Mask:
        """(rows,). One is enough, since the lifter knows how the other goes with it."""
        return self.motion.confidence[:, ANKLES].max(1) >= SEEN_CONFIDENCE

    @cached_property
    def planted(self) -> Floats:
        """(rows, 2): from 0 to 1, how far each foot can be relied on to stay where it is."""
        return ((self.motion.footing.still - 0.3) / 0.6).clip(0, 1) ** 2 * self.feet_seen[:, None]


def footholds(figures: list[Figure]) -> tuple[Floats, Floats]:
    """Where a person's ankles rested (points, 3), and for how many seconds each."""
    points_m = np.concatenate([figure.ankles_m.reshape(-1, 3) for figure in figures])
    held_s = np.concatenate(
        [f.planted * (f.durations_s * f.motion.depth_trust)[:, None] for f in figures]
    ).ravel()
    return points_m[held_s > 0], held_s[held_s > 0]
