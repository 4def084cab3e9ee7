"""A figure's path: the pelvis and ankles that best agree with the picture, the pose and the floor.

The picture fixes where a person is across it, but their depth only roughly. Planted feet fix it
well over a few steps. All the errors below are deviations for one frame at `RATE_HZ`.
"""

import math
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.core.skeleton import H36M
from vidlift.core.timeline import interpolate, interpolate_cubic
from vidlift.stages.world.chain import Term, solve
from vidlift.stages.world.figure import ANKLES, Figure

RATE_HZ = 30
ACROSS_ERROR_M, DEPTH_ERROR_SHARE = 0.012, 0.03
ACCELERATION_M_S2 = np.array([4.0, 15, 4])
ANKLE_ACROSS_ERROR_M, ANKLE_DEPTH_ERROR_M = 0.025, 0.06
STRAIGHT_LEG_ERROR_M, BENT_LEG_ERROR_M = 0.008, 0.08  # Of the reach from the hip.
ANKLE_ERROR_CHANGE_M = 0.006
STRIDE_ERROR_SHARE = 0.4  # The lifter sees little of a step to or from the camera.
SLIDE_M = 0.0005
FLOOR_ERROR_M, GUESSED_FLOOR_ERROR_M = 0.025, 0.15
# The floor and the distance are never quite right, so a figure may be shifted up or down, slowly.
SHIFT_CHANGE_M, SHIFT_SLOPE, SHIFT_M = 0.0003, 0.015, 1.0
STEP_UP_M, STEP_UP_SLOPE = 0.14, 0.04  # A foothold above this is on something.

HIPS, KNEES = H36M.pair("hip"), H36M.pair("knee")
PELVIS, LEFT, RIGHT, SHIFT = np.split(np.eye(10), [3, 6, 9])  # The unknowns.
UP = np.array([[0.0], [1], [0]])


class Path(NamedTuple):
    """On the figure's level axes, with heights from the camera."""

    pelvis_m: Floats
    """(rows, 3)"""
    ankles_m: Floats
    """(rows, 2, 3)"""
    shift_m: Floats
    """(rows,): how far those are above where the picture puts them."""


def _along(directions: Floats, error_m: Floats | float) -> Floats:
    """The precision (frames, 3, 3) of something that is known only in one direction."""
    scaled = directions / np.reshape(error_m, (-1, 1))
    return scaled[:, :, None] * scaled[:, None, :]


def _by_sight(sight: Floats, across_m: float, depth_m: Floats | float) -> Floats:
    return np.eye(3) / across_m**2 - _along(sight, across_m) + _along(sight, depth_m)


def _each(precision: Floats, values: int = 1) -> Floats:
    return precision[:, None, None] * np.eye(values)


def solve_path(figure: Figure, ground_m: float, gliding_m_s: Floats, camera_m: Floats) -> Path:
    """The figure stands on ground at that height, which glides so, seen from those places."""
    times_s = figure.times_s
    frames = math.ceil((times_s[-1] - times_s[0]) * RATE_HZ - 1e-3) + 1
    steady_s = np.linspace(times_s[0], times_s[-1], frames)

    def steady(values: np.ndarray) -> Floats:
        return interpolate(times_s, values.astype(float), steady_s)

    pelvis_m, poses_m = (
        interpolate_cubic(times_s, values, steady_s) for values in (figure.pelvis_m, figure.poses_m)
    )
    sight, distance_m = unit(pelvis_m), np.linalg.norm(pelvis_m, axis=-1)
    pelvis_m = pelvis_m + steady(camera_m)
    found = figure.motion.confidence.max(1) > 0
    watched, planted = steady(found) + 1e-3, steady(figure.planted)
    travel_m = np.linalg.norm(np.diff(pelvis_m[:, ::2], axis=0), axis=-1)
    picture = watched[:, None, None] * _by_sight(
        sight, ACROSS_ERROR_M, DEPTH_ERROR_SHARE * distance_m
    )
    smooth = np.broadcast_to(np.diag(RATE_HZ**2 / ACCELERATION_M_S2) ** 2, (frames, 3, 3))
    none, resting_m = np.zeros((frames, 3)), ground_m + figure.ankle_height_m
    lowest_m = poses_m[..., 1].min(1, keepdims=True)
    guessed = steady(~figure.feet_seen & found)
    terms = [
        Term(PELVIS - UP @ SHIFT, 0, pelvis_m, picture),
        Term(PELVIS, 2, none, smooth),
        Term(SHIFT, 0, none[:, :1], _each(np.full(frames, SHIFT_M**-2))),
        Term(SHIFT, 1, none[:, :1], _each(np.hypot(SHIFT_CHANGE_M, SHIFT_SLOPE * travel_m) ** -2)),
        Term(
            UP.T @ PELVIS,
            0,
            resting_m - lowest_m,
            _each(guessed / GUESSED_FLOOR_ERROR_M**2),
        ),
    ]
    away_m = np.linalg.norm((pelvis_m - np.median(pelvis_m, axis=0))[:, ::2], axis=-1)
    step_up_m = STEP_UP_M + STEP_UP_SLOPE * (away_m + abs(ground_m))
    glide_m = steady(gliding_m_s)[1:] * np.diff(steady_s)[:, None]
    for side, foot in enumerate((LEFT, RIGHT)):
        hip_m, knee_m, ankle_m = (poses_m[:, joints[side]] for joints in (HIPS, KNEES, ANKLES))
        # Near straight, the least change of reach would bend the knee a long way.
        bend = np.linalg.norm(unit(knee_m - hip_m) - unit(ankle_m - knee_m), axis=-1)
        leg = _by_sight(sight, ANKLE_ACROSS_ERROR_M, ANKLE_DEPTH_ERROR_M) + _along(
            unit(ankle_m - hip_m), STRAIGHT_LEG_ERROR_M + BENT_LEG_ERROR_M * bend**2
        )
        above_m = (pelvis_m + ankle_m)[:, 1] - resting_m
        on_ground = planted[:, side] / (1 + (above_m.clip(0) / step_up_m) ** 16)
        held = np.minimum(planted[1:, side], planted[:-1, side])
        step_m = np.diff(ankle_m, axis=0)
        deep_m = ANKLE_ERROR_CHANGE_M + STRIDE_ERROR_SHARE * abs((step_m * sight[1:]).sum(-1))
        terms += [
            Term(foot - PELVIS, 0, ankle_m, leg),
            Term(foot - PELVIS, 1, step_m, _by_sight(sight[1:], ANKLE_ERROR_CHANGE_M, deep_m)),
            Term(foot, 1, glide_m, _each((held / SLIDE_M) ** 2, 3)),
            Term(
                UP.T @ foot,
                0,
                np.full((frames, 1), resting_m),
                _each(on_ground / FLOOR_ERROR_M**2),
            ),
        ]
    solved = interpolate_cubic(steady_s, solve(terms, frames), times_s)
    return Path(
        solved @ PELVIS.T, np.stack([solved @ LEFT.T, solved @ RIGHT.T], 1), solved @ SHIFT[0]
    )
