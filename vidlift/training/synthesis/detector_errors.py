"""A model of what the 2D networks make of a body. Sizes are metres at the body.

Some windows imitate BlazePose, and the rest YOLO-pose and other detectors. `docs/accuracy.md` has
the measurements.
"""

import numpy as np

from vidlift.analysis.angles import flexion_rad
from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import transformed, unit
from vidlift.detection.landmarks import CONFIDENCE_BY_PEAK
from vidlift.training.datasets import body
from vidlift.training.datasets.body import FACE, MOCAP_BODY, OUTWARD, PELVIS, SKULL, SPINE, THORAX
from vidlift.training.synthesis import sampling
from vidlift.training.synthesis.sampling import bursts, drift, log_uniform, normal, uniform

# COCO's labellers mark what they see, not the joint's centre. For the left joint, as (outward,
# up, forward): the mean offset, and its deviation between people and their clothes.
HIP_OFFSET_M = (0.014, -0.002, 0.0), (0.011, 0.022, 0.016)
SHOULDER_OFFSET_M = (-0.008, 0.003, 0.0), (0.011, 0.012, 0.012)
# The same along each limb bone, for the joint at its end.
ALONG_BONE_M = {
    "knee": (0, 0.014),
    "ankle": (-0.018, 0.018),
    "elbow": (0, 0.01),
    "wrist": (-0.008, 0.014),
    "hand": (-0.005, 0.015),
}
# And on a foot's own axes. Detectors mark the back of the heel and the tip of the toe.
FOOT_OFFSET_M = {
    "heel": ((0, 0.008, -0.005), (0.008, 0.012, 0.01)),
    "toe": ((0, -0.004, 0.035), (0.012, 0.008, 0.018)),
}
BLAZEPOSE_FRACTION = 0.65
# What BlazePose adds to the first mean above, and to the last.
BLAZEPOSE_OFFSET_M = {"hip": (-0.003, -0.015, 0.0), "shoulder": (0.009, 0.0, 0.0)}
BLAZEPOSE_OFFSET_M |= {"heel": (0.0, 0.01, 0.005), "toe": (0.0, -0.004, -0.012)}
# The fraction of people in whom these parts are found: by BlazePose, and by other detectors.
FOUND_FRACTIONS = {
    ("heel", "toe"): (0.92, 0.35),
    ("hand",): (0.9, 0.2),
    ("nose", "ear"): (0.96, 0.72),
}
BLAZEPOSE_ALONG_BONE_M = {"elbow": 0.008, "wrist": 0.014}
# It draws a half-bent knee too straight, moving it by up to this: 5 degrees on average.
HALF_BENT_RAD, MAX_STRAIGHTENING_M = np.radians([30, 55, 75, 110]), 0.03
# Its errors grow tenfold as the heat map's peak falls from the best to the worst usual one.
BEST_PEAK, WORST_PEAK, ERROR_AT_WORST_PEAK = 0.87, 0.3, 10
LOW_PEAKED = "hip", "knee", "ankle", "wrist", "heel", "toe"
MAX_HIP_GUESS = 0.3  # Hips are hard to see, so their line partly follows that of the shoulders.
# YOLO draws left and right more level than they are: by about this fraction of a small gap.
LEVELLING = {"shoulder": 0.15, "hip": 0.35, "knee": 0.3, "ankle": 0.25}
SMALL_GAP_M = 0.12

CONSTANT_M, BY_POSE_M = 0.006, 0.01
DRIFT_M_BY_PERIOD_S = {0.5: 0.005, 0.12: 0.006, 0.01: 0.004}
NOISE_BY_PART = {"shoulder": 0.8, "wrist": 1.35, "knee": 1.1, "ankle": 1.15, "toe": 1.3}
NOISE_BY_PART |= {"nose": 0.8, "ear": 0.7}
NOISE_LEVELS = 0.35, 2.4  # From one detector and video to another.
POSE_WAVES, POSE_WAVE_RAD = 3, 1.8
# The fraction of the time for which these joints take the place of their twins, and for how long.
SIDE_CONFUSIONS = (
    (MOCAP_BODY.pair("knee", "ankle"), 0.008, 0.25),
    (MOCAP_BODY.pair("ankle"), 0.003, 0.2),
    (MOCAP_BODY.indices("left_knee", "left_ankle"), 0.004, 0.2),
    (MOCAP_BODY.indices("right_knee", "right_ankle"), 0.004, 0.2),
    (MOCAP_BODY.indices("left_elbow", "left_wrist"), 0.004, 0.4),
    (MOCAP_BODY.indices("right_elbow", "right_wrist"), 0.004, 0.4),
    (list(range(len(MOCAP_BODY))), 0.003, 0.3),
)
TIPS = MOCAP_BODY.pair("heel", "toe", "hand")
TIP_PARENTS = np.take(MOCAP_BODY.parents, TIPS)
EXTREMITIES = np.isin(MOCAP_BODY.parts, ("elbow", "wrist", "hand", "knee", "ankle", "heel", "toe"))
NOSE = MOCAP_BODY.names.index("nose")


