"""BlazePose's landmark network on one person at a time, in upright crops."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_around
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.detection.appearance import colours_of
from vidlift.detection.crops import Crop, cut_roi
from vidlift.detection.detection import Detection, Roi
from vidlift.models.backends import Backend
from vidlift.models.networks import HEAT_MAP_CELL_PX, LANDMARK_SIDE_PX, PATCH_CELLS
from vidlift.video.picture import Picture

# The landmarks whose mean each point is. A hand is between the first and the last knuckle.
LEFT_LANDMARKS = {"eye": [2], "ear": [7], "shoulder": [11], "elbow": [13], "wrist": [15]}
LEFT_LANDMARKS |= {"hand": [17, 19], "hip": [23], "knee": [25], "ankle": [27], "heel": [29]}
LEFT_LANDMARKS |= {"toe": [31]}
LANDMARKS = {"nose": [0]} | {f"left_{part}": left for part, left in LEFT_LANDMARKS.items()}
LANDMARKS |= {f"right_{part}": [n + 1 for n in left] for part, left in LEFT_LANDMARKS.items()}
LANDMARKS["right_eye"] = [5]
ROI_CENTRE, ROI_TOP, LANDMARK_COUNT = 33, 34, 39
ROI_MARGIN = 1.25

MIN_PRESENCE = 0.5
REFINING_PEAKS = 0.3, 0.6  # Between these, a point moves from the regression to the heat map.
CONFIDENCE_BY_PEAK = (0.1, 0.35, 0.85), (0, 0.35, 1)
COVERED_TO_CLEAR_PEAKS = 0.4, 0.75
BOX_MARGIN = 0.05  # Of the body's size: flesh and clothes, which the person detector's box holds.

_POINTS = np.array(
    [np.eye(LANDMARK_COUNT)[LANDMARKS[name]].mean(0) for name in DETECTED.names], np.float32
)
_NEAR = np.arange(PATCH_CELLS) - PATCH_CELLS // 2
_BODY = COCO.pair("shoulder", "elbow", "wrist", "hip", "knee", "ankle")
_EARS, _SHOULDERS = COCO.pair("ear"), COCO.pair("shoulder")


def _sigmoid(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def refine(output: Floats) -> tuple[Floats, Floats]:
    """Landmarks (39, 2) in the crop, at the weighted mean of their heat maps; and those' peaks."""
    regressed_px, cells = output[:, :2], output[:, 6:8, None] + _NEAR
    inside = (cells >= 0) & (cells < LANDMARK_SIDE_PX // HEAT_MAP_CELL_PX)
    heat = _sigmoid(output[:, 8:]).reshape(-1, PATCH_CELLS, PATCH_CELLS)
    heat *= inside[:, 0, None] & inside[:, 1, :, None]
    peaks, sums = heat.max((1, 2)), np.stack([heat.sum(1), heat.sum(2)], axis=1) + 1e-9
    refined_px = HEAT_MAP_CELL_PX * (sums * cells).sum(-1) / sums.sum(-1)
    # MediaPipe switches at a peak of 0.5, which makes a point jump.
    share = np.interp(peaks, REFINING_PEAKS, (0, 1))[:, None]
    return regressed_px + share * (refined_px - regressed_px), peaks


def _detection(output: Floats, crop: Crop, picture: Picture) -> Detection | None:
    if not output[0, 5] >= MIN_PRESENCE:
        return None
    landmarks_px, peaks = refine(output)
    in_crop_px = _POINTS @ landmarks_px
    points_px, (centre_px, top_px) = map(
        crop.to_picture, (in_crop_px, landmarks_px[[ROI_CENTRE, ROI_TOP]])
    )
    inside = np.all((points_px > 0) & (points_px < picture.size_px), axis=1)
    if not inside[_BODY].any():
        return None
    confidence = inside * np.interp(_POINTS @ peaks, *CONFIDENCE_BY_PEAK)
    # The network's own visibility notices what the body hides, but seldom what something else does.
    found = np.interp(_POINTS @ peaks, COVERED_TO_CLEAR_PEAKS, (0, 1))
    visibility = inside * np.minimum(_POINTS @ _sigmoid(output[:, 3]), found)
    ears_px = points_px[_EARS].mean(0)
    crown_px = ears_px + (ears_px - points_px[_SHOULDERS].mean(0)) / 3
    box_px = box_around(np.vstack([points_px[inside], crown_px]))
    box_px += BOX_MARGIN * np.ptp(box_px, axis=0).max() * OUTWARDS * (1, 0.4)
    low_px, high_px = box_px.clip(0, picture.size_px)
    return Detection(
        (low_px + high_px) / 2,
        np.diag(high_px - low_px) / 2,
        float(confidence[_BODY].sum() / inside[_BODY].sum()),
        points_px,
        confidence,
        visibility,
        colours_of(crop.image, in_crop_px[: len(COCO)], visibility[: len(COCO)]),
        Roi(centre_px, ROI_MARGIN * (top_px - centre_px)),
    )


@dataclass(frozen=True)
class LandmarkEstimator:
    backend: Backend

    def start(self, jobs: Sequence[tuple[Picture, Roi]]) -> Callable[[], list[Detection | None]]:
        """The function returned waits for the person in each region, if there is one."""
        crops = [cut_roi(*job, LANDMARK_SIDE_PX) for job in jobs]
        outputs = self.backend.start([crop.rgb[None] for crop in crops])
        return lambda: [
            _detection(output[0], crop, picture)
            for output, crop, (picture, _) in zip(outputs(), crops, jobs, strict=True)
        ]
