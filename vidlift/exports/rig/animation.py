"""One person's points to the rotations that pose their rig, at every tick of a steady clock."""

from typing import Any, NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from vidlift.analysis.angles import ARM, LEG, Limb, signed_flexion_rad
from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.bones import ANKLE_HEIGHT_M, FOOT_M, HIPS, has_feet
from vidlift.core.geometry import unit
from vidlift.core.scene import PELVIS, Scene
from vidlift.core.skeleton import SIDE_SIGNS, WHOLE_BODY
from vidlift.core.timeline import interpolate
from vidlift.exports.clock import Clock
from vidlift.exports.rig.humanoid import Rig, fit_rig, segments_m
from vidlift.exports.rig.rotations import aim, orient, ramp, swing, twist, twist_towards
from vidlift.exports.tuning import TUNING

LEFT, UP, FORWARD = np.eye(3)
# The middle of each range, for the left side: a direction, and a twist.
ARM_MIDDLE, ARM_TWIST_RAD = np.array([1, -0.6, 0.5]), np.radians(-35)
EARS_TO_NOSE_M = np.array([0, -0.01, 0.11])  # In a level head.


class Animation(NamedTuple):
    rig: Rig
    ticks: Ints  # (keys,): from the person's first to their last, without a gap.
    present: Mask  # (keys,): false where an absence is bridged.
    hips_m: Floats  # (keys, 3): in the world.
    rotations: dict[str, Rotation]  # For each bone, (keys,) rotations against its parent.


