"""Planted feet that move: on a treadmill or skates, or because the camera itself travels."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import FLAT, unit
from vidlift.core.timeline import local_mean
from vidlift.world.figure import Figure
from vidlift.world.legs import ANKLES

SPAN_S = 1.5
CAMERA_SPAN_S, MIN_PLANTED_S = 0.7, 0.1
# How far steps may be misread. At a low rate or in few pixels, much of a swing is lost.
MIN_STEP_SHARE, MAX_STEP_SHARE = 0.6, 2.5
# Travel in depth rests on the focal length, and on apparent size, which errs by this share.
MAX_FOCAL_RATIO, SIZE_ERROR = 2.0, 0.04
PLACE_ERROR_M = 0.15  # Of a foot or the pelvis. The shorter the time, the more speed that makes.
MIN_GLIDE_M_S = 0.15  # Beyond all those errors.


def _velocities_m_s(figure: Figure, ankles_m: Floats) -> tuple[Floats, Floats, Floats]:
    """The times between rows, the planted ankles' mean velocity then, and its weight."""
    step_s = np.diff(figure.times_s)
    weights = np.minimum(figure.planted[1:], figure.planted[:-1]) + 1e-9
    moved_m = np.einsum("rf,rfx->rx", weights, np.diff(ankles_m, axis=0)) * FLAT
    total = weights.sum(1)
    return figure.times_s[1:] - step_s / 2, moved_m / (total * step_s)[:, None], total * step_s


def gliding_m_s(figure: Figure, camera_m: Floats) -> Floats:
    """(rows, 3): the velocity of the ground under the feet; 0 unless it plainly moves.

    That takes steps that lead nowhere, or travel that no steps account for, by more than errors
    in either could explain.
    """
    times_s = figure.times_s
    if len(times_s) < 2:
        return np.zeros((1, 3))
    step_s = np.diff(times_s)

    def around(values: Floats, weights: Floats) -> Floats:
        return local_mean(times_s[1:] - step_s / 2, values, weights, SPAN_S, times_s)

    def planted_m_s(ankles_m: Floats) -> Floats:
        _, velocities_m_s, weights_s = _velocities_m_s(figure, ankles_m)
        # A trace of weight on standing still keeps a few doubtful frames from deciding.
        padded_s = weights_s + 0.02 * step_s
        return around(velocities_m_s * (weights_s / padded_s)[:, None], padded_s)

    def velocity_m_s(points_m: Floats) -> Floats:
        return np.diff(points_m * FLAT, axis=0) / step_s[:, None]

    ankles_m = figure.poses_m[:, ANKLES]
    slip_m_s = planted_m_s(figure.ankles_m + camera_m[:, None])
    steps_m_s = np.linalg.norm(planted_m_s(ankles_m), axis=-1)
    travel_m_s = around(velocity_m_s(figure.pelvis_m + camera_m), step_s)
    # In a walk, the feet pass each other at twice its speed, whichever of them is down.
    passing_m_s = np.linalg.norm(velocity_m_s(ankles_m[:, 0] - ankles_m[:, 1]), axis=-1)
    swing_m_s = around(passing_m_s[:, None] / 2, step_s)[:, 0]

    seen_s = min(float(np.ptp(times_s)), 2 * SPAN_S)
    sight = unit(figure.pelvis_m * FLAT)
    depth_error_m_s = SIZE_ERROR * np.linalg.norm(figure.pelvis_m, axis=-1) / seen_s

    def speed_range_m_s(measured_m_s: Floats) -> tuple[Floats, Floats]:
        across_m_s = np.linalg.norm(np.cross(measured_m_s, sight), axis=-1)
        depth_m_s = np.abs((measured_m_s * sight).sum(-1))
        return (
            np.hypot(across_m_s, (depth_m_s / MAX_FOCAL_RATIO - depth_error_m_s).clip(0)),
            np.hypot(across_m_s, depth_m_s * MAX_FOCAL_RATIO + depth_error_m_s),
        )

    (min_travel_m_s, max_travel_m_s), (min_slip_m_s, _) = map(
        speed_range_m_s, (travel_m_s, slip_m_s)
    )
    in_place_m_s = MIN_STEP_SHARE * steps_m_s - max_travel_m_s
    carried_m_s = np.minimum(
        min_travel_m_s - MAX_STEP_SHARE * np.maximum(steps_m_s, swing_m_s), min_slip_m_s
    )
    unexplained_m_s = np.maximum(in_place_m_s, carried_m_s) - PLACE_ERROR_M / seen_s
    return slip_m_s * (unexplained_m_s / MIN_GLIDE_M_S).clip(0, 1)[:, None]


def camera_places_m(figures: list[Figure], at_s: Floats) -> Floats:
    """(times, 3): the level path of a travelling camera, from the feet that it passes."""
    parts = [_velocities_m_s(figure, figure.ankles_m) for figure in figures]
    if sum(weights_s.sum() for *_, weights_s in parts) < MIN_PLANTED_S:
        return np.zeros((len(at_s), 3))
    times_s, slip_m_s, weights_s = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(times_s)
    times_s, weights_s = times_s[order], weights_s[order]
    slip_m_s = local_mean(times_s, slip_m_s[order], weights_s, CAMERA_SPAN_S, at_s)
    # With no foot to go by, the camera is taken to rest.
    held_s = np.interp(at_s[:, None] + [-SPAN_S, SPAN_S], times_s, np.cumsum(weights_s))
    slip_m_s *= (np.diff(held_s) / MIN_PLANTED_S).clip(0, 1)
    return -np.cumsum(slip_m_s * np.diff(at_s, prepend=at_s[0])[:, None], axis=0)