def _error_mixing() -> Floats:
    """Joints err with their twins a little, and with their neighbours in a limb more."""
    mixing = np.eye(len(MOCAP_BODY)) + 0.1 * np.eye(len(MOCAP_BODY))[MOCAP_BODY.mirror]
    ends = MOCAP_BODY.pair("ankle", "wrist", "ear") + [NOSE]
    mixing[ends, np.take(MOCAP_BODY.parents, ends)] = 0.6
    by_part = np.array([[NOISE_BY_PART.get(part, 1)] for part in MOCAP_BODY.parts])
    mixing = unit(mixing) * by_part
    mixing[TIPS] = 0.85 * mixing[TIP_PARENTS] + 0.65 * mixing[TIPS]
    return mixing.astype(np.float32)


_MIXING = _error_mixing()


def _labelled_points(
    rng: np.random.Generator, bones_m: Floats, points_m: Floats, is_blazepose: Mask
) -> Floats:
    windows = len(points_m)
    labelled_m, pelvis, chest = points_m.copy(), body.pelvis_axes(bones_m), body.chest_axes(bones_m)
    for part, (mean, deviation), axes in (
        ("hip", HIP_OFFSET_M, pelvis),
        ("shoulder", SHOULDER_OFFSET_M, chest),
    ):
        left_m = np.array(mean, np.float32) + normal(rng, deviation, windows, 1, 1, 3)
        left_m[is_blazepose] += np.array(BLAZEPOSE_OFFSET_M[part], np.float32)
        labelled_m[:, :, MOCAP_BODY.pair(part)] += left_m * OUTWARD @ axes
    feet = body.feet_axes(bones_m)
    for part, (mean, deviation) in FOOT_OFFSET_M.items():
        left_m = np.array(mean, np.float32) + normal(rng, deviation, windows, 1, 1, 3)
        left_m[is_blazepose] += np.array(BLAZEPOSE_OFFSET_M[part], np.float32)
        labelled_m[:, :, MOCAP_BODY.pair(part)] += transformed(feet.mT, left_m * OUTWARD)
    thighs_m, shins_m = (bones_m[:, :, MOCAP_BODY.pair(part)] for part in ("knee", "ankle"))
    shift_m = np.interp(flexion_rad(thighs_m, shins_m), HALF_BENT_RAD, (0, 1, 1, 0))
    shift_m *= uniform(rng, 0, MAX_STRAIGHTENING_M, windows, 1, 1) * is_blazepose[:, None, None]
    labelled_m[:, :, MOCAP_BODY.pair("knee")] += shift_m[..., None] * unit(shins_m - thighs_m)
    guess_m = 0.1 * uniform(rng, 0, MAX_HIP_GUESS, windows, 1, 1, 1) * OUTWARD[:, :1]
    labelled_m[:, :, MOCAP_BODY.pair("hip")] += guess_m * (chest - pelvis)[:, :, :1]
    for part, (mean_m, deviation_m) in ALONG_BONE_M.items():
        along_m = mean_m + normal(rng, deviation_m, windows, 1, 1, 1)
        along_m[is_blazepose] += BLAZEPOSE_ALONG_BONE_M.get(part, 0)
        ends = MOCAP_BODY.pair(part)
        labelled_m[:, :, ends] += along_m * unit(bones_m[:, :, ends])
    return labelled_m


def _hidden(points_m: Floats, rays: Floats) -> Floats:
    """How well the trunk or its own twin hides each joint, from 0 to 1."""
    hidden = np.zeros(points_m.shape[:-1], np.float32)
    for cover, radius_m in (([PELVIS], 0.25), ([SPINE], 0.25), (MOCAP_BODY.mirror, 0.12)):
        depth_m = points_m[:, :, cover, 2]
        aside_m = np.linalg.norm(rays - rays[:, :, cover], axis=-1) * depth_m
        behind = ((points_m[..., 2] - depth_m) / 0.15).clip(0, 1)
        hidden = np.maximum(hidden, behind * ((radius_m - aside_m) / 0.1).clip(0, 1))
    return hidden


