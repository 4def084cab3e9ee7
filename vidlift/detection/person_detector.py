"""YOLO-pose on regions of pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap
from vidlift.core.skeleton import COCO
from vidlift.detection.appearance import colours_of
from vidlift.detection.crops import Crop, CropRequest, cut
from vidlift.detection.detection import Detection, PointMap, pose_distance_px
from vidlift.detection.interfaces import LandmarkModel, OpenBackend
from vidlift.detection.tuning import DUPLICATES, YOLO_MIN_SCORE
from vidlift.models.backends import Backend, Network, image_network

POINTS = PointMap({name: [index] for index, name in enumerate(COCO.names)}, len(COCO))


def _in_picture(candidate: Floats, score: float, crop: Crop) -> Detection:
    joints = candidate[5:].reshape(len(COCO), 3)
    points_px, confidence = POINTS.positions(joints[:, :2]), POINTS.scores(joints[:, 2])
    return Detection(
        crop.to_picture(candidate[:2]),
        candidate[2:4, None] / 2 * crop.steps_px,
        score,
        crop.to_picture(points_px),
        confidence,
        visibility=confidence,
        colours=colours_of(crop.image, points_px, confidence),
    )


def _merge_candidates(output: Floats, crop: Crop) -> list[Detection]:
    """Average the several candidates that the network gives for each person.

    Non-maximum suppression keeps only the best, whose joints jump when another becomes the best.
    """
    likely = np.flatnonzero(output[4] > YOLO_MIN_SCORE)
    left, detections = output.T[likely[np.argsort(-output[4, likely])]], []
    while len(left):
        boxes = left[:, None, :2] + left[:, None, 2:4] * OUTWARDS / 2
        joints = left[:, 5:].reshape(-1, len(COCO), 3)
        distance = pose_distance_px(joints[0, :, :2], joints[0, :, 2], joints[..., :2])
        agrees = distance <= DUPLICATES.pose_distance_sizes * left[0, 2:4].max()
        weights = agrees * left[:, 4] ** 2
        detections.append(_in_picture(weights @ left / weights.sum(), left[0, 4], crop))
        left = left[~agrees & (box_overlap(boxes, boxes[0]) <= DUPLICATES.box_overlap)]
    return detections


@dataclass(frozen=True)
class YoloDetector:
    backend: Backend
    close_up_backend: Backend

    def start(self, requests: Sequence[CropRequest]) -> Callable[[], list[list[Detection]]]:
        crops, running = {request: cut(request) for request in requests}, []
        for backend, close_up in ((self.backend, False), (self.close_up_backend, True)):
            if part := [request for request in crops if request.close_up == close_up]:
                running.append((part, backend.start([crops[one].image[None] for one in part])))

        def wait() -> list[list[Detection]]:
            found = {
                request: _merge_candidates(output[0], crops[request])
                for part, outputs in running
                for request, output in zip(part, outputs(), strict=True)
            }
            return [found[request] for request in requests]

        return wait


def detector_networks(path: Path) -> tuple[Network, Network]:
    """The whole detector, and a quicker part of it for close-ups."""

    def build(close_up: bool = False) -> Any:
        from vidlift.models.yolo import YoloPose

        return YoloPose(path, close_up=close_up)

    whole = image_network("detector", path, build, (64, 96), free_axes=(1, 2))
    close_up = replace(whole, title="close-up detector", load=partial(build, close_up=True))
    return replace(whole, max_streams=2), close_up


def load(path: Path, open_backend: OpenBackend, landmarks: LandmarkModel | None) -> YoloDetector:
    return YoloDetector(*map(open_backend, detector_networks(path)))
