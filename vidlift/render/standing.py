"""Standing a person's poses on a floor, for display only. Stage axes: y up, z to the viewer."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats
from vidlift.core.geometry import axes_from, unit
from vidlift.core.motion import SEEN_CONFIDENCE
from vidlift.core.scene import Scene
from vidlift.core.skeleton import H36M

CAMERA_UP = np.array([0.0, -1.0, 0.0])
STRAIGHT_BODY_M = 1.2  # From the ankles to the thorax.
MOST_TILT_RAD = np.radians(50)
LOWEST_JOINT_M = 0.07
LONGEST_FLIGHT_S = 1.0
HEIGHT_NOISE_M = 0.04
ANKLES, THORAX = H36M.pair("ankle"), H36M.names.index("thorax")


def _level_axes(poses_m: Floats) -> Floats:
    """Up is where the body points when it is straight and roughly upright."""
    body_m = poses_m[:, THORAX] - poses_m[:, ANKLES].mean(1)
    straight = np.linalg.norm(body_m, axis=-1) > STRAIGHT_BODY_M
    upright = straight & (unit(body_m) @ CAMERA_UP > np.cos(MOST_TILT_RAD))
    up = unit(np.median(body_m[upright], axis=0) if upright.any() else CAMERA_UP)
    return axes_from(np.cross([0.0, 0.0, 1.0], up), up)


def _flight_m(heights_m: Floats, fps: float) -> Floats:
    """The rises that are brief enough to be jumps, and not a slope or a moving camera."""
    reach = round(LONGEST_FLIGHT_S * fps / 2)
    padded_m = np.pad(heights_m, 2 * reach, mode="edge")
    lows_m = sliding_window_view(padded_m, 2 * reach + 1).min(-1)
    floor_m = sliding_window_view(lows_m, 2 * reach + 1).max(-1)
    return (heights_m - floor_m - HEIGHT_NOISE_M).clip(0)


def stand(person: Scene) -> Floats:
    """One person's poses (rows, 17, 3) over the origin of a floor at y = 0."""
    axes = _level_axes(person.keypoints_3d)
    poses_m = person.keypoints_3d @ axes.T
    lowest_m = poses_m[..., 1].min(1)
    feet_seen = person.confidence[:, ANKLES].min(1) >= SEEN_CONFIDENCE
    flight_m = feet_seen * _flight_m(person.root @ axes[1] + lowest_m, person.meta["fps"])
    origin_m = poses_m.mean(1)
    origin_m[:, 1] = lowest_m - LOWEST_JOINT_M - flight_m
    return poses_m - origin_m[:, None]
