"""Whether a shot was filmed sideways or upside down, from the world that it first gave."""

import math

import numpy as np

from vidlift.core.arrays import Mask
from vidlift.core.meta import ResultWarning
from vidlift.core.skeleton import BODY
from vidlift.world.build import World

MIN_UP_IN_PICTURE = 0.5  # A camera that looks straight down has no side that is up.
# In a headstand or a shoulder stand, the arms are no higher above the crown than this.
MAX_SUPPORT_HEIGHT_M = 0.15
UPRIGHT_RISE_M = 0.15  # From the pelvis to the thorax.
MIN_UNSUPPORTED_SHARE, MAX_UPRIGHT_SHARE = 0.2, 0.1  # Of everybody's frames.
THROUGHOUT_SHARE = 0.9
PELVIS, THORAX, HEAD = BODY.indices("pelvis", "thorax", "head")
LIMBS = BODY.pair("elbow", "wrist", "knee", "ankle")
TURNED_NOTE = ResultWarning(
    "upside_down", "the picture seems to be upside down, so its people were put upright"
)
HEAD_DOWN_NOTE = ResultWarning(
    "head_down",
    "the people are head down throughout, as in a handstand; if it is the picture that is upside "
    "down, turn the video and run it again",
)


def _postures(world: World) -> tuple[Mask, Mask, Mask]:
    """In each of everybody's frames: upright, head down, and with no limb below the head."""
    heights_m = np.concatenate(
        [part.world_m[..., 1] for person in world.people.values() for part in person.stretches]
    )
    rise_m = heights_m[:, THORAX] - heights_m[:, PELVIS]
    unsupported = heights_m[:, LIMBS].min(1) - heights_m[:, HEAD] > MAX_SUPPORT_HEIGHT_M
    return rise_m > UPRIGHT_RISE_M, rise_m < -UPRIGHT_RISE_M, unsupported


def _is_upside_down(world: World) -> bool:
    """People go about head down with no limb to stand on, and are hardly ever upright."""
    upright, head_down, unsupported = _postures(world)
    return bool(
        (unsupported & head_down).mean() >= MIN_UNSUPPORTED_SHARE
        and upright.mean() <= MAX_UPRIGHT_SHARE
    )


def camera_roll_rad(world: World) -> float:
    """How far clockwise from the picture's top the sky is, in whole quarter turns."""
    right, down, _ = -world.up if _is_upside_down(world) else world.up
    if math.hypot(right, down) <= MIN_UP_IN_PICTURE:
        return 0.0
    return round(math.atan2(right, -down) / (math.pi / 2)) * math.pi / 2


def roll_note(world: World) -> ResultWarning | None:
    """A body alone can't always tell which way is up, so the user is told what was assumed."""
    right, down, _ = world.up
    if down > max(abs(right), MIN_UP_IN_PICTURE):
        return TURNED_NOTE
    return HEAD_DOWN_NOTE if _postures(world)[1].mean() >= THROUGHOUT_SHARE else None
