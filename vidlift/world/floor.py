"""One floor for a shot, and the sizes at which its people stand on it.

A person who is taken to be too tall is put too far away, and so too far below the camera. The
floor is where the most prominent person stands, and so it measures the others.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.world.figure import Figure, footholds

MIN_HELD_S = 0.03
LOW_SHARE = 0.15  # The floor is under a person's lowest footholds; the rest may be on a step.
HEIGHT_DEVIATION = 0.055  # Between adults.
LEVEL_ERROR_M, SIZE_ERROR = 0.03, 0.025
SCALES = np.linspace(0.5, 1.2, 701)
COARSE_STEP = 10
CHILD_SHARE, TALLEST_CHILD = 0.15, 0.9
OFF_THE_FLOOR = 0.1  # The chance, for each metre of height, that somebody is on a step or misread.
_ADULTS = np.exp(-0.5 * ((SCALES - 1) / HEIGHT_DEVIATION) ** 2) / (2.5 * HEIGHT_DEVIATION)
_LOG_PRIOR = np.log((1 - CHILD_SHARE) * _ADULTS + CHILD_SHARE * (SCALES < 1) / (1 - SCALES[0]))
MAX_EXPLAINED_SCALE = 1.8  # An adult beside a child who was taken for an adult.
MIN_RISE_M = 0.5
MIN_SHARE_OF_MAIN = 0.1  # Of their prominence, for somebody lower down to set the floor.

Support = Literal["floor", "raised", "assumed"]


@dataclass(frozen=True)
class Stance:
    """How one person stands to the floor."""

    scale: float
    ground_m: float
    """The height of what they stand on, from the camera and at that scale."""
    support: Support
    sized_by_floor: bool = False


@dataclass(frozen=True)
class _Ground:
    height_m: float
    place_m: Floats
    measured: bool

    @classmethod
    def under(cls, figures: list[Figure]) -> "_Ground":
        points_m, held_s = footholds(figures)
        if measured := held_s.sum() >= min(MIN_HELD_S, figures[0].durations_s.sum() / 10):
            low_m = np.quantile(points_m[:, 1], LOW_SHARE, method="inverted_cdf", weights=held_s)
            near = points_m[:, 1] < low_m + 4 * _error_m(float(low_m))
            points_m, held_s = points_m[near], held_s[near]
        else:
            bodies_m = np.concatenate([f.pelvis_m[:, None] + f.poses_m for f in figures])
            points_m = bodies_m[np.arange(len(bodies_m)), bodies_m[..., 1].argmin(1)]
            held_s = np.ones(len(points_m))
        middle_m = np.average(points_m, 0, held_s)
        return cls(float(middle_m[1]) - figures[0].ankle_height_m, middle_m[::2], bool(measured))


def _error_m(height_m: float) -> float:
    return float(np.hypot(LEVEL_ERROR_M, SIZE_ERROR * height_m))


@dataclass(frozen=True)
class _Comparison:
    """One person's ground against another's, which is taken for the floor."""

    own: _Ground
    floor: _Ground
    up_doubt_rad: float

    def error_m(self, ratio: Floats) -> Floats:
        """Of their ground's height, if they are that many times the other's size."""
        apart_m = np.linalg.norm(self.own.place_m - self.floor.place_m / ratio[..., None], axis=-1)
        return np.hypot(_error_m(self.own.height_m), self.up_doubt_rad * apart_m)

    @property
    def rise_m(self) -> float:
        """How far above the floor they are, if no size explains it and it is far; or else 0."""
        ratios = np.linspace(SCALES[0], MAX_EXPLAINED_SCALE, 27)
        misses = (self.own.height_m - self.floor.height_m / ratios) / self.error_m(ratios)
        rise_m = self.own.height_m - self.floor.height_m
        return 0.0 if abs(misses).min() < 3 or abs(rise_m) < MIN_RISE_M else rise_m

    def log_chances(self, floor_scale: Floats | float) -> Floats:
        """(..., SCALES): of their being each size, if whoever sets the floor is of that size."""
        ratios = SCALES / np.asarray(floor_scale)[..., None]
        miss_m, error_m = self.own.height_m - self.floor.height_m / ratios, self.error_m(ratios)
        return _LOG_PRIOR - 0.5 * (miss_m / error_m) ** 2 - np.log(error_m)


def _floor_setters_scale(others: list[_Comparison]) -> float:
    """1, unless the others would have to be giants, and so this is a child."""
    log_chances = _LOG_PRIOR[::COARSE_STEP]
    for other in others:
        fits = np.exp(other.log_chances(SCALES[::COARSE_STEP])).mean(-1)
        log_chances = log_chances + np.log(fits + OFF_THE_FLOOR)
    scale = float(SCALES[::COARSE_STEP][log_chances.argmax()])
    return scale if scale < TALLEST_CHILD else 1.0


def find_floor(
    people: dict[int, list[Figure]],
    prominence: dict[int, float],
    sized: set[int],
    up_doubt_rad: float,
) -> tuple[float, dict[int, Stance]]:
    """The floor's height from the camera, and each person's stance. The `sized` keep their size."""
    grounds = {person: _Ground.under(figures) for person, figures in people.items()}
    first, *others = sorted(people, key=lambda id_: (not grounds[id_].measured, -prominence[id_]))
    least = MIN_SHARE_OF_MAIN * prominence[first]
    witnesses = [id_ for id_ in others if grounds[id_].measured and prominence[id_] >= least]

    def compared(person: int) -> _Comparison:
        return _Comparison(grounds[person], grounds[first], up_doubt_rad)

    for person in witnesses:
        if compared(person).rise_m < 0:
            first = person
    beside = [compared(id_) for id_ in witnesses if id_ != first and not compared(id_).rise_m]
    floor_scale = 1.0 if first in sized else _floor_setters_scale(beside)

    def stance(person: int) -> Stance:
        own_m, rise_m = grounds[person].height_m, compared(person).rise_m
        if not grounds[person].measured:
            return Stance(1, own_m, "assumed")
        if person == first:
            return Stance(floor_scale, floor_scale * own_m, "floor", floor_scale != 1)
        if rise_m or person in sized:
            return Stance(1, own_m, "raised" if rise_m > 0 else "floor")
        scale = float(SCALES[compared(person).log_chances(floor_scale).argmax()])
        return Stance(scale, scale * own_m, "floor", sized_by_floor=True)

    return floor_scale * grounds[first].height_m, {person: stance(person) for person in people}
