"""Postures that capture is thin in: sitting, squatting, kneeling, floor and bar work, from angles.

A body moves between two of them and holds each, with a captured back and head. Angles are degrees.
"""

from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import rotation_about, unit
from vidlift.training.datasets import body
from vidlift.training.datasets.body import FACE, MOCAP_BODY, OUTWARD, PELVIS
from vidlift.training.datasets.foot_contact import label_postures
from vidlift.training.synthesis.sampling import bernoulli, drift, log_uniform, normal, uniform

Range = tuple[float, float]
BAR_M = 0, 2.4, 0
QUICK_SPEED = 4
TURNS_PER_S = 0.4, 4.5


class Limb(NamedTuple):
    """From hanging straight down, in this order."""

    forward: Range
    outward: Range
    twist: Range  # Outward is positive.
    hinge: Range
    hinge_per_forward: float = 0
    """1 holds a shin's slope as the thigh rises, and 2 holds the foot's height."""


class Posture(NamedTuple):
    fraction: float
    trunk_forward: Range
    leg: Limb
    other_leg: Limb | None = None
    from_standing: bool = False
    arms: tuple[str, str] | None = None
    """The two of `ARMS` that it moves between, where its hands bear weight."""
    airborne: bool = False
    quick: bool = False


STANDING = Limb((-6, 3), (-1, 8), (0, 15), (3, 9), 1)
SEATED = Limb((68, 100), (-4, 24), (-12, 8), (-30, 25), 1)
ON_FLOOR = Limb((90, 145), (0, 25), (-5, 15), (-180, -168), 2)
CROSSED = Limb((95, 120), (30, 55), (55, 85), (110, 145))
ON_HANDS = "supporting", "supporting"
SWINGING = Limb((-20, 110), (-2, 14), (-8, 8), (0, 110))
TUCKING = Limb((-40, 105), (-2, 28), (-8, 8), (50, 88), 0.65)
POSTURES = {
    "standing": Posture(1, (-4, 6), STANDING, from_standing=True),
    "stooping": Posture(1, (25, 95), Limb((0, 40), (0, 12), (0, 12), (0, 15), 1), None, True),
    "squatting": Posture(
        2.5, (12, 55), Limb((50, 112), (2, 32), (-10, 8), (18, 42), 1), None, True
    ),
    "lunging": Posture(
        1,
        (-3, 28),
        Limb((50, 92), (0, 10), (-5, 5), (-3, 22), 1),
        Limb((-35, 5), (0, 8), (-5, 5), (60, 100), 1),
        from_standing=True,
    ),
    "on a chair": Posture(3, (-22, 38), SEATED, from_standing=True),
    "legs crossed": Posture(
        0.6, (-22, 20), SEATED, Limb((105, 122), (-18, 8), (15, 70), (65, 100))
    ),
    "on the floor": Posture(2, (-40, 30), ON_FLOOR),
    "cross-legged": Posture(1, (-12, 35), CROSSED),
    "one leg folded": Posture(1, (-30, 25), ON_FLOOR, CROSSED),
    "legs aside": Posture(
        0.5, (-15, 25), CROSSED, Limb((80, 95), (-10, 25), (-85, -55), (105, 145))
    ),
    "on the back": Posture(1.2, (-98, -45), ON_FLOOR),
    "kneeling": Posture(0.8, (-8, 35), Limb((0, 70), (0, 18), (-5, 12), (85, 95), 1)),
    "on all fours": Posture(
        0.5, (72, 98), Limb((-15, 35), (0, 12), (-5, 5), (85, 100), 1), arms=ON_HANDS
    ),
    "plank": Posture(0.5, (62, 85), Limb((-80, -58), (0, 8), (-5, 5), (0, 8)), arms=ON_HANDS),
    "hanging": Posture(2, (-45, 15), SWINGING, arms=("raised", "pulled up"), airborne=True),
    "propped on a bar": Posture(2, (0, 80), SWINGING, arms=("supporting", "dipped"), airborne=True),
    "vaulting": Posture(
        1.5, (10, 72), TUCKING, arms=("supporting", "reaching"), airborne=True, quick=True
    ),
}
ARMS = {
    "supporting": Limb((-15, 15), (0, 25), (-40, 0), (0, 45)),
    "propped behind": Limb((-45, -10), (8, 30), (-20, 20), (0, 30)),
    "resting in front": Limb((-5, 40), (0, 20), (-50, 0), (25, 95)),
    "reaching": Limb((45, 110), (-10, 25), (-60, 10), (0, 40)),
    "folded": Limb((5, 55), (-5, 20), (-80, -35), (85, 140)),
    "on the hips": Limb((-35, -10), (28, 50), (-80, -50), (75, 110)),
    "at the face": Limb((15, 70), (0, 35), (-45, -5), (120, 148)),
    "raised": Limb((120, 175), (5, 60), (-70, 0), (0, 120)),
    "pulled up": Limb((0, 110), (8, 45), (-30, 20), (70, 145)),
    "dipped": Limb((-85, -10), (8, 45), (-40, 0), (40, 130)),
}


