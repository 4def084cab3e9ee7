"""Whether a shot was filmed sideways or upside down, from the world that it first gave."""

import math

import numpy as np

from vidlift.core.skeleton import H36M
from vidlift.stages.world.settle import World

MIN_UP_IN_PICTURE = 0.5  # A camera that looks straight down has no side that is up.
# In a headstand or a shoulder stand, the arms are no higher above the crown than this.
MAX_SUPPORT_HEIGHT_M = 0.15
UPRIGHT_RISE_M = 0.15  # From the pelvis to the thorax.
MIN_UNSUPPORTED_SHARE, MAX_UPRIGHT_SHARE = 0.2, 0.1  # Of everybody's frames.
PELVIS, THORAX, HEAD = H36M.indices("pelvis", "thorax", "head")
LIMBS = H36M.pair("elbow", "wrist", "knee", "ankle")


def _is_upside_down(world: World) -> bool:
    """People go about head down with no limb to stand on, and are hardly ever upright."""
    heights_m = np.concatenate(
        [part.world_m[..., 1] for person in world.people.values() for part in person.stretches]
    )
    rise_m = heights_m[:, THORAX] - heights_m[:, PELVIS]
    unsupported = heights_m[:, LIMBS].min(1) - heights_m[:, HEAD] > MAX_SUPPORT_HEIGHT_M
    return bool(
        (unsupported & (rise_m < -UPRIGHT_RISE_M)).mean() >= MIN_UNSUPPORTED_SHARE
        and (rise_m > UPRIGHT_RISE_M).mean() <= MAX_UPRIGHT_SHARE
    )


def camera_roll_rad(world: World) -> float:
    """How far clockwise from the picture's top the sky is, in whole quarter turns."""
    right, down, _ = -world.up if _is_upside_down(world) else world.up
    if math.hypot(right, down) <= MIN_UP_IN_PICTURE:
        return 0.0
    return round(math.atan2(right, -down) / (math.pi / 2)) * math.pi / 2
