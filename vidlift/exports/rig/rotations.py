"""The two ways that a bone rotates: a swing that aims it, and a twist about its own length."""

import numpy as np
from scipy.linalg import solveh_banded
from scipy.spatial.transform import Rotation

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.exports.tuning import TUNING

NUDGE = np.array([1e-9, 2e-9, 3e-9])  # Gives opposite directions an axis.


def ramp(values: Floats, ends: Floats) -> Floats:
    """From 0 to 1 between the ends, without a corner."""
    fraction = ((values - ends[0]) / (ends[1] - ends[0])).clip(0, 1)
    return fraction**2 * (3 - 2 * fraction)


def swing(start: Floats, end: Floats) -> Rotation:
    """The shortest rotation from one direction to another."""
    start, end = unit(start), unit(end)
    cosine = (start * end).sum(-1, keepdims=True)
    return Rotation.from_quat(np.concatenate([np.cross(start, end + NUDGE), 1 + cosine], axis=-1))


def aim(parent: Rotation, rest: Floats, target: Floats, middle: Floats | None = None) -> Rotation:
    """The world rotation that points a bone at a target, with no twist against its parent.

    A swing spins wildly when it nears half a turn, so a bone that goes that far from its rest is
    swung by way of the `middle` of its range.
    """
    middle = rest if middle is None else middle
    return parent * swing(middle, parent.apply(target, inverse=True)) * swing(rest, middle)


def twist(axis: Floats, angle_rad: Floats) -> Rotation:
    return Rotation.from_rotvec(unit(axis) * angle_rad[:, None])


def _across(bone: Rotation, axis: Floats, rest: Floats, target: Floats) -> np.ndarray:
    """A target's part across `axis`, as complex numbers whose angle is the twist from `rest`."""
    normal, local = unit(np.cross(axis, rest)), bone.apply(target, inverse=True)
    return local @ np.cross(normal, unit(axis)) + 1j * local @ normal


def orient(axis: Floats, rest: Floats, along: Floats, target: Floats) -> Rotation:
    """The rotation that points `axis` along one direction, and `rest` towards the other."""
    aimed = swing(axis, along)
    return aimed * twist(axis, np.angle(_across(aimed, axis, rest, target)))


def twist_towards(
    bone: Rotation,
    axis: Floats,
    rest: Floats,
    target: Floats,
    times_s: Floats,
    middle_rad: float = 0,
    guide: Floats | None = None,
) -> Floats:
    """The twist about `axis` that brings the `rest` direction into the plane of a target.

    A target along the axis, as a straight limb's is, says nothing. There the twist follows the
    `guide`, a direction that keeps roughly the same angle to that plane, or else eases to 0.
    """
    plane, max_rad = _across(bone, axis, rest, unit(target)), np.radians(TUNING.max_twist_deg)
    from_middle_rad = np.angle(plane * np.exp(-1j * middle_rad))
    weight = ramp(np.abs(plane), np.sin(np.radians(TUNING.min_bend_deg)))
    weight *= 1 - ramp(np.abs(from_middle_rad), max_rad)
    straight_s, seen_rad = TUNING.straight_twist_s, weight * (from_middle_rad + middle_rad)
    pull = (1 - weight) * ((straight_s / TUNING.relax_twist_s) ** 2 if guide is None else 1)
    if guide is not None:
        guided = _across(bone, axis, rest, unit(guide))
        # That angle is the mean one of the bent frames, or 0 if there are none.
        guide_rad = np.angle(guided * (1 + weight @ (plane * guided.conj())))
        seen_rad += pull * guide_rad * (1 - ramp(np.abs(guide_rad), max_rad))
    # Least squares keeps each twist near what is seen, near 0 if nothing is, and near the next.
    lag_s = straight_s + (TUNING.bent_twist_s - straight_s) * (weight[1:] + weight[:-1]) / 2
    tie = np.r_[0, (lag_s / np.diff(times_s)) ** 2, 0]
    bands = np.array([-tie[:-1], weight + pull + tie[:-1] + tie[1:]])[-len(times_s) :]
    return solveh_banded(bands, seen_rad)
