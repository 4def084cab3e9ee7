"""A mannequin around the rig at rest, made of rounded tubes whose rings each follow one bone."""

from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.geometry import unit
from vidlift.exports.rig.humanoid import Rig

RING_POINTS = 12
CAP_RAD = np.radians([30, 60, 89])

# A tube's rings: a bone, a fraction of its length, and two radii for a body of the standard
# height. The first radius is across the body, or across an arm from front to back.
Tube = list[tuple[str, float, float, float]]
CENTRE: list[Tube] = [
    [
        ("Hips", 0.15, 0.145, 0.1),
        ("Spine", 0.15, 0.125, 0.088),
        ("Spine1", 0.1, 0.135, 0.095),
        ("Spine2", 0.3, 0.15, 0.1),
    ],
    [("Neck", 0, 0.045, 0.045), ("Neck", 1, 0.042, 0.042)],
    [("Head", 0.15, 0.068, 0.085), ("Head", 0.5, 0.076, 0.095)],
    [("Nose", 0, 0.014, 0.02), ("Nose", 0.1, 0.011, 0.018)],
]
LIMBS: list[Tube] = [
    [("Shoulder", 0.5, 0.05, 0.05), ("Shoulder", 1, 0.05, 0.05)],
    [("Arm", 0, 0.047, 0.047), ("Arm", 1, 0.036, 0.036)],
    [("ForeArm", 0, 0.037, 0.037), ("ForeArm", 1, 0.026, 0.024)],
    [("Hand", 0.15, 0.036, 0.016), ("Hand", 0.9, 0.038, 0.012)],
    [("UpLeg", 0.05, 0.078, 0.078), ("UpLeg", 1, 0.052, 0.052)],
    [("Leg", 0, 0.051, 0.051), ("Leg", 0.3, 0.052, 0.055), ("Leg", 1, 0.034, 0.034)],
]


class Mesh(NamedTuple):
    points_m: Floats  # (vertices, 3)
    normals: Floats
    bones: Ints  # (vertices,): each one's place in `Rig.bones`.
    triangles: Ints  # (triangles, 3), anticlockwise from outside.


def _tube(centres_m: Floats, radii_m: Floats, bones: Ints) -> Mesh:
    along = unit(centres_m[-1] - centres_m[0])
    across = np.eye(3)[2 if abs(along[0]) > 0.5 else 0]
    count, ends = len(centres_m), np.ones(len(CAP_RAD), int)
    rows = np.r_[0 * ends, range(count), (count - 1) * ends]
    cap_rad = np.r_[-CAP_RAD[::-1], np.zeros(count), CAP_RAD][:, None]
    centres_m = centres_m[rows] + np.sin(cap_rad) * radii_m[rows].min(1, keepdims=True) * along
    around_rad = np.linspace(0, 2 * np.pi, RING_POINTS, endpoint=False)
    circle = np.c_[np.cos(around_rad), np.sin(around_rad)]
    ring_m = (np.cos(cap_rad) * radii_m[rows])[:, None] * circle
    points_m = centres_m[:, None] + ring_m @ np.array([across, np.cross(along, across)])
    around_m = np.roll(points_m, -1, axis=1) - np.roll(points_m, 1, axis=1)
    normals = unit(np.cross(unit(around_m), unit(np.gradient(points_m, axis=0))))
    here = np.arange(len(rows) * RING_POINTS).reshape(-1, RING_POINTS)
    beside = np.roll(here, -1, axis=1)
    quads = np.stack([here[:-1], beside[:-1], beside[1:], here[:-1], beside[1:], here[1:]], axis=-1)
    flat = points_m.reshape(-1, 3), normals.reshape(-1, 3), bones[rows].repeat(RING_POINTS)
    return Mesh(*flat, quads.reshape(-1, 3))


def _around_bones(rig: Rig, tube: Tube, side: str = "") -> Mesh:
    names = [side + name for name, *_ in tube]
    fractions, radii_m = np.split(np.array([ring[1:] for ring in tube]), [1], axis=1)
    heads_m = np.array([rig.head_m(name) for name in names])
    tails_m = np.array([rig.bones[name].tail_m for name in names])
    bones = np.array([*map(list(rig.bones).index, names)])
    return _tube(heads_m + fractions * tails_m, rig.scale * radii_m, bones)


def _foot(rig: Rig, side: str) -> Mesh:
    """From the heel to the toes, with its sole on the floor."""
    ahead_m = np.array([-0.02, 0.04, 0.16])
    radii_m = np.array([[0.035, 0.04], [0.04, 0.037], [0.044, 0.02]])
    under_ankle_m = rig.head_m(f"{side}Foot") * (1, 0, 1)
    centres_m = under_ankle_m + rig.foot_scale * np.c_[np.zeros(3), radii_m[:, 1], ahead_m]
    bones = [list(rig.bones).index(side + name) for name in ("Foot", "Foot", "ToeBase")]
    return _tube(centres_m, rig.foot_scale * radii_m, np.array(bones))


def _joined(meshes: list[Mesh]) -> Mesh:
    starts = np.cumsum([0] + [len(mesh.bones) for mesh in meshes[:-1]])
    moved = [m._replace(triangles=m.triangles + at) for m, at in zip(meshes, starts, strict=True)]
    return Mesh(*map(np.concatenate, zip(*moved, strict=True)))


def make_skin(rig: Rig) -> dict[str, Mesh]:
    """A mesh for each of "centre", "left" and "right"."""
    skin = {"centre": _joined([_around_bones(rig, tube) for tube in CENTRE])}
    for side in ("Left", "Right"):
        limbs = [_around_bones(rig, tube, side) for tube in LIMBS]
        skin[side.lower()] = _joined([*limbs, _foot(rig, side)])
    return skin
