"""Whether a shot was filmed sideways or upside down, judged from a first estimate of its world."""

import math

import numpy as np

from vidlift.core.arrays import Mask
from vidlift.core.meta import ResultWarning
from vidlift.core.skeleton import BODY
from vidlift.world.build import World
from vidlift.world.tuning import GRAVITY

PELVIS, THORAX, HEAD = BODY.indices("pelvis", "thorax", "head")
LIMBS = BODY.pair("elbow", "wrist", "knee", "ankle")
UPSIDE_DOWN_WARNING = ResultWarning(
    "upside_down", "the picture seems to be upside down, so its people were put upright"
)
HEAD_DOWN_WARNING = ResultWarning(
    "head_down",
    "the people are head down throughout, as in a handstand; if it is the picture that is upside "
    "down, turn the video and run it again",
)


def _postures(world: World) -> tuple[Mask, Mask, Mask]:
    """For every frame of every person: upright, head down, and with no limb below the head."""
    segments = [segment for person in world.people.values() for segment in person.segments]
    heights_m = np.concatenate([segment.world_m[..., 1] for segment in segments])
    rise_m = heights_m[:, THORAX] - heights_m[:, PELVIS]
    unsupported = heights_m[:, LIMBS].min(1) - heights_m[:, HEAD] > GRAVITY.max_support_height_m
    return rise_m > GRAVITY.upright_rise_m, rise_m < -GRAVITY.upright_rise_m, unsupported


def camera_roll_rad(world: World) -> float:
    """How far clockwise from the picture's top the sky is, in whole quarter turns."""
    upright, head_down, unsupported = _postures(world)
    right, down, _ = world.up
    # It is upside down if people often have no limb to stand on, and are hardly ever upright.
    floating = (unsupported & head_down).mean() >= GRAVITY.min_unsupported_fraction
    if floating and upright.mean() <= GRAVITY.max_upright_fraction:
        right, down = -right, -down
    if math.hypot(right, down) <= GRAVITY.min_up_in_picture:
        return 0.0
    return round(math.atan2(right, -down) / (math.pi / 2)) * math.pi / 2


def roll_warning(world: World) -> ResultWarning | None:
    """A body alone can't always tell which way is up, so the user is told what was assumed."""
    right, down, _ = world.up
    if down > max(abs(right), GRAVITY.min_up_in_picture):
        return UPSIDE_DOWN_WARNING
    return HEAD_DOWN_WARNING if _postures(world)[1].mean() >= GRAVITY.head_down_fraction else None
