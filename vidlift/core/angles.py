"""Joint angles in clinical conventions. `docs/angles.md` defines each of them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import FLAT, axes_from, transformed, unit
from vidlift.core.motion import SEEN_CONFIDENCE
from vidlift.core.skeleton import H36M, SIDE_SIGNS
from vidlift.core.timeline import low_pass

if TYPE_CHECKING:
    from vidlift.core.scene import Scene

UP = np.array([0.0, 1, 0])
TRUNK = H36M.pair("hip", "shoulder")


@dataclass(frozen=True)
class Angle:
    degrees: Floats
    degrees_per_s: Floats
    seen: Mask
    """Whether every joint that it rests on was seen."""


def flexion_rad(upper: Floats, lower: Floats) -> Floats:
    """The angle between two bones; 0 for a straight limb."""
    return np.arccos((unit(upper) * unit(lower)).sum(-1).clip(-1, 1))


def _measure(poses_m: Floats) -> dict[str, tuple[Floats, list[int]]]:
    """Each angle in radians, and the joints that it rests on."""

    def line(start: str, end: str) -> Floats:
        return unit(poses_m[:, H36M.names.index(end)] - poses_m[:, H36M.names.index(start)])

    # A segment's axes are x to the left, y up and z forward.
    hips, shoulders = line("right_hip", "left_hip"), line("right_shoulder", "left_shoulder")
    trunk = line("pelvis", "thorax")
    pelvis, chest = axes_from(hips, line("pelvis", "spine")), axes_from(shoulders, trunk)
    angles = {}
    for side, outward in SIDE_SIGNS.items():
        leg, arm = (
            [f"{side}_{part}" for part in parts]
            for parts in (("hip", "knee", "ankle"), ("shoulder", "elbow", "wrist"))
        )
        thigh, upper_arm = line(*leg[:2]), line(*arm[:2])
        left, up, forward = transformed(pelvis, thigh).T
        joints = TRUNK + H36M.indices(leg[1])
        angles[f"{side}_hip_flexion"] = np.pi / 2 + np.arctan2(up, forward), joints
        angles[f"{side}_hip_abduction"] = np.arcsin((outward * left).clip(-1, 1)), joints
        angles[f"{side}_knee_flexion"] = flexion_rad(thigh, line(*leg[1:])), H36M.indices(*leg)

        left, up, forward = transformed(chest, upper_arm).T
        elevation_rad, plane_rad = np.arccos((-up).clip(-1, 1)), np.arctan2(forward, outward * left)
        joints = TRUNK + H36M.indices(arm[1])
        angles[f"{side}_shoulder_flexion"] = elevation_rad * np.sin(plane_rad), joints
        angles[f"{side}_shoulder_abduction"] = elevation_rad * np.cos(plane_rad), joints
        angles[f"{side}_shoulder_elevation"] = elevation_rad, joints
        angles[f"{side}_elbow_flexion"] = flexion_rad(upper_arm, line(*arm[1:])), H36M.indices(*arm)

    left, up, forward = transformed(axes_from(hips * FLAT, UP), trunk).T
    angles["trunk_flexion"] = np.arctan2(forward, up), TRUNK
    angles["trunk_side_bend"] = np.arcsin((-left).clip(-1, 1)), TRUNK
    flat_hips = np.cross(trunk, np.cross(hips, trunk))
    left, _, forward = transformed(axes_from(flat_hips, trunk), shoulders).T
    angles["trunk_rotation"] = np.arctan2(-forward, left), TRUNK
    return angles


def joint_angles(scene: "Scene", cutoff_hz: float) -> dict[str, Angle]:
    """For every row. No filter or velocity reaches from one of the scene's runs into another."""
    world_m, times_s, runs = scene.world_m, scene.time, scene.runs
    poses_m = (world_m - world_m[:, :1]).astype(float)
    for run in runs if cutoff_hz else ():
        poses_m[run] = low_pass(times_s[run], poses_m[run], cutoff_hz)
    measured = _measure(poses_m)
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
