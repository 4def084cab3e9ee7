"""The direction of gravity in a shot, from people's posture, their footsteps and vertical edges."""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import axes_from, homogeneous, rotation_around, unit
from vidlift.core.shot import Shot
from vidlift.core.timeline import local_mean
from vidlift.world.segment import Segment, contact_points
from vidlift.world.tuning import GRAVITY

Slopes = tuple[Floats, Floats]  # Of the horizontal along x and z, and their precision (2, 2).


def level_axes(up: Floats) -> Floats:
    """The rotation to axes with y up and z towards the camera, from ones with z along its view."""
    # From straight above, the picture's top stands in for the camera's heading.
    ahead = np.array([0, 0, 1]) + up[..., 2:] ** 9 * np.array([0, 1, 0])
    return axes_from(np.cross(ahead, up), up)


def _normal(slopes: Floats, level: Floats) -> Floats:
    return unit(np.array([-slopes[0], 1, -slopes[1]])) @ level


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


def slopes_by_edges(shot: Shot, level: Floats) -> Slopes:
    """From the point where vertical edges meet, given roughly level axes.

    It has no weight unless many edges agree, as they do indoors and in streets but not in woods.
    """
    times_s, ends_px = shot.edges_s, shot.edges_px
    to_level = level @ shot.shot_from_camera_at(times_s)
    ends = unit(homogeneous(shot.to_rays(ends_px, times_s)) @ to_level.mT)
    normals, centres = unit(np.cross(ends[:, 0], ends[:, 1])), unit(ends.sum(1))
    long_side_px = np.ptp(shot.camera.corners_px, axis=0).max()
    length = np.linalg.norm(ends_px[:, 1] - ends_px[:, 0], axis=-1) / long_side_px
    error_rad = np.hypot(GRAVITY.edge_error_rad, GRAVITY.end_error_fraction / length)
    # Residuals are then each edge's angle from the vanishing point, in units of its error.
    normals /= (error_rad * np.sqrt(1 - centres[:, 1] ** 2).clip(0.1))[:, None]
    upright = np.abs(normals[:, 1]) < GRAVITY.search_rad * np.linalg.norm(normals, axis=1)
    if upright.sum() < GRAVITY.min_inliers:
        return np.zeros(2), np.zeros((2, 2))
    jacobian, offsets = normals[upright, ::2], normals[upright, 1]

    def agreement(slopes: Floats) -> Floats:
        return np.exp(-0.5 * (offsets - slopes @ jacobian.T) ** 2)

    def grid(centre: Floats, reach_rad: float) -> Floats:
        steps = np.linspace(-reach_rad, reach_rad, GRAVITY.search_steps)
        return centre + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)

    coarse = grid(np.zeros(2), GRAVITY.search_rad)
    coarse_votes = agreement(coarse).sum(1)
    candidates = grid(coarse[coarse_votes.argmax()], GRAVITY.search_rad / 2.5)
    votes = agreement(candidates).sum(1)
    # A soft maximum, since a point some degrees away often has nearly as many votes.
    odds = np.exp(GRAVITY.sharpness * (votes / votes.max() - 1))
    slopes, weights = odds @ candidates / odds.sum(), agreement(candidates[votes.argmax()])
    needed = max(GRAVITY.min_inliers, GRAVITY.min_inlier_fraction * len(weights))
    confidence = np.clip((weights.sum() / needed - 1) / (2 * GRAVITY.fade_fraction) + 0.5, 0, 1)
    # Edges come in pairs and rows with the same error, so they are not independent.
    precision = jacobian.T * weights @ jacobian + np.eye(2)
    covariance = np.linalg.inv(precision) * weights.sum() / GRAVITY.min_inliers
    # Among trees, a distant point may have nearly as many votes, which adds to the error.
    coarse_odds = np.exp(GRAVITY.sharpness * (coarse_votes / votes.max() - 1))
    covariance += (coarse - slopes).T * coarse_odds @ (coarse - slopes) / coarse_odds.sum()
    pitch_rad = np.arcsin(_normal(slopes, level)[2].clip(-1, 1))
    focal_error = GRAVITY.focal_error_fraction * (shot.camera.focal_source == "assumed")
    by_focal_rad = focal_error * np.sin(2 * pitch_rad) / 2
    covariance += np.diag(GRAVITY.lens_error_rad**2 + np.array([0, by_focal_rad**2]))
    return slopes, confidence * np.linalg.inv(covariance)


