"""A person's path: the pelvis and ankles that best fit the picture, the pose and the floor.

The picture gives a person's position across the view well, but their depth only roughly. Planted
feet fix the depth over a few steps.
"""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.bones import ANKLES, HIPS
from vidlift.core.geometry import unit
from vidlift.core.timeline import interpolate, interpolate_cubic, local_mean, steady_times
from vidlift.world.feet import KNEES
from vidlift.world.least_squares import Term, solve
from vidlift.world.segment import Segment
from vidlift.world.tuning import FLOOR, PATH

PELVIS, LEFT, RIGHT, SHIFT = np.split(np.eye(10), [3, 6, 9])  # Each selects some of the unknowns.
UP = np.array([[0.0], [1], [0]])


class _Resampled:
    """A segment at the solver's fixed rate. Every array has a row for each of `times_s`."""

    def __init__(self, segment: Segment, camera_m: Floats) -> None:
        self._segment_s, self.times_s = segment.times_s, steady_times(segment.times_s, PATH.rate_hz)
        points_m = segment.pelvis_m, segment.poses_m, segment.pivots_m, segment.footprints_m
        pelvis_m, self.poses_m, self.pivots_m, self.footprints_m = (
            interpolate_cubic(segment.times_s, values, self.times_s) for values in points_m
        )
        self.pelvis_m = pelvis_m + self.resampled(camera_m)
        self.view_ray, self.distance_m = unit(pelvis_m), np.linalg.norm(pelvis_m, axis=-1)
        self.found = self.resampled(segment.motion.confidence.max(1) > 0)
        self.depth_weight = self.resampled(segment.motion.depth_weight)
        self.still = self.resampled(segment.still)
        self.planted, self.climbing = map(self.resampled, (segment.planted, segment.climbing))

    def resampled(self, values: np.ndarray) -> Floats:
        return interpolate(self._segment_s, values.astype(float), self.times_s)

    def smoothed(self, values: Floats, span_s: float) -> Floats:
        return local_mean(self.times_s, values, self.found + 1e-3, span_s, self.times_s)


def _precision(axis: Floats, across_m: Floats | float, along_m: Floats | float) -> Floats:
    """(frames, 3, 3), from the errors across and along a direction."""
    along = axis[:, :, None] * axis[:, None, :]
    across_m, along_m = np.reshape(across_m, (-1, 1, 1)), np.reshape(along_m, (-1, 1, 1))
    return (np.eye(3) - along) / across_m**2 + along / along_m**2


def _pelvis_terms(body: _Resampled) -> list[Term]:
    frames = len(body.times_s)
    steps_m = np.diff(body.pelvis_m[:, ::2], axis=0, prepend=body.pelvis_m[:1, ::2])
    speed_m_s = PATH.rate_hz * np.linalg.norm(body.smoothed(steps_m, 1.0), axis=-1)
    errors = PATH.standing_depth_error, PATH.walking_depth_error
    fraction = np.interp(speed_m_s, [0, PATH.walking_m_s], errors)
    depth_m = fraction * body.distance_m / np.sqrt(body.depth_weight + 1e-4)
    picture = _precision(body.view_ray, PATH.across_error_m / np.sqrt(body.found + 1e-3), depth_m)
    smooth = np.diag(PATH.rate_hz**2 / np.array(PATH.acceleration_m_s2)) ** 2
    shift_change_m = np.hypot(PATH.shift_change_m, PATH.shift_slope * speed_m_s[1:] / PATH.rate_hz)
    shift_change_m *= 1.05 - body.climbing[1:]  # With no floor to fit, it would only lose height.
    zeros = np.zeros((frames, 3))
    return [
        Term(PELVIS - UP @ SHIFT, 0, body.pelvis_m, picture),
        Term(PELVIS, 2, zeros, np.broadcast_to(smooth, (frames, 3, 3))),
        Term(SHIFT, 0, zeros[:, :1], np.full(frames, PATH.shift_m**-2)),
        Term(SHIFT, 1, zeros[:, :1], shift_change_m**-2),
    ]


