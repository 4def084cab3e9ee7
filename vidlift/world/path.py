"""A person's path: the pelvis and ankles that best fit the picture, the pose and the floor.

The picture gives a person's position across the view well, but their depth only roughly. Planted
feet fix the depth over a few steps.
"""

from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.core.timeline import interpolate, interpolate_cubic, local_mean, steady_times
from vidlift.world.least_squares import Term, solve
from vidlift.world.legs import ANKLES, HIPS, KNEES
from vidlift.world.segment import Segment
from vidlift.world.tuning import PATH

PELVIS, LEFT, RIGHT, SHIFT = np.split(np.eye(10), [3, 6, 9])  # Each selects some of the unknowns.
UP = np.array([[0.0], [1], [0]])


class Path(NamedTuple):
    """On the segment's level axes, with heights from the camera."""

    pelvis_m: Floats
    """(rows, 3)"""
    ankles_m: Floats
    """(rows, 2, 3)"""
    shift_m: Floats
    """(rows,): how far those are above where the picture puts them."""


class _Resampled:
    """A segment at the solver's fixed rate. Every array has a row for each of `times_s`."""

    def __init__(self, segment: Segment, camera_m: Floats) -> None:
        self._segment_s, self.times_s = segment.times_s, steady_times(segment.times_s, PATH.rate_hz)
        pelvis_m = interpolate_cubic(segment.times_s, segment.pelvis_m, self.times_s)
        self.pelvis_m = pelvis_m + self.resampled(camera_m)
        self.poses_m = interpolate_cubic(segment.times_s, segment.poses_m, self.times_s)
        self.view_ray, self.distance_m = unit(pelvis_m), np.linalg.norm(pelvis_m, axis=-1)
        self.found = self.resampled(segment.motion.confidence.max(1) > 0)
        self.depth_weight = self.resampled(segment.motion.depth_weight)
        self.feet_seen = self.resampled(segment.feet_seen)
        self.planted = self.resampled(segment.planted)

    def resampled(self, values: np.ndarray) -> Floats:
        return interpolate(self._segment_s, values.astype(float), self.times_s)

    def smoothed(self, values: Floats, span_s: float) -> Floats:
        return local_mean(self.times_s, values, self.found + 1e-3, span_s, self.times_s)


def _along(directions: Floats, error_m: Floats | float) -> Floats:
    """The precision (frames, 3, 3) of something that is known only in one direction."""
    scaled = directions / np.reshape(error_m, (-1, 1))
    return scaled[:, :, None] * scaled[:, None, :]


def _by_view_ray(view_ray: Floats, across_m: Floats | float, depth_m: Floats | float) -> Floats:
    across = np.eye(3) / np.reshape(across_m, (-1, 1, 1)) ** 2 - _along(view_ray, across_m)
    return across + _along(view_ray, depth_m)


def _isotropic(precision: Floats, values: int = 1) -> Floats:
    return precision[:, None, None] * np.eye(values)


def _pelvis_terms(body: _Resampled) -> list[Term]:
    frames = len(body.times_s)
    steps_m = np.diff(body.pelvis_m[:, ::2], axis=0, prepend=body.pelvis_m[:1, ::2])
    speed_m_s = PATH.rate_hz * np.linalg.norm(body.smoothed(steps_m, 1.0), axis=-1)
    errors = PATH.standing_depth_error, PATH.walking_depth_error
    fraction = np.interp(speed_m_s, [0, PATH.walking_m_s], errors)
    depth_m = fraction * body.distance_m / np.sqrt(body.depth_weight + 1e-4)
    picture = _by_view_ray(body.view_ray, PATH.across_error_m / np.sqrt(body.found + 1e-3), depth_m)
    smooth = np.diag(PATH.rate_hz**2 / np.array(PATH.acceleration_m_s2)) ** 2
    shift_change_m = np.hypot(PATH.shift_change_m, PATH.shift_slope * speed_m_s[1:] / PATH.rate_hz)
    zeros = np.zeros((frames, 3))
    return [
        Term(PELVIS - UP @ SHIFT, 0, body.pelvis_m, picture),
        Term(PELVIS, 2, zeros, np.broadcast_to(smooth, (frames, 3, 3))),
        Term(SHIFT, 0, zeros[:, :1], _isotropic(np.full(frames, PATH.shift_m**-2))),
        Term(SHIFT, 1, zeros[:, :1], _isotropic(shift_change_m**-2)),
    ]


