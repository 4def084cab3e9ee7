"""New people and movements from captured ones. Arrays are (windows, frames, joints, 3)."""

import numpy as np

from vidlift.analysis.angles import flexion_rad
from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import rotation_about, unit
from vidlift.training.datasets import body
from vidlift.training.datasets.body import FACE, MOCAP_BODY, OUTWARD, PELVIS, THORAX
from vidlift.training.synthesis.postures import generate_postures, spin, tumble
from vidlift.training.synthesis.sampling import bernoulli, drift, log_uniform, normal, uniform

POSTURE_FRACTION, TUMBLE_FRACTION, CHILD_FRACTION, OTHER_SKELETON_FRACTION = 0.27, 0.035, 0.08, 0.2
SPIN_FRACTION, VIGOROUS_FRACTION, HILL_FRACTION, MAX_SLOPE = 0.05, 0.25, 0.08, 0.45
SLIGHT_BEND_RAD, DEEPEST_BEND_RAD = 0.5, 2.65
# Deviation of each bone's log length between people; left and right share it.
LENGTH_DEVIATION = {"hip": 0.08, "shoulder": 0.08, "skull": 0.12, "nose": 0.1, "ear": 0.1}
OTHER_LENGTH_DEVIATION = 0.04
# A three-year-old's bones against an adult's, for trunks of one length.
TODDLER_SCALE = {"knee": 0.75, "ankle": 0.73, "elbow": 0.83, "wrist": 0.85, "skull": 1.15}
TODDLER_SCALE |= {"nose": 1.4, "ear": 1.5}
THIGHS, SHINS = MOCAP_BODY.pair("knee"), MOCAP_BODY.pair("ankle")
ARMS = MOCAP_BODY.pair("elbow", "wrist", "hand")
FOOT_HABIT_RAD = 0.05, 0.12  # How people differ in their feet's pitch, and in turning them out.
HEELED_FRACTION, MAX_HEEL_RAD = 0.04, 0.5  # High heels, and exercises on tiptoe.
TAP_FRACTION, TAP_RAD = 0.07, 0.3  # Feet that move by themselves, as in ankle exercises.


def _borrow_arms(rng: np.random.Generator, bones: Floats) -> None:
    """Another trial's arms, so that the arms don't tell too much about the legs."""
    borrowers = np.flatnonzero(bernoulli(rng, 0.2, len(bones)))
    lent = bones[rng.integers(len(bones), size=len(borrowers))]
    arms_in_chest = lent[:, :, ARMS] @ body.chest_axes(lent).swapaxes(-1, -2)
    arms = arms_in_chest @ body.chest_axes(bones[borrowers])
    bones.swapaxes(1, 2)[borrowers[:, None], ARMS] = arms.swapaxes(1, 2)


def _deepen_bends(rng: np.random.Generator, bones: Floats) -> Floats:
    """Actors jog where athletes sprint, so a lifter would learn to cut a knee's peaks short."""
    thighs_m, shins_m = bones[:, :, THIGHS], bones[:, :, SHINS]
    bend_rad = flexion_rad(thighs_m, shins_m)
    more_rad = uniform(rng, 0, 0.6, len(bones), 1, 1) * (bend_rad - SLIGHT_BEND_RAD).clip(0)
    more_rad = np.minimum(more_rad, 0.7 * (DEEPEST_BEND_RAD - bend_rad).clip(0))
    bones[:, :, THIGHS], bones[:, :, SHINS] = body.open_hinge(thighs_m, shins_m, -more_rad)
    # A foot that is flat stays flat, and one in the air goes with its shin.
    axes = body.feet_axes(bones)
    in_air = (5 * np.abs(axes[..., 2, 1]) - 0.75).clip(0, 1)
    body.set_feet(bones, rotation_about(0, -2 / 3 * more_rad * in_air) @ axes)
    return bones