def _table(limbs: list[Limb]) -> Floats:
    """(limbs, 5, 2): every field as a range."""
    return np.array([[*limb[:4], [limb.hinge_per_forward] * 2] for limb in limbs], np.float32)


_LEGS = np.stack(
    [
        _table([posture.leg for posture in POSTURES.values()]),
        _table([posture.other_leg or posture.leg for posture in POSTURES.values()]),
    ],
    axis=1,
)
_ARMS = _table(list(ARMS.values()))
_FRACTION, _TRUNK, _FROM_STANDING, _AIRBORNE, _QUICK = (
    np.array([getattr(posture, field) for posture in POSTURES.values()])
    for field in ("fraction", "trunk_forward", "from_standing", "airborne", "quick")
)
_ON_HANDS = np.array([bool(posture.arms) for posture in POSTURES.values()])
_ARM_KINDS = np.array([[*map([*ARMS].index, p.arms or ON_HANDS)] for p in POSTURES.values()])


def _draw_angles(rng: np.random.Generator, ranges: Floats) -> Floats:
    """Angles (windows, 1, 2, 4) for both limbs, which are mostly alike."""
    windows = len(ranges)
    unlike = uniform(rng, 0, 1, windows, 1, 1) ** 2
    place = (1 - unlike) * rng.random((windows, 1, 5)) + unlike * rng.random((windows, 2, 5))
    angles = ranges[..., 0] + place * (ranges[..., 1] - ranges[..., 0])
    angles[..., 3] += angles[..., 4] * angles[..., 0]
    return angles[:, None, :, :4]


def _oscillation(rng: np.random.Generator, times_s: Floats) -> Floats:
    """(windows, frames), moving between 0 and 1 and resting at each."""
    wave = drift(rng, times_s, log_uniform(rng, 0.8, 3.5, len(times_s), 1), 1)[..., 0]
    fraction = (0.6 + 0.55 * wave).clip(0, 1)
    return fraction**2 * (3 - 2 * fraction)


def _limb_rotations(angles_deg: Floats, hinge_sign: int) -> Floats:
    """(windows, frames, 4, 3, 3): of both upper bones and both lower ones, each as a left one."""
    forward, outward, twist, hinge = np.moveaxis(np.radians(angles_deg, dtype=np.float32), -1, 0)
    upper = rotation_about(0, -forward) @ rotation_about(2, outward) @ rotation_about(1, twist)
    lower = upper @ rotation_about(0, hinge_sign * hinge.clip(0, 2.7))
    return np.concatenate([upper, lower], axis=2)


def _directions(rotations: Floats) -> Floats:
    return -rotations[..., 1] * np.tile(OUTWARD, (2, 1))


