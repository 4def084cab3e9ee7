"""Joint positions to the rotations that put the rig's joints there."""

import numpy as np
from scipy.spatial.transform import Rotation

from vidlift.analysis.angles import ARM, LEG, Limb, signed_flexion_rad
from vidlift.core.arrays import Floats, Mask
from vidlift.core.bones import ANKLE_HEIGHT_M, PARENTS
from vidlift.core.geometry import unit
from vidlift.core.skeleton import BODY, SIDE_SIGNS
from vidlift.exports.rig.humanoid import Rig
from vidlift.exports.rig.rotations import aim, ramp, swing, twist, twist_towards
from vidlift.exports.tuning import POSING

LEFT, UP, FORWARD = np.eye(3)
# The middle of each range, for the left side: a direction, and a twist.
ARM_MIDDLE, ARM_MIDDLE_TWIST_RAD = np.array([1, -0.6, 0.5]), np.radians(-35)


class _Solver:
    """Each method adds some bones' rotations from the rest pose, on the world's axes."""

    def __init__(self, rig: Rig, world_m: Floats, times_s: Floats) -> None:
        self.rig, self.world_m, self.times_s = rig, world_m, times_s
        # Each of these ends at the keypoint that it is named for.
        self.segment = dict(zip(BODY.names, (world_m - world_m[:, PARENTS]).swapaxes(0, 1)))  # noqa: B905
        self.posed: dict[str, Rotation] = {}

    def _across(self, part: str) -> Floats:
        return self.segment[f"left_{part}"] - self.segment[f"right_{part}"]

    def _aim(self, name: str, joint: str, middle: Floats | None = None) -> Rotation:
        parent, _, tail_m = self.rig.bones[name]
        self.posed[name] = aim(self.posed[str(parent)], tail_m, self.segment[joint], middle)
        return self.posed[name]

    def trunk(self) -> None:
        posed = self.posed
        level = swing(LEFT, self._across("hip"))
        _, up, forward = level.apply(self.segment["spine"], inverse=True).T
        posed["Hips"] = level * twist(LEFT, np.arctan2(forward, up))
        posed["Spine"] = self._aim("LowerBack", "spine")
        chest = self._aim("Spine1", "thorax")
        twist_rad = twist_towards(chest, UP, LEFT, self._across("shoulder"), self.times_s)
        posed["Spine2"] = chest * twist(UP, twist_rad)
        posed["Spine1"] *= twist(UP, twist_rad * 2 / 3)
        posed["Spine"] *= twist(UP, twist_rad / 3)

    def head(self) -> None:
        posed, bones = self.posed, self.rig.bones
        to_nose_m = bones["Neck"].tail_m + bones["Nose"].offset_m
        head = aim(posed["Spine2"], to_nose_m, self.segment["nose"])
        to_crown_m = bones["Nose"].tail_m
        twist_rad = twist_towards(head, to_nose_m, to_crown_m, self.segment["head"], self.times_s)
        posed["Head"] = head * twist(to_nose_m, twist_rad)
        posed["Neck"] = aim(posed["Spine2"], UP, posed["Head"].apply(UP))
        posed["HeadTop"] = self._aim("Nose", "head")

    def _limb(
        self, bones: list[str], limb: Limb, side: str, middle: Floats, bend: Floats, mid_rad: float
    ) -> Rotation:
        """The upper bone twists so that the lower one is a hinge that flexes towards `bend`."""
        joints = [f"{side}_{part}" for part in limb.parts[1:]]
        along, lower = (unit(self.segment[joint]) for joint in joints)
        flexion_rad = signed_flexion_rad(self.world_m, self.times_s, limb, side)[:, None]
        aside = unit(lower - along * (along * lower).sum(-1, keepdims=True))
        flexed = np.cos(flexion_rad) * along + np.sin(flexion_rad) * aside
        axis, upper = self.rig.bones[bones[0]].tail_m, self._aim(bones[0], joints[0], middle)
        twist_rad = twist_towards(upper, axis, bend, flexed, self.times_s, mid_rad)
        self.posed[bones[0]] = upper * twist(axis, twist_rad)
        return self._aim(bones[1], joints[1], unit(axis) / 2 + bend)

    def arm(self, side: str) -> None:
        name, outward = side.title(), SIDE_SIGNS[side]
        self._aim(f"{name}Shoulder", f"{side}_shoulder")
        bones, middle = [f"{name}Arm", f"{name}ForeArm"], ARM_MIDDLE * (outward, 1, 1)
        forearm = self._limb(bones, ARM, side, middle, FORWARD, outward * ARM_MIDDLE_TWIST_RAD)
        self.posed[f"{name}Hand"] = forearm

    def leg(self, side: str, down: Mask) -> None:
        """The foot is square to the shin, but tips only as far as its height leaves room for."""
        name = side.title()
        shin = self._limb([f"{name}UpLeg", f"{name}Leg"], LEG, side, LEG.middle, -FORWARD, 0)
        height_m = self.world_m[:, BODY.names.index(f"{side}_ankle"), 1]
        resting_m = np.full_like(height_m, self.rig.scale * ANKLE_HEIGHT_M)
        if down.any():
            # A foot is still down while its heel lifts, and it may be down on a step.
            down_m = np.interp(self.times_s, self.times_s[down], height_m[down])
            resting_m = down_m - (down_m - np.median(height_m[down])).clip(0, POSING.heel_lift_m)
        foot_m = sum(self.rig.bones[name + bone].tail_m[2] for bone in ("Foot", "ToeBase"))
        room_rad = np.abs(height_m - resting_m) / max(foot_m, 1e-6)
        to_flat = swing(shin.apply(UP), UP).as_rotvec()
        tilt_rad = np.linalg.norm(to_flat, axis=-1)
        back_rad = (tilt_rad - room_rad).clip(0, np.radians(POSING.max_ankle_deg))
        back_rad *= 1 - ramp(tilt_rad, np.radians(POSING.inverted_shin_deg))
        foot = twist(to_flat, back_rad) * shin
        self.posed |= {f"{name}Foot": foot, f"{name}ToeBase": foot}


def solve_rotations(
    rig: Rig, world_m: Floats, times_s: Floats, foot_down: Mask
) -> dict[str, Rotation]:
    """For each bone and each pose (frames, joints, 3), its rotation against its parent."""
    solver = _Solver(rig, world_m, times_s)
    solver.trunk()
    solver.head()
    for side, down in zip(SIDE_SIGNS, foot_down.T, strict=True):
        solver.arm(side)
        solver.leg(side, down)
    posed = solver.posed
    return {
        name: posed[bone.parent].inv() * posed[name] if bone.parent else posed[name]
        for name, bone in rig.bones.items()
    }
