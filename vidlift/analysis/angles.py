"""Joint angles in clinical conventions. `docs/angles.md` defines each of them."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from vidlift.analysis.filtering import low_pass
from vidlift.analysis.tuning import HINGES
from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import FLAT, axes_from, transformed, unit
from vidlift.core.scene import PELVIS, Scene
from vidlift.core.skeleton import BODY, SIDE_SIGNS
from vidlift.core.timeline import local_mean
from vidlift.core.track import SEEN_CONFIDENCE

UP = np.array([0.0, 1, 0])
TRUNK = BODY.pair("hip", "shoulder")


class Limb(NamedTuple):
    """A left limb, on the axes of the pelvis or the chest."""

    parts: tuple[str, str, str]
    middle: Floats
    """The upper bone's direction in the middle of its range."""
    flexes_to: Floats
    """The way that the lower bone bends from there, in the middle of the range of twist."""
    max_twist_deg: tuple[float, float]


LEG = Limb(("hip", "knee", "ankle"), np.r_[0, -1, 0.6], np.r_[0, 0, -1], HINGES.leg_twist_deg)
ARM = Limb(("shoulder", "elbow", "wrist"), np.r_[1, -1, 1], np.r_[0, 1, 4], HINGES.arm_twist_deg)


@dataclass(frozen=True)
class Angle:
    degrees: Floats
    degrees_per_s: Floats
    seen: Mask
    """Whether every joint that it rests on was seen."""


def flexion_rad(upper: Floats, lower: Floats) -> Floats:
    """The angle between two bones; 0 for a straight limb."""
    return np.arccos((unit(upper) * unit(lower)).sum(-1).clip(-1, 1))


def _line(poses_m: Floats, start: str, end: str) -> Floats:
    return unit(poses_m[:, BODY.names.index(end)] - poses_m[:, BODY.names.index(start)])


def _segment_axes(poses_m: Floats, part: str) -> Floats:
    """The axes of the pelvis ("hip") or the chest ("shoulder"): x left, y up and z forward."""
    up = _line(poses_m, "pelvis", "spine" if part == "hip" else "thorax")
    return axes_from(_line(poses_m, f"right_{part}", f"left_{part}"), up)


def _twist(limb: Limb, upper: Floats, lower: Floats) -> np.ndarray:
    """The twist that would make the bend a flexion, as unit complex numbers."""
    middle, neutral, _ = axes_from(limb.middle, limb.flexes_to)
    halfway = unit(middle + upper)
    neutral = neutral - 2 * (halfway @ neutral)[:, None] * halfway  # By the shortest arc.
    along, across = ((way * lower).sum(-1) for way in (neutral, np.cross(upper, neutral)))
    return np.exp(1j * np.arctan2(across, along))


def signed_flexion_rad(poses_m: Floats, times_s: Floats, limb: Limb, side: str) -> Floats:
    """A knee's or an elbow's flexion in poses (frames, joints, 3). Hyperextension is negative.

    Three joints don't show a limb's twist, so a bend is backwards only if it is small, and goes
    against the way that the limb bends in the nearby frames, or else against its neutral twist.
    """
    bones = (_line(poses_m, *ends) for ends in pairwise(f"{side}_{part}" for part in limb.parts))
    segment = _segment_axes(poses_m, limb.parts[0])
    upper, lower = (transformed(segment, bone) * (SIDE_SIGNS[side], 1, 1) for bone in bones)
    bend_rad, twist = flexion_rad(upper, lower), _twist(limb, upper, lower)
    bent = np.interp(bend_rad, np.radians(HINGES.max_hyperextension_deg), [0, 1])

    def backwards(twist: np.ndarray) -> Floats:
        # A limb is seldom exactly straight, so a sign that switched at one twist would jump.
        return np.interp(np.abs(np.angle(twist)), np.radians(limb.max_twist_deg), [0, 1])

    shown = (bent * (1 - backwards(twist)))[:, None] * np.c_[twist.real, twist.imag]
    nearby = local_mean(times_s, shown, np.ones(len(shown)), HINGES.twist_span_s, times_s)
    typical = HINGES.neutral_twist_weight + nearby @ (1, 1j)
    return bend_rad * (1 - 2 * (1 - bent) * backwards(twist * np.conj(typical)))