def _feet_axes(rng: np.random.Generator, shins: Floats, grounded: Mask, times_s: Floats) -> Floats:
    """Flat where the ankle's range allows that and the body is on the ground, and else relaxed."""
    windows = len(shins)
    to_flat_rad = np.arctan2(-shins[..., 1, 2], shins[..., 1, 1])
    dorsiflexion_rad = to_flat_rad.clip(-0.6, uniform(rng, 0.4, 0.75, windows, 1, 1))
    relaxed_rad = uniform(rng, -0.85, 0.25, windows, 1, 1) + 0.12 * drift(rng, times_s, 1.0, 2)
    is_flat = (np.where(to_flat_rad > 0, 1.5, 1.1) - np.abs(to_flat_rad)) / 0.4
    is_flat = (is_flat.clip(0, 1) * grounded[:, None, None]).astype(np.float32)
    ankle_rad = relaxed_rad + is_flat * (dorsiflexion_rad - relaxed_rad)
    _, up, forward = np.moveaxis(shins @ rotation_about(0, -ankle_rad), -1, 0)
    up = up + 3 * is_flat[..., None] * np.array([0, 1, 0], np.float32)
    forward, up = forward * OUTWARD, up * OUTWARD
    left = unit(np.cross(up, forward))
    return np.stack([left, np.cross(forward, left), forward], axis=-2)


