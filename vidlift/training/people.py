"""New people and movements from captured ones. Arrays are (windows, frames, joints, 3)."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import rotation_about
from vidlift.training.body import BODY, PELVIS, SKULL, THORAX, chest_axes, straighten
from vidlift.training.chance import log_uniform, normal, sometimes
from vidlift.training.mocap import Mocap

# Deviation of each bone's log length between people; left and right share it.
LENGTH_DEVIATION = {"hip": 0.08, "shoulder": 0.08, "skull": 0.12, "nose": 0.1, "ear": 0.1}
OTHER_LENGTH_DEVIATION = 0.045
ARMS = BODY.pair("elbow", "wrist")
FACE = BODY.indices("nose", "left_ear", "right_ear")


def _draw_movements(
    rng: np.random.Generator, mocap: Mocap, windows: int, times_s: Floats
) -> Floats:
    speed = log_uniform(rng, 0.6, 1.7, windows, 1)
    # Slow motion and held poses: users film both, and actors seldom keep still.
    speed = np.where(
        sometimes(rng, 0.12, windows, 1), log_uniform(rng, 0.02, 0.6, windows, 1), speed
    )
    speed = np.where(sometimes(rng, 0.1, windows, 1), -speed, speed)
    return mocap.draw_windows(rng, speed * times_s)


def _change_proportions(rng: np.random.Generator, bones: Floats) -> Floats:
    deviation = [LENGTH_DEVIATION.get(part, OTHER_LENGTH_DEVIATION) for part in BODY.parts]
    log_scale = normal(rng, deviation, len(bones), len(BODY))[
        :, np.minimum(BODY.mirror, range(len(BODY)))
    ]
    legs = BODY.pair("knee", "ankle")
    log_scale[:, legs + ARMS] += normal(rng, 0.035, len(bones), 1)
    # Size itself can't be seen, so varying it would only add noise to the target.
    log_scale -= log_scale[:, legs + BODY.indices("spine", "thorax")].mean(1, keepdims=True)
    log_scale[:, PELVIS] = 0
    return bones * np.exp(log_scale)[:, None, :, None]


def draw_people(rng: np.random.Generator, mocap: Mocap, windows: int, times_s: Floats) -> Floats:
    """Bones of random people, each doing a random movement at `times_s`."""
    bones = _draw_movements(rng, mocap, windows, times_s)
    chest = chest_axes(bones)

    # Another trial's arms, so that the arms tell little about the legs.
    borrowers = np.flatnonzero(sometimes(rng, 0.35, windows))
    lenders = rng.integers(windows, size=len(borrowers))
    arms_in_chest = bones[lenders][:, :, ARMS] @ chest[lenders].swapaxes(-1, -2)
    by_joint = bones.swapaxes(1, 2)
    by_joint[borrowers[:, None], ARMS] = (arms_in_chest @ chest[borrowers]).swapaxes(1, 2)

    # Habits of posture: how the head is held, where the shoulders sit, how straight the limbs go.
    head_turn = rotation_about(0, normal(rng, 0.25, windows, 1)) @ rotation_about(
        1, normal(rng, 0.25, windows, 1)
    )
    bones[:, :, FACE] = bones[:, :, FACE] @ (chest.swapaxes(-1, -2) @ head_turn @ chest)
    bones[:, :, [THORAX, SKULL]] += (
        normal(rng, [[0.004, 0, 0.012], [0.008, 0, 0.02]], windows, 1, 2, 3) @ chest
    )
    upper, lower = BODY.pair("knee", "elbow"), BODY.pair("ankle", "wrist")
    by_rad = normal(rng, [0.05, 0.1], windows, 1, 2).repeat(2, axis=-1)
    bones[:, :, upper], bones[:, :, lower] = straighten(
        bones[:, :, upper], bones[:, :, lower], by_rad
    )

    bones = _change_proportions(rng, bones)
    mirrored = sometimes(rng, 0.5, windows)
    bones[mirrored] = bones[mirrored][:, :, BODY.mirror] * np.array([-1, 1, 1], np.float32)
    return bones