def _level_pairs(
    rng: np.random.Generator, rays: Floats, depth_m: Floats, is_blazepose: Mask
) -> None:
    windows, joints = len(rays), MOCAP_BODY.pair(*LEVELLING)
    up = unit(rays[:, :, [THORAX]] - rays[:, :, [PELVIS]])
    gap_m = ((rays[:, :, joints[::2]] - rays[:, :, joints[1::2]]) * up).sum(-1) * depth_m
    fraction = uniform(rng, 0.5, 1.5, windows, 1, len(LEVELLING))
    fraction *= np.array([*LEVELLING.values()], np.float32)
    fraction *= uniform(rng, -0.3, 2, windows, 1, 1).clip(0, 1.4)
    fraction[is_blazepose] /= 4
    shift = (fraction * SMALL_GAP_M * np.tanh(gap_m / SMALL_GAP_M) / depth_m / 2)[..., None] * up
    rays[:, :, joints[::2]] -= shift
    rays[:, :, joints[1::2]] += shift


def _bias_by_pose(rng: np.random.Generator, bones_m: Floats) -> Floats:
    """Noise (windows, frames, joints, 2) that is the same whenever a limb looks the same."""
    windows, frames, joints = bones_m.shape[:3]
    facing = np.broadcast_to(body.chest_axes(bones_m)[:, :, 2:], bones_m.shape)
    looks = np.concatenate([unit(bones_m), facing], axis=-1).reshape(windows, -1, 6)
    phase_rad = looks @ normal(rng, POSE_WAVE_RAD, windows, 6, 2 * POSE_WAVES)
    phase_rad = phase_rad.reshape(windows, frames, joints, -1)
    waves = np.cos(phase_rad + uniform(rng, 0, 2 * np.pi, windows, 1, joints, 2 * POSE_WAVES))
    return waves @ np.tile(np.eye(2, dtype=np.float32), (POSE_WAVES, 1)) * (2 / POSE_WAVES) ** 0.5


def _jitter_m(rng: np.random.Generator, bones_m: Floats, times_s: Floats) -> Floats:
    windows, frames, joints = bones_m.shape[:3]
    noise_m = normal(rng, CONSTANT_M, windows, 1, 2 * joints)
    for period_s, deviation_m in DRIFT_M_BY_PERIOD_S.items():
        level = log_uniform(rng, 0.6, 1.7, windows, 1, 1)
        noise_m = noise_m + deviation_m * level * drift(rng, times_s, period_s, 2 * joints)
    noise_m = noise_m.reshape(windows, frames, -1, 2) + BY_POSE_M * _bias_by_pose(rng, bones_m)
    return _MIXING @ noise_m * log_uniform(rng, *NOISE_LEVELS, windows, 1, 1, 1)


def _confuse_sides(rng: np.random.Generator, rays: Floats, times_s: Floats) -> Floats:
    confused = np.zeros(rays.shape[:-1], bool)
    rate = 3 * uniform(rng, 0, 1, len(rays), 1, 1) ** 2
    for joints, fraction, max_s in SIDE_CONFUSIONS:
        points = MOCAP_BODY.with_descendants(joints)
        confused[:, :, points] |= bursts(rng, times_s, fraction * rate, max_s)
    return np.where(confused[..., None], rays[:, :, MOCAP_BODY.mirror], rays)


