"""One person's rig, posed at every tick of a steady clock."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.bones import HIPS
from vidlift.core.scene import PELVIS, Scene
from vidlift.core.timeline import interpolate
from vidlift.exports.clock import Clock
from vidlift.exports.rig.humanoid import Rig, fit_rig
from vidlift.exports.rig.solver import solve_rotations


@dataclass(frozen=True)
class Animation:
    rig: Rig
    ticks: Ints
    """(keys,): from the person's first to their last, without a gap."""
    present: Mask
    """(keys,): false where an absence is bridged."""
    hips_m: Floats
    """(keys, 3): in the world."""
    rotations: dict[str, Rotation]
    """For each bone, (keys,) rotations against its parent."""


def animate(person: Scene, clock: Clock, *, in_place: bool) -> Animation:
    world_m = person.world_m.astype(float)
    rig = fit_rig(world_m)
    rotations = solve_rotations(rig, world_m, person.time, person.feet_down)
    rows_at, (ticks, present) = clock.place(person), clock.cover(person)
    if not np.array_equal(rows_at, ticks):
        at = ticks.clip(rows_at[0], rows_at[-1])
        rotations = {
            name: Slerp(rows_at, keys)(at) if len(rows_at) > 1 else keys
            for name, keys in rotations.items()
        }
    hips_m = world_m[:, HIPS].mean(1)
    # The rig's pelvis is between its hips. Where the poses' is not, the error is split.
    hips_m = interpolate(rows_at, (hips_m + world_m[:, PELVIS]) / 2, ticks)
    return Animation(rig, ticks, present, hips_m * (0, 1, 0) if in_place else hips_m, rotations)
