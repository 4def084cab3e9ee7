"""Gravity from the background's vertical edges, which meet in one vanishing point."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import homogeneous, unit
from vidlift.core.shot import Shot
from vidlift.world.tuning import EDGES


def _edge_normals(shot: Shot) -> tuple[Floats, Floats, Floats]:
    """On the shot's axes: the normal of each edge's viewing plane, its centre, and its error."""
    times_s, ends_px = shot.edges_s, shot.edges_px
    ends = unit(homogeneous(shot.to_rays(ends_px, times_s)) @ shot.shot_from_camera_at(times_s).mT)
    long_side_px = np.ptp(shot.camera.corners_px, axis=0).max()
    length = np.linalg.norm(ends_px[:, 1] - ends_px[:, 0], axis=-1) / long_side_px
    error_rad = np.hypot(EDGES.edge_error_rad, EDGES.end_error_fraction / length)
    return unit(np.cross(ends[:, 0], ends[:, 1])), unit(ends.sum(1)), error_rad


def slopes_by_edges(shot: Shot, level: Floats) -> tuple[Floats, Floats] | None:
    """The ground's slopes along x and z of roughly level axes, and their precision (2, 2).

    None unless many edges agree, as they do indoors and in streets but not among trees.
    """
    normals, centres, error_rad = _edge_normals(shot)
    normals, centres = normals @ level.T, centres @ level.T
    # Residuals are then each edge's angle from the vanishing point, in units of its error.
    normals /= (error_rad * np.sqrt(1 - centres[:, 1] ** 2).clip(0.1))[:, None]
    upright = np.abs(normals[:, 1]) < EDGES.search_rad * np.linalg.norm(normals, axis=1)
    if upright.sum() < EDGES.min_inliers:
        return None
    jacobian, offsets = normals[upright, ::2], normals[upright, 1]

    def agreement(slopes: Floats) -> Floats:
        return np.exp(-0.5 * (offsets - slopes @ jacobian.T) ** 2)

    def grid(centre: Floats, reach_rad: float) -> Floats:
        steps = np.linspace(-reach_rad, reach_rad, EDGES.search_steps)
        return centre + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)

    coarse = grid(np.zeros(2), EDGES.search_rad)
    coarse_votes = agreement(coarse).sum(1)
    candidates = grid(coarse[coarse_votes.argmax()], EDGES.search_rad / 2.5)
    votes = agreement(candidates).sum(1)
    # A soft maximum, since a point some degrees away often has nearly as many votes.
    odds = np.exp(EDGES.sharpness * (votes / votes.max() - 1))
    slopes, weights = odds @ candidates / odds.sum(), agreement(candidates[votes.argmax()])
    needed = max(EDGES.min_inliers, EDGES.min_inlier_fraction * len(weights))
    confidence = np.clip((weights.sum() / needed - 1) / (2 * EDGES.fade_fraction) + 0.5, 0, 1)
    if not confidence:
        return None
    # Edges come in pairs and rows with the same error, so they are not independent.
    precision = jacobian.T * weights @ jacobian + np.eye(2)
    covariance = np.linalg.inv(precision) * weights.sum() / EDGES.min_inliers
    # Among trees, a distant point may have nearly as many votes, which adds to the error.
    coarse_odds = np.exp(EDGES.sharpness * (coarse_votes / votes.max() - 1))
    covariance += (coarse - slopes).T * coarse_odds @ (coarse - slopes) / coarse_odds.sum()
    pitch_rad = np.arcsin(np.clip(unit(np.array([-slopes[0], 1, -slopes[1]])) @ level[:, 2], -1, 1))
    focal_error = EDGES.focal_error_fraction * (shot.camera.focal_source == "assumed")
    by_focal_rad = focal_error * np.sin(2 * pitch_rad) / 2
    covariance += np.diag([EDGES.lens_error_rad**2, EDGES.lens_error_rad**2 + by_focal_rad**2])
    return slopes, confidence * np.linalg.inv(covariance)