def _slopes_by_camera(level: Floats) -> Slopes:
    """Most cameras are held with an edge level, so one that nearly seems to be probably is."""
    roll_rad = (np.arctan2(level[0, 1], level[0, 0]) + np.pi / 4) % (np.pi / 2) - np.pi / 4
    weight = np.exp(-((roll_rad / GRAVITY.max_roll_rad) ** 4)) * (1 - level[1, 2] ** 2)
    return np.array([roll_rad, 0]), np.diag([weight / GRAVITY.camera_roll_rad**2, 0])


def _slopes_by_feet(
    points_m: Floats, contact_s: Floats, expected: Floats, error_rad: Floats
) -> tuple[Slopes, Floats]:
    """From one person's ground, as far as it seems level; and its slopes as far as it is a hill."""
    centre_m = np.average(points_m, 0, contact_s)
    spread_m2 = np.cov(points_m.T, aweights=contact_s, bias=True)
    variances_m2, axes = np.linalg.eigh(spread_m2[::2, ::2] + 1e-6 * np.eye(2))
    slopes = axes @ (spread_m2[1, ::2] @ axes / variances_m2)
    roughness_m2 = spread_m2[1, 1] - slopes @ spread_m2[1, ::2]
    error_m2 = GRAVITY.contact_error_m**2 + (GRAVITY.size_error_fraction * centre_m[1]) ** 2
    noise_m2 = GRAVITY.min_spread_m**2 + GRAVITY.size_error_fraction**2 * centre_m @ centre_m
    travel_m2 = variances_m2 * (1 - 2 * noise_m2 / variances_m2).clip(0) ** 2
    precision = GRAVITY.independent_contacts * travel_m2 / (error_m2 + roughness_m2)
    prior_rad2, residual = error_rad**2 @ axes**2, (slopes - expected) @ axes
    gain = precision * prior_rad2 / (1 + precision * prior_rad2)
    stds2 = gain * residual**2 / prior_rad2 + GRAVITY.roughness_weight * roughness_m2 / error_m2
    hill = 1 - np.exp(-((stds2 / GRAVITY.max_slope_stds**2) ** 2))
    # The correction itself shrinks by that fraction. A long path would outweigh a mere discount.
    precision *= (1 - hill) / (1 + hill * precision * prior_rad2)
    return (slopes, axes * precision @ axes.T), axes @ (hill * gain * residual)


def _fused(evidence: list[Slopes]) -> Slopes:
    total = np.sum([precision for _, precision in evidence], axis=0)
    weighted = np.sum([precision @ slopes for slopes, precision in evidence], axis=0)
    return np.linalg.solve(total, weighted), total


def estimate_gravity(people: list[list[Segment]], shot: Shot) -> tuple[Floats, float, Floats]:
    """Up on the shot's axes, its error, and the shear (3, 3) that flattens the levelled floor."""
    up, errors_rad = _up_by_posture(people)
    if shot.movement == "travelling":
        return up, float(errors_rad[1]), np.eye(3)

    def with_feet(level: Floats, error_rad: Floats, lean: float, *others: Slopes) -> Slopes:
        precision = np.diag(error_rad**-2)
        expected, hills = _fused([(np.zeros(2), precision), *others])[0], np.zeros(2)
        for segments in people:
            points_m, contact_s = contact_points([segment.rotated(level) for segment in segments])
            if len(contact_s) > 1:
                ground, hill = _slopes_by_feet(points_m, contact_s, expected, error_rad)
                others, hills = (*others, ground), hills + hill
        return _fused([(-lean * hills / len(people), precision), *others])

    level = level_axes(up)
    by_picture = slopes_by_edges(shot, level), _slopes_by_camera(level)
    slopes, precision = with_feet(level, errors_rad, GRAVITY.hill_lean_fraction, *by_picture)
    up = _normal(slopes, level)
    # A wrong focal length tilts the floor but not the people, the more so from a steep view.
    by_focal_rad = GRAVITY.focal_tilt_rad * abs(up[2]) * (shot.camera.focal_source == "assumed")
    slack_rad, floor_shear = GRAVITY.min_error_rad + np.array([0, by_focal_rad]), np.eye(3)
    floor_shear[1, ::2] = -with_feet(level_axes(up), slack_rad, 0)[0]
    return up, float(precision[1, 1] ** -0.5), floor_shear


def up_over_time(segments: list[Segment], at_s: Floats) -> Floats:
    """Up (times, 3), for a camera whose tilt can't be tracked from the background."""
    parts = [(segment.times_s, segment.up, _weights(segment)) for segment in segments]
    times_s, ups, weights = map(np.concatenate, zip(*parts, strict=True))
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
