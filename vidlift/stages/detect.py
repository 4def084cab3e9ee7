"""People in regions of pictures: the work before and after the detector's network."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.geometry import box_overlap
from vidlift.core.motion import Detection
from vidlift.core.skeleton import COCO
from vidlift.models.backends import Backend
from vidlift.stages.appearance import colours_of
from vidlift.stages.crop import Crop, Look, cut

LEAST_SCORE = 0.2
SAME_BOX_OVERLAP = 0.6
SAME_POSE_DISTANCE = 0.08  # Mean distance of the joints, as a share of the box's long side.
ASTRAY_DISTANCE = 0.03  # The same, for one joint.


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


def _merge_candidates(output: Floats, crop: Crop, image: Image, mirrored: bool) -> list[Detection]:
    """Average the several candidates that the network gives for each person.

    The usual rule keeps only the best one, whose joints jump whenever another becomes the best.
    """
    candidates = output[:, output[4] > LEAST_SCORE].T
    scores = candidates[:, 4]
    boxes = candidates[:, None, :2] + candidates[:, None, 2:4] * [[-0.5], [0.5]]
    centres_px = crop.origin_px + candidates[:, :2] @ crop.steps_px
    half_axes_px = candidates[:, 2:4, None] / 2 * crop.steps_px
    joints = candidates[:, 5:].reshape(-1, len(COCO), 3)[
        :, COCO.mirror if mirrored else slice(None)
    ]
    keypoints_px = crop.origin_px + joints[..., :2] @ crop.steps_px
    fields: list[Any] = [centres_px, half_axes_px, scores, keypoints_px, joints[..., 2]]

    detections = []
    left = np.argsort(-scores)
    while len(left):
        leader = Detection(*(values[left[0]] for values in fields))
        overlaps = box_overlap(boxes[left], boxes[left[0]]) > SAME_BOX_OVERLAP
        agrees = (
            _pose_distance_px(leader, keypoints_px[left]) <= SAME_POSE_DISTANCE * leader.size_px
        )
        same = left[agrees]
        centre_px, axes_px, _, points_px, sureness = (
            np.average(values[same], axis=0, weights=scores[same] ** 2) for values in fields
        )
        colours = colours_of(image, points_px, sureness)
        detections.append(Detection(centre_px, axes_px, leader.score, points_px, sureness, colours))
        left = left[~(overlaps | agrees)]
    return detections


def _sides_exchanged(detection: Detection) -> Detection:
    return replace(
        detection,
        keypoints_px=detection.keypoints_px[COCO.mirror],
        confidence=detection.confidence[COCO.mirror],
    )


def merge_looks(first: Detection, second_looks: Iterable[list[Detection]]) -> Detection:
    """Average a person over the looks that found them. They vote on which side is the left."""
    views, votes = [first], 1
    for detections in second_looks:
        if same := [found for found in detections if same_person(first, found)]:
            view = max(same, key=lambda found: box_overlap(first.box_px, found.box_px))
            ways = view, _sides_exchanged(view)
            nearer = min(ways, key=lambda way: _pose_distance_px(first, way.keypoints_px).item())
            views.append(nearer)
            votes += 1 if nearer is view else -1
    poses_px = np.stack([view.keypoints_px for view in views])
    # Joint by joint, a look that the others belie counts little.
    astray_px = np.linalg.norm(poses_px - np.median(poses_px, axis=0), axis=-1, keepdims=True)
    weights = 1 / (1 + (astray_px / (ASTRAY_DISTANCE * first.size_px)) ** 2)
    merged = replace(
        first,
        keypoints_px=(weights * poses_px).sum(0) / weights.sum(0),
        confidence=np.mean([view.confidence for view in views], axis=0),
    )
    return merged if votes >= 0 else _sides_exchanged(merged)


@dataclass(frozen=True)
class Detector:
    backend: Backend

    def __call__(self, looks: Sequence[Look]) -> list[list[Detection]]:
        """The people in each look, best first, in the whole picture's pixels."""
        crops = [cut(look) for look in looks]
        outputs = self.backend([crop.image[None] for crop in crops])
        return [
            _merge_candidates(output[0], crop, look.image, look.mirrored)
            for output, crop, look in zip(outputs, crops, looks, strict=True)
        ]
