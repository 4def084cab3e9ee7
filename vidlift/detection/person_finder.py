"""Google's person finder on tiles, in place of YOLO-pose where that can't be had.

It sees 224 pixels, and only proposes faces and upper bodies. The landmark network then gives each
one's points, and rejects the false ones.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.errors import OptionError
from vidlift.core.geometry import rotated_2d
from vidlift.detection.crops import Crop, CropRequest, Roi, cut_roi
from vidlift.detection.detection import FACE, Detection, LandmarkModel, distinct
from vidlift.detection.landmarks import ROI_MARGIN
from vidlift.detection.tuning import FINDER
from vidlift.models.backends import Network, OpenBackend, image_network

FINDER_SIDE_PX = 224


def _tiles(request: CropRequest) -> Iterator[Roi]:
    """The whole region, and then smaller and smaller parts of it."""
    low_px, high_px = request.region_px
    size_px = high_px - low_px
    side_px = size_px.max()
    min_side_px = side_px * FINDER.min_tile_px / request.long_side_px
    while True:
        reach_px = (size_px - side_px).clip(0) / 2
        counts = (1 + math.ceil(2 * px / side_px / (1 - FINDER.tile_overlap)) for px in reach_px)
        steps_px = map(np.linspace, -reach_px, reach_px, counts)
        for offset_px in np.dstack(np.meshgrid(*steps_px)).reshape(-1, 2):
            square_px = np.array([low_px + size_px / 2 + offset_px, (0, -side_px / 2)])
            yield Roi(*rotated_2d(square_px, -request.rotation_rad))
        if request.close_up or (side_px := side_px * FINDER.tile_scale_step) < min_side_px:
            return


def _proposals(outputs: list[Floats], tiles: list[Crop]) -> list[Roi]:
    """The mean of each group of candidates, from all of a request's tiles."""
    likely = [output[0, output[0, :, 0] > FINDER.min_proposal_score] for output in outputs]
    scores = np.concatenate([rows[:, 0] for rows in likely])
    points_px = np.concatenate(
        [t.to_picture(rows[:, 1:].reshape(-1, 2, 2)) for rows, t in zip(likely, tiles, strict=True)]
    )
    rois = []
    while len(scores):
        best_px = points_px[scores.argmax()]
        apart_px = np.linalg.norm(points_px - best_px, axis=-1).max(1)
        same = apart_px <= FINDER.same_roi_distance * math.dist(*best_px)
        hips_px, top_px = np.average(points_px[same], 0, scores[same])
        rois.append(Roi(hips_px, ROI_MARGIN * (top_px - hips_px)))
        scores, points_px = scores[~same], points_px[~same]
    return rois


class TiledFinder:
    def __init__(self, path: Path, open_backend: OpenBackend, landmarks: LandmarkModel | None):
        if not landmarks:
            raise OptionError(f"--landmarks none: {path.name} gives no points of its own")
        self.backend, self.landmarks = open_backend(finder_network(path)), landmarks

    def _people(self, request: CropRequest, rois: list[Roi]) -> list[Detection]:
        for _ in range(2):  # The second crop is the one that the landmark network places.
            poses = [*filter(None, self.landmarks.estimate([(request.picture, r) for r in rois]))]
            rois = [pose.roi for pose in distinct(poses)]
        faced = (p for p in poses if p.confidence[FACE].mean() >= FINDER.min_face_confidence)
        return distinct(pose for pose in faced if pose.score >= FINDER.min_pose_score)

    def start(self, requests: Sequence[CropRequest]) -> Callable[[], list[list[Detection]]]:
        tiles = [[cut_roi(r.picture, roi, FINDER_SIDE_PX) for roi in _tiles(r)] for r in requests]
        running = [self.backend.start([tile.rgb[None] for tile in own]) for own in tiles]
        return lambda: [
            self._people(request, _proposals(outputs(), own))
            for request, outputs, own in zip(requests, running, tiles, strict=True)
        ]


def finder_network(path: Path) -> Network:
    shape_px = FINDER_SIDE_PX, FINDER_SIDE_PX
    return image_network("person finder", "blazepose:PersonFinder", path, shape_px, FINDER_SIDE_PX)