def _leg_terms(body: _Resampled, side: int, foot: Floats, glide_m: Floats) -> list[Term]:
    """`glide_m` is how far the ground moves from each frame to the next."""
    hip_m, knee_m, ankle_m = (body.poses_m[:, joints[side]] for joints in (HIPS, KNEES, ANKLES))
    # When a leg is nearly straight, a small change of reach bends the knee a long way.
    bend = np.linalg.norm(unit(knee_m - hip_m) - unit(ankle_m - knee_m), axis=-1)
    reach_error_m = PATH.straight_leg_error_m + PATH.bent_leg_error_m * bend**2
    reach = _along(unit(ankle_m - hip_m), reach_error_m)
    place = _by_view_ray(body.view_ray, PATH.ankle_across_error_m, PATH.ankle_depth_error_m)
    step_m = np.diff(ankle_m, axis=0)
    depth_m = PATH.ankle_step_error_m + PATH.stride_error_fraction * np.linalg.norm(step_m, axis=-1)
    step = _by_view_ray(body.view_ray[1:], PATH.ankle_step_error_m, depth_m)
    planted = np.minimum(body.planted[1:, side], body.planted[:-1, side])
    return [
        Term(foot - PELVIS, 0, ankle_m, place + reach),
        Term(foot - PELVIS, 1, step_m, step),
        Term(foot, 1, glide_m, _isotropic((planted / PATH.slide_m) ** 2, 3)),
    ]


def _floor_terms(body: _Resampled, floor_m: float, ground_m: float) -> list[Term]:
    """Pulls planted ankles to the nearer of the two heights, and sunken bodies up to the floor."""
    away_m = np.linalg.norm((body.pelvis_m - np.median(body.pelvis_m, axis=0))[:, ::2], axis=-1)
    step_up_m = PATH.step_up_m + PATH.step_up_slope * (away_m + abs(floor_m))
    terms = []
    for side, foot in enumerate((LEFT, RIGHT)):
        height_m = body.pelvis_m[:, 1] + body.poses_m[:, ANKLES[side], 1]
        level_m = np.where(height_m > (floor_m + ground_m) / 2, ground_m, floor_m)
        off_m = np.abs(np.maximum(height_m, floor_m) - level_m)
        on_it = body.planted[:, side] / (1 + (off_m / step_up_m) ** 16)
        precision = _isotropic(on_it / PATH.floor_error_m**2)
        terms.append(Term(UP.T @ foot, 0, level_m[:, None], precision))
    unseen = 1 - body.smoothed(body.feet_seen[:, None], PATH.max_flight_s)[:, 0]
    long_unseen = (2 * unseen - 1).clip(0)
    guessed = body.found * (1 - body.feet_seen) * long_unseen / PATH.unseen_floor_error_m**2
    lowest_m = body.poses_m[..., 1].min(1, keepdims=True)
    # A body that the picture puts under the floor is most likely nearer than it looks.
    sunk_m = (floor_m - lowest_m[:, 0] - body.pelvis_m[:, 1] - step_up_m / 2).clip(0)
    sunk = (sunk_m / step_up_m).clip(0, 1) * (1 - body.depth_weight).clip(0)
    return [
        *terms,
        Term(UP.T @ PELVIS, 0, ground_m - lowest_m, _isotropic(guessed)),
        Term(UP.T @ PELVIS, 0, floor_m - lowest_m, _isotropic(sunk / PATH.floor_error_m**2)),
    ]


def solve_path(
    segment: Segment, floor_m: float, ground_m: float, gliding_m_s: Floats, camera_m: Floats
) -> Path:
    """The person mostly stands at `ground_m`. The ground's velocity and the camera are per row."""
    body, ankle_m = _Resampled(segment, camera_m), segment.ankle_height_m
    glide_m = body.resampled(gliding_m_s)[1:] * np.diff(body.times_s)[:, None]
    terms = [
        *_pelvis_terms(body),
        *_leg_terms(body, 0, LEFT, glide_m),
        *_leg_terms(body, 1, RIGHT, glide_m),
        *_floor_terms(body, floor_m + ankle_m, ground_m + ankle_m),
    ]
    solved = interpolate_cubic(body.times_s, solve(terms, len(body.times_s)), segment.times_s)
    ankles_m = np.stack([solved @ LEFT.T, solved @ RIGHT.T], axis=1)
    return Path(solved @ PELVIS.T, ankles_m, solved @ SHIFT[0])
