"""People in regions of pictures: the work before and after the detector's network."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.geometry import box_overlap
from vidlift.core.motion import Detection
from vidlift.core.skeleton import COCO
from vidlift.models.backends import Backend

STRIDE_PX = 32  # The network's input sides are multiples of this.
PADDING_GREY = 114  # What the network saw around pictures in training.
LEAST_SCORE = 0.2
SAME_BOX_OVERLAP = 0.6
SAME_POSE_DISTANCE = 0.08  # Mean distance of the joints, as a share of the box's long side.


@dataclass(frozen=True)
class Look:
    """A region of a picture to search, and at what size."""

    image: Image
    region_px: Floats
    """(2, 2) corners; it may reach beyond the picture."""
    long_side_px: int
    mirrored: bool = False


@dataclass(frozen=True)
class _Crop:
    image: Image
    origin_px: Floats
    step_px: Floats
    """A crop's pixel (x, y) is at `origin_px + step_px * (x, y)` in the picture."""


def _cut(look: Look) -> _Crop:
    picture_px = np.array(look.image.shape[1::-1])
    low = np.clip(np.floor(look.region_px[0]), 0, picture_px - 1).astype(int)
    high = np.clip(np.ceil(look.region_px[1]), low + 1, picture_px).astype(int)
    scale = look.long_side_px / (high - low).max()
    width, height = np.maximum(np.round((high - low) * scale), 1).astype(int).tolist()
    region = look.image[low[1] : high[1], low[0] : high[0]]
    method = cv2.INTER_AREA if scale < 0.5 else cv2.INTER_LINEAR
    resized = cv2.resize(region, (width, height), interpolation=method)

    canvas_size = [STRIDE_PX * math.ceil(side / STRIDE_PX) for side in (height, width)]
    canvas = np.full((*canvas_size, 3), PADDING_GREY, np.uint8)
    canvas[:height, :width] = cv2.flip(resized, 1) if look.mirrored else resized
    step_px = (high - low) / (width, height)
    if look.mirrored:
        return _Crop(canvas, np.array([high[0], low[1]]), step_px * (-1, 1))
    return _Crop(canvas, low, step_px)


def _pose_distance_px(detection: Detection, keypoints_px: Floats) -> Floats:
    distance_px = np.linalg.norm(keypoints_px - detection.keypoints_px, axis=-1)
    return np.average(distance_px, axis=-1, weights=detection.confidence**2 + 1e-6)


def same_person(first: Detection, second: Detection) -> bool:
    """Also true where one is only a part of the other, or has left and right exchanged."""
    if box_overlap(first.box_px, second.box_px) > SAME_BOX_OVERLAP:
        return True
    part, whole = sorted((first, second), key=lambda detection: detection.size_px)
    distance_px = _pose_distance_px(
        part, np.stack([whole.keypoints_px, whole.keypoints_px[COCO.mirror]])
    )
    return bool(distance_px.min() <= SAME_POSE_DISTANCE * whole.size_px)


def _merge_candidates(output: Floats, crop: _Crop, mirrored: bool) -> list[Detection]:
    """Average the several candidates that the network gives for each person.

    The usual rule keeps only the best one, whose joints jump whenever another becomes the best.
    """
    candidates = output[:, output[4] > LEAST_SCORE].T
    scores = candidates[:, 4]
    corners = candidates[:, None, :2] + candidates[:, None, 2:4] * [[-0.5], [0.5]]
    boxes_px = np.sort(crop.origin_px + crop.step_px * corners, axis=1)
    joints = candidates[:, 5:].reshape(-1, len(COCO), 3)[
        :, COCO.mirror if mirrored else slice(None)
    ]
    keypoints_px, confidence = crop.origin_px + crop.step_px * joints[..., :2], joints[..., 2]

    detections = []
    left = np.argsort(-scores)
    while len(left):
        best = left[0]
        overlaps = box_overlap(boxes_px[left], boxes_px[best]) > SAME_BOX_OVERLAP
        leader = Detection(boxes_px[best], scores[best], keypoints_px[best], confidence[best])
        agrees = (
            _pose_distance_px(leader, keypoints_px[left]) <= SAME_POSE_DISTANCE * leader.size_px
        )
        same = left[agrees]
        box_px, points_px, sureness = (
            np.average(values[same], axis=0, weights=scores[same] ** 2)
            for values in (boxes_px, keypoints_px, confidence)
        )
        detections.append(Detection(box_px, float(scores[best]), points_px, sureness))
        left = left[~(overlaps | agrees)]
    return detections


@dataclass(frozen=True)
class Detector:
    backend: Backend

    def __call__(self, looks: Sequence[Look]) -> list[list[Detection]]:
        """The people in each look, best first, in the whole picture's pixels."""
        crops = [_cut(look) for look in looks]
        outputs = self.backend([crop.image[None] for crop in crops])
        return [
            _merge_candidates(output[0], crop, look.mirrored)
            for output, crop, look in zip(outputs, crops, looks, strict=True)
        ]
