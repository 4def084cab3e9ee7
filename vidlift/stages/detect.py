"""People in regions of pictures: the work before and after the detector's network."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_overlap
from vidlift.core.motion import Detection
from vidlift.core.skeleton import COCO
from vidlift.models.backends import Backend
from vidlift.stages.appearance import colours_of
from vidlift.stages.crop import Crop, Look, cut

LEAST_SCORE = 0.2
SAME_BOX_OVERLAP = 0.6
SAME_POSE_DISTANCE = 0.08  # Mean distance of the joints, as a share of the box's long side.
ASTRAY_DISTANCE = 0.03  # The same, for one joint.


def _pose_distance_px(keypoints_px: Floats, confidence: Floats, others_px: Floats) -> Floats:
    weights = confidence**2 + 1e-6
    return np.sqrt(np.square(others_px - keypoints_px).sum(-1)) @ weights / weights.sum()


def same_person(first: Detection, second: Detection) -> bool:
    """Also true where one is only a part of the other, or has left and right exchanged."""
    if not first.touches(second):
        return False
    if box_overlap(first.box_px, second.box_px) > SAME_BOX_OVERLAP:
        return True
    part, whole = sorted((first, second), key=lambda detection: detection.size_px)
    ways_px = np.stack([whole.keypoints_px, whole.keypoints_px[COCO.mirror]])
    distance_px = _pose_distance_px(part.keypoints_px, part.confidence, ways_px)
    return bool(distance_px.min() <= SAME_POSE_DISTANCE * whole.size_px)


def _in_picture(candidate: Floats, score: float, crop: Crop, mirrored: bool) -> Detection:
    joints = candidate[5:].reshape(len(COCO), 3)[COCO.mirror if mirrored else slice(None)]
    return Detection(
        crop.origin_px + candidate[:2] @ crop.steps_px,
        candidate[2:4, None] / 2 * crop.steps_px,
        score,
        crop.origin_px + joints[:, :2] @ crop.steps_px,
        joints[:, 2],
        colours_of(crop.image, joints[:, :2], joints[:, 2]),
    )


def _merge_candidates(output: Floats, crop: Crop, mirrored: bool) -> list[Detection]:
    """Average the several candidates that the network gives for each person.

    The usual rule keeps only the best one, whose joints jump whenever another becomes the best.
    """
    likely = np.flatnonzero(output[4] > LEAST_SCORE)
    left, detections = output.T[likely[np.argsort(-output[4, likely])]], []
    while len(left):
        boxes = left[:, None, :2] + left[:, None, 2:4] * OUTWARDS / 2
        joints = left[:, 5:].reshape(-1, len(COCO), 3)
        distance = _pose_distance_px(joints[0, :, :2], joints[0, :, 2], joints[..., :2])
        agrees = distance <= SAME_POSE_DISTANCE * left[0, 2:4].max()
        weights = agrees * left[:, 4] ** 2
        detections.append(_in_picture(weights @ left / weights.sum(), left[0, 4], crop, mirrored))
        left = left[~agrees & (box_overlap(boxes, boxes[0]) <= SAME_BOX_OVERLAP)]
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
            ways_px = np.stack([way.keypoints_px for way in ways])
            nearer = ways[_pose_distance_px(first.keypoints_px, first.confidence, ways_px).argmin()]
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
    close_up_backend: Backend

    def start(
        self, looks: Sequence[Look], second_looks: Sequence[tuple[float, bool]] = ()
    ) -> Callable[[], list[list[Detection]]]:
        """Begin the search. The function returned waits for what `__call__` gives.

        Each look is averaged with its second looks: (enlargement, whether it is mirrored).
        """
        seconds = {look: [look.varied(*way) for way in second_looks] for look in looks}
        crops, running = {look: cut(look) for look in chain(looks, *seconds.values())}, []
        for backend, close_up in ((self.backend, False), (self.close_up_backend, True)):
            if part := [look for look in crops if look.close_up == close_up]:
                running.append((part, backend.start([crops[look].image[None] for look in part])))

        def wait() -> list[list[Detection]]:
            found = {
                look: _merge_candidates(output[0], crops[look], look.mirrored)
                for part, outputs in running
                for look, output in zip(part, outputs(), strict=True)
            }
            return [
                [merge_looks(one, map(found.__getitem__, more)) for one in found[look]]
                if more
                else found[look]
                for look, more in seconds.items()
            ]

        return wait

    def __call__(self, looks: Sequence[Look]) -> list[list[Detection]]:
        """The people in each look, best first, in the whole picture's pixels."""
        return self.start(looks)()
