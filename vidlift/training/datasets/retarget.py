"""Finding our joints in any humanoid BVH skeleton."""

import re

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.lifting.remap import DERIVED
from vidlift.training.datasets.bvh import Capture

# What rigs call each joint, without its side. The order settles the clashes: "shoulder" is the
# collar bone in a rig that also has an "arm", and "foot" the toes in one that has an "ankle".
LIMB_NAMES = {
    "hip": ("upleg", "upperleg", "thigh", "femur", "hip", "leg"),
    "knee": ("knee", "shin", "calf", "lowleg", "lowerleg", "tibia", "leg"),
    "ankle": ("ankle", "foot"),
    "shoulder": ("upperarm", "uparm", "arm", "shldr", "humerus", "shoulder"),
    "elbow": ("forearm", "lowerarm", "lowarm", "elbow", "radius"),
    "wrist": ("wrist", "hand"),
}
SIDE_WORDS = {"l": "left", "left": "left", "r": "right", "right": "right"}
MAX_SPINE_DISTANCE = 0.25
Z_UP_TO_Y_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]], np.float32)


def _plain_name(name: str) -> str:
    """ "mixamorig:LeftForeArm", "Bip01 L Forearm" and "forearm.L" are all "left forearm"."""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+", name.rpartition(":")[2])
    words = [word.lower() for word in words if word != "Bend"]
    for place, word in enumerate(words):
        if word in SIDE_WORDS:
            return f"{SIDE_WORDS[word]} {''.join(words[place + 1 :] or words[:place])}"
    return words[-1] if words else ""


def match_joints(capture: Capture) -> dict[str, str]:
    """The capture's name for our limb joints and the head. Raises ValueError if it lacks any."""
    own_name = {_plain_name(name): name for name in reversed(capture.positions)}
    wanted = {"head": ["head"]} | {
        f"{side}_{part}": [f"{side} {alias}" for alias in aliases]
        for side in ("left", "right")
        for part, aliases in LIMB_NAMES.items()
    }
    matched: dict[str, str] = {}
    # From the feet up, so that a "leg" is the hip only in a rig that has another name for the knee.
    for joint, aliases in reversed(wanted.items()):
        if alias := next((alias for alias in aliases if alias in own_name), None):
            matched[joint] = own_name.pop(alias)
    if missing := [joint for joint in wanted if joint not in matched]:
        raise ValueError(f"its skeleton has no {', '.join(missing)}")
    return matched


def find_spine(capture: Capture, head: str, pelvis: Floats, thorax: Floats) -> Floats:
    """The joint under the head nearest to our spine; or, with none near, a straight back."""
    straight = pelvis + DERIVED["spine"].fraction * (thorax - pelvis)
    candidates, name = [], capture.parents[head]
    while name:
        candidates.append(capture.positions[name])
        name = capture.parents[name]
    distances = [np.median(np.linalg.norm(point - straight, axis=-1)) for point in candidates]
    trunk = np.median(np.linalg.norm(thorax - pelvis, axis=-1))
    near = min(distances, default=np.inf) < MAX_SPINE_DISTANCE * trunk
    return candidates[np.argmin(distances)] if near else straight


def is_z_up(capture: Capture, names: dict[str, str]) -> bool:
    """Blender exports with z up. Somebody lying along z differs in rest pose and in floor."""
    head, foot = names["head"], names["left_ankle"]
    body = capture.positions[head] - capture.positions[foot]
    height = np.median(np.linalg.norm(body, axis=-1))
    _, foot_at_y_0, foot_at_z_0 = np.abs(np.median(capture.positions[foot], axis=0)) < 0.15 * height
    rests_z_up = unit(capture.rest[head] - capture.rest[foot])[2] > 0.7
    return bool(unit(body).mean(0)[2] > 0.6 and (rests_z_up or (foot_at_z_0 and not foot_at_y_0)))