def _measure(
    poses_m: Floats, times_s: Floats, runs: list[slice]
) -> dict[str, tuple[Floats, list[int]]]:
    """Each angle in radians, and the joints that it rests on."""

    def hinge(limb: Limb, side: str) -> tuple[Floats, list[int]]:
        angle_rad = np.empty(len(poses_m))
        for run in runs:
            angle_rad[run] = signed_flexion_rad(poses_m[run], times_s[run], limb, side)
        return angle_rad, BODY.indices(*(f"{side}_{part}" for part in limb.parts))

    line = partial(_line, poses_m)
    pelvis, chest = _segment_axes(poses_m, "hip"), _segment_axes(poses_m, "shoulder")
    hips, shoulders, trunk = pelvis[:, 0], chest[:, 0], line("pelvis", "thorax")
    angles = {}
    for side, outward in SIDE_SIGNS.items():
        left, up, forward = transformed(pelvis, line(f"{side}_hip", f"{side}_knee")).T
        joints = TRUNK + BODY.indices(f"{side}_knee")
        angles[f"{side}_hip_flexion"] = np.pi / 2 + np.arctan2(up, forward), joints
        angles[f"{side}_hip_abduction"] = np.arcsin((outward * left).clip(-1, 1)), joints
        angles[f"{side}_knee_flexion"] = hinge(LEG, side)

        left, up, forward = transformed(chest, line(f"{side}_shoulder", f"{side}_elbow")).T
        elevation_rad, plane_rad = np.arccos((-up).clip(-1, 1)), np.arctan2(forward, outward * left)
        joints = TRUNK + BODY.indices(f"{side}_elbow")
        angles[f"{side}_shoulder_flexion"] = elevation_rad * np.sin(plane_rad), joints
        angles[f"{side}_shoulder_abduction"] = elevation_rad * np.cos(plane_rad), joints
        angles[f"{side}_shoulder_elevation"] = elevation_rad, joints
        angles[f"{side}_elbow_flexion"] = hinge(ARM, side)

    left, up, forward = transformed(axes_from(hips * FLAT, UP), trunk).T
    angles["trunk_flexion"] = np.arctan2(forward, up), TRUNK
    angles["trunk_side_bend"] = np.arcsin((-left).clip(-1, 1)), TRUNK
    flat_hips = np.cross(trunk, np.cross(hips, trunk))
    left, _, forward = transformed(axes_from(flat_hips, trunk), shoulders).T
    angles["trunk_rotation"] = np.arctan2(-forward, left), TRUNK
    return angles


def joint_angles(scene: Scene, cutoff_hz: float) -> dict[str, Angle]:
    """The angles of every row. Each of the scene's runs is filtered and differenced alone."""
    world_m, times_s, runs = scene.world_m, scene.time, scene.runs
    poses_m = (world_m - world_m[:, [PELVIS]]).astype(float)
    for run in runs if cutoff_hz else ():
        poses_m[run] = low_pass(times_s[run], poses_m[run], cutoff_hz)
    measured = _measure(poses_m, times_s, runs)
    angles_rad = np.array([angle_rad for angle_rad, _ in measured.values()])
    rates_rad_s = np.full_like(angles_rad, np.nan)
    for run in runs:
        if run.stop - run.start > 1:
            rates_rad_s[:, run] = np.gradient(np.unwrap(angles_rad[:, run]), times_s[run], axis=1)
    seen = scene.confidence >= SEEN_CONFIDENCE
    angles = {}
    for (name, (angle_rad, joints)), rate_rad_s in zip(measured.items(), rates_rad_s, strict=True):
        angles[name] = Angle(np.degrees(angle_rad), np.degrees(rate_rad_s), seen[:, joints].min(1))
    return angles
