"""BlazePose's landmark network on one person at a time, in upright crops."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_around
from vidlift.core.skeleton import DETECTED
from vidlift.detection.appearance import colours_of
from vidlift.detection.crops import Crop, Roi, cut_roi
from vidlift.detection.detection import SHOULDERS, Detection, PointMap
from vidlift.detection.tuning import LANDMARKS
from vidlift.keypoints.skeletons import MEDIAPIPE
from vidlift.models.backends import Network, OpenBackend, image_network
from vidlift.video.picture import Picture

# A hand is between the knuckles of the little finger and the index finger.
POINTS = PointMap([*MEDIAPIPE, *["auxiliary"] * 6], foot_index="toe", pinky="hand", index="hand")
ROI_CENTRE, ROI_TOP, ROI_MARGIN = 33, 34, 1.25  # How MediaPipe places the next crop.
LANDMARK_SIDE_PX, HEAT_MAP_CELL_PX, PATCH_CELLS = 256, 4, 7
CONFIDENCE_BY_PEAK = (0.1, 0.35, 0.85), (0, 0.35, 1)  # The shipped lifter was trained on this.

_NEAR = np.arange(PATCH_CELLS) - PATCH_CELLS // 2
_BODY = DETECTED.pair("shoulder", "elbow", "wrist", "hip", "knee", "ankle")
_EARS = DETECTED.pair("ear")


def _sigmoid(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def refine(output: Floats) -> tuple[Floats, Floats]:
    """Landmarks (39, 2) in the crop, at the weighted means of their heat maps, and the peaks."""
    regressed_px, cells = output[:, :2], output[:, 6:8, None] + _NEAR
    inside = (cells >= 0) & (cells < LANDMARK_SIDE_PX // HEAT_MAP_CELL_PX)
    heat = _sigmoid(output[:, 8:]).reshape(-1, PATCH_CELLS, PATCH_CELLS)
    heat *= inside[:, 0, None] & inside[:, 1, :, None]
    peaks, sums = heat.max((1, 2)), np.stack([heat.sum(1), heat.sum(2)], axis=1) + 1e-9
    refined_px = HEAT_MAP_CELL_PX * (sums * cells).sum(-1) / sums.sum(-1)
    # MediaPipe switches at a peak of 0.5, which makes a point jump.
    weight = np.interp(peaks, LANDMARKS.refining_peaks, (0, 1))[:, None]
    return regressed_px + weight * (refined_px - regressed_px), peaks


def _detection(output: Floats, crop: Crop, picture: Picture) -> Detection | None:
    if not output[0, 5] >= LANDMARKS.min_presence:
        return None
    landmarks_px, peaks = refine(output)
    in_crop_px, peaks = POINTS.positions(landmarks_px), POINTS.scores(peaks)
    points_px = crop.to_picture(in_crop_px)
    centre_px, top_px = crop.to_picture(landmarks_px[[ROI_CENTRE, ROI_TOP]])
    inside = np.all((points_px > 0) & (points_px < picture.size_px), axis=1)
    if not inside[_BODY].any():
        return None
    confidence = inside * np.interp(peaks, *CONFIDENCE_BY_PEAK)
    # The network's own visibility notices what the body hides, but seldom what something else does.
    uncovered = np.interp(peaks, LANDMARKS.visible_peaks, (0, 1))
    visibility = inside * np.minimum(POINTS.scores(_sigmoid(output[:, 3])), uncovered)
    ears_px = points_px[_EARS].mean(0)
    crown_px = ears_px + (ears_px - points_px[SHOULDERS].mean(0)) / 3
    box_px = box_around(np.vstack([points_px[inside], crown_px]))
    box_px += LANDMARKS.box_margin_sizes * np.ptp(box_px, axis=0).max() * OUTWARDS * (1, 0.4)
    low_px, high_px = box_px.clip(0, picture.size_px)
    return Detection(
        (low_px + high_px) / 2,
        np.diag(high_px - low_px) / 2,
        float(confidence[_BODY].sum() / inside[_BODY].sum()),
        points_px,
        confidence,
        visibility,
        colours_of(crop.image, in_crop_px, visibility),
        Roi(centre_px, ROI_MARGIN * (top_px - centre_px)),
    )


class BlazePose:
    def __init__(self, path: Path, open_backend: OpenBackend) -> None:
        self.backend = open_backend(landmark_network(path))

    def estimate(self, jobs: Sequence[tuple[Picture, Roi]]) -> list[Detection | None]:
        crops = [cut_roi(*job, LANDMARK_SIDE_PX) for job in jobs]
        outputs = self.backend.start([crop.rgb[None] for crop in crops])()
        each = zip(outputs, crops, jobs, strict=True)
        return [_detection(output[0], crop, picture) for output, crop, (picture, _) in each]


def landmark_network(path: Path) -> Network:
    sizes = LANDMARK_SIDE_PX, HEAT_MAP_CELL_PX, PATCH_CELLS
    shape_px = LANDMARK_SIDE_PX, LANDMARK_SIDE_PX
    return image_network("landmark network", "blazepose:LandmarkNetwork", path, shape_px, *sizes)