def _leg_terms(body: _Resampled, side: int, foot: Floats, glide_m: Floats) -> list[Term]:
    """`glide_m` is how far the ground moves from each frame to the next."""
    hip_m, knee_m, ankle_m = (body.poses_m[:, joints[side]] for joints in (HIPS, KNEES, ANKLES))
    # When a leg is nearly straight, a small change of reach bends the knee a long way.
    bend = np.linalg.norm(unit(knee_m - hip_m) - unit(ankle_m - knee_m), axis=-1)
    reach_error_m = PATH.straight_leg_error_m + PATH.bent_leg_error_m * bend**2
    reach = _precision(unit(ankle_m - hip_m), np.inf, reach_error_m)
    place = _precision(body.view_ray, PATH.ankle_across_error_m, PATH.ankle_depth_error_m)
    step_m = np.diff(ankle_m, axis=0)
    depth_m = PATH.ankle_step_error_m + PATH.stride_error_fraction * np.linalg.norm(step_m, axis=-1)
    step = _precision(body.view_ray[1:], PATH.ankle_step_error_m, depth_m)
    planted = np.minimum(body.planted[1:, side], body.planted[:-1, side])
    roll_m = step_m - np.diff(body.pivots_m[:, side], axis=0)  # Over a planted heel or toe.
    is_small = np.linalg.norm(roll_m, axis=-1) < PATH.roll_noise_m
    roll_m *= 1 - (is_small * body.still[1:, side])[:, None]  # At rest, that is only noise.
    slide_m = PATH.slide_m + PATH.glide_error_ratio * np.linalg.norm(glide_m, axis=-1)
    return [
        Term(foot - PELVIS, 0, ankle_m, place + reach),
        Term(foot - PELVIS, 1, step_m, step),
        Term(foot, 1, glide_m + roll_m, (planted / slide_m) ** 2),
    ]


def _floor_terms(body: _Resampled, segment: Segment, floor_m: float, ground_m: float) -> list[Term]:
    """Pulls planted feet to the nearer of the two heights, and sunken bodies up to the floor."""
    away_m = np.linalg.norm((body.pelvis_m - np.median(body.pelvis_m, axis=0))[:, ::2], axis=-1)
    step_up_m = PATH.step_up_m + FLOOR.error_slope * (away_m + abs(floor_m))
    feet_seen, lowest_m = map(body.resampled, (segment.feet_seen, segment.lowest_m))
    terms = []
    for side, foot in enumerate((LEFT, RIGHT)):
        height_m = body.pelvis_m[:, 1] + body.footprints_m[:, side, 1]
        level_m = np.where(height_m > (floor_m + ground_m) / 2, ground_m, floor_m)
        off_m = np.abs(np.maximum(height_m, floor_m) - level_m)
        on_it = (1 - body.climbing) * body.planted[:, side] / (1 + (off_m / step_up_m) ** 16)
        ankle_m = level_m + body.poses_m[:, ANKLES[side], 1] - body.footprints_m[:, side, 1]
        terms.append(Term(UP.T @ foot, 0, ankle_m[:, None], on_it / PATH.floor_error_m**2))
    long_unseen = (1 - 2 * body.smoothed(feet_seen[:, None], PATH.max_flight_s)[:, 0]).clip(0)
    guessed = body.found * (1 - feet_seen) * long_unseen / PATH.unseen_floor_error_m**2
    # A body that the picture puts under the floor is most likely nearer than it looks.
    sunk_m = floor_m - lowest_m - body.pelvis_m[:, 1] - step_up_m / 2
    sunk = (sunk_m / step_up_m).clip(0, 1) * (1 - body.depth_weight).clip(0)
    return [
        *terms,
        Term(UP.T @ PELVIS, 0, ground_m - lowest_m[:, None], guessed),
        Term(UP.T @ PELVIS, 0, floor_m - lowest_m[:, None], sunk / PATH.floor_error_m**2),
    ]


def solve_path(
    segment: Segment, floor_m: float, ground_m: float, gliding_m_s: Floats, camera_m: Floats
) -> tuple[Floats, Floats, Floats]:
    """The pelvis, the ankles (rows, 2, 3), and how far they are shifted from the picture's place.

    The person mostly stands at `ground_m`. The ground's velocity and the camera are per row.
    """
    body = _Resampled(segment, camera_m)
    glide_m = body.resampled(gliding_m_s)[1:] * np.diff(body.times_s)[:, None]
    terms = _pelvis_terms(body) + _floor_terms(body, segment, floor_m, ground_m)
    terms += _leg_terms(body, 0, LEFT, glide_m) + _leg_terms(body, 1, RIGHT, glide_m)
    solved = interpolate_cubic(body.times_s, solve(terms, len(body.times_s)), segment.times_s)
    ankles_m = np.stack([solved @ LEFT.T, solved @ RIGHT.T], axis=1)
    return solved @ PELVIS.T, ankles_m, solved @ (UP @ SHIFT).T
