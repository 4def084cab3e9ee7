"""MediaPipe's landmarks in JSON: a list or a map of frames, with the poses anywhere in each."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from vidlift.core.inputs import Detections
from vidlift.keypoints.joints import NEEDED, words_of
from vidlift.keypoints.mediapipe import WIDTHS, landmark_detections, with_visibility
from vidlift.keypoints.skeletons import MEDIAPIPE
from vidlift.keypoints.tables import CONFIDENCES, Header, Row, read_table
from vidlift.system.numbered import last_number

NOT_THE_POSE = {"world", "face", "hand", "hands"}
LABEL_KEYS = "name", "landmark", "landmark_name", "id", "index", "landmark_id"
FACTS = {"fps": "fps", "frame rate": "fps", "width": "width", "height": "height"}
MAX_DEPTH = 6

Pose = dict[str, list[Any]]  # Each joint's values, by its label.


def _values(point: Any) -> list[Any] | None:
    if isinstance(point, dict) and {"x", "y"} <= point.keys():
        confidences = (point[key] for key in CONFIDENCES if point.get(key) is not None)
        return [point["x"], point["y"], 0, next(confidences, 1)]
    is_row = isinstance(point, list) and len(point) in WIDTHS
    return point if is_row and all(isinstance(v, int | float | None) for v in point) else None


def _label(point: Any, position: int) -> str:
    labels = map(point.get, LABEL_KEYS) if isinstance(point, dict) else ()
    return str(next((label for label in labels if isinstance(label, str | int)), position))


def _children(node: Any) -> list[Any]:
    if isinstance(node, dict):
        return [child for key, child in node.items() if NOT_THE_POSE.isdisjoint(words_of(key))]
    return node if isinstance(node, list) else []


def _points(node: Any) -> list[tuple[str, Any]]:
    """What may be a pose's labelled points: a map, a list, or a flat list of their values."""
    if not node or not isinstance(node, list):
        return list(node.items()) if isinstance(node, dict) else []
    if len(node) / len(MEDIAPIPE) in WIDTHS[1:] and isinstance(node[0], float):
        width = len(node) // len(MEDIAPIPE)
        node = [node[start : start + width] for start in range(0, len(node), width)]
    is_pose = isinstance(node[0], dict) or len(node) == len(MEDIAPIPE)
    return [(_label(point, index), point) for index, point in enumerate(node)] if is_pose else []


def _as_pose(node: Any) -> Pose | None:
    points = _points(node)
    pose = {label: values for label, point in points if (values := _values(point))}
    return pose if len(pose) >= max(len(NEEDED), len(points) / 2) else None


def poses_in(node: Any, depth: int = 0) -> Iterator[Pose]:
    if pose := _as_pose(node):
        yield pose
    elif depth < MAX_DEPTH:
        for child in _children(node):
            yield from poses_in(child, depth + 1)


def _numbers(values: list[Any]) -> np.ndarray:
    try:
        return np.array(values, float)
    except (TypeError, ValueError, OverflowError):
        raise ValueError("its frames and landmarks must be numbers, alike throughout") from None


def read_landmark_frames(frames: list[tuple[int, Any]]) -> Detections | None:
    """From each frame's number and contents. None if there is no pose in them."""
    poses = [(frame, pose) for frame, stored in frames for pose in poses_in(stored)]
    if not poses:
        return None
    labels = list(dict.fromkeys(label for _, pose in poses for label in pose))
    if len(labels) > 20 * len(MEDIAPIPE):
        raise ValueError("its landmarks are not the same from frame to frame")
    unseen = [None] * len(next(iter(poses[0][1].values())))
    values = _numbers([[pose.get(label, unseen) for label in labels] for _, pose in poses])
    if values.ndim != 3:
        raise ValueError("its landmarks must be numbers")
    numbers, count = np.array([frame for frame, _ in poses]), max(frame for frame, _ in frames) + 1
    return landmark_detections(numbers, count, with_visibility(values), labels)


def _read_list(entries: list[Any]) -> Detections | None:
    records = [entry for entry in entries if isinstance(entry, dict)]
    keys = list(dict.fromkeys(key for record in records for key in record))
    header = Header.of(keys)
    clock = header.clock_column
    if header.points and (clock is not None or "" not in header.points):
        cells = ([str(record.get(key, "")) for key in keys] for record in records)
        return read_table(header, (Row(f"record {n}", row) for n, row in enumerate(cells, 1)))
    if _as_pose(entries) or not any(poses_in(entries)):
        return read_landmark_frames([(0, entries)])
    if clock is None:
        return read_landmark_frames(list(enumerate(entries)))
    moments = _numbers([record.get(keys[clock]) for record in records]).ravel()
    return read_landmark_frames(list(zip(header.frames(moments).tolist(), records, strict=True)))


def _stated(stored: dict[str, Any]) -> dict[str, float]:
    places = stored, *(child for child in stored.values() if isinstance(child, dict))
    named = (
        (" ".join(word for word in words_of(key) if word not in ("video", "image")), value)
        for place in reversed(places)
        for key, value in place.items()
    )
    return {
        FACTS[name]: value
        for name, value in named
        if name in FACTS and isinstance(value, int | float) and abs(value) < 1e9
    }


def read_landmark_json(stored: Any, depth: int = 0) -> Detections | None:
    """None if there is no pose in it."""
    if isinstance(stored, list):
        return _read_list(stored)
    if not isinstance(stored, dict) or depth > MAX_DEPTH:
        return None
    numbers = [number for key in stored if (number := last_number(key)) is not None]
    if _as_pose(stored):
        return read_landmark_frames([(0, stored)])
    if len(set(numbers)) == len(stored):
        return read_landmark_frames(list(zip(numbers, stored.values(), strict=True)))
    found = [one for child in _children(stored) if (one := read_landmark_json(child, depth + 1))]
    if len(found) > 1:
        raise ValueError("it holds several sets of landmarks; give each a file")
    return replace(found[0], stated=_stated(stored) | found[0].stated) if found else None
