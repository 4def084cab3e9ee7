"""Which way is up in a shot: by how people stand, the ground that they cover, and upright edges."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import axes_from, rotation_around, unit
from vidlift.core.shot import Shot
from vidlift.core.timeline import local_mean
from vidlift.world.figure import Figure, footholds
from vidlift.world.vanishing_point import slopes_by_edges

MIN_DOUBT_RAD = np.radians(2)  # The lifter errs alike for everybody, so numbers don't help.
DOUBT_SHARES = np.array([0.4, 0.8])  # Of the lifter's radius: the picture shows roll, not pitch.
SHRINKAGE = 0.4  # It underrates a steep view by about this share.
# A foothold's height is as wrong as the person's apparent size, which errs slowly.
HEIGHT_ERROR_M, SIZE_ERROR = 0.02, 0.035
MIN_SPREAD_M = 0.15
INDEPENDENT_FOOTHOLDS = 4
SLOPE_DOUBTS = 2.5  # Ground that is further from level than so many deviations is stairs or a hill.
FOCAL_TILT = 0.4
LEAN_SPAN_S = 2.0
LEAN_SHARE = 0.8


def level_axes(up: Floats) -> Floats:
    """The rotation to axes with y up and z towards the camera, from ones with z along its view."""
    # From straight above, the picture's top stands in for the camera's heading.
    ahead = np.array([0, 0, 1]) + up[..., 2:] ** 9 * np.array([0, 1, 0])
    return axes_from(np.cross(ahead, up), up)


def _weights(figure: Figure) -> Floats:
    return figure.durations_s / figure.motion.footing.up_doubt_rad**2


def _up_by_posture(people: list[list[Figure]]) -> tuple[Floats, Floats]:
    """The direction, and its deviation in roll and pitch. An acrobat is outvoted."""
    ups, doubts_rad, times_s = [], [], []
    for figures in people:
        weights = np.concatenate([_weights(figure) for figure in figures])
        ups.append(unit(weights @ np.concatenate([figure.up for figure in figures])))
        times_s.append(sum(figure.durations_s.sum() for figure in figures))
        doubts_rad.append(np.sqrt(times_s[-1] / weights.sum()))
    each, doubt_rad = np.array(ups), np.array(doubts_rad)
    weights = kept = np.minimum(times_s, 2) / max(min(max(times_s), 2), 1e-9) / doubt_rad**2
    for _ in range(6):
        up = unit(kept @ each)
        kept = weights / (1 + (np.linalg.norm(each - up, axis=1) / (2 * doubt_rad)) ** 2)
    shared_rad = np.hypot(MIN_DOUBT_RAD, [0, SHRINKAGE * np.arcsin(up[2].clip(-1, 1))])
    return up, np.hypot(DOUBT_SHARES * weights.sum() ** -0.5, shared_rad)


def _slope_evidence(points_m: Floats, held_s: Floats, doubt_rad: Floats) -> tuple[Floats, Floats]:
    """The slopes of one person's ground along x and z, and their precision (2, 2)."""
    middle_m = np.average(points_m, 0, held_s)
    spread_m2 = np.cov(points_m.T, aweights=held_s, bias=True)
    variances_m2, axes = np.linalg.eigh(spread_m2[::2, ::2] + 1e-6 * np.eye(2))
    slopes = axes @ (spread_m2[1, ::2] @ axes / variances_m2)
    roughness_m2 = spread_m2[1, 1] - slopes @ spread_m2[1, ::2]
    error_m2 = HEIGHT_ERROR_M**2 + (SIZE_ERROR * middle_m[1]) ** 2 + roughness_m2
    # Errors of depth spread even a standing person's feet, along the line of sight.
    noise_m2 = MIN_SPREAD_M**2 + SIZE_ERROR**2 * middle_m @ middle_m
    travel_m2 = variances_m2 * (1 - 2 * noise_m2 / variances_m2).clip(0) ** 2
    sureness = INDEPENDENT_FOOTHOLDS * travel_m2 / error_m2
    doubts2 = (slopes @ axes) ** 2 * sureness / (1 + sureness * (doubt_rad**2 @ axes**2))
    return slopes, axes * (sureness * np.exp(-((doubts2 / SLOPE_DOUBTS**2) ** 2))) @ axes.T


def _fused(
    people: list[list[Figure]], axes: Floats, doubt_rad: Floats, *others: tuple[Floats, Floats]
) -> tuple[Floats, float]:
    """The ground's slopes on axes that are level within those doubts, and the doubt in depth."""
    evidence = [(np.zeros(2), np.diag(doubt_rad**-2)), *others]
    for points_m, held_s in map(footholds, people):
        if len(held_s) > 1:
            evidence.append(_slope_evidence(points_m @ axes.T, held_s, doubt_rad))
    precision = np.sum([sureness for _, sureness in evidence], axis=0)
    pull = np.sum([sureness @ slopes for slopes, sureness in evidence], axis=0)
    return np.linalg.solve(precision, pull), float(precision[1, 1] ** -0.5)


class Level(NamedTuple):
    up: Floats
    """On the shot's axes."""
    doubt_rad: float
    flattening: Floats
    """(3, 3): the shear that takes the slope out of the floor, once the axes are level."""


def find_level(people: list[list[Figure]], shot: Shot) -> Level:
    up, doubts_rad = _up_by_posture(people)
    if shot.movement == "travelling":
        return Level(up, float(doubts_rad[1]), np.eye(3))
    axes = level_axes(up)
    by_edges = slopes_by_edges(shot, axes)
    (along_x, along_z), doubt_rad = _fused(people, axes, doubts_rad, *filter(None, [by_edges]))
    up = unit(np.array([-along_x, 1, -along_z])) @ axes
    # A wrong focal length tilts the floor but not the people, the more so from a steep view.
    by_focal_rad = FOCAL_TILT * abs(up[2]) * (shot.camera.focal_source == "assumed")
    slack_rad, flattening = MIN_DOUBT_RAD + np.array([0, by_focal_rad]), np.eye(3)
    flattening[1, ::2] = -_fused(people, level_axes(up), slack_rad)[0]
    return Level(up, doubt_rad, flattening)


def changing_up(figures: list[Figure], at_s: Floats) -> Floats:
    """(times, 3), for a camera whose tilt can't be followed from the background."""
    times_s, ups, weights = (
        np.concatenate(values)
        for values in zip(*((f.times_s, f.up, _weights(f)) for f in figures), strict=True)
    )
    order = np.argsort(times_s)
    return unit(local_mean(times_s[order], ups[order], weights[order], LEAN_SPAN_S, at_s))


def stand_upright(figure: Figure) -> Figure:
    """A figure on level axes, less the lean that the lifter gave it by misjudging up.

    Only the lean along the line of sight is mended, since the picture shows the rest.
    """
    own_up = local_mean(figure.times_s, figure.up, _weights(figure), LEAN_SPAN_S, figure.times_s)
    across = np.cross(unit(figure.pelvis_m), (0, 1, 0))
    lean_rad = (np.cross(unit(own_up), (0, 1, 0)) * unit(across)).sum(-1)
    turn = rotation_around(unit(across), LEAN_SHARE * lean_rad)
    return replace(figure, poses_m=figure.poses_m @ turn.mT)
