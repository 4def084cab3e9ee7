"""Where the 3D panel looks from: one steady view for each shot."""

from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.geometry import FLAT, rotation_about
from vidlift.core.scene import PELVIS
from vidlift.core.timeline import interpolate, local_mean

# From above and to one side of the real camera, to show the depth that the video hides.
VIEW = rotation_about(0, np.radians(20)) @ rotation_about(1, np.radians(-30))
MIN_ROOM_M = 1.7, 2.6  # Width and height for a person with raised arms.
MARGIN_M = 0.7  # Keeps bodies and their badges off the panel's edges.
MIN_EYE_DISTANCE_M = 9.0  # From nearer, perspective would distort a body.
EYE_DISTANCE_PER_ROOM = 2.2  # Keeps the perspective as mild in a wide scene.
MIN_FIXED_FRACTION = 0.5  # If all paths fit only at a smaller scale, the view follows.
FOLLOWING_FRACTION = 0.75  # Of the panel that people fill then, leaving room to lag.
FOLLOWING_SPAN_S = 1.5  # Longer than a stride, so that the view doesn't bob.
MAX_LAG_FRACTION = 0.2  # Of the room, so that a sprinter stays in view.
MIN_SIZE_FRACTION = 0.3  # Of the largest person; smaller ones may be out of view.


@dataclass(frozen=True)
class Viewpoint:
    target_m: Floats  # The point at the panel's middle.
    middle_px: Floats
    px_per_m: float
    eye_distance_m: float

    def project(self, points_m: Floats) -> tuple[Floats, Floats]:
        """Pixels, and pixels to the metre at each point, which is more for nearer ones."""
        viewed_m = (points_m - self.target_m) @ VIEW.T
        depth = np.maximum(1 - viewed_m[..., 2] / self.eye_distance_m, 0.1)
        px_per_m = self.px_per_m / depth
        return self.middle_px + viewed_m[..., :2] * (1, -1) * px_per_m[..., None], px_per_m


def _bounds_m(world_m: Floats, sizes_px: Floats, frame: Ints) -> tuple[Ints, Floats, Floats]:
    """A row from each frame, and the corners of the box on the view's axes that must show then."""
    _, rows, group = np.unique(frame, return_index=True, return_inverse=True)
    largest_px = np.zeros(len(rows))
    np.maximum.at(largest_px, group, sizes_px)
    shown = sizes_px >= MIN_SIZE_FRACTION * largest_px[group]
    poses_m = world_m[shown]
    viewed_m = np.concatenate([poses_m, poses_m[:, [PELVIS]] * FLAT], axis=1) @ VIEW.T
    low_m, high_m = np.full((len(rows), 3), np.inf), np.full((len(rows), 3), -np.inf)
    np.minimum.at(low_m, group[shown], viewed_m.min(1))
    np.maximum.at(high_m, group[shown], viewed_m.max(1))
    return rows, low_m, high_m


def _followed_m(times_s: Floats, middles_m: Floats, room_m: Floats) -> Floats:
    """A smooth path for the view that never lags far behind, even behind a sprinter."""
    weights, slack_m = np.ones(len(times_s)), MAX_LAG_FRACTION * room_m.min()
    lag_m = local_mean(times_s, middles_m, weights, FOLLOWING_SPAN_S, times_s) - middles_m
    near_m = middles_m + lag_m.clip(-slack_m, slack_m)
    return local_mean(times_s, near_m, weights, FOLLOWING_SPAN_S / 6, times_s)


class Framing:
    """The view is fixed if everybody's path fits, and else follows them at a constant scale."""

    def __init__(
        self, world_m: Floats, sizes_px: Floats, frame: Ints, times_s: Floats, size_px: Floats
    ) -> None:
        self.middle_px = size_px / 2
        self.times_s: Floats = np.zeros(1)
        self.targets_m, room_m = np.array([[0, 0.9, 0]]), np.array(MIN_ROOM_M)

        def room_for(extent_m: Floats) -> Floats:
            return np.maximum(1.1 * extent_m[:2] + MARGIN_M, MIN_ROOM_M)

        if len(frame):
            rows, low_m, high_m = _bounds_m(world_m, sizes_px, frame)
            room_m = room_for(high_m.max(0) - low_m.min(0))
            self.targets_m = (high_m.max(0) + low_m.min(0))[None] / 2 @ VIEW
            at_once_m = room_for(np.percentile(high_m - low_m, 90, axis=0))
            if (size_px / room_m).min() < MIN_FIXED_FRACTION * (size_px / at_once_m).min():
                room_m, self.times_s = at_once_m / FOLLOWING_FRACTION, times_s[rows]
                self.targets_m = _followed_m(self.times_s, (low_m + high_m) / 2, room_m) @ VIEW
        self.is_fixed = len(self.times_s) == 1
        self.px_per_m = float((size_px / room_m).min())
        distance_m = EYE_DISTANCE_PER_ROOM * (size_px.max() / self.px_per_m)
        self.eye_distance_m = max(MIN_EYE_DISTANCE_M, distance_m)

    def at(self, time_s: float) -> Viewpoint:
        row = np.searchsorted(self.times_s, time_s)
        near = slice(max(row - 1, 0), row + 1)
        target_m = interpolate(self.times_s[near], self.targets_m[near], np.array([time_s]))[0]
        return Viewpoint(target_m, self.middle_px, self.px_per_m, self.eye_distance_m)