class _Solver:
    """Each method adds some bones' rotations from the rest pose, on the world's axes."""

    def __init__(self, world_m: Floats, times_s: Floats) -> None:
        self.world_m, self.times_s = world_m, times_s
        self.rig, self.segment = fit_rig(world_m), segments_m(world_m)
        self.posed: dict[str, Rotation] = {}

    def _across(self, part: str) -> Floats:
        return self.segment[f"left_{part}"] - self.segment[f"right_{part}"]

    def _aim(self, name: str, joint: str, middle: Floats | None = None) -> Rotation:
        parent, _, tail_m = self.rig.bones[name]
        self.posed[name] = aim(self.posed[str(parent)], tail_m, self.segment[joint], middle)
        return self.posed[name]

    def trunk_and_head(self) -> None:
        posed, bones, segment = self.posed, self.rig.bones, self.segment
        posed["Hips"] = orient(LEFT, UP, self._across("hip"), segment["spine"])
        posed["Spine"] = self._aim("LowerBack", "spine")
        chest = self._aim("Spine1", "thorax")
        twist_rad = twist_towards(chest, UP, LEFT, self._across("shoulder"), self.times_s)
        posed["Spine2"] = chest * twist(UP, twist_rad)
        posed["Spine1"] *= twist(UP, twist_rad * 2 / 3)
        posed["Spine"] *= twist(UP, twist_rad / 3)

        to_nose_m, to_crown_m = bones["Neck"].tail_m + bones["Nose"].offset_m, bones["Nose"].tail_m
        face = aim(posed["Spine2"], to_nose_m, segment["nose"])
        twist_rad = twist_towards(face, to_nose_m, to_crown_m, segment["head"], self.times_s)
        posed["Head"] = posed["Face"] = face * twist(to_nose_m, twist_rad)
        posed["Neck"] = aim(posed["Spine2"], UP, posed["Face"].apply(UP))
        posed["HeadTop"] = self._aim("Nose", "head")
        if "Face" in bones:
            to_ears_m = segment["head"] + (segment["left_ear"] + segment["right_ear"]) / 2
            posed["Head"] = orient(LEFT, EARS_TO_NOSE_M, self._across("ear"), -to_ears_m)

    def _limb(
        self, bones: list[str], limb: Limb, side: str, middle: Floats, bend: Floats, **prior: Any
    ) -> Rotation:
        """The upper bone twists so that the lower one is a hinge that flexes towards `bend`."""
        joints = [f"{side}_{part}" for part in limb.parts[1:]]
        along, lower = (unit(self.segment[joint]) for joint in joints)
        flexion_rad = signed_flexion_rad(self.world_m, self.times_s, limb, side)[:, None]
        aside = unit(lower - along * (along * lower).sum(-1, keepdims=True))
        flexed = np.cos(flexion_rad) * along + np.sin(flexion_rad) * aside
        axis, upper = self.rig.bones[bones[0]].tail_m, self._aim(bones[0], joints[0], middle)
        twist_rad = twist_towards(upper, axis, bend, flexed, self.times_s, **prior)
        self.posed[bones[0]] = upper * twist(axis, twist_rad)
        return self._aim(bones[1], joints[1], unit(axis) / 2 + bend)

    def arm(self, side: str) -> None:
        name, outward = side.title(), SIDE_SIGNS[side]
        self._aim(f"{name}Shoulder", f"{side}_shoulder")
        bones, middle = [f"{name}Arm", f"{name}ForeArm"], ARM_MIDDLE * (outward, 1, 1)
        forearm = self._limb(bones, ARM, side, middle, FORWARD, middle_rad=outward * ARM_TWIST_RAD)
        self.posed[f"{name}Hand"] = forearm
        if f"{side}_hand" in self.segment:
            self._aim(f"{name}Hand", f"{side}_hand")

    def _flattened(self, above: Rotation, side: str, part: str, down: Mask) -> Rotation:
        """What is ahead of the ankle or toe tips with the bone above, where the ground has room."""
        ball_m, toes_m = (self.rig.bones[side.title() + b].tail_m for b in ("Foot", "ToeBase"))
        height_m = self.world_m[:, WHOLE_BODY.names.index(f"{side}_{part}"), 1]
        flat_m = self.rig.foot_scale * ANKLE_HEIGHT_M + (ball_m[1] if part == "toe" else 0)
        resting_m = np.full_like(height_m, flat_m)
        if down.any():
            # A foot is still down while its heel lifts, and it may be down on a step.
            down_m = np.interp(self.times_s, self.times_s[down], height_m[down])
            resting_m = down_m - (down_m - np.median(height_m[down])).clip(0, TUNING.heel_lift_m)
        room_rad = np.abs(height_m - resting_m) / max(ball_m[2] + toes_m[2], 1e-6)
        to_flat = swing(above.apply(UP), UP).as_rotvec()
        tilt_rad = np.linalg.norm(to_flat, axis=-1)
        back_rad = (tilt_rad - room_rad).clip(0, np.radians(TUNING.max_ankle_deg))
        back_rad *= 1 - ramp(tilt_rad, np.radians(TUNING.inverted_shin_deg))
        return twist(to_flat, back_rad) * above

    def leg(self, side: str, down: Mask) -> None:
        name, bones = side.title(), [side.title() + bone for bone in ("UpLeg", "Leg")]
        if has_feet(self.world_m):
            points_m = self.segment[f"{side}_toe"], self.segment[f"{side}_heel"]
            foot = orient(np.array(FOOT_M["toe"]), np.array(FOOT_M["heel"]), *points_m)
            thigh_m, shin_m = self.segment[f"{side}_knee"], self.segment[f"{side}_ankle"]
            backwards = swing(shin_m, thigh_m).apply(np.cross(foot.apply(LEFT), shin_m))
            self._limb(bones, LEG, side, LEG.middle, -FORWARD, guide=backwards)
            toes = self._flattened(foot, side, "toe", down)
        else:
            shin = self._limb(bones, LEG, side, LEG.middle, -FORWARD)
            foot = toes = self._flattened(shin, side, "ankle", down)
        self.posed |= {f"{name}Foot": foot, f"{name}ToeBase": toes}


def animate(person: Scene, clock: Clock, *, in_place: bool) -> Animation:
    solver = _Solver(world_m := person.points("keypoints_world").astype(float), person.time)
    solver.trunk_and_head()
    for side, down in zip(SIDE_SIGNS, person.feet_down.T, strict=True):
        solver.arm(side)
        solver.leg(side, down)
    rows_at, (ticks, present), posed = clock.place(person), clock.cover(person), solver.posed
    rotations = {}
    for name, bone in solver.rig.bones.items():
        rotations[name] = posed[bone.parent].inv() * posed[name] if bone.parent else posed[name]
        if len(rows_at) > 1 and not np.array_equal(rows_at, ticks):
            rotations[name] = Slerp(rows_at, rotations[name])(ticks.clip(rows_at[0], rows_at[-1]))
    # The rig's pelvis is between its hips. Where the poses' is not, the error is split.
    hips_m = interpolate(rows_at, (world_m[:, HIPS].mean(1) + world_m[:, PELVIS]) / 2, ticks)
    hips_m = hips_m * (0, 1, 0) if in_place else hips_m
    return Animation(solver.rig, ticks, present, hips_m, rotations)
