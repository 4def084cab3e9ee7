"""Synthetic cameras: where people stand, and how they hold a phone, when they film someone."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import rotation_about
from vidlift.training.body import PELVIS
from vidlift.training.chance import drift, log_uniform, normal, sometimes, uniform

NEAREST_M = 0.7  # From the camera to any joint.
Y_UP_TO_Y_DOWN = np.array([1, -1, -1], np.float32)


def film(rng: np.random.Generator, points_world_m: Floats) -> Floats:
    """Points (windows, frames, joints, 3) on the axes of a random camera for each window."""
    windows, frames = points_world_m.shape[:2]
    path_m = points_world_m[:, :, PELVIS, None]
    middle_m = path_m.mean(1, keepdims=True)
    # A camera that follows the person, or a treadmill, takes away the travel but not the bounce.
    followed = sometimes(rng, 0.25, windows, 1, 1, 1) * np.array([1, 0, 1], np.float32)
    points_m = points_world_m - middle_m - followed * (path_m - middle_m)

    distance_m = log_uniform(rng, 1.8, 7, windows, 1)
    distance_m = np.where(
        sometimes(rng, 0.2, windows, 1), log_uniform(rng, 1, 25, windows, 1), distance_m
    )
    above_pelvis_m = 0.4 + normal(rng, 0.45, windows, 1)
    elevation = np.arctan(above_pelvis_m / distance_m)
    elevation = np.where(
        sometimes(rng, 0.2, windows, 1), uniform(rng, -0.15, 0.8, windows, 1), elevation
    )
    heading = uniform(rng, -np.pi, np.pi, windows, 1)
    facing_person = rotation_about(0, elevation) @ rotation_about(1, heading)
    points_m = points_m @ facing_person.swapaxes(-1, -2) * Y_UP_TO_Y_DOWN
    points_m[..., 2] += np.maximum(distance_m, NEAREST_M - points_m[..., 2].min((1, 2))[:, None])[
        ..., None
    ]

    # The person is seldom at the centre of the picture, and cameras tend to be held level.
    shake = drift(rng, 10, windows, frames, 3) * sometimes(rng, 0.3, windows, 1, 1)
    shake *= 0.04 / distance_m[..., None]
    pan = normal(rng, 0.2, windows, 1).clip(-0.5, 0.5) + shake[..., 0]
    tilt = (elevation * uniform(rng, 0, 0.6, windows, 1) + normal(rng, 0.09, windows, 1)).clip(
        -0.4, 0.4
    )
    roll = normal(rng, np.where(sometimes(rng, 0.1, windows, 1), 0.3, 0.035), windows, 1)
    turn = (
        rotation_about(2, roll + shake[..., 2])
        @ rotation_about(0, shake[..., 1] - tilt)
        @ rotation_about(1, pan)
    )
    return points_m @ turn.swapaxes(-1, -2)
