"""Planted feet that move: on a treadmill or skates, or because the camera itself travels."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import FLAT, unit
from vidlift.core.timeline import local_mean
from vidlift.stages.world.figure import Figure
from vidlift.stages.world.legs import ANKLES

SPAN_S = 1.5
CAMERA_SPAN_S, LEAST_PLANTED_S = 0.7, 0.1
# Up to here, slip is put down to error: a speed, and a share of the legs' own.
NOISE_M_S, NOISE_SHARE = 0.25, 0.35
UNDERRATED_SHARE = 1.5
NOISY_DEPTH_M = 12  # At this distance, twice as much is excused along the line of sight.


def _velocities_m_s(figure: Figure, ankles_m: Floats) -> tuple[Floats, Floats, Floats]:
    """The times between rows, the planted ankles' mean velocity then, and its weight."""
    step_s = np.diff(figure.times_s)
    weights = np.minimum(figure.planted[1:], figure.planted[:-1]) + 1e-9
    moved_m = np.einsum("rf,rfx->rx", weights, np.diff(ankles_m, axis=0)) * FLAT
    total = weights.sum(1)
    return figure.times_s[1:] - step_s / 2, moved_m / (total * step_s)[:, None], total * step_s


def gliding_m_s(figure: Figure, camera_m: Floats) -> Floats:
    """(rows, 3): the velocity of the ground under the feet; 0 unless it plainly moves."""
    if len(figure.times_s) < 2:
        return np.zeros((1, 3))

    def steady_m_s(ankles_m: Floats) -> Floats:
        times_s, velocities_m_s, weights_s = _velocities_m_s(figure, ankles_m)
        # A trace of weight on standing still keeps a few doubtful frames from deciding.
        padded_s = weights_s + 0.02 * np.diff(figure.times_s)
        shrunk_m_s = velocities_m_s * (weights_s / padded_s)[:, None]
        return local_mean(times_s, shrunk_m_s, padded_s, SPAN_S, figure.times_s)

    slip_m_s = steady_m_s(figure.ankles_m + camera_m[:, None])
    gait_m_s = -steady_m_s(figure.poses_m[:, ANKLES])
    stride_m_s = np.linalg.norm(gait_m_s, axis=-1)
    sight, distance_m = unit(figure.pelvis_m * FLAT), np.linalg.norm(figure.pelvis_m, axis=-1)
    onward = sight * np.sign((gait_m_s * sight).sum(-1, keepdims=True))
    # Somebody who goes further than their steps say has only had their steps underrated.
    odd_m_s = slip_m_s
    for way in (onward, unit(gait_m_s)):
        along_m_s = (odd_m_s * way).sum(-1).clip(0, UNDERRATED_SHARE * stride_m_s)
        odd_m_s = odd_m_s - along_m_s[:, None] * way
    excused_m_s = (odd_m_s * sight).sum(-1) * distance_m / (distance_m + NOISY_DEPTH_M)
    plain_m_s = np.linalg.norm(odd_m_s - excused_m_s[:, None] * sight, axis=-1)
    share = 3 * plain_m_s / (NOISE_M_S + NOISE_SHARE * stride_m_s) - 2.5
    return slip_m_s * share.clip(0, 1)[:, None]


def camera_places_m(figures: list[Figure], at_s: Floats) -> Floats:
    """(times, 3): the level path of a travelling camera, from the feet that it passes."""
    parts = [_velocities_m_s(figure, figure.ankles_m) for figure in figures]
    if sum(weights_s.sum() for *_, weights_s in parts) < LEAST_PLANTED_S:
        return np.zeros((len(at_s), 3))
    times_s, slip_m_s, weights_s = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(times_s)
    times_s, weights_s = times_s[order], weights_s[order]
    slip_m_s = local_mean(times_s, slip_m_s[order], weights_s, CAMERA_SPAN_S, at_s)
    # With no foot to go by, the camera is taken to rest.
    held_s = np.interp(at_s[:, None] + [-SPAN_S, SPAN_S], times_s, np.cumsum(weights_s))
    slip_m_s *= (np.diff(held_s) / LEAST_PLANTED_S).clip(0, 1)
    return -np.cumsum(slip_m_s * np.diff(at_s, prepend=at_s[0])[:, None], axis=0)
