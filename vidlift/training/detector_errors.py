"""A model of what a 2D detector makes of a body. Sizes are metres at the body."""

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import unit
from vidlift.training.body import BODY, PELVIS, SKULL, SPINE, chest_axes, pelvis_axes
from vidlift.training.chance import bursts, drift, log_uniform, normal, sometimes, uniform

# COCO's labellers mark what they see, not the joint's centre. For the left joint, as (outward,
# up, forward): the mean offset, and its deviation between people and their clothes.
HIP_OFFSET_M = (0.014, 0.005, 0.0), (0.012, 0.022, 0.016)
SHOULDER_OFFSET_M = (-0.008, 0.0, 0.0), (0.012, 0.012, 0.012)
# The same along each limb bone, for the joint at its end.
ALONG_BONE_M = {
    "knee": (0, 0.014),
    "ankle": (-0.018, 0.018),
    "elbow": (0, 0.01),
    "wrist": (-0.008, 0.014),
}

CONSTANT_M, SLOW_M, QUICK_M, WHITE_M = 0.008, 0.008, 0.006, 0.004
NOISE_BY_PART = {"shoulder": 0.8, "hip": 1.1, "wrist": 1.3, "ankle": 1.1, "nose": 0.5, "ear": 0.6}
EXTREMITIES = np.isin(BODY.parts, ("elbow", "wrist", "knee", "ankle"))
NOSE = BODY.names.index("nose")
FACE = [NOSE, *BODY.pair("ear")]


def _labelled_points(rng: np.random.Generator, bones_m: Floats, points_m: Floats) -> Floats:
    windows = len(points_m)
    labelled_m = points_m.copy()
    for part, (mean, deviation), axes in (
        ("hip", HIP_OFFSET_M, pelvis_axes(bones_m)),
        ("shoulder", SHOULDER_OFFSET_M, chest_axes(bones_m)),
    ):
        left_m = mean + normal(rng, deviation, windows, 1, 1, 3)
        labelled_m[:, :, BODY.pair(part)] += (left_m * [[1, 1, 1], [-1, 1, 1]]).astype(
            np.float32
        ) @ axes
    for part, (mean_m, deviation_m) in ALONG_BONE_M.items():
        along_m = mean_m + normal(rng, deviation_m, windows, 1, 1, 1)
        labelled_m[:, :, BODY.pair(part)] += along_m * unit(bones_m[:, :, BODY.pair(part)])
    return labelled_m


def _behind_trunk(points_m: Floats, rays: Floats) -> Floats:
    """How well the trunk hides each joint, from 0 to 1."""
    hidden = np.zeros(points_m.shape[:-1], np.float32)
    for centre in (PELVIS, SPINE):
        depth_m = points_m[:, :, centre, None, 2]
        aside_m = np.linalg.norm(rays - rays[:, :, centre, None], axis=-1) * depth_m
        behind_m = points_m[..., 2] - depth_m
        hidden = np.maximum(hidden, (behind_m / 0.15).clip(0, 1) * (2.5 - aside_m / 0.1).clip(0, 1))
    return hidden


def _jitter_m(rng: np.random.Generator, windows: int, frames: int) -> Floats:
    size = 2 * len(BODY)
    noise_m = (
        normal(rng, CONSTANT_M, windows, 1, size)
        + SLOW_M * drift(rng, 12, windows, frames, size)
        + QUICK_M * drift(rng, 3, windows, frames, size)
        + normal(rng, WHITE_M, windows, frames, size)
    ).reshape(windows, frames, -1, 2)
    # A left and a right joint tend to err together.
    noise_m = 0.95 * noise_m + 0.3 * noise_m[:, :, BODY.mirror]
    by_part = np.array([NOISE_BY_PART.get(part, 1) for part in BODY.parts], np.float32)
    return noise_m * by_part[:, None] * log_uniform(rng, 0.6, 2.4, windows, 1, 1, 1)


def _confuse_sides(rng: np.random.Generator, rays: Floats) -> Floats:
    """Exchange left and right for a few frames, or put both on one of them."""
    windows, frames = rays.shape[:2]
    confused = np.zeros(rays.shape[:-1], bool)
    for joints, chance, most_frames in (
        (BODY.pair("knee", "ankle"), 0.12, 6),
        (BODY.pair("ankle"), 0.04, 5),
        (BODY.indices("left_knee", "left_ankle"), 0.04, 5),
        (BODY.indices("right_knee", "right_ankle"), 0.04, 5),
        (BODY.indices("left_elbow", "left_wrist"), 0.03, 8),
        (BODY.indices("right_elbow", "right_wrist"), 0.03, 8),
        (list(range(len(BODY))), 0.03, 4),
    ):
        confused[:, :, joints] |= bursts(rng, chance, most_frames, windows, frames, 1)
    return np.where(confused[..., None], rays[:, :, BODY.mirror], rays)


def _in_view(rng: np.random.Generator, rays: Floats) -> Mask:
    """Cut some bodies off with the picture's bottom, top or side edge."""
    windows = len(rays)
    low, high = rays.min((1, 2), keepdims=True), rays.max((1, 2), keepdims=True)
    across, down = np.moveaxis((rays - low) / (high - low), -1, 0)
    across = np.where(sometimes(rng, 0.5, windows, 1, 1), across, 1 - across)
    return ~(
        sometimes(rng, 0.14, windows, 1, 1) & (down > uniform(rng, 0.25, 1, windows, 1, 1))
        | sometimes(rng, 0.04, windows, 1, 1) & (down < uniform(rng, 0, 0.15, windows, 1, 1))
        | sometimes(rng, 0.04, windows, 1, 1) & (across < uniform(rng, 0, 0.4, windows, 1, 1))
    )


def detect(rng: np.random.Generator, bones_m: Floats, points_m: Floats) -> tuple[Floats, Mask]:
    """Rays (windows, frames, joints, 2) to a body on the camera's axes, and which are seen."""
    windows, frames, joints = points_m.shape[:3]
    labelled_m = _labelled_points(rng, bones_m, points_m)
    depth_m = labelled_m[..., 2:].clip(0.2)
    rays = labelled_m[..., :2] / depth_m
    hidden = _behind_trunk(points_m, rays) * EXTREMITIES
    seen = _in_view(rng, rays)

    error_m = _jitter_m(rng, windows, frames) * (1 + 2 * hidden[..., None])
    slips = bursts(rng, 0.015 + 0.05 * EXTREMITIES, 15, windows, frames, joints)
    error_m += slips[..., None] * normal(
        rng, 0.03 + 0.05 * EXTREMITIES[:, None], windows, 1, joints, 2
    )
    rays = _confuse_sides(rng, rays + error_m / depth_m)

    seen &= hidden < uniform(rng, 0.5, 2, windows, 1, joints)
    seen &= ~bursts(rng, 0.01 + 0.03 * EXTREMITIES, 60, windows, frames, joints)
    facing_away = (unit(bones_m[:, :, NOSE]) * unit(points_m[:, :, SKULL])).sum(-1)
    seen[:, :, NOSE] &= facing_away < uniform(rng, 0.2, 1.05, windows, 1)
    seen[:, :, FACE] &= ~bursts(rng, 0.06, 200, windows, frames, 1)
    return rays, seen
