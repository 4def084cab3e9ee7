"""YOLO-pose on regions of pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap
from vidlift.core.skeleton import COCO
from vidlift.detection.appearance import colours_of
from vidlift.detection.crops import Crop, CropRequest, cut
from vidlift.detection.detection import Detection, PointMap, pose_distance_px
from vidlift.detection.tuning import DETECTING
from vidlift.models.backends import Network, OpenBackend, image_network

POINTS = PointMap(COCO.names)


def _in_picture(candidate: Floats, score: float, crop: Crop) -> Detection:
    joints = candidate[5:].reshape(len(COCO), 3)
    points_px, confidence = POINTS.positions(joints[:, :2]), POINTS.scores(joints[:, 2])
    box_px = crop.to_picture(candidate[:2]), candidate[2:4, None] / 2 * crop.steps_px
    colours = colours_of(crop.image, points_px, confidence)
    return Detection(*box_px, score, crop.to_picture(points_px), confidence, confidence, colours)


def _merge_candidates(output: Floats, crop: Crop) -> list[Detection]:
    """Average the several candidates that the network gives for each person.

    Non-maximum suppression keeps only the best, whose joints jump when another becomes the best.
    """
    likely = np.flatnonzero(output[4] > DETECTING.min_yolo_score)
    left, detections = output.T[likely[np.argsort(-output[4, likely])]], []
    while len(left):
        boxes = left[:, None, :2] + left[:, None, 2:4] * OUTWARDS / 2
        joints = left[:, 5:].reshape(-1, len(COCO), 3)
        distance = pose_distance_px(joints[0, :, :2], joints[0, :, 2], joints[..., :2])
        agrees = distance <= DETECTING.same_pose_sizes * left[0, 2:4].max()
        weights = agrees * left[:, 4] ** 2
        detections.append(_in_picture(weights @ left / weights.sum(), left[0, 4], crop))
        left = left[~agrees & (box_overlap(boxes, boxes[0]) <= DETECTING.same_overlap)]
    return detections


class YoloDetector:
    def __init__(self, path: Path, open_backend: OpenBackend, _landmarks: object = None) -> None:
        self.backend, self.close_up_backend = map(open_backend, detector_networks(path))

    def start(self, requests: Sequence[CropRequest]) -> Callable[[], list[list[Detection]]]:
        crops = [(cut(request), request.close_up) for request in requests]
        running = {
            wanted: backend.start([crop.image[None] for crop, kind in crops if kind == wanted])
            for wanted, backend in ((False, self.backend), (True, self.close_up_backend))
        }

        def wait() -> list[list[Detection]]:
            outputs = {kind: iter(waiting()) for kind, waiting in running.items()}
            return [_merge_candidates(next(outputs[kind])[0], crop) for crop, kind in crops]

        return wait


def detector_networks(path: Path) -> tuple[Network, Network]:
    """The whole detector, and a quicker part of it for close-ups."""
    whole = replace(image_network("detector", "yolo:YoloPose", path, (64, 96)), free_axes=(1, 2))
    close_up = replace(whole, title="close-up detector", load=partial(whole.load, close_up=True))
    return replace(whole, max_streams=2), close_up
