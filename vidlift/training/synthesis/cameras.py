"""Synthetic cameras: where people stand, and how they hold a phone, when they film someone."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import rotation_about
from vidlift.training.datasets.body import PELVIS
from vidlift.training.synthesis.sampling import bernoulli, drift, log_uniform, normal, uniform

NEAREST_M = 0.7  # From the camera to any joint.
LOWEST_JOINT_M = 0.02
SIDEWAYS_FRACTION = 0.015  # Phones that took themselves to be the other way up.
Y_UP_TO_Y_DOWN = np.array([1, -1, -1], np.float32)


def _elevation_rad(rng: np.random.Generator, pelvis_height_m: Floats, distance_m: Floats) -> Floats:
    """Mostly from a hand or a tripod; sometimes from the floor, a wall or a stand."""
    windows = len(distance_m)
    height_m = np.where(
        bernoulli(rng, 0.12, windows, 1),
        uniform(rng, 0.1, 1, windows, 1),
        1.35 + normal(rng, 0.3, windows, 1),
    )
    return np.where(
        bernoulli(rng, 0.18, windows, 1),
        uniform(rng, 0, 1, windows, 1) ** 2 + uniform(rng, -0.1, 0.25, windows, 1),
        np.arctan((height_m - pelvis_height_m) / distance_m),
    )


def film(
    rng: np.random.Generator, points_world_m: Floats, times_s: Floats
) -> tuple[Floats, Floats]:
    """Points (windows, frames, joints, 3), and up, on the axes of each window's random camera."""
    windows, frames = times_s.shape
    path_m = points_world_m[:, :, PELVIS, None]
    middle_m = path_m[:, [frames // 2]]
    # A camera that follows the person, or a treadmill, takes away the travel but not the bounce.
    followed = bernoulli(rng, 0.22, windows, 1, 1, 1) * np.array([1, 0, 1], np.float32)
    points_m = points_world_m - middle_m - followed * (path_m - middle_m)
    circling_rad = 0.3 * drift(rng, times_s, 4.0, 1)[..., 0] * bernoulli(rng, 0.1, windows, 1)
    heading_rad = uniform(rng, -np.pi, np.pi, windows, 1) + circling_rad
    points_m = points_m @ rotation_about(1, heading_rad)

    distance_m = np.where(
        bernoulli(rng, 0.2, windows, 1),
        log_uniform(rng, 0.8, 25, windows, 1),
        log_uniform(rng, 2, 6.5, windows, 1),
    )
    pelvis_height_m = LOWEST_JOINT_M - points_m[:, frames // 2, :, 1].min(-1, keepdims=True)
    elevation = _elevation_rad(rng, pelvis_height_m, distance_m)
    looking_down = rotation_about(0, elevation).swapaxes(-1, -2) * Y_UP_TO_Y_DOWN
    points_m, up = points_m @ looking_down, looking_down[:, :, 1:2]
    nearest_m = points_m[..., 2].min((1, 2))[:, None]
    points_m[..., 2] += np.maximum(distance_m, NEAREST_M - nearest_m)[..., None]

    # The person is seldom at the centre of the picture, and cameras tend to be held level.
    shake = drift(rng, times_s, 0.5, 3) * bernoulli(rng, 0.3, windows, 1, 1)
    shake *= 0.04 / distance_m[..., None]
    pan = normal(rng, 0.21, windows, 1).clip(-0.55, 0.55) + shake[..., 0]
    tilt = elevation * uniform(rng, 0, 0.6, windows, 1) + normal(rng, 0.1, windows, 1)
    roll = normal(rng, np.where(bernoulli(rng, 0.12, windows, 1), 0.3, 0.035), windows, 1)
    quarter_turns = rng.integers(1, 4, (windows, 1)) * bernoulli(rng, SIDEWAYS_FRACTION, windows, 1)
    roll += (np.pi / 2 * quarter_turns).astype(np.float32)
    turn = (
        rotation_about(2, roll + shake[..., 2])
        @ rotation_about(0, shake[..., 1] - tilt.clip(-0.4, 0.4))
        @ rotation_about(1, pan)
    )
    return points_m @ turn.swapaxes(-1, -2), (up @ turn.swapaxes(-1, -2))[:, :, 0]


def perturb_focal(rng: np.random.Generator, rays: Floats) -> Floats:
    """The focal length is usually a guess, and a poor one for a zoom lens or a cropped video."""
    deviation = np.where(bernoulli(rng, 0.2, len(rays), 1, 1, 1), 0.5, 0.17)
    return rays * np.exp(normal(rng, deviation, len(rays), 1, 1, 1).clip(-0.7, 1.2))


def focal_half_widths(rng: np.random.Generator, *shape: int) -> Floats:
    """From a wide picture to an upright one, at the focal length that is assumed."""
    return log_uniform(rng, 1.5, 3, *shape)