def _in_view(rng: np.random.Generator, rays: Floats) -> Mask:
    """Cut some bodies off with the picture's bottom, top or side edge."""
    windows, frames = rays.shape[:2]
    middle = rays[:, [frames // 2]]
    low, high = middle.min(2, keepdims=True), middle.max(2, keepdims=True)
    across, down = np.moveaxis((rays - low) / (high - low), -1, 0)
    across = np.where(sampling.bernoulli(rng, 0.5, windows, 1, 1), across, 1 - across)
    return ~(
        sampling.bernoulli(rng, 0.13, windows, 1, 1) & (down > uniform(rng, 0.2, 1, windows, 1, 1))
        | sampling.bernoulli(rng, 0.03, windows, 1, 1)
        & (down < uniform(rng, -0.1, 0.15, windows, 1, 1))
        | sampling.bernoulli(rng, 0.03, windows, 1, 1)
        & (across < uniform(rng, -0.3, 0.4, windows, 1, 1))
    )


def _yolo_errors(
    rng: np.random.Generator, bones_m: Floats, points_m: Floats, hidden: Floats, times_s: Floats
) -> tuple[Floats, Floats]:
    """Errors (windows, frames, joints, 2), and the confidence that comes with them."""
    windows, _, joints = points_m.shape[:3]
    # A joint is harder when it is hidden, and for reasons that the skeleton doesn't show.
    hard = hidden + (0.35 * drift(rng, times_s, 0.7, joints) - 0.3).clip(0) * (0.4 + EXTREMITIES)
    error_m = _jitter_m(rng, bones_m, times_s) * (1 + 1.8 * hard[..., None])
    slips = bursts(rng, times_s, (0.003 + 0.012 * EXTREMITIES) * (1 + 6 * hard), 0.8, joints)
    slip_m = normal(rng, 0.03 + 0.05 * EXTREMITIES[:, None], windows, 1, joints, 2)

    # YOLO's confidence falls for a hidden joint, but not for one that has slipped. Other
    # detectors' is noisier, or always 1.
    facing_away = (unit(bones_m[:, :, NOSE]) * unit(points_m[:, :, SKULL])).sum(-1).clip(0)
    hard[:, :, NOSE] += 2 * facing_away
    loss = hard * uniform(rng, 0, 1, windows, 1, 1) * log_uniform(rng, 0.3, 2, windows, 1, joints)
    loss[:, :, FACE] += 0.7 * uniform(rng, 0, 1, windows, 1, 1) ** 3
    loss += np.abs(drift(rng, times_s, 0.4, joints)) * log_uniform(rng, 0.004, 0.15, windows, 1, 1)
    confidence = np.where(sampling.bernoulli(rng, 0.15, windows, 1, 1), 1, 1 - loss).clip(0, 1)
    return error_m + slips[..., None] * slip_m, confidence


def _blazepose_errors(
    rng: np.random.Generator, bones_m: Floats, points_m: Floats, hidden: Floats, times_s: Floats
) -> tuple[Floats, Floats]:
    """The same. Here a joint's confidence tells its error, since both come from its heat map."""
    windows, _, joints = points_m.shape[:3]
    clutter = uniform(rng, 0, 1, windows, 1, 1) ** 2
    own = (drift(rng, times_s, 0.6, joints) + 0.6 * drift(rng, times_s, 0.1, joints)) @ _MIXING.T
    whole_body = (drift(rng, times_s, 0.8, 1) - 0.5).clip(0)
    hard = hidden * uniform(rng, 0.2, 1.0, windows, 1, 1) + clutter * (0.15 + 0.4 * whole_body)
    hard += (own - 0.3).clip(0) * (0.06 + 0.3 * clutter) * (0.5 + 0.7 * EXTREMITIES)
    hard[..., TIPS] = np.maximum(hard[..., TIPS], hard[..., TIP_PARENTS])
    hard = np.tanh(hard)
    error_m = _jitter_m(rng, bones_m, times_s) * 0.7
    error_m *= np.minimum(ERROR_AT_WORST_PEAK ** hard[..., None], 3 + 7 * EXTREMITIES[:, None])
    # A limb that it can't see is still drawn as a limb: on its twin, or in some other pose.
    turn = drift(rng, times_s, 2.0, joints)[..., None]
    other_m = np.where(turn > 0, bones_m[:, :, MOCAP_BODY.mirror], np.roll(bones_m, 1, axis=0))
    fraction = (2.5 * hard - 0.9).clip(0, 1) * EXTREMITIES
    wrong_m = fraction[..., None] * np.tanh(2 * np.abs(turn)) * (other_m - bones_m)
    error_m += body.to_points(wrong_m)[..., :2]
    peaks = BEST_PEAK + (WORST_PEAK - BEST_PEAK) * hard + 0.035 * drift(rng, times_s, 0.15, joints)
    peaks += normal(rng, 0.035, windows, 1, joints) - 0.05 * np.isin(MOCAP_BODY.parts, LOW_PEAKED)
    return error_m, np.interp(peaks, *CONFIDENCE_BY_PEAK)


def detect(rng: np.random.Generator, points_m: Floats, times_s: Floats) -> tuple[Floats, Floats]:
    """Rays (windows, frames, joints, 2) to a body on the camera's axes, and their confidence."""
    windows, _, joints = points_m.shape[:3]
    bones_m = body.to_bones(points_m)
    is_blazepose = sampling.bernoulli(rng, BLAZEPOSE_FRACTION, windows)
    labelled_m = _labelled_points(rng, bones_m, points_m, is_blazepose)
    depth_m = labelled_m[..., 2:].clip(0.2)
    rays = labelled_m[..., :2] / depth_m
    hidden = _hidden(points_m, rays) * EXTREMITIES
    seen = _in_view(rng, rays)
    _level_pairs(rng, rays, depth_m[:, :, PELVIS], is_blazepose)

    error_m, confidence = np.zeros_like(rays), np.zeros_like(hidden)
    for own, errors in ((is_blazepose, _blazepose_errors), (~is_blazepose, _yolo_errors)):
        if own.any():
            parts = (values[own] for values in (bones_m, points_m, hidden, times_s))
            error_m[own], confidence[own] = errors(rng, *parts)
    rays = _confuse_sides(rng, rays + error_m / depth_m, times_s)

    seen &= ~bursts(rng, times_s, 0.005 + 0.015 * EXTREMITIES, 3.0, joints)
    for names, fractions in FOUND_FRACTIONS.items():
        found = sampling.bernoulli(rng, np.where(is_blazepose, *fractions), windows)[:, None, None]
        seen[:, :, np.isin(MOCAP_BODY.parts, names)] &= found & ~bursts(rng, times_s, 0.02, 2.0)
    return rays, confidence * seen
