"""The body that training works on, and how a capture's skeleton maps to it.

World axes: metres, y up. A body's own axes: x to its left, y up, z forward.
"""

import numpy as np

from vidlift.analysis.angles import flexion_rad
from vidlift.core.arrays import Floats
from vidlift.core.bones import FOOT_M, foot_axes
from vidlift.core.geometry import axes_from, nearest_rotation, unit
from vidlift.core.skeleton import BODY, EXTRA_POINTS, SIDE_SIGNS, Skeleton
from vidlift.training.datasets.bvh import Capture
from vidlift.training.datasets.retarget import Z_UP_TO_Y_UP, find_spine, is_z_up, match_joints

# The trunk and limbs of a result, the points of the face that a detector finds, and the extras.
MOCAP_BODY = Skeleton.from_tree(
    {
        name: BODY.names[parent] if parent >= 0 else None
        for name, parent in zip(BODY.names, BODY.parents, strict=True)
        if name not in ("nose", "head")
    }
    | {"skull": "thorax", "nose": "skull", "left_ear": "skull", "right_ear": "skull"}
).extended(EXTRA_POINTS)
PELVIS, SPINE, THORAX, SKULL = MOCAP_BODY.indices("pelvis", "spine", "thorax", "skull")
FACE = MOCAP_BODY.indices("nose", "left_ear", "right_ear")
HEELS, TOES = MOCAP_BODY.pair("heel"), MOCAP_BODY.pair("toe")
OUTWARD = np.array([[1, 1, 1], [-1, 1, 1]], np.float32)  # For a left joint, and for its twin.

# The bone that ends at each joint, for an adult of about 1.72 m. One camera can't see absolute
# size, so every capture is brought to this one.
BONE_LENGTH_M = {
    "hip": 0.088,
    "knee": 0.415,
    "ankle": 0.415,
    "spine": 0.30,
    "thorax": 0.205,
    "skull": 0.195,
    "shoulder": 0.175,
    "elbow": 0.29,
    "wrist": 0.255,
    "hand": 0.085,
}
FACE_IN_HEAD_M = {"nose": (0, -0.01, 0.11), "left_ear": (0.075, 0, 0), "right_ear": (-0.075, 0, 0)}
SKULL_IN_HEAD_M = (0, 0.06, 0.015)  # From the head joint to between the ears.
STRAIGHTEST_RAD = np.radians([4, 4, 9, 9])  # Knees and elbows, as ACCAD's subjects have them.
MAX_HINGE_BIAS_RAD = np.radians(18)


_DESCENT = np.eye(len(MOCAP_BODY), dtype=np.float32)
_DESCENT[range(1, len(MOCAP_BODY)), MOCAP_BODY.parents[1:]] = -1  # A joint, less its parent.
_ANCESTRY = np.linalg.inv(_DESCENT)


def to_points(bones: Floats) -> Floats:
    """Bones (..., joints, 3), each from its joint's parent or the origin, to positions."""
    return _ANCESTRY @ bones


def to_bones(points: Floats) -> Floats:
    return _DESCENT @ points


def pelvis_axes(bones: Floats) -> Floats:
    left, right = MOCAP_BODY.pair("hip")
    return axes_from(bones[..., left, :] - bones[..., right, :], bones[..., SPINE, :])


def chest_axes(bones: Floats) -> Floats:
    left, right = MOCAP_BODY.pair("shoulder")
    return axes_from(bones[..., left, :] - bones[..., right, :], bones[..., THORAX, :])


def trunk_axes(bones: Floats) -> Floats:
    return axes_from(pelvis_axes(bones)[..., 0, :], bones[..., SPINE, :] + bones[..., THORAX, :])


def feet_axes(bones: Floats) -> Floats:
    """(..., 2, 3, 3)"""
    return foot_axes(bones[..., HEELS, :], bones[..., TOES, :])


def set_feet(bones: Floats, axes: Floats) -> None:
    """Give bones, in place, feet of the standard size on those axes (..., 2, 3, 3)."""
    bones[..., HEELS, :], bones[..., TOES, :] = (
        np.array(m, np.float32) @ axes for m in FOOT_M.values()
    )


def open_hinge(upper: Floats, lower: Floats, by_rad: Floats) -> tuple[Floats, Floats]:
    """In its own plane. The lower bone turns twice as far as the upper one."""
    hinge, turn = unit(np.cross(upper, lower)), by_rad[..., None]
    return (
        upper * np.cos(turn / 3) + np.cross(hinge, upper) * np.sin(turn / 3),
        lower * np.cos(2 * turn / 3) - np.cross(hinge, lower) * np.sin(2 * turn / 3),
    )


def straighten(upper: Floats, lower: Floats, by_rad: Floats) -> tuple[Floats, Floats]:
    """Open a hinge: less so where it is deeply bent, and never past straight."""
    flexion = flexion_rad(upper, lower)
    return open_hinge(upper, lower, np.minimum(by_rad * (1 - flexion / np.pi), 0.8 * flexion))