def generate_postures(
    rng: np.random.Generator, bones: Floats, times_s: Floats
) -> tuple[Floats, Mask]:
    """Bones (windows, frames, joints, 3) of the same people doing something else, and contacts."""
    windows, frames = times_s.shape
    kind = rng.choice(np.arange(len(POSTURES)), (windows,), p=_FRACTION / _FRACTION.sum())
    other_kind = np.where(_FROM_STANDING[kind] & bernoulli(rng, 0.7, windows), 0, kind)
    times_s = times_s * np.where(_QUICK[kind], QUICK_SPEED, 1)[:, None]
    fraction = _oscillation(rng, times_s)

    def limb_angles(first: Floats, second: Floats, fraction: Floats) -> Floats:
        start, end = _draw_angles(rng, first), _draw_angles(rng, second)
        noise = drift(rng, times_s, 1.5, 8).reshape(windows, frames, 2, 4)
        return start + fraction[..., None, None] * (end - start) + 2 * noise

    start_deg, end_deg = (rng.uniform(*_TRUNK[one].T)[:, None] for one in (other_kind, kind))
    # On the way up or down, people lean forward to keep their weight over their feet.
    balance_deg = uniform(rng, 0, 130, windows, 1) * (other_kind != kind)[:, None]
    balance_deg *= (1 - end_deg / 50).clip(0, 1)
    lean_deg = start_deg + fraction * (end_deg - start_deg)
    lean_deg += balance_deg * fraction * (1 - fraction)
    sway_rad = drift(rng, times_s, 2.0, 3) * log_uniform(rng, 0.01, 0.14, windows, 1, 1)
    trunk = (
        rotation_about(0, np.radians(lean_deg, dtype=np.float32) + sway_rad[..., 0] / 2)
        @ rotation_about(2, sway_rad[..., 1] / 2)
        @ rotation_about(1, sway_rad[..., 2])
    )
    posed = bones @ body.trunk_axes(bones).swapaxes(-1, -2)

    arms, legs = MOCAP_BODY.pair("elbow", "wrist"), MOCAP_BODY.pair("knee", "ankle")
    lengths_m = np.linalg.norm(bones[:, :1], axis=-1, keepdims=True)
    arm_kinds = rng.integers(0, len(ARMS), (2, windows, 2))
    arm_kinds[..., 1] = np.where(bernoulli(rng, 0.7, windows), arm_kinds[..., 0], arm_kinds[..., 1])
    arm_kinds[1] = np.where(bernoulli(rng, 0.6, windows, 1), arm_kinds[0], arm_kinds[1])
    arm_kinds[:, _ON_HANDS[kind]] = _ARM_KINDS[kind[_ON_HANDS[kind]]].T[..., None]
    arm_angles = limb_angles(_ARMS[arm_kinds[0]], _ARMS[arm_kinds[1]], _oscillation(rng, times_s))
    posed[:, :, arms] = np.where(
        (_ON_HANDS[kind] | bernoulli(rng, 0.65, windows))[:, None, None, None],
        lengths_m[:, :, arms] * _directions(_limb_rotations(arm_angles, -1)),
        posed[:, :, arms],
    )
    # People keep their eyes more level than their trunk.
    level_rad = np.radians(lean_deg, dtype=np.float32) * uniform(rng, 0, 0.7, windows, 1)
    posed[:, :, FACE] = posed[:, :, FACE] @ rotation_about(0, level_rad)
    # Arms go with the trunk, or hang as gravity has them.
    hanging = (_ON_HANDS[kind] | bernoulli(rng, 0.5, windows) & (end_deg[:, 0] > -45))[:, None]
    upright_arms = posed[:, :, arms]
    posed = posed @ trunk.swapaxes(-1, -2)
    posed[:, :, arms] = np.where(hanging[..., None, None], upright_arms, posed[:, :, arms])
    leg_rotations = _limb_rotations(limb_angles(_LEGS[other_kind], _LEGS[kind], fraction), 1)
    posed[:, :, legs] = lengths_m[:, :, legs] * _directions(leg_rotations)
    body.set_feet(posed, _feet_axes(rng, leg_rotations[:, :, 2:], ~_AIRBORNE[kind], times_s))
    hands, forearms = MOCAP_BODY.pair("hand"), MOCAP_BODY.pair("wrist")
    # Hands that bear weight are bent forwards, to lie flat or to grip.
    bend = uniform(rng, 0, 2.5, windows, 1, 1, 1) * _ON_HANDS[kind, None, None, None] * (0, 0, 1)
    posed[:, :, hands] = lengths_m[:, :, hands] * unit(unit(posed[:, :, forearms]) + bend)

    posed[:, :, PELVIS] = 0
    points_m = body.to_points(posed)
    posed[:, :, PELVIS] = -points_m[:, :, MOCAP_BODY.pair("ankle")].mean(2)
    posed[:, :, PELVIS, 1] = -points_m[..., 1].min(-1)
    airborne = _AIRBORNE[kind]
    posed[airborne, :, PELVIS] = BAR_M - points_m[airborne][:, :, MOCAP_BODY.pair("wrist")].mean(2)
    return posed, label_postures(posed) & ~airborne[:, None, None, None]


def tumble(rng: np.random.Generator, bones: Floats, times_s: Floats) -> Floats:
    """Turn whole bodies over: held, as in lying or a handstand, or spinning, as in a flip."""
    windows = len(bones)
    rate_rad_s = normal(rng, 5, windows, 1) * bernoulli(rng, 0.4, windows, 1)
    turn_rad = uniform(rng, -np.pi, np.pi, windows, 1) + rate_rad_s * times_s.astype(np.float32)
    turn = rotation_about(0, turn_rad) @ rotation_about(1, uniform(rng, -np.pi, np.pi, windows, 1))
    turned = bones @ turn.swapaxes(-1, -2)
    turned[:, :, PELVIS] = bones[:, :, PELVIS]
    return turned


def spin(rng: np.random.Generator, bones: Floats, times_s: Floats) -> Floats:
    """Turn whole bodies about the vertical, as in a pirouette or a throw."""
    turns = log_uniform(rng, *TURNS_PER_S, len(bones), 1) * times_s.astype(np.float32)
    spun = bones @ rotation_about(1, 2 * np.pi * turns)
    spun[:, :, PELVIS] = bones[:, :, PELVIS]
    return spun
