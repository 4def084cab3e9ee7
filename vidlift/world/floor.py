"""One floor for a shot, and the body sizes that put its people on that floor.

A person who is assumed to be too tall is placed too far away, and so too far below the camera. The
most prominent person is the reference: their feet define the floor, which sizes the others.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.world.segment import Segment, contact_points
from vidlift.world.tuning import FLOOR

SCALES = np.linspace(0.5, 1.2, 701)  # The body sizes that are tried, relative to a mean adult.
COARSE_STEP = 10
_STD, _CHILD = FLOOR.adult_scale_std, FLOOR.child_probability
_ADULTS = np.exp(-0.5 * ((SCALES - 1) / _STD) ** 2) / (2.5 * _STD)
_LOG_PRIOR = np.log((1 - _CHILD) * _ADULTS + _CHILD * (SCALES < 1) / (1 - SCALES[0]))

Support = Literal["floor", "raised", "assumed"]


@dataclass(frozen=True)
class Placement:
    """One person's size, and what they stand on."""

    scale: float
    ground_m: float
    """The height of what they stand on, from the camera and at that scale."""
    support: Support
    sized_by_floor: bool = False


@dataclass(frozen=True)
class _Ground:
    height_m: float
    position_m: Floats
    measured: bool

    @classmethod
    def under(cls, segments: list[Segment]) -> "_Ground":
        points_m, contact_s = contact_points(segments)
        if measured := contact_s.sum() >= min(
            FLOOR.min_contact_s, segments[0].durations_s.sum() / 10
        ):
            y_m = points_m[:, 1]
            low_m = np.quantile(y_m, FLOOR.low_quantile, method="inverted_cdf", weights=contact_s)
            near = y_m < low_m + 4 * _error_m(float(low_m))
            points_m, contact_s = points_m[near], contact_s[near]
        else:
            bodies_m = np.concatenate([s.pelvis_m[:, None] + s.poses_m for s in segments])
            points_m = bodies_m[np.arange(len(bodies_m)), bodies_m[..., 1].argmin(1)]
            contact_s = np.ones(len(points_m))
        centre_m = np.average(points_m, 0, contact_s)
        return cls(float(centre_m[1]) - segments[0].ankle_height_m, centre_m[::2], bool(measured))


def _error_m(height_m: float) -> float:
    return float(np.hypot(FLOOR.level_error_m, FLOOR.size_error_fraction * height_m))


@dataclass(frozen=True)
class _Comparison:
    """One person's ground, compared with the reference person's."""

    own: _Ground
    floor: _Ground
    up_error_rad: float

    def error_m(self, ratio: Floats) -> Floats:
        """The error of their ground's height, if they are `ratio` times the reference's size."""
        apart_m = np.linalg.norm(
            self.own.position_m - self.floor.position_m / ratio[..., None], axis=-1
        )
        return np.hypot(_error_m(self.own.height_m), self.up_error_rad * apart_m)

    @property
    def rise_m(self) -> float:
        """Their height above the floor, if it is large and no body size explains it; else 0."""
        ratios = np.linspace(SCALES[0], FLOOR.max_scale_ratio, 27)
        residuals = (self.own.height_m - self.floor.height_m / ratios) / self.error_m(ratios)
        rise_m = self.own.height_m - self.floor.height_m
        return 0.0 if abs(residuals).min() < 3 or abs(rise_m) < FLOOR.min_rise_m else rise_m

    def log_posterior(self, floor_scale: Floats | float) -> Floats:
        """(..., SCALES): for each of their possible sizes, given the reference's size."""
        ratios = SCALES / np.asarray(floor_scale)[..., None]
        residual_m, error_m = self.own.height_m - self.floor.height_m / ratios, self.error_m(ratios)
        return _LOG_PRIOR - 0.5 * (residual_m / error_m) ** 2 - np.log(error_m)


def _reference_scale(others: list[_Comparison]) -> float:
    """1, unless that would make giants of the others, in which case the reference is a child."""
    log_posterior = _LOG_PRIOR[::COARSE_STEP]
    for other in others:
        fits = np.exp(other.log_posterior(SCALES[::COARSE_STEP])).mean(-1)
        log_posterior = log_posterior + np.log(fits + FLOOR.outlier_density)
    scale = float(SCALES[::COARSE_STEP][log_posterior.argmax()])
    return scale if scale < FLOOR.max_child_scale else 1.0


def find_floor(
    people: dict[int, list[Segment]],
    prominence: dict[int, float],
    sized: set[int],
    up_error_rad: float,
) -> tuple[float, dict[int, Placement]]:
    """The floor's height from the camera, and the placements. People in `sized` keep their size."""
    grounds = {person: _Ground.under(segments) for person, segments in people.items()}
    measured = [person for person in people if grounds[person].measured]
    reference, *others = sorted(measured or people, key=lambda person: -prominence[person])
    min_prominence = FLOOR.min_prominence_ratio * prominence[reference]
    candidates = [id_ for id_ in others if measured and prominence[id_] >= min_prominence]

    def compared(person: int) -> _Comparison:
        return _Comparison(grounds[person], grounds[reference], up_error_rad)

    for person in candidates:
        if compared(person).rise_m < 0:
            reference = person
    beside = [compared(id_) for id_ in candidates if id_ != reference and not compared(id_).rise_m]
    floor_scale = 1.0 if reference in sized else _reference_scale(beside)

    def placement(person: int) -> Placement:
        own_m, rise_m = grounds[person].height_m, compared(person).rise_m
        if not grounds[person].measured:
            return Placement(1, own_m, "assumed")
        if person == reference:
            return Placement(floor_scale, floor_scale * own_m, "floor", floor_scale != 1)
        if rise_m or person in sized:
            return Placement(1, own_m, "raised" if rise_m > 0 else "floor")
        scale = float(SCALES[compared(person).log_posterior(floor_scale).argmax()])
        return Placement(scale, scale * own_m, "floor", sized_by_floor=True)

    floor_m = floor_scale * grounds[reference].height_m
    return floor_m, {person: placement(person) for person in people}
