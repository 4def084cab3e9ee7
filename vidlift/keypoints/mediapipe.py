"""MediaPipe's landmarks as arrays. It writes no file itself, so people save them in many ways."""

from collections.abc import Sequence

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.inputs import Detections
from vidlift.core.skeleton import COCO
from vidlift.keypoints.joints import select_labelled, select_points
from vidlift.keypoints.skeletons import MEDIAPIPE

WIDTHS = range(2, 6)  # x and y, and then z, visibility and presence.
MAX_NORMALIZED = 3  # MediaPipe's coordinates exceed 1 beyond the picture's border.
MAX_WORLD_HIP_M = 0.02  # Hips this near the origin are world landmarks.


def is_landmark_shape(shape: tuple[int, ...]) -> bool:
    """(frames, 33, values), with or without an axis of people, or with flat rows."""
    if len(shape) == 2:
        return shape[1] / len(MEDIAPIPE) in WIDTHS
    return len(shape) in (3, 4) and shape[-2] == len(MEDIAPIPE) and shape[-1] in WIDTHS


def with_visibility(values: Floats) -> Floats:
    """(poses, joints, 2 to 5) as x, y and a confidence."""
    is_numbered = (values[..., 0] == np.arange(values.shape[1])).all()
    values = values[..., 1:] if is_numbered and values.shape[2] > 2 else values
    third = values[..., 2:3]
    if values.shape[2] > 3:
        return values[..., [0, 1, 3]]
    # The third value may be z, which is measured from the hips and so is partly negative.
    is_visibility = third.size and not ((third < 0) | (third > 1)).any()
    return values if is_visibility else np.insert(values[..., :2], 2, 1, -1)


def landmark_detections(
    frames: Ints, count: int, landmarks: Floats, labels: Sequence[str] | None = None
) -> Detections:
    """From (poses, joints, 3), in pixels or as fractions of the picture's sides."""
    points = select_points(landmarks) if labels is None else select_labelled(landmarks, labels)
    body = points[:, : len(COCO)]
    is_placed = np.any(body[..., :2], axis=-1)
    placed = body[is_placed]
    is_normalized = bool(len(placed) and np.median(np.abs(placed[:, :2])) <= MAX_NORMALIZED)
    pair = COCO.pair("hip")
    hips = body[is_placed[:, pair].all(1)][:, pair, :2].mean(1)
    if len(hips) and np.median(np.abs(hips).max(1)) < MAX_WORLD_HIP_M:
        raise ValueError(
            "these are MediaPipe's world landmarks, in metres; give its pose_landmarks, "
            "which are places in the picture"
        )
    guesses = bool((placed[:, 2] == 1).all())
    return Detections(frames, points, count, is_normalized=is_normalized, guesses_unseen=guesses)


def read_landmark_array(stored: np.ndarray) -> Detections:
    people = stored.shape[1] if stored.ndim == 4 else 1
    width = stored.shape[-1] // (len(MEDIAPIPE) if stored.ndim == 2 else 1)
    landmarks = with_visibility(stored.reshape(-1, len(MEDIAPIPE), width).astype(float))
    return landmark_detections(np.arange(len(stored)).repeat(people), len(stored), landmarks)
