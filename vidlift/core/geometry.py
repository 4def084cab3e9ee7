"""Small vector and rotation helpers. Rotations are (..., 3, 3) and act on column vectors.

Every run uses these, so they avoid SciPy's rotations, which are slow to import.
"""

import math

import numpy as np

from vidlift.core.arrays import Floats

FLAT = np.array([1, 0, 1])  # Multiplying by this drops a point with y up to the floor.
OUTWARDS = np.array([[-1], [1]])  # Signs a margin so that it widens a box's two corners.
UNIT_SQUARE = np.array([(0.0, 0), (0, 1), (1, 0), (1, 1)])


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def rotation_about(axis: int, angle_rad: Floats | float) -> Floats:
    """Right-handed rotations about x (0), y (1) or z (2)."""
    cos, sin = np.cos(angle_rad), np.sin(angle_rad)
    first, second = (axis + 1) % 3, (axis + 2) % 3
    rotation = np.zeros((*np.shape(angle_rad), 3, 3), cos.dtype)
    rotation[..., axis, axis] = 1
    rotation[..., first, first] = rotation[..., second, second] = cos
    rotation[..., second, first], rotation[..., first, second] = sin, -sin
    return rotation


def rotated_2d(points: Floats, angle_rad: float) -> Floats:
    """Points (..., 2) rotated about the origin, from x towards y."""
    if not angle_rad:
        return points
    cos, sin = math.cos(angle_rad), math.sin(angle_rad)
    return points @ np.array([[cos, sin], [-sin, cos]])


def axes_from(x_direction: Floats, rough_y: Floats) -> Floats:
    """Right-handed axes as rows (..., 3, 3): x as given, and y as near `rough_y` as it can be."""
    x = unit(x_direction)
    z = unit(np.cross(x, rough_y))
    return np.stack([x, np.cross(z, x), z], axis=-2)


def nearest_rotation(matrices: Floats) -> Floats:
    u, _, vt = np.linalg.svd(matrices)
    u[..., -1] *= np.sign(np.linalg.det(u @ vt))[..., None]
    return u @ vt


def homogeneous(rays: Floats) -> Floats:
    """(..., 2) points on the plane z = 1 as (..., 3) vectors."""
    return np.concatenate([rays, np.ones_like(rays[..., :1])], axis=-1)


def box_around(points: Floats) -> Floats:
    """The low and the high corner, for points (n, 2)."""
    return np.array([points.min(0), points.max(0)])


def box_overlap(first: Floats, second: Floats) -> Floats:
    """Intersection over union of boxes (..., 2, 2), given by their low and high corners."""
    shared_sides = np.minimum(first[..., 1, :], second[..., 1, :]) - np.maximum(
        first[..., 0, :], second[..., 0, :]
    )
    shared = shared_sides.clip(0).prod(-1)
    areas = sum((box[..., 1, :] - box[..., 0, :]).prod(-1) for box in (first, second))
    return shared / np.maximum(areas - shared, 1e-9)


def transformed(matrices: Floats, vectors: Floats) -> Floats:
    """Multiplies each vector (..., 3) by its own matrix."""
    return (matrices @ vectors[..., None])[..., 0]


def rotation_around(axes: Floats, angle_rad: Floats) -> Floats:
    """Right-handed rotations about any unit vectors (..., 3)."""
    cross, angle_rad = np.cross(np.eye(3), axes[..., None, :]), angle_rad[..., None, None]
    return np.eye(3) + np.sin(angle_rad) * cross + (1 - np.cos(angle_rad)) * cross @ cross
