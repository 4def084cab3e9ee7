"""Google's person finder on tiles, in place of YOLO-pose where that can't be had.

It sees 224 pixels, and only proposes faces and upper bodies. The landmark network then gives each
one's points, and weeds out what is nobody.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import turned
from vidlift.detection.crops import Crop, CropRequest, cut_roi
from vidlift.detection.detection import FACE, Detection, Roi, distinct
from vidlift.detection.landmarks import ROI_MARGIN, LandmarkEstimator
from vidlift.models.backends import Backend
from vidlift.models.networks import FINDER_SIDE_PX

TILE_OVERLAP, TILE_SHRINKAGE = 0.3, 0.55
MIN_TILE_PX = 200  # At the scale that the request asks for.
MIN_PROPOSAL_SCORE, MIN_POSE_SCORE, MIN_FACE_CONFIDENCE = 0.3, 0.6, 0.85
SAME_ROI = 0.3  # As a share of half its side.


def _tiles(request: CropRequest) -> Iterator[Roi]:
    """The whole region, and then smaller and smaller parts of it."""
    low_px, high_px = request.region_px
    size_px = high_px - low_px
    side_px = size_px.max()
    min_side_px = side_px if request.close_up else side_px * MIN_TILE_PX / request.long_side_px
    while True:
        reach_px = (size_px - side_px).clip(0) / 2
        counts = (1 + math.ceil(2 * px / side_px / (1 - TILE_OVERLAP)) for px in reach_px)
        steps_px = map(np.linspace, -reach_px, reach_px, counts)
        for offset_px in np.dstack(np.meshgrid(*steps_px)).reshape(-1, 2):
            square_px = np.array([low_px + size_px / 2 + offset_px, (0, -side_px / 2)])
            yield Roi(*turned(square_px, -request.turn_rad))
        if (side_px := side_px * TILE_SHRINKAGE) < min_side_px:
            return


def _proposals(outputs: list[Floats], tiles: list[Crop]) -> list[Roi]:
    """The mean of each group of candidates, from all of a request's tiles."""
    likely = [output[0, output[0, :, 0] > MIN_PROPOSAL_SCORE] for output in outputs]
    scores = np.concatenate([rows[:, 0] for rows in likely])
    points_px = np.concatenate(
        [t.to_picture(rows[:, 1:].reshape(-1, 2, 2)) for rows, t in zip(likely, tiles, strict=True)]
    )
    rois = []
    while len(scores):
        best_px = points_px[scores.argmax()]
        apart_px = np.linalg.norm(points_px - best_px, axis=-1).max(1)
        same = apart_px <= SAME_ROI * math.dist(*best_px)
        hips_px, top_px = np.average(points_px[same], 0, scores[same])
        rois.append(Roi(hips_px, ROI_MARGIN * (top_px - hips_px)))
        scores, points_px = scores[~same], points_px[~same]
    return rois


def _is_somebody(pose: Detection) -> bool:
    """The landmark network draws a fair body on a lone hand, but finds no clear head there."""
    return pose.score >= MIN_POSE_SCORE and pose.confidence[FACE].mean() >= MIN_FACE_CONFIDENCE


@dataclass(frozen=True)
class TiledFinder:
    backend: Backend
    landmarks: LandmarkEstimator

    def _people(self, request: CropRequest, rois: list[Roi]) -> list[Detection]:
        for _ in range(2):  # The second crop is the one that the landmark network places.
            poses = [*filter(None, self.landmarks.start([(request.picture, r) for r in rois])())]
            rois = [pose.roi for pose in distinct(poses)]
        return distinct(filter(_is_somebody, poses))

    def start(self, requests: Sequence[CropRequest]) -> Callable[[], list[list[Detection]]]:
        tiles = [[cut_roi(r.picture, roi, FINDER_SIDE_PX) for roi in _tiles(r)] for r in requests]
        running = [self.backend.start([tile.rgb[None] for tile in own]) for own in tiles]
        return lambda: [
            self._people(request, _proposals(outputs(), own))
            for request, outputs, own in zip(requests, running, tiles, strict=True)
        ]
