"""A figure's path: the pelvis and ankles that best agree with the picture, the pose and the floor.

The picture fixes where a person is across it, but their depth only roughly. Planted feet fix it
well over a few steps. All the errors below are deviations for one frame at `RATE_HZ`.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.core.timeline import interpolate, interpolate_cubic, local_mean, steady_times
from vidlift.world.figure import Figure
from vidlift.world.least_squares import Term, solve
from vidlift.world.legs import ANKLES, HIPS, KNEES

RATE_HZ = 30
ACROSS_ERROR_M = 0.012
# Of the distance. Apparent size errs with the pose, so strides average the error out.
STANDING_DEPTH_ERROR, WALKING_DEPTH_ERROR, WALKING_M_S = 0.025, 0.01, 0.5
ACCELERATION_M_S2 = np.array([4.0, 15, 4])

ANKLE_ACROSS_ERROR_M, ANKLE_DEPTH_ERROR_M = 0.025, 0.1
STRAIGHT_LEG_ERROR_M, BENT_LEG_ERROR_M = 0.006, 0.02  # Of the reach from the hip.
ANKLE_ERROR_CHANGE_M = 0.006
STRIDE_ERROR_SHARE = 0.7  # The lifter sees little of a step to or from the camera.
SLIDE_M = 0.0005

FLOOR_ERROR_M, GUESSED_FLOOR_ERROR_M = 0.025, 0.15
LONGEST_FLIGHT_S = 1.5  # Feet that go unseen for less than this may be in a somersault.
# The floor and the distance are never quite right, so a figure may be shifted up or down, slowly.
SHIFT_CHANGE_M, SHIFT_SLOPE, SHIFT_M = 0.0003, 0.015, 1.0
STEP_UP_M, STEP_UP_SLOPE = 0.14, 0.04  # A foothold above this is on something.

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


@dataclass(frozen=True)
class _Steady:
    """A figure at `RATE_HZ`."""

    times_s: Floats
    pelvis_m: Floats
    poses_m: Floats
    sight: Floats
    distance_m: Floats
    found: Floats
    depth_trust: Floats
    feet_seen: Floats
    planted: Floats
    glide_m: Floats
    """(frames - 1, 3): how far the ground moves in each step."""

    @classmethod
    def of(cls, figure: Figure, gliding_m_s: Floats, camera_m: Floats) -> "_Steady":
        times_s, motion = figure.times_s, figure.motion
        steady_s = steady_times(times_s, RATE_HZ)

        def steady(values: np.ndarray) -> Floats:
            return interpolate(times_s, values.astype(float), steady_s)

        pelvis_m = interpolate_cubic(times_s, figure.pelvis_m, steady_s)
        return cls(
            times_s=steady_s,
            pelvis_m=pelvis_m + steady(camera_m),
            poses_m=interpolate_cubic(times_s, figure.poses_m, steady_s),
            sight=unit(pelvis_m),
            distance_m=np.linalg.norm(pelvis_m, axis=-1),
            found=steady(motion.confidence.max(1) > 0),
            depth_trust=steady(motion.depth_trust),
            feet_seen=steady(figure.feet_seen),
            planted=steady(figure.planted),
            glide_m=steady(gliding_m_s)[1:] * np.diff(steady_s)[:, None],
        )

    def around(self, values: Floats, span_s: float) -> Floats:
        return local_mean(self.times_s, values, self.found + 1e-3, span_s, self.times_s)


def _along(directions: Floats, error_m: Floats | float) -> Floats:
    """The precision (frames, 3, 3) of something that is known only in one direction."""
    scaled = directions / np.reshape(error_m, (-1, 1))
    return scaled[:, :, None] * scaled[:, None, :]


def _by_sight(sight: Floats, across_m: Floats | float, depth_m: Floats | float) -> Floats:
    across = np.eye(3) / np.reshape(across_m, (-1, 1, 1)) ** 2 - _along(sight, across_m)
    return across + _along(sight, depth_m)


def _each(precision: Floats, values: int = 1) -> Floats:
    return precision[:, None, None] * np.eye(values)


def _pelvis_terms(body: _Steady) -> list[Term]:
    frames = len(body.times_s)
    steps_m = np.diff(body.pelvis_m[:, ::2], axis=0, prepend=body.pelvis_m[:1, ::2])
    speed_m_s = RATE_HZ * np.linalg.norm(body.around(steps_m, 1.0), axis=-1)
    share = np.interp(speed_m_s, [0, WALKING_M_S], [STANDING_DEPTH_ERROR, WALKING_DEPTH_ERROR])
    depth_m = share * body.distance_m / np.sqrt(body.depth_trust + 1e-4)
    picture = _by_sight(body.sight, ACROSS_ERROR_M / np.sqrt(body.found + 1e-3), depth_m)
    smooth = np.broadcast_to(np.diag(RATE_HZ**2 / ACCELERATION_M_S2) ** 2, (frames, 3, 3))
    shift_change_m = np.hypot(SHIFT_CHANGE_M, SHIFT_SLOPE * speed_m_s[1:] / RATE_HZ)
    none = np.zeros((frames, 3))
    return [
        Term(PELVIS - UP @ SHIFT, 0, body.pelvis_m, picture),
        Term(PELVIS, 2, none, smooth),
        Term(SHIFT, 0, none[:, :1], _each(np.full(frames, SHIFT_M**-2))),
        Term(SHIFT, 1, none[:, :1], _each(shift_change_m**-2)),
    ]


def _leg_terms(body: _Steady, side: int, foot: Floats) -> list[Term]:
    hip_m, knee_m, ankle_m = (body.poses_m[:, joints[side]] for joints in (HIPS, KNEES, ANKLES))
    # Near straight, the least change of reach would bend the knee a long way.
    bend = np.linalg.norm(unit(knee_m - hip_m) - unit(ankle_m - knee_m), axis=-1)
    reach = _along(unit(ankle_m - hip_m), STRAIGHT_LEG_ERROR_M + BENT_LEG_ERROR_M * bend**2)
    place = _by_sight(body.sight, ANKLE_ACROSS_ERROR_M, ANKLE_DEPTH_ERROR_M)
    step_m = np.diff(ankle_m, axis=0)
    depth_m = ANKLE_ERROR_CHANGE_M + STRIDE_ERROR_SHARE * np.linalg.norm(step_m, axis=-1)
    held = np.minimum(body.planted[1:, side], body.planted[:-1, side])
    return [
        Term(foot - PELVIS, 0, ankle_m, place + reach),
        Term(foot - PELVIS, 1, step_m, _by_sight(body.sight[1:], ANKLE_ERROR_CHANGE_M, depth_m)),
        Term(foot, 1, body.glide_m, _each((held / SLIDE_M) ** 2, 3)),
    ]


def _floor_terms(body: _Steady, floor_m: float, ground_m: float) -> list[Term]:
    """For ankles that rest at one of those heights. Any lower are drawn up."""
    away_m = np.linalg.norm((body.pelvis_m - np.median(body.pelvis_m, axis=0))[:, ::2], axis=-1)
    step_up_m = STEP_UP_M + STEP_UP_SLOPE * (away_m + abs(floor_m))
    terms = []
    for side, foot in enumerate((LEFT, RIGHT)):
        height_m = body.pelvis_m[:, 1] + body.poses_m[:, ANKLES[side], 1]
        level_m = np.where(height_m > (floor_m + ground_m) / 2, ground_m, floor_m)
        off_m = np.abs(np.maximum(height_m, floor_m) - level_m)
        on_it = body.planted[:, side] / (1 + (off_m / step_up_m) ** 16)
        terms.append(Term(UP.T @ foot, 0, level_m[:, None], _each(on_it / FLOOR_ERROR_M**2)))
    unseen = 1 - body.around(body.feet_seen[:, None], LONGEST_FLIGHT_S)[:, 0]
    guessed = body.found * (1 - body.feet_seen) * (2 * unseen - 1).clip(0)
    lowest_m = body.poses_m[..., 1].min(1, keepdims=True)
    # A body that the picture puts under the floor is most likely nearer than it looks.
    sunk_m = (floor_m - lowest_m[:, 0] - body.pelvis_m[:, 1] - step_up_m / 2).clip(0)
    sunk = (sunk_m / step_up_m).clip(0, 1) * (1 - body.depth_trust).clip(0)
    return [
        *terms,
        Term(UP.T @ PELVIS, 0, ground_m - lowest_m, _each(guessed / GUESSED_FLOOR_ERROR_M**2)),
        Term(UP.T @ PELVIS, 0, floor_m - lowest_m, _each(sunk / FLOOR_ERROR_M**2)),
    ]


def solve_path(
    figure: Figure, floor_m: float, ground_m: float, gliding_m_s: Floats, camera_m: Floats
) -> Path:
    """The figure mostly stands at `ground_m`, which glides so, and is seen from those places."""
    body, ankle_m = _Steady.of(figure, gliding_m_s, camera_m), figure.ankle_height_m
    terms = [
        *_pelvis_terms(body),
        *_leg_terms(body, 0, LEFT),
        *_leg_terms(body, 1, RIGHT),
        *_floor_terms(body, floor_m + ankle_m, ground_m + ankle_m),
    ]
    solved = interpolate_cubic(body.times_s, solve(terms, len(body.times_s)), figure.times_s)
    ankles_m = np.stack([solved @ LEFT.T, solved @ RIGHT.T], axis=1)
    return Path(solved @ PELVIS.T, ankles_m, solved @ SHIFT[0])
