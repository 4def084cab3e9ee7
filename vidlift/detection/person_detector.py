"""YOLO-pose on regions of pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.detection.appearance import colours_of
from vidlift.detection.crops import Crop, CropRequest, cut
from vidlift.detection.detection import (
    SAME_BOX_OVERLAP,
    SAME_POSE_DISTANCE,
    Detection,
    pose_distance_px,
)
from vidlift.models.backends import Backend

MIN_SCORE = 0.2


class PersonDetector(Protocol):
    def start(self, requests: Sequence[CropRequest]) -> Callable[[], list[list[Detection]]]:
        """Begin to search. The function returned waits for the people in each, best first."""
        ...


def _in_picture(candidate: Floats, score: float, crop: Crop) -> Detection:
    joints = candidate[5:].reshape(len(COCO), 3)
    extended = joints[np.r_[: len(COCO), DETECTED.parents[len(COCO) :]]]
    extended[len(COCO) :, 2] = 0
    return Detection(
        crop.to_picture(candidate[:2]),
        candidate[2:4, None] / 2 * crop.steps_px,
        score,
        crop.to_picture(extended[:, :2]),
        confidence=extended[:, 2],
        visibility=extended[:, 2],
        colours=colours_of(crop.image, joints[:, :2], joints[:, 2]),
    )


def _merge_candidates(output: Floats, crop: Crop) -> list[Detection]:
    """Average the several candidates that the network gives for each person.

    The usual rule keeps only the best one, whose joints jump whenever another becomes the best.
    """
    likely = np.flatnonzero(output[4] > MIN_SCORE)
    left, detections = output.T[likely[np.argsort(-output[4, likely])]], []
    while len(left):
        boxes = left[:, None, :2] + left[:, None, 2:4] * OUTWARDS / 2
        joints = left[:, 5:].reshape(-1, len(COCO), 3)
        distance = pose_distance_px(joints[0, :, :2], joints[0, :, 2], joints[..., :2])
        agrees = distance <= SAME_POSE_DISTANCE * left[0, 2:4].max()
        weights = agrees * left[:, 4] ** 2
        detections.append(_in_picture(weights @ left / weights.sum(), left[0, 4], crop))
        left = left[~agrees & (box_overlap(boxes, boxes[0]) <= SAME_BOX_OVERLAP)]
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
