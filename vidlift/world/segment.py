"""One continuous segment of a person's motion, on axes that don't rotate with the camera."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.bones import ANKLE_HEIGHT_M, ANKLES, FOOT_M, HEELS, TOES, has_feet
from vidlift.core.geometry import axes_from, transformed
from vidlift.core.shot import Shot
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import local_mean
from vidlift.core.track import SEEN_CONFIDENCE, Motion
from vidlift.world.tuning import FEET, FLOOR


@dataclass(frozen=True)
class Segment:
    motion: Motion
    pelvis_m: Floats  # (rows, 3), from the camera.
    poses_m: Floats  # (rows, points, 3), from the pelvis.
    from_camera: Floats  # (rows, 3, 3): takes positions to these axes. It may include a shear.
    pose_rotation: Floats  # The same for poses: the pure rotation that matches it at the pelvis.
    scale: float = 1.0  # The person's size, as a multiple of their size in `motion`.

    def __post_init__(self) -> None:
        # Copies of the poses are most of a long video's memory, so they are single precision.
        object.__setattr__(self, "poses_m", self.poses_m.astype(np.float32, copy=False))

    @classmethod
    def of(cls, motion: Motion, shot: Shot) -> "Segment":
        from_camera = shot.shot_from_camera_at(motion.times_s)
        pelvis_m = transformed(from_camera, motion.root_m)
        seen = axes_from(motion.root_m, np.eye(3)[1])
        rotation = axes_from(pelvis_m, from_camera[..., 1]).mT @ seen
        return cls(motion, pelvis_m, motion.poses_m @ rotation.mT, from_camera, rotation)

    def rotated(self, rotation: Floats, shear: Floats | None = None) -> "Segment":
        """By a rotation (3, 3) or (rows, 3, 3). A shear after it changes only the path."""
        for_path = rotation if shear is None else shear @ rotation
        return replace(
            self,
            pelvis_m=transformed(for_path, self.pelvis_m),
            poses_m=self.poses_m @ rotation.mT,
            from_camera=for_path @ self.from_camera,
            pose_rotation=rotation @ self.pose_rotation,
        )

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
    def feet_seen(self) -> Mask:
        """(rows,). One visible foot is enough, since the lifter infers the other from it."""
        return self.motion.confidence[:, ANKLES].max(1) >= SEEN_CONFIDENCE

    @cached_property
    def planted(self) -> Floats:
        """(rows, 2): the confidence, from 0 to 1, that a contact point of each foot is at rest."""
        resting = self.motion.contact.down if has_feet(self.poses_m) else self.motion.contact.still
        return np.interp(resting, FEET.planted_range, (0, 1)) ** 2 * self.feet_seen[:, None]

    @property
    def still(self) -> Floats:
        """(rows, 2): the confidence, from 0 to 1, that each ankle is at rest."""
        return np.interp(self.motion.contact.still, FEET.still_range, (0, 1))

    @property
    def contact_s(self) -> Floats:
        """(rows, 2): the weight of each footprint as evidence of the ground."""
        return self.planted * (self.durations_s * self.motion.depth_weight)[:, None]

    def _contact_points(self) -> tuple[Floats, Floats]:
        """Heels and toes, or else ankles (points, rows, 2, 3), and each one's part of the load."""
        points = [HEELS, TOES] if has_feet(self.poses_m) else [ANKLES]
        points_m = self.poses_m[:, points].swapaxes(0, 1)
        odds = np.exp((points_m.min(0) - points_m)[..., 1:2] / FEET.flat_m)
        return points_m, odds / odds.sum(0)

    @property
    def footprints_m(self) -> Floats:
        """(rows, 2, 3), from the pelvis: where the ground is, if that foot is on it."""
        points_m, load = self._contact_points()
        height_m = ANKLE_HEIGHT_M + FOOT_M["heel"][1] * has_feet(self.poses_m)
        return (load * points_m).sum(0) - (0, self.scale * height_m, 0)

    @property
    def pivots_m(self) -> Floats:
        """(rows, 2, 3): how far the loaded part of each foot has moved, relative to the pelvis.

        Unlike the footprint, it does not advance when the load passes from heel to toe.
        """
        points_m, load = self._contact_points()
        steps_m = np.diff(points_m, axis=1, prepend=points_m[:, :1])
        return ((load + np.roll(load, 1, axis=1)) / 2 * steps_m).sum(0).cumsum(0, float)

    @property
    def lowest_m(self) -> Floats:
        """(rows,), from the pelvis: the ground's height, if the lowest joint is an ankle on it."""
        return self.poses_m[:, : len(BODY), 1].min(1) - self.scale * ANKLE_HEIGHT_M

    @cached_property
    def climbing(self) -> Floats:
        """(rows,): the confidence that the ground's height changes within a few steps."""
        rows = np.nonzero(self.contact_s)[0]
        if not len(rows):
            return np.zeros(len(self.times_s))
        points_m, weights = contact_points([self])
        near_s = self.times_s + FLOOR.climb_reach_s * np.linspace(-1, 1, 7)[:, None]
        ground_m = local_mean(self.times_s[rows], points_m, weights, FLOOR.tread_s, near_s.ravel())
        change_m = np.ptp(ground_m.reshape(*near_s.shape, 3), axis=0)
        lever_m = np.linalg.norm(change_m[:, ::2], axis=-1) + abs(points_m[:, 1].mean())
        odds = (change_m[:, 1] / (FLOOR.climb_m + FLOOR.error_slope * lever_m)) ** 16
        return odds / (1 + odds)


def contact_points(segments: list[Segment]) -> tuple[Floats, Floats]:
    """Where a person's feet rested (points, 3), and for how many seconds at each point."""
    points_m = np.concatenate([s.pelvis_m[:, None] + s.footprints_m for s in segments])
    contact_s = np.concatenate([segment.contact_s for segment in segments])
    return points_m[contact_s > 0], contact_s[contact_s > 0]
