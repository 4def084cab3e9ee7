"""Joint angles in clinical conventions. `docs/angles.md` defines each of them."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.bones import has_feet
from vidlift.core.geometry import FLAT, axes_from, rotation_about, transformed, unit
from vidlift.core.scene import PELVIS, Scene
from vidlift.core.skeleton import SIDE_SIGNS, WHOLE_BODY
from vidlift.core.timeline import interpolate_cubic, local_mean, steady_times
from vidlift.core.track import SEEN_CONFIDENCE

UP = np.array([0.0, 1, 0])
TRUNK = WHOLE_BODY.pair("hip", "shoulder")
MAX_SAMPLES_PER_ROW = 4  # Bounds the filter's memory when a few frames are very close in time.
TWO_PASS_CORRECTION = (math.sqrt(2) - 1) ** 0.25  # Two passes would give -6 dB at the corner.


@dataclass(frozen=True)
class Tuning:
    """Each pair is the ends of a ramp."""

    max_hyperextension_deg: tuple[float, float] = 30, 45  # A deeper bend can only be flexion.
    leg_twist_deg: tuple[float, float] = 95, 135  # Beyond a hip's range, the bend is backwards.
    arm_twist_deg: tuple[float, float] = 100, 150  # A shoulder twists further than a hip.
    twist_span_s: float = 1.0  # A straight limb takes its twist from bent frames this near.
    neutral_twist_weight: float = 0.25  # Against 1 for a limb that is bent all through that span.
    stride_s: float = 1.1  # The pelvis's sway from side to side cancels over this time.
    min_travel_m_s: tuple[float, float] = 0.1, 0.3  # Slower, the direction of travel is noise.
    max_sideways_deg: tuple[float, float] = 40, 80  # Side steps have no line of progression.


TUNING = Tuning()


class Limb(NamedTuple):
    """A left limb, on the axes of the pelvis or the chest."""

    parts: tuple[str, str, str]
    middle: Floats  # The upper bone's direction in the middle of its range.
    flexes_to: Floats  # The way that the lower bone bends from there, in the middle of its twist.
    max_twist_deg: tuple[float, float]


LEG = Limb(("hip", "knee", "ankle"), np.r_[0, -1, 0.6], np.r_[0, 0, -1], TUNING.leg_twist_deg)
ARM = Limb(("shoulder", "elbow", "wrist"), np.r_[1, -1, 1], np.r_[0, 1, 4], TUNING.arm_twist_deg)


class Angle(NamedTuple):
    degrees: Floats
    degrees_per_s: Floats
    seen: Mask  # Whether every point that it rests on was seen.


def low_pass(times_s: Floats, values: Floats, cutoff_hz: float) -> Floats:
    """A second-order Butterworth filter, run both ways, with -3 dB at the cut-off.

    The times may be uneven. Samples too slow to hold the cut-off are left as they are.
    """
    from scipy import signal  # It takes most of a second to import.

    if len(times_s) < 3:
        return values
    mean_hz, rate_hz = 1 / np.diff(times_s).mean(), 1 / np.percentile(np.diff(times_s), 25).item()
    even_s = steady_times(times_s, min(rate_hz, MAX_SAMPLES_PER_ROW * mean_hz))
    cycles_per_step = cutoff_hz * (even_s[1] - even_s[0])
    if cycles_per_step >= 0.5 - 1e-6:
        return values
    corner = 2 / np.pi * np.arctan(np.tan(np.pi * cycles_per_step) / TWO_PASS_CORRECTION)
    # Odd reflection keeps the speed at the ends. SciPy's own padding is too short for a brief run.
    margin = min(math.ceil(3 / cycles_per_step), 10 * len(even_s))
    padding = [(margin, margin)] + [(0, 0)] * (values.ndim - 1)
    even = interpolate_cubic(times_s, values, even_s)
    padded = np.pad(even, padding, "reflect", reflect_type="odd")
    smooth = signal.sosfiltfilt(signal.butter(2, corner, output="sos"), padded, axis=0, padlen=0)
    return interpolate_cubic(even_s, smooth[margin:-margin], times_s)


def flexion_rad(upper: Floats, lower: Floats) -> Floats:
    """The angle between two bones; 0 for a straight limb."""
    return np.arccos((unit(upper) * unit(lower)).sum(-1).clip(-1, 1))


def _line(poses_m: Floats, start: str, end: str) -> Floats:
    return unit(poses_m[:, WHOLE_BODY.names.index(end)] - poses_m[:, WHOLE_BODY.names.index(start)])


def _segment_axes(poses_m: Floats, part: str) -> Floats:
    """The axes of the pelvis ("hip") or the chest ("shoulder"): x left, y up and z forward."""
    up = _line(poses_m, "pelvis", "spine" if part == "hip" else "thorax")
    return axes_from(_line(poses_m, f"right_{part}", f"left_{part}"), up)


def signed_flexion_rad(poses_m: Floats, times_s: Floats, limb: Limb, side: str) -> Floats:
    """A knee's or an elbow's flexion in poses (frames, joints, 3). Hyperextension is negative.

    Three joints don't show a limb's twist, so a bend is backwards only if it is small, and goes
    against the way that the limb bends in the nearby frames, or else against its neutral twist.
    """
    bones = (_line(poses_m, *ends) for ends in pairwise(f"{side}_{part}" for part in limb.parts))
    segment = _segment_axes(poses_m, limb.parts[0])
    upper, lower = (transformed(segment, bone) * (SIDE_SIGNS[side], 1, 1) for bone in bones)
    middle, neutral, _ = axes_from(limb.middle, limb.flexes_to)
    halfway = unit(middle + upper)
    neutral = neutral - 2 * (halfway @ neutral)[:, None] * halfway  # By the shortest arc.
    along, across = ((way * lower).sum(-1) for way in (neutral, np.cross(upper, neutral)))
    # The twist that would make the bend a flexion, as unit complex numbers.
    bend_rad, twist = flexion_rad(upper, lower), np.exp(1j * np.arctan2(across, along))
    bent = np.interp(bend_rad, np.radians(TUNING.max_hyperextension_deg), [0, 1])

    def backwards(twist: np.ndarray) -> Floats:
        # A limb is seldom exactly straight, so a sign that switched at one twist would jump.
        return np.interp(np.abs(np.angle(twist)), np.radians(limb.max_twist_deg), [0, 1])

    shown = (bent * (1 - backwards(twist)))[:, None] * np.c_[twist.real, twist.imag]
    nearby = local_mean(times_s, shown, np.ones(len(shown)), TUNING.twist_span_s, times_s)
    typical = TUNING.neutral_twist_weight + nearby @ (1, 1j)
    return bend_rad * (1 - 2 * (1 - bent) * backwards(twist * np.conj(typical)))


def _travel_rad(path_m: Floats, times_s: Floats, heading: Floats) -> Floats:
    """How far the line of progression is to the left of the pelvis's heading; 0 without travel."""
    if len(times_s) < 2:
        return np.zeros(1)
    velocity_m_s = np.gradient(path_m, times_s, axis=0)
    velocity_m_s = local_mean(times_s, velocity_m_s, np.ones(len(path_m)), TUNING.stride_s, times_s)
    left, _, forward = transformed(heading, velocity_m_s).T
    angle_rad = np.arctan2(left * np.sign(forward), np.abs(forward))  # Backwards is the same line.
    angle_rad *= np.interp(np.abs(angle_rad), np.radians(TUNING.max_sideways_deg), [1, 0])
    return angle_rad * np.interp(np.hypot(left, forward), TUNING.min_travel_m_s, [0, 1])


