"""The direction of gravity in a shot, from people's posture, their footsteps and vertical edges."""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import axes_from, rotation_around, unit
from vidlift.core.shot import Shot
from vidlift.core.timeline import local_mean
from vidlift.world.segment import Segment, contact_points
from vidlift.world.tuning import GRAVITY
from vidlift.world.vanishing_point import slopes_by_edges


def level_axes(up: Floats) -> Floats:
    """The rotation to axes with y up and z towards the camera, from ones with z along its view."""
    # From straight above, the picture's top stands in for the camera's heading.
    ahead = np.array([0, 0, 1]) + up[..., 2:] ** 9 * np.array([0, 1, 0])
    return axes_from(np.cross(ahead, up), up)


def _weights(segment: Segment) -> Floats:
    return segment.durations_s / segment.motion.contact.up_error_rad**2


def _up_by_posture(people: list[list[Segment]]) -> tuple[Floats, Floats]:
    """The direction, and its error in roll and pitch. Outliers are given little weight."""
    ups, errors_rad, times_s = [], [], []
    for segments in people:
        weights = np.concatenate([_weights(segment) for segment in segments])
        ups.append(unit(weights @ np.concatenate([segment.up for segment in segments])))
        times_s.append(sum(segment.durations_s.sum() for segment in segments))
        errors_rad.append(np.sqrt(times_s[-1] / weights.sum()))
    each, error_rad = np.array(ups), np.array(errors_rad)
    weights = kept = np.minimum(times_s, 2) / max(min(max(times_s), 2), 1e-9) / error_rad**2
    for _ in range(6):
        up = unit(kept @ each)
        kept = weights / (1 + (np.linalg.norm(each - up, axis=1) / (2 * error_rad)) ** 2)
    pitch_bias_rad = GRAVITY.pitch_bias_fraction * np.arcsin(up[2].clip(-1, 1))
    shared_rad = np.hypot(GRAVITY.min_error_rad, [0, pitch_bias_rad])
    fractions = np.array([GRAVITY.roll_error_fraction, GRAVITY.pitch_error_fraction])
    return up, np.hypot(fractions * weights.sum() ** -0.5, shared_rad)


def _slope_evidence(
    points_m: Floats, contact_s: Floats, error_rad: Floats
) -> tuple[Floats, Floats]:
    """The slopes of one person's ground along x and z, and their precision (2, 2)."""
    centre_m = np.average(points_m, 0, contact_s)
    spread_m2 = np.cov(points_m.T, aweights=contact_s, bias=True)
    variances_m2, axes = np.linalg.eigh(spread_m2[::2, ::2] + 1e-6 * np.eye(2))
    slopes = axes @ (spread_m2[1, ::2] @ axes / variances_m2)
    roughness_m2 = spread_m2[1, 1] - slopes @ spread_m2[1, ::2]
    size_error = GRAVITY.size_error_fraction
    error_m2 = GRAVITY.contact_error_m**2 + (size_error * centre_m[1]) ** 2 + roughness_m2
    noise_m2 = GRAVITY.min_spread_m**2 + size_error**2 * centre_m @ centre_m
    travel_m2 = variances_m2 * (1 - 2 * noise_m2 / variances_m2).clip(0) ** 2
    precision = GRAVITY.independent_contacts * travel_m2 / error_m2
    stds2 = (slopes @ axes) ** 2 * precision / (1 + precision * (error_rad**2 @ axes**2))
    is_level = np.exp(-((stds2 / GRAVITY.max_slope_stds**2) ** 2))
    return slopes, axes * (precision * is_level) @ axes.T


def _fused(
    people: list[list[Segment]], axes: Floats, error_rad: Floats, *others: tuple[Floats, Floats]
) -> tuple[Floats, float]:
    """The ground's slopes on axes that are level to within `error_rad`, and the error in pitch."""
    evidence = [(np.zeros(2), np.diag(error_rad**-2)), *others]
    for points_m, contact_s in map(contact_points, people):
        if len(contact_s) > 1:
            evidence.append(_slope_evidence(points_m @ axes.T, contact_s, error_rad))
    total = np.sum([precision for _, precision in evidence], axis=0)
    weighted = np.sum([precision @ slopes for slopes, precision in evidence], axis=0)
    return np.linalg.solve(total, weighted), float(total[1, 1] ** -0.5)


def estimate_gravity(people: list[list[Segment]], shot: Shot) -> tuple[Floats, float, Floats]:
    """Up on the shot's axes, its error, and the shear (3, 3) that flattens the levelled floor."""
    up, errors_rad = _up_by_posture(people)
    if shot.movement == "travelling":
        return up, float(errors_rad[1]), np.eye(3)
    axes = level_axes(up)
    by_edges = slopes_by_edges(shot, axes)
    (along_x, along_z), error_rad = _fused(people, axes, errors_rad, *filter(None, [by_edges]))
    up = unit(np.array([-along_x, 1, -along_z])) @ axes
    # A wrong focal length tilts the floor but not the people, the more so from a steep view.
    by_focal_rad = GRAVITY.focal_tilt_rad * abs(up[2]) * (shot.camera.focal_source == "assumed")
    slack_rad, floor_shear = GRAVITY.min_error_rad + np.array([0, by_focal_rad]), np.eye(3)
    floor_shear[1, ::2] = -_fused(people, level_axes(up), slack_rad)[0]
    return up, error_rad, floor_shear


def up_over_time(segments: list[Segment], at_s: Floats) -> Floats:
    """Up (times, 3), for a camera whose tilt can't be tracked from the background."""
    times_s, ups, weights = (
        np.concatenate(values)
        for values in zip(*((s.times_s, s.up, _weights(s)) for s in segments), strict=True)
    )
    order = np.argsort(times_s)
    return unit(local_mean(times_s[order], ups[order], weights[order], GRAVITY.lean_span_s, at_s))


def correct_lean(segment: Segment) -> Segment:
    """Removes the lean that the lifter gave a levelled segment by misjudging gravity.

    Only lean along the line of sight is corrected, since the picture shows the rest.
    """
    times_s = segment.times_s
    own_up = local_mean(times_s, segment.up, _weights(segment), GRAVITY.lean_span_s, times_s)
    across = np.cross(unit(segment.pelvis_m), (0, 1, 0))
    lean_rad = (np.cross(unit(own_up), (0, 1, 0)) * unit(across)).sum(-1)
    rotation = rotation_around(unit(across), GRAVITY.lean_fraction * lean_rad)
    return replace(segment, poses_m=segment.poses_m @ rotation.mT)
