"""One floor for a shot, and the sizes at which its people stand on it.

A person who is taken to be too tall is put too far away, and so too far below the camera. The
floor is where the most prominent person stands, and so it measures the others.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from vidlift.stages.world.figure import Figure, footholds

LEAST_HELD_S = 0.05
LOW_SHARE = 0.15  # The floor is under a person's lowest footholds; the rest may be on a step.
HEIGHT_DEVIATION = 0.055  # Between adults.
LEVEL_ERROR_M, SIZE_ERROR = 0.03, 0.025
SCALES = np.linspace(0.5, 1.2, 701)
CHILD_SHARE = 0.15
_ADULTS = np.exp(-0.5 * ((SCALES - 1) / HEIGHT_DEVIATION) ** 2) / (2.5 * HEIGHT_DEVIATION)
_LOG_PRIOR = np.log((1 - CHILD_SHARE) * _ADULTS + CHILD_SHARE * (SCALES < 1) / (1 - SCALES[0]))
MOST_EXPLAINED_SCALE = 1.8  # An adult beside a child who was taken for an adult.
LEAST_RISE_M = 0.5
LEAST_SHARE_OF_MAIN = 0.1  # Of their prominence, for somebody lower down to set the floor.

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
    place_m: np.ndarray
    measured: bool

    @classmethod
    def under(cls, figures: list[Figure]) -> "_Ground":
        points_m, held_s = footholds(figures)
        if measured := held_s.sum() >= min(LEAST_HELD_S, figures[0].durations_s.sum() / 4):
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


def _fit(own: _Ground, floor: _Ground, up_doubt_rad: float) -> tuple[float, float]:
    """The likeliest scale, and how far above the floor the person must be at any scale."""
    height_m, floor_m = own.height_m, floor.height_m
    apart_m = np.linalg.norm(own.place_m - floor.place_m)
    error_m = float(np.hypot(_error_m(height_m), up_doubt_rad * apart_m))
    lowest_m, highest_m = sorted(height_m * np.array([SCALES[0], MOST_EXPLAINED_SCALE]))
    rise_m = float(floor_m - np.clip(floor_m, lowest_m - 3 * error_m, highest_m + 3 * error_m))
    log_chance = _LOG_PRIOR - 0.5 * ((height_m - floor_m / SCALES) / error_m) ** 2
    return float(SCALES[log_chance.argmax()]), -rise_m


def find_floor(
    people: dict[int, list[Figure]],
    prominence: dict[int, float],
    sized: set[int],
    up_doubt_rad: float,
) -> tuple[float, dict[int, Stance]]:
    """The floor's height from the camera, and each person's stance. The `sized` keep their size."""
    grounds = {person: _Ground.under(figures) for person, figures in people.items()}
    ranked = sorted(people, key=lambda person: (not grounds[person].measured, -prominence[person]))
    first = main = ranked[0]
    for person in ranked:
        counts = prominence[person] >= LEAST_SHARE_OF_MAIN * prominence[main]
        own, floor = grounds[person], grounds[first]
        lower = own.height_m < floor.height_m - LEAST_RISE_M
        if counts and own.measured and lower and _fit(own, floor, up_doubt_rad)[1] < 0:
            first = person

    floor, stances = grounds[first], {}
    for person, own in grounds.items():
        scale, rise_m = _fit(own, floor, up_doubt_rad)
        if not own.measured:
            stances[person] = Stance(1, own.height_m, "assumed")
        elif rise_m > 0 and own.height_m > floor.height_m + LEAST_RISE_M:
            stances[person] = Stance(1, own.height_m, "raised")
        elif person in (first, main) or person in sized:
            stances[person] = Stance(1, own.height_m, "floor")
        else:
            stances[person] = Stance(scale, scale * own.height_m, "floor", sized_by_floor=True)
    return floor.height_m, stances
