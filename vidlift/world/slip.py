"""Foot slip: planted feet that move, on a treadmill or skates or because the camera travels."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import FLAT, unit
from vidlift.core.timeline import local_mean
from vidlift.world.legs import ANKLES
from vidlift.world.segment import Segment
from vidlift.world.tuning import SLIP


def _velocities_m_s(segment: Segment, ankles_m: Floats) -> tuple[Floats, Floats, Floats]:
    """The times between rows, the planted ankles' mean velocity then, and its weight."""
    step_s = np.diff(segment.times_s)
    weights = np.minimum(segment.planted[1:], segment.planted[:-1]) + 1e-9
    moved_m = np.einsum("rf,rfx->rx", weights, np.diff(ankles_m, axis=0)) * FLAT
    total = weights.sum(1)
    return segment.times_s[1:] - step_s / 2, moved_m / (total * step_s)[:, None], total * step_s


def gliding_m_s(segment: Segment, camera_m: Floats) -> Floats:
    """(rows, 3): the velocity of the ground under the feet, which is 0 unless it clearly moves.

    It moves if a person steps without travelling, or travels without stepping, by more than
    measurement errors could explain.
    """
    times_s = segment.times_s
    if len(times_s) < 2:
        return np.zeros((1, 3))
    step_s = np.diff(times_s)

    def smoothed(values: Floats, weights: Floats) -> Floats:
        return local_mean(times_s[1:] - step_s / 2, values, weights, SLIP.span_s, times_s)

    def planted_m_s(ankles_m: Floats) -> Floats:
        _, velocities_m_s, weights_s = _velocities_m_s(segment, ankles_m)
        # A weak prior of zero velocity keeps a few uncertain frames from deciding.
        padded_s = weights_s + 0.02 * step_s
        return smoothed(velocities_m_s * (weights_s / padded_s)[:, None], padded_s)

    def velocity_m_s(points_m: Floats) -> Floats:
        return np.diff(points_m * FLAT, axis=0) / step_s[:, None]

    ankles_m = segment.poses_m[:, ANKLES]
    slip_m_s = planted_m_s(segment.ankles_m + camera_m[:, None])
    steps_m_s = np.linalg.norm(planted_m_s(ankles_m), axis=-1)
    travel_m_s = smoothed(velocity_m_s(segment.pelvis_m + camera_m), step_s)
    # In a walk, the feet pass each other at twice its speed, whichever of them is down.
    passing_m_s = np.linalg.norm(velocity_m_s(ankles_m[:, 0] - ankles_m[:, 1]), axis=-1)
    swing_m_s = smoothed(passing_m_s[:, None] / 2, step_s)[:, 0]

    seen_s = min(float(np.ptp(times_s)), 2 * SLIP.span_s)
    view_ray = unit(segment.pelvis_m * FLAT)
    depth_error_m_s = SLIP.size_error_fraction * np.linalg.norm(segment.pelvis_m, axis=-1) / seen_s

    def speed_range_m_s(measured_m_s: Floats) -> tuple[Floats, Floats]:
        across_m_s = np.linalg.norm(np.cross(measured_m_s, view_ray), axis=-1)
        depth_m_s = np.abs((measured_m_s * view_ray).sum(-1))
        return (
            np.hypot(across_m_s, (depth_m_s / SLIP.max_focal_ratio - depth_error_m_s).clip(0)),
            np.hypot(across_m_s, depth_m_s * SLIP.max_focal_ratio + depth_error_m_s),
        )

    min_travel_m_s, max_travel_m_s = speed_range_m_s(travel_m_s)
    min_slip_m_s, _ = speed_range_m_s(slip_m_s)
    in_place_m_s = SLIP.min_step_ratio * steps_m_s - max_travel_m_s
    carried_m_s = np.minimum(
        min_travel_m_s - SLIP.max_step_ratio * np.maximum(steps_m_s, swing_m_s), min_slip_m_s
    )
    unexplained_m_s = np.maximum(in_place_m_s, carried_m_s) - SLIP.position_error_m / seen_s
    return slip_m_s * (unexplained_m_s / SLIP.full_slip_m_s).clip(0, 1)[:, None]


def camera_path_m(segments: list[Segment], at_s: Floats) -> Floats:
    """(times, 3): a travelling camera's horizontal path, from how planted feet seem to move."""
    parts = [_velocities_m_s(segment, segment.ankles_m) for segment in segments]
    if sum(weights_s.sum() for *_, weights_s in parts) < SLIP.min_planted_s:
        return np.zeros((len(at_s), 3))
    times_s, slip_m_s, weights_s = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(times_s)
    times_s, weights_s = times_s[order], weights_s[order]
    slip_m_s = local_mean(times_s, slip_m_s[order], weights_s, SLIP.camera_span_s, at_s)
    # Where no foot is planted, the camera is assumed to be at rest.
    contact_s = np.interp(
        at_s[:, None] + [-SLIP.span_s, SLIP.span_s], times_s, np.cumsum(weights_s)
    )
    slip_m_s *= (np.diff(contact_s) / SLIP.min_planted_s).clip(0, 1)
    return -np.cumsum(slip_m_s * np.diff(at_s, prepend=at_s[0])[:, None], axis=0)
