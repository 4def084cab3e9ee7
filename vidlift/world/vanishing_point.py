"""Up from the background's upright edges, which meet in one vanishing point."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import homogeneous, unit
from vidlift.core.shot import Shot

SEARCH_RAD, SEARCH_STEPS = np.radians(22), 45
EDGE_ERROR_RAD, END_ERROR = np.radians(0.7), 0.0006  # The second, of the picture's long side.
MIN_EDGES, MIN_SHARE = 8, 0.3
FADE = 0.25  # They count for nothing at this share below those, and in full as far above.
SHARPNESS = 14
LENS_ERROR_RAD = np.radians(1)
FOCAL_ERROR = 0.17  # Of an assumed one, as a share.


def _edge_normals(shot: Shot) -> tuple[Floats, Floats, Floats]:
    """On the shot's axes: the normal of each edge's plane of sight, its middle, and its error."""
    times_s, ends_px = shot.edges_s, shot.edges_px
    ends = unit(homogeneous(shot.to_rays(ends_px, times_s)) @ shot.shot_from_camera_at(times_s).mT)
    long_side_px = np.ptp(shot.camera.corners_px, axis=0).max()
    length = np.linalg.norm(ends_px[:, 1] - ends_px[:, 0], axis=-1) / long_side_px
    error_rad = np.hypot(EDGE_ERROR_RAD, END_ERROR / length)
    return unit(np.cross(ends[:, 0], ends[:, 1])), unit(ends.sum(1)), error_rad


def slopes_by_edges(shot: Shot, level: Floats) -> tuple[Floats, Floats] | None:
    """The ground's slopes along x and z of roughly level axes, and their precision (2, 2).

    None unless many edges agree, as they do indoors and in streets but not among trees.
    """
    normals, middles, error_rad = _edge_normals(shot)
    normals, middles = normals @ level.T, middles @ level.T
    # An edge's angle in the picture from the way to the vanishing point, in units of its error.
    normals /= (error_rad * np.sqrt(1 - middles[:, 1] ** 2).clip(0.1))[:, None]
    upright = np.abs(normals[:, 1]) < SEARCH_RAD * np.linalg.norm(normals, axis=1)
    if upright.sum() < MIN_EDGES:
        return None
    levers, offsets = normals[upright, ::2], normals[upright, 1]

    def agreement(slopes: Floats) -> Floats:
        return np.exp(-0.5 * (offsets - slopes @ levers.T) ** 2)

    def grid(middle: Floats, reach_rad: float) -> Floats:
        steps = np.linspace(-reach_rad, reach_rad, SEARCH_STEPS)
        return middle + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)

    rivals = grid(np.zeros(2), SEARCH_RAD)
    rival_votes = agreement(rivals).sum(1)
    candidates = grid(rivals[rival_votes.argmax()], SEARCH_RAD / 2.5)
    votes = agreement(candidates).sum(1)
    # Nearly as many edges often agree on a point some degrees off, and then noise would choose.
    odds = np.exp(SHARPNESS * (votes / votes.max() - 1))
    slopes, weights = odds @ candidates / odds.sum(), agreement(candidates[votes.argmax()])
    least = max(MIN_EDGES, MIN_SHARE * len(weights))
    if not (trust := np.clip((weights.sum() / least - 1) / (2 * FADE) + 0.5, 0, 1)):
        return None
    # Edges come in pairs and rows that err alike, so many count as few.
    precision = levers.T * weights @ levers + np.eye(2)
    covariance = np.linalg.inv(precision) * weights.sum() / MIN_EDGES
    # Among trees, a point far off may have nearly as many, and the best is then chance.
    rival_odds = np.exp(SHARPNESS * (rival_votes / votes.max() - 1))
    covariance += (rivals - slopes).T * rival_odds @ (rivals - slopes) / rival_odds.sum()
    pitch_rad = np.arcsin(np.clip(unit(np.array([-slopes[0], 1, -slopes[1]])) @ level[:, 2], -1, 1))
    by_focal_rad = FOCAL_ERROR * np.sin(2 * pitch_rad) / 2 * (shot.camera.focal_source == "assumed")
    covariance += np.diag([LENS_ERROR_RAD**2, LENS_ERROR_RAD**2 + by_focal_rad**2])
    return slopes, trust * np.linalg.inv(covariance)
