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

LEFT, UP, FORWARD = np.eye(3)
# The middle of each range, for the left side: a direction, and a twist.
ARM_MIDDLE, ARM_MIDDLE_TWIST_RAD = np.array([1, -0.6, 0.5]), np.radians(-35)
MAX_ANKLE_RAD = np.radians(45)
HEEL_LIFT_M = 0.06
UPENDED_RAD = np.radians([90, 140])  # Across these tilts of the shin, the floor ceases to count.


class _Solver:
    """Each method adds some bones' rotations from the rest pose, on the world's axes."""

    def __init__(self, rig: Rig, world_m: Floats, times_s: Floats) -> None:
        self.rig, self.world_m, self.times_s = rig, world_m, times_s
        # Each of these ends at the keypoint that it is named for.
        self.segment = dict(zip(BODY.names, (world_m - world_m[:, PARENTS]).swapaxes(0, 1)))  # noqa: B905
        self.turned: dict[str, Rotation] = {}

    def _across(self, part: str) -> Floats:
        return self.segment[f"left_{part}"] - self.segment[f"right_{part}"]

    def _aim(self, name: str, joint: str, middle: Floats | None = None) -> Rotation:
        parent, _, tail_m = self.rig.bones[name]
        self.turned[name] = aim(self.turned[str(parent)], tail_m, self.segment[joint], middle)
        return self.turned[name]

    def trunk(self) -> None:
        turned = self.turned
        level = swing(LEFT, self._across("hip"))
        _, up, forward = level.apply(self.segment["spine"], inverse=True).T
        turned["Hips"] = level * twist(LEFT, np.arctan2(forward, up))
        turned["Spine"] = self._aim("LowerBack", "spine")
        chest = self._aim("Spine1", "thorax")
        twist_rad = twist_towards(chest, UP, LEFT, self._across("shoulder"), self.times_s)
        turned["Spine2"] = chest * twist(UP, twist_rad)
        turned["Spine1"] *= twist(UP, twist_rad * 2 / 3)
        turned["Spine"] *= twist(UP, twist_rad / 3)

    def head(self) -> None:
        turned, bones = self.turned, self.rig.bones
        to_nose_m = bones["Neck"].tail_m + bones["Nose"].offset_m
        head = aim(turned["Spine2"], to_nose_m, self.segment["nose"])
        twist_rad = twist_towards(
            head, to_nose_m, bones["Nose"].tail_m, self.segment["head"], self.times_s
        )
        turned["Head"] = head * twist(to_nose_m, twist_rad)
        turned["Neck"] = aim(turned["Spine2"], UP, turned["Head"].apply(UP))
        turned["HeadTop"] = self._aim("Nose", "head")

    def _limb(
        self,
        bones: list[str],
        limb: Limb,
        side: str,
        middle: Floats,
        bend: Floats,
        middle_rad: float,
    ) -> Rotation:
        """The upper bone twists so that the lower one is a hinge that flexes towards `bend`."""
        joints = [f"{side}_{part}" for part in limb.parts[1:]]
        along, lower = (unit(self.segment[joint]) for joint in joints)
        flexion_rad = signed_flexion_rad(self.world_m, self.times_s, limb, side)[:, None]
        aside = unit(lower - along * (along * lower).sum(-1, keepdims=True))
        flexed = np.cos(flexion_rad) * along + np.sin(flexion_rad) * aside
        axis, upper = self.rig.bones[bones[0]].tail_m, self._aim(bones[0], joints[0], middle)
        twist_rad = twist_towards(upper, axis, bend, flexed, self.times_s, middle_rad)
        self.turned[bones[0]] = upper * twist(axis, twist_rad)
        return self._aim(bones[1], joints[1], unit(axis) / 2 + bend)

    def arm(self, side: str) -> None:
        name, outward = side.title(), SIDE_SIGNS[side]
        self._aim(f"{name}Shoulder", f"{side}_shoulder")
        self.turned[f"{name}Hand"] = self._limb(
            [f"{name}Arm", f"{name}ForeArm"],
            ARM,
            side,
            ARM_MIDDLE * (outward, 1, 1),
            FORWARD,
            outward * ARM_MIDDLE_TWIST_RAD,
        )

    def leg(self, side: str, down: Mask) -> None:
        """The foot is square to the shin, but tips only as far as its height leaves room for."""
        name = side.title()
        shin = self._limb([f"{name}UpLeg", f"{name}Leg"], LEG, side, LEG.middle, -FORWARD, 0)
        height_m = self.world_m[:, BODY.names.index(f"{side}_ankle"), 1]
        resting_m = np.full_like(height_m, self.rig.scale * ANKLE_HEIGHT_M)
        if down.any():
            # A foot is still down while its heel lifts, and it may be down on a step.
            down_m = np.interp(self.times_s, self.times_s[down], height_m[down])
            resting_m = down_m - (down_m - np.median(height_m[down])).clip(0, HEEL_LIFT_M)
        foot_m = sum(self.rig.bones[name + bone].tail_m[2] for bone in ("Foot", "ToeBase"))
        room_rad = np.abs(height_m - resting_m) / max(foot_m, 1e-6)
        to_flat = swing(shin.apply(UP), UP).as_rotvec()
        tilt_rad = np.linalg.norm(to_flat, axis=-1)
        back_rad = (tilt_rad - room_rad).clip(0, MAX_ANKLE_RAD) * (1 - ramp(tilt_rad, UPENDED_RAD))
        foot = twist(to_flat, back_rad) * shin
        self.turned |= {f"{name}Foot": foot, f"{name}ToeBase": foot}


def solve_rotations(
    rig: Rig, world_m: Floats, times_s: Floats, foot_down: Mask
) -> dict[str, Rotation]:
    """For each bone and each pose (frames, 17, 3), its rotation against its parent."""
    solver = _Solver(rig, world_m, times_s)
    solver.trunk()
    solver.head()
    for side, down in zip(SIDE_SIGNS, foot_down.T, strict=True):
        solver.arm(side)
        solver.leg(side, down)
    turned = solver.turned
    return {
        name: turned[bone.parent].inv() * turned[name] if bone.parent else turned[name]
        for name, bone in rig.bones.items()
    }