def _put_on_hill(rng: np.random.Generator, bones: Floats) -> Floats:
    """Nearly all capture is on a level floor, so a lifter would take a hill for a tilted camera."""
    windows, up, feet = len(bones), np.array([0, 1, 0], np.float32), body.feet_axes(bones)
    ahead = body.pelvis_axes(bones[:, [bones.shape[1] // 2]])[:, :, 2:] * (1 - up)
    gradient = uniform(rng, -MAX_SLOPE, MAX_SLOPE, windows, 1, 1, 1) * ahead
    rise_m = (body.to_points(bones)[:, :, SHINS] * gradient).sum(-1, keepdims=True)
    bones[:, :, PELVIS] += rise_m.min(2) * up  # The lower foot carries it, and the other leg bends.
    thighs_m, shins_m = bones[:, :, THIGHS], bones[:, :, SHINS]
    legs_m = thighs_m + shins_m + (rise_m - rise_m.min(2, keepdims=True)) * up
    thigh_m2, shin_m2, leg_m2 = (
        np.square(m).sum(-1)[..., None] for m in (thighs_m, shins_m, legs_m)
    )
    along_m, along = (leg_m2 + thigh_m2 - shin_m2) / (2 * np.sqrt(leg_m2)), unit(legs_m)
    outward = unit(np.cross(along, np.cross(thighs_m - shins_m + 0.05 * feet[..., 2, :], along)))
    bones[:, :, THIGHS] = along_m * along + np.sqrt((thigh_m2 - along_m**2).clip(0)) * outward
    bones[:, :, SHINS] = legs_m - bones[:, :, THIGHS]
    pitch_rad = (feet[..., 2, :] * gradient).sum(-1) * bernoulli(rng, 0.5, windows, 1, 1)
    body.set_feet(bones, rotation_about(0, pitch_rad) @ feet)  # On stairs they stay level.
    return bones


def _vary_posture(rng: np.random.Generator, bones: Floats) -> None:
    """How the head and shoulders are held, and how straight the limbs go."""
    windows, chest = len(bones), body.chest_axes(bones)
    nod_rad, turn_rad = normal(rng, 0.25, 2, windows, 1)
    bones[:, :, FACE] @= chest.mT @ rotation_about(0, nod_rad) @ rotation_about(1, turn_rad) @ chest
    shift_m = normal(rng, [[0.004, 0, 0.012], [0.008, 0, 0.02]], windows, 1, 2, 3)
    bones[:, :, [THORAX, body.SKULL]] += shift_m @ chest
    upper, lower = MOCAP_BODY.pair("knee", "elbow"), MOCAP_BODY.pair("ankle", "wrist")
    by_rad = (np.array([0.03, 0], "f4") + normal(rng, [0.05, 0.08], windows, 1, 2)).repeat(2, -1)
    straighter = body.straighten(bones[:, :, upper], bones[:, :, lower], by_rad)
    bones[:, :, upper], bones[:, :, lower] = straighter


def _move_feet_and_hands(rng: np.random.Generator, bones: Floats, times_s: Floats) -> None:
    """Actors seldom tap a foot or stand on tiptoe, and CMU's wrists never bend."""
    windows, hands, shape = len(bones), MOCAP_BODY.pair("hand"), (*times_s.shape, 2, 3)
    pitch_rad, out_rad = (normal(rng, deviation, windows, 1, 1) for deviation in FOOT_HABIT_RAD)
    is_heeled, taps = (bernoulli(rng, p, windows, 1, 1) for p in (HEELED_FRACTION, TAP_FRACTION))
    pitch_rad += is_heeled * uniform(rng, 0, MAX_HEEL_RAD, windows, 1, 1)
    pitch_rad = pitch_rad + taps * TAP_RAD * drift(rng, times_s, 0.6, 2)
    out_rad = out_rad * OUTWARD[:, 0] + normal(rng, 0.05, windows, 1, 2)
    rotation = rotation_about(0, -pitch_rad) @ rotation_about(1, -out_rad)
    body.set_feet(bones, rotation @ body.feet_axes(bones))
    bend = drift(rng, times_s, 3.0, 6) + 0.4 * drift(rng, times_s, 0.5, 6)
    bend *= log_uniform(rng, 0.12, 0.7, windows, 1, 1)
    length_m = np.linalg.norm(bones[:, :, hands], axis=-1, keepdims=True)
    bones[:, :, hands] = length_m * unit(bones[:, :, hands] / length_m + bend.reshape(shape))


def _change_proportions(rng: np.random.Generator, bones: Floats) -> Floats:
    windows = len(bones)
    deviation = [LENGTH_DEVIATION.get(part, OTHER_LENGTH_DEVIATION) for part in MOCAP_BODY.parts]
    left, legs = np.minimum(MOCAP_BODY.mirror, range(len(MOCAP_BODY))), THIGHS + SHINS
    log_scale = normal(rng, deviation, windows, len(MOCAP_BODY))[:, left]
    log_scale[:, legs + ARMS] += normal(rng, 0.04, windows, 1)
    youth = uniform(rng, 0, 1, windows, 1) * bernoulli(rng, CHILD_FRACTION, windows, 1)
    log_scale += youth * np.log([TODDLER_SCALE.get(part, 1) for part in MOCAP_BODY.parts])
    # Size itself can't be seen, so varying it would only add noise to the target.
    log_scale -= log_scale[:, legs + MOCAP_BODY.indices("spine", "thorax")].mean(1, keepdims=True)
    log_scale[:, PELVIS], log_scale[:, body.HEELS] = 0, log_scale[:, body.TOES]
    return bones * np.exp(log_scale)[:, None, :, None]


def _move_joints(rng: np.random.Generator, bones: Floats) -> Floats:
    """Skeletons disagree by centimetres on where in a body the hips and shoulders are."""
    windows, points_m = len(bones), body.to_points(bones)
    hip_m = normal(rng, (0.015, 0.025, 0.015), windows, 1, 1, 3)
    hip_m[..., 0] += 0.025  # Many put them on the skin, and none further in than ours.
    shoulder_m = normal(rng, (0.018, 0.02, 0.012), windows, 1, 1, 3)
    for part, middle, left_m, axes in (
        ("hip", PELVIS, hip_m, body.pelvis_axes(bones)),
        ("shoulder", THORAX, shoulder_m, body.chest_axes(bones)),
    ):
        points_m[:, :, MOCAP_BODY.pair(part)] += left_m * OUTWARD @ axes
        points_m[:, :, middle] = points_m[:, :, MOCAP_BODY.pair(part)].mean(2)
    return body.to_bones(points_m)


def vary_people(
    rng: np.random.Generator, bones: Floats, contacts: Mask, times_s: Floats
) -> tuple[Floats, Mask]:
    """Captured bones and contacts to those of random people. Changes its arguments."""
    windows = len(bones)
    _borrow_arms(rng, bones)
    vigorous = bernoulli(rng, VIGOROUS_FRACTION, windows)
    bones[vigorous] = _deepen_bends(rng, bones[vigorous])
    on_hill = bernoulli(rng, HILL_FRACTION, windows)
    bones[on_hill] = _put_on_hill(rng, bones[on_hill])
    if (posed := bernoulli(rng, POSTURE_FRACTION, windows)).any():
        bones[posed], contacts[posed] = generate_postures(rng, bones[posed], times_s[posed])
    if (turned := bernoulli(rng, TUMBLE_FRACTION, windows)).any():
        bones[turned], contacts[turned] = tumble(rng, bones[turned], times_s[turned]), False
    spun = bernoulli(rng, SPIN_FRACTION, windows)
    bones[spun], contacts[spun, ..., 1] = spin(rng, bones[spun], times_s[spun]), False
    _vary_posture(rng, bones)
    _move_feet_and_hands(rng, bones, times_s)
    bones = _change_proportions(rng, bones)
    moved = bernoulli(rng, OTHER_SKELETON_FRACTION, windows)
    bones[moved] = _move_joints(rng, bones[moved])
    mirrored = bernoulli(rng, 0.5, windows)
    bones[mirrored] = bones[mirrored][:, :, MOCAP_BODY.mirror] * OUTWARD[1]
    contacts[mirrored] = contacts[mirrored, :, ::-1]
    return bones, contacts
