"""What a person looks like: the mean colour of a few parts of the body."""

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.skeleton import DETECTED
from vidlift.detection.tuning import DETECTING

# Each part is a patch between two pairs of joints: the fractions of the way that it covers, and
# whether it spans from left to right. The face is left out, since it changes as a head turns.
PARTS = (
    ("shoulder", "hip", 0.1, 0.45, True),
    ("shoulder", "hip", 0.45, 0.8, True),
    ("shoulder", "elbow", 0.2, 0.8, False),
    ("hip", "knee", 0.1, 0.7, False),
    ("knee", "ankle", 0.1, 0.7, False),
)
PART_WEIGHTS = np.array([1, 1, 0.5, 1, 0.6])
UNKNOWN = np.full((len(PARTS), 3), np.nan, np.float32)


def _sample_weights() -> Floats:
    """(parts, points, joints): each point as a blend of joints."""
    weights = np.zeros((len(PARTS), 6, 4, len(DETECTED)), np.float32)
    for part, (upper, lower, start, end, spans) in zip(weights, PARTS, strict=True):
        down = np.linspace(start, end, 6)[:, None, None]
        across = np.linspace(0.2, 0.8, 4) if spans else np.array([0, 0.04, 0.96, 1])
        sides = np.column_stack([across, 1 - across])
        part[..., DETECTED.pair(upper)] = (1 - down) * sides
        part[..., DETECTED.pair(lower)] = down * sides
    return weights.reshape(len(PARTS), -1, len(DETECTED))


_WEIGHTS = _sample_weights()
_MEAN_WEIGHTS = _WEIGHTS.mean(1)


def colours_of(image: Image, keypoints_px: Floats, confidence: Floats) -> Floats:
    """(parts, 3) in CIELAB; NaN for a part that isn't seen."""
    columns, rows = np.moveaxis((_WEIGHTS @ keypoints_px).astype(int), -1, 0)
    height, width = image.shape[:2]
    pixels = image[rows.clip(0, height - 1), columns.clip(0, width - 1)]
    scales = DETECTING.lightness_weight / 2.55, 1, 1  # OpenCV's lightness runs to 255, not 100.
    colours = cv2.cvtColor(pixels, cv2.COLOR_BGR2Lab).mean(1) * scales
    seen = _MEAN_WEIGHTS @ confidence >= DETECTING.min_colour_confidence
    return np.where(seen[:, None], colours, np.nan).astype(np.float32)


def colour_distance(first: Floats, second: Floats) -> float:
    """The mean over the parts that both show; 0 if there are none."""
    if second is UNKNOWN:  # Keypoint files have no colours, and millions of poses.
        return 0
    distance = np.linalg.norm(first - second, axis=-1)
    weights = PART_WEIGHTS * np.isfinite(distance)
    return float(np.nansum(weights * distance) / max(weights.sum(), 1e-6))


def blend_colours(mean: Floats, new: Floats, weight: float) -> Floats:
    """One step of a running mean, in which either may lack some parts."""
    if new is UNKNOWN:
        return mean
    return np.where(np.isfinite(mean), mean + weight * np.nan_to_num(new - mean), new)


def mean_colours(colours: Floats) -> Floats:
    """Over the first axis."""
    count = np.isfinite(colours).sum(0)
    return np.where(count > 0, np.nansum(colours, 0) / count.clip(1), np.nan)