def remove_hinge_bias(trials: list[Floats]) -> None:
    """Correct, in place, the bend that CMU's marker set adds to all of one subject's trials.

    Most never get their knees or elbows within 15 degrees of straight, and a lifter would learn
    that.
    """
    upper, lower = MOCAP_BODY.pair("knee", "elbow"), MOCAP_BODY.pair("ankle", "wrist")
    joined = np.concatenate(trials)
    straightest_rad = np.percentile(flexion_rad(joined[:, upper], joined[:, lower]), 5, axis=0)
    bias_rad = np.clip(straightest_rad - STRAIGHTEST_RAD, 0, MAX_HINGE_BIAS_RAD)
    for bones in trials:
        bones[:, upper], bones[:, lower] = straighten(bones[:, upper], bones[:, lower], bias_rad)


def centre_spine(trials: list[Floats]) -> None:
    """Straighten one subject's usual back, in place: rigs put this joint up to 10 cm apart."""
    joined = np.concatenate(trials)
    spine_in_trunk_m = np.einsum("fij,fj->fi", trunk_axes(joined), joined[:, SPINE])
    bias_m = np.median(spine_in_trunk_m, axis=0) * (1, 0, 1)
    for bones in trials:
        shift_m = bias_m @ trunk_axes(bones)
        bones[:, SPINE] -= shift_m
        bones[:, THORAX] += shift_m


def _extremities(capture: Capture, names: dict[str, str], bones: Floats, up: Floats) -> None:
    """Add the hands and feet in place. A rig that has none gets them in line with its limbs."""
    axes = []
    for side in SIDE_SIGNS:
        wrist, ankle = names[f"{side}_wrist"], names[f"{side}_ankle"]
        hand, forearm = MOCAP_BODY.indices(f"{side}_hand", f"{side}_wrist")
        tip = capture.tips[wrist]
        bones[:, hand] = capture.rotations[wrist] @ tip if tip.any() else bones[:, forearm]
        # At rest the foot is taken to be flat. `level_feet` then corrects that.
        left = capture.rest[names["left_hip"]] - capture.rest[names["right_hip"]]
        forward = capture.tips[ankle] - up * (up @ capture.tips[ankle])
        left = np.cross(up, forward) if forward.any() else left
        axes.append(axes_from(left, up) @ capture.rotations[ankle].mT)
    set_feet(bones, np.stack(axes, axis=1))


def bones_from_capture(capture: Capture) -> Floats:
    """A capture as (frames, joints, 3) bones of the standard size, the first being its path."""
    names = match_joints(capture)
    upright = Z_UP_TO_Y_UP if is_z_up(capture, names) else np.eye(3, dtype=np.float32)
    points = {joint: capture.positions[name] for joint, name in names.items()}
    points["skull"] = points["head"]
    points["pelvis"] = (points["left_hip"] + points["right_hip"]) / 2
    points["thorax"] = (points["left_shoulder"] + points["right_shoulder"]) / 2
    points["spine"] = find_spine(capture, names["head"], points["pelvis"], points["thorax"])

    bones = np.zeros((len(points["pelvis"]), len(MOCAP_BODY), 3), np.float32)
    for parent, child in MOCAP_BODY.bones:
        if MOCAP_BODY.names[child] in points:
            bones[:, child] = points[MOCAP_BODY.names[child]] - points[MOCAP_BODY.names[parent]]
    lengths = np.median(np.linalg.norm(bones, axis=-1), axis=0)
    lengthless = {MOCAP_BODY.names[joint] for joint in np.flatnonzero(lengths == 0)}
    if flat := sorted(lengthless & points.keys() - {"pelvis"}):
        raise ValueError(f"its bone to {', '.join(flat)} has no length")
    metres_per_unit = BONE_LENGTH_M["knee"] / lengths[MOCAP_BODY.pair("knee", "ankle")].mean()
    bones[:, PELVIS] = points["pelvis"]
    bones *= metres_per_unit

    # Rest poses differ, so the head is taken to face as the chest does, on average.
    head = capture.rotations[names["head"]].swapaxes(1, 2)
    head_axes = nearest_rotation((chest_axes(bones) @ head.swapaxes(1, 2)).mean(0)) @ head
    bones[:, SKULL] += np.array(SKULL_IN_HEAD_M) @ head_axes
    leg = capture.rest[names["left_hip"]] - capture.rest[names["left_ankle"]]
    _extremities(capture, names, bones, np.sign(leg) * (abs(leg) == abs(leg).max()))
    for joint, part in enumerate(MOCAP_BODY.parts):
        if part in BONE_LENGTH_M:
            length_m = np.median(np.linalg.norm(bones[:, joint], axis=-1))
            bones[:, joint] *= BONE_LENGTH_M[part] / length_m
    for name, offset_m in FACE_IN_HEAD_M.items():
        bones[:, MOCAP_BODY.names.index(name)] = np.array(offset_m) @ head_axes
    return bones @ upright
