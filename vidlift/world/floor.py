"""One floor for a shot, and the body sizes that put its people on that floor.

A person who is assumed to be too tall is placed too far away, and so too far below the camera. The
most prominent person is the reference: their feet define the floor, which sizes the others.
"""

from typing import Literal, NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.world.segment import Segment, contact_points
from vidlift.world.tuning import FLOOR

SCALES = np.linspace(0.5, 1.2, 701)  # The body sizes that are tried, relative to a mean adult.
COARSE = slice(None, None, 10)  # Those that are tried for the reference.
_STD, _CHILD = FLOOR.adult_scale_std, FLOOR.child_probability
_ADULTS = np.exp(-0.5 * ((SCALES - 1) / _STD) ** 2) / (2.5 * _STD)
_LOG_PRIOR = np.log((1 - _CHILD) * _ADULTS + _CHILD * (SCALES < 1) / (1 - SCALES[0]))

Support = Literal["floor", "raised", "assumed"]
HeightSource = Literal["given", "floor", "assumed"]


class Placement(NamedTuple):
    scale: float
    ground_m: float  # The height of what they stand on, from the camera and at that scale.
    support: Support
    height_source: HeightSource = "assumed"


def _error_m(height_m: float) -> float:
    return float(np.hypot(FLOOR.level_error_m, FLOOR.size_error_fraction * height_m))


def _ground_m(segments: list[Segment]) -> Floats | None:
    """The middle of a person's lowest footprints, if there are enough."""
    points_m, contact_s = contact_points(segments)
    if contact_s.sum() < min(FLOOR.min_contact_s, segments[0].durations_s.sum() / 10):
        return None
    y_m = points_m[:, 1]
    low_m = np.quantile(y_m, FLOOR.low_quantile, method="inverted_cdf", weights=contact_s)
    ground_m = np.average(points_m, 0, contact_s * (y_m < low_m + 4 * _error_m(float(low_m))))
    # A hill has no level to average over, so its floor is under the lowest that a foot gets.
    climbing = sum(s.climbing @ s.contact_s.sum(1) for s in segments) / contact_s.sum()
    feet_m = [(s.pelvis_m[:, 1:2] + s.footprints_m[..., 1])[s.contact_s.any(1)] for s in segments]
    bottom_m = np.quantile(np.concatenate(feet_m), FLOOR.hill_quantile)
    ground_m[1] = np.interp(climbing, FLOOR.hill_range, (ground_m[1], min(ground_m[1], bottom_m)))
    return ground_m


class _Comparison(NamedTuple):
    """One person's ground, compared with the reference person's."""

    own_m: Floats
    floor_m: Floats
    up_error_rad: float

    def residual(self, ratio: Floats) -> tuple[Floats, Floats]:
        """Their height in errors, and that error, if they are `ratio` times the other's size."""
        apart_m = self.own_m - self.floor_m / ratio[..., None]
        by_up_m = self.up_error_rad * np.linalg.norm(apart_m[..., ::2], axis=-1)
        error_m = np.hypot(_error_m(self.own_m[1]), by_up_m)
        return apart_m[..., 1] / error_m, error_m

    @property
    def rise_m(self) -> float:
        """Their height above the floor, if it is large and no body size explains it; else 0."""
        residuals, _ = self.residual(np.linspace(SCALES[0], FLOOR.max_scale_ratio, 27))
        rise_m = float(self.own_m[1] - self.floor_m[1])
        return 0.0 if abs(residuals).min() < 3 or abs(rise_m) < FLOOR.min_rise_m else rise_m

    def log_posterior(self, floor_scale: Floats | float) -> Floats:
        """(..., SCALES): for each of their possible sizes, given the reference's size."""
        residuals, error_m = self.residual(SCALES / np.asarray(floor_scale)[..., None])
        return _LOG_PRIOR - 0.5 * residuals**2 - np.log(error_m)


def find_floor(
    people: dict[int, list[Segment]],
    prominence: dict[int, float],
    sized: set[int],
    up_error_rad: float,
) -> tuple[float, dict[int, Placement]]:
    """The floor's height from the camera, and the placements. People in `sized` keep their size."""
    grounds_m, placements = {}, {}
    for person in sorted(people, key=lambda person: -prominence[person]):
        if (ground_m := _ground_m(people[person])) is not None:
            grounds_m[person] = ground_m
        else:
            lowest_m = np.concatenate([s.pelvis_m[:, 1] + s.lowest_m for s in people[person]])
            placements[person] = Placement(1, float(lowest_m.mean()), "assumed")
    if not grounds_m:
        return next(iter(placements.values())).ground_m, placements
    reference, *others = grounds_m
    min_prominence = FLOOR.min_prominence_ratio * prominence[reference]
    candidates = [person for person in others if prominence[person] >= min_prominence]

    def compared(person: int) -> _Comparison:
        return _Comparison(grounds_m[person], grounds_m[reference], up_error_rad)

    for person in candidates:
        if compared(person).rise_m < 0:
            reference = person
    beside = [compared(id_) for id_ in candidates if id_ != reference and not compared(id_).rise_m]
    # The reference is taken for an adult, unless that would make giants of the others.
    fits = [np.exp(other.log_posterior(SCALES[COARSE])).mean(-1) for other in beside]
    log_posterior = _LOG_PRIOR[COARSE] + sum(np.log(fit + FLOOR.outlier_density) for fit in fits)
    best = float(SCALES[COARSE][log_posterior.argmax()])
    floor_scale = best if best < FLOOR.max_child_scale and reference not in sized else 1.0
    for person, (_, own_m, _) in grounds_m.items():
        if (rise_m := compared(person).rise_m) or person in sized:
            placements[person] = Placement(1, own_m, "raised" if rise_m > 0 else "floor")
        elif person == reference:
            source: HeightSource = "assumed" if floor_scale == 1 else "floor"
            placements[person] = Placement(floor_scale, floor_scale * own_m, "floor", source)
        else:
            scale = float(SCALES[compared(person).log_posterior(floor_scale).argmax()])
            placements[person] = Placement(scale, scale * own_m, "floor", "floor")
    return placements[reference].ground_m, placements
