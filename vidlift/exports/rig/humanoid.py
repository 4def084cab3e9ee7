"""The rig at rest: a T-pose that faces +z, with y up and its left towards +x."""

from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.bones import ANKLE_HEIGHT_M, FOOT_M, STANDARD_STATURE_M, skeleton_of, stature_m
from vidlift.core.geometry import unit
from vidlift.core.skeleton import SIDE_SIGNS

# The parts that keypoints may not show, for a body of the standard height.
TO_BALL_M, TO_TOE_TIP_M = (0, 0.025 - ANKLE_HEIGHT_M, 0.125), (0, 0, 0.06)
HAND_M = 0.17
SPINE_FRACTION = 0.35  # Of the way from the pelvis to the spine keypoint.
NECK_FRACTION = 0.45  # Of the way from the thorax to the crown.


class Bone(NamedTuple):
    parent: str | None
    offset_m: Floats  # From the parent's head to this one's.
    tail_m: Floats  # From its head to its other end.


class Rig(NamedTuple):
    bones: dict[str, Bone]  # Depth first, so a parent comes before its children.
    scale: float  # Its height, as a fraction of the standard.
    foot_scale: float

    def head_m(self, name: str) -> Floats:
        """Where that bone begins, with the rig standing on the floor."""
        parent, offset_m, _ = self.bones[name]
        return offset_m + (self.head_m(parent) if parent else 0)


def segments_m(world_m: Floats) -> dict[str, Floats]:
    """For each point of poses (frames, points, 3), the way to it from its parent."""
    skeleton = skeleton_of(world_m)
    return {skeleton.names[i]: world_m[:, i] - world_m[:, parent] for parent, i in skeleton.bones}


def fit_rig(world_m: Floats) -> Rig:
    """The rig with the lengths of one person's poses."""
    segment_m = segments_m(world_m)
    length_m = {name: np.median(np.linalg.norm(m, axis=-1)) for name, m in segment_m.items()}
    scale = foot_scale = stature_m(world_m) / STANDARD_STATURE_M
    if has_feet := "right_toe" in length_m:
        foot_scale = length_m["right_toe"] / np.linalg.norm(FOOT_M["toe"])
    x, y, _ = np.eye(3)
    bones: dict[str, Bone] = {}

    def chain(parent: str | None, offset_m: Floats, tails_m: dict[str, Floats]) -> None:
        for name, tail_m in tails_m.items():
            bones[name] = Bone(parent, offset_m, tail_m)
            parent, offset_m = name, tail_m

    standing_m = length_m["left_knee"] + length_m["left_ankle"] + foot_scale * ANKLE_HEIGHT_M
    lower_m, upper_m = length_m["spine"] * y, length_m["thorax"] * y / 2
    # The nose and the crown from the thorax, with the crown right above it.
    cosine = np.median((unit(segment_m["nose"]) * unit(segment_m["head"])).sum(-1)).clip(-1, 1)
    along_m = length_m["nose"] + length_m["head"] * cosine
    across_m = length_m["head"] * np.sqrt(1 - cosine**2)
    nose_m = length_m["nose"] * unit(np.array([0, along_m, across_m]))
    crown_m = np.hypot(along_m, across_m) * y
    neck_m = NECK_FRACTION * crown_m
    chain(None, standing_m * y, {"Hips": SPINE_FRACTION * lower_m})
    # LowerBack shares the head of Hips, so that the back can lean from a pelvis that is rigid.
    back = {"LowerBack": SPINE_FRACTION * lower_m, "Spine": (1 - SPINE_FRACTION) * lower_m}
    chain("Hips", 0 * y, back | {"Spine1": upper_m, "Spine2": upper_m})
    chain("Spine2", upper_m, {"Neck": neck_m, "Head": crown_m - neck_m})
    face = {"Nose": crown_m - nose_m, "HeadTop": 0.1 * crown_m}
    if "right_ear" in length_m:  # Face reaches the nose, which leaves Head free to follow the ears.
        chain("Head", 0 * y, {"Face": nose_m - neck_m} | face)
    else:
        chain("Head", nose_m - neck_m, face)
    for side, outward in SIDE_SIGNS.items():
        parts = {"Shoulder": "shoulder", "Arm": "elbow", "ForeArm": "wrist"}
        arm = {bone: length_m[f"{side}_{part}"] for bone, part in parts.items()}
        arm["Hand"] = scale * HAND_M
        chain("Spine2", upper_m, {side.title() + bone: outward * x * arm[bone] for bone in arm})
    for side, outward in SIDE_SIGNS.items():
        leg = {
            "UpLeg": -y * length_m[f"{side}_knee"],
            "Leg": -y * length_m[f"{side}_ankle"],
            "Foot": foot_scale * np.array(FOOT_M["toe"] if has_feet else TO_BALL_M),
            "ToeBase": foot_scale * np.array(TO_TOE_TIP_M),
        }
        hip_m = outward * x * length_m[f"{side}_hip"]
        chain("Hips", hip_m, {side.title() + bone: tail_m for bone, tail_m in leg.items()})
    return Rig(bones, scale, foot_scale)