def _measure(scene: Scene, poses_m: Floats) -> dict[str, tuple[Floats, list[int]]]:
    """Each angle in radians, and the points that it rests on."""
    line, runs = partial(_line, poses_m), scene.runs
    pelvis, chest = _segment_axes(poses_m, "hip"), _segment_axes(poses_m, "shoulder")
    hips, shoulders, trunk = pelvis[:, 0], chest[:, 0], line("pelvis", "thorax")
    angles = {}

    def points(side: str, *parts: str) -> list[int]:
        return WHOLE_BODY.indices(*(f"{side}_{part}" for part in parts))

    def hinge(limb: Limb, side: str) -> tuple[Floats, list[int]]:
        each_rad = (signed_flexion_rad(poses_m[run], scene.time[run], limb, side) for run in runs)
        return np.concatenate([[], *each_rad]), points(side, *limb.parts)

    for side, outward in SIDE_SIGNS.items():
        left, up, forward = transformed(pelvis, line(f"{side}_hip", f"{side}_knee")).T
        joints = TRUNK + points(side, "knee")
        angles[f"{side}_hip_flexion"] = np.pi / 2 + np.arctan2(up, forward), joints
        angles[f"{side}_hip_abduction"] = np.arcsin((outward * left).clip(-1, 1)), joints
        angles[f"{side}_knee_flexion"] = hinge(LEG, side)

        left, up, forward = transformed(chest, line(f"{side}_shoulder", f"{side}_elbow")).T
        elevation_rad, plane_rad = np.arccos((-up).clip(-1, 1)), np.arctan2(forward, outward * left)
        joints = TRUNK + points(side, "elbow")
        angles[f"{side}_shoulder_flexion"] = elevation_rad * np.sin(plane_rad), joints
        angles[f"{side}_shoulder_abduction"] = elevation_rad * np.cos(plane_rad), joints
        angles[f"{side}_shoulder_elevation"] = elevation_rad, joints
        angles[f"{side}_elbow_flexion"] = hinge(ARM, side)

    left, up, forward = transformed(heading := axes_from(hips * FLAT, UP), trunk).T
    angles["trunk_flexion"] = np.arctan2(forward, up), TRUNK
    angles["trunk_side_bend"] = np.arcsin((-left).clip(-1, 1)), TRUNK
    flat_hips = np.cross(trunk, np.cross(hips, trunk))
    left, _, forward = transformed(axes_from(flat_hips, trunk), shoulders).T
    angles["trunk_rotation"] = np.arctan2(-forward, left), TRUNK
    if not has_feet(poses_m):
        return angles

    travel_rad = (_travel_rad(scene.world_m[r, PELVIS], scene.time[r], heading[r]) for r in runs)
    progression = rotation_about(1, -np.concatenate([[], *travel_rad])) @ heading
    for side, outward in SIDE_SIGNS.items():
        sole, joints = line(f"{side}_heel", f"{side}_toe"), points(side, "heel", "toe")
        ankle_rad = np.pi / 2 - flexion_rad(line(f"{side}_ankle", f"{side}_knee"), sole)
        angles[f"{side}_ankle_dorsiflexion"] = ankle_rad, joints + points(side, "knee", "ankle")
        left, up, forward = transformed(progression, sole).T
        # Seen from above, a foot would spin round as it points straight down.
        toe_out_rad = np.arctan2(outward * left, np.maximum(np.abs(forward), np.abs(up)))
        angles[f"{side}_foot_progression"] = toe_out_rad, joints + WHOLE_BODY.pair("hip")
    return angles


def joint_angles(scene: Scene, cutoff_hz: float) -> dict[str, Angle]:
    """The angles of every row. Each of the scene's runs is filtered and differenced alone."""
    world_m, times_s, runs = scene.points("keypoints_world"), scene.time, scene.runs
    poses_m = (world_m - world_m[:, [PELVIS]]).astype(float)
    for run in runs if cutoff_hz else ():
        poses_m[run] = low_pass(times_s[run], poses_m[run], cutoff_hz)
    measured = _measure(scene, poses_m)
    angles_rad = np.array([angle_rad for angle_rad, _ in measured.values()])
    rates_rad_s = np.full_like(angles_rad, np.nan)
    for run in runs:
        if run.stop - run.start > 1:
            rates_rad_s[:, run] = np.gradient(np.unwrap(angles_rad[:, run]), times_s[run], axis=1)
    seen = scene.points("confidence") >= SEEN_CONFIDENCE
    return {
        name: Angle(np.degrees(angle_rad), np.degrees(rate_rad_s), seen[:, joints].min(1))
        for (name, (angle_rad, joints)), rate_rad_s in zip(measured.items(), rates_rad_s)  # noqa: B905
    }
