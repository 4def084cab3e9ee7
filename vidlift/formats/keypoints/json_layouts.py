"""OpenPose, AlphaPose, COCO results and MMPose."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from vidlift.core.errors import NoInputError
from vidlift.core.numbered import Series, last_number
from vidlift.core.sightings import Sightings
from vidlift.formats.json_file import parse_json
from vidlift.formats.keypoints.joints import to_coco, with_plain_confidence

LATEST_FIRST_FRAME = 100_000  # Above this, an image's id is no count of frames from the start.


class _OpenPosePerson(msgspec.Struct):
    pose_keypoints_2d: list[float | None] | None = None
    pose_keypoints: list[float | None] = []  # Its name before version 1.3.
    person_id: Any = None


class _OpenPoseFrame(msgspec.Struct):
    people: list[_OpenPosePerson]


class _CocoResult(msgspec.Struct):
    image_id: int | str
    keypoints: list[float | None]
    idx: Any = None
    track_id: Any = None


class _MmposeInstance(msgspec.Struct):
    keypoints: list[tuple[float | None, float | None]]
    keypoint_scores: list[float | None]
    track_id: Any = None


class _MmposeFrame(msgspec.Struct):
    frame_id: int
    instances: list[_MmposeInstance]


class _MmposeMeta(msgspec.Struct):
    keypoint_id2name: dict[int, str] = {}


class _MmposeDemo(msgspec.Struct):
    instance_info: list[_MmposeFrame]
    meta_info: _MmposeMeta = msgspec.field(default_factory=_MmposeMeta)


Pose = tuple[int, Sequence[float | None], object]
"""A frame; x, y and confidence for each joint in turn; and the detector's id for the person."""


def _gather(poses: list[Pose], last_frame: int, names: Sequence[str] | None = None) -> Sightings:
    poses = [pose for pose in poses if pose[1]]
    lengths = sorted({len(values) for _, values, _ in poses}) or [51]
    if len(lengths) > 1 or lengths[0] % 3:
        counts = " or ".join(map(str, lengths[:3]))
        raise ValueError(f"its poses have {counts} numbers, and need three a joint throughout")
    keypoints = np.array([values for _, values, _ in poses], float).reshape(-1, lengths[0] // 3, 3)
    frames = [frame for frame, _, _ in poses]
    if not 0 <= min(frames, default=0) <= last_frame < 2**62:
        raise ValueError("it has no frames, or they don't count from 0")
    labels = [str(label) for *_, label in poses]
    # A detector that doesn't follow people gives them all one id.
    is_tracked = len(set(labels)) > 1 and len(set(zip(frames, labels, strict=True))) == len(poses)
    identity = np.unique(labels, return_inverse=True)[1] if is_tracked else None
    keypoints = with_plain_confidence(to_coco(keypoints, names))
    return Sightings(np.array(frames, int), keypoints, last_frame + 1, identity)


def read_openpose(series: Series) -> Sightings:
    poses: list[Pose] = []
    for frame, path in series.items():
        try:
            people = msgspec.convert(parse_json(path), _OpenPoseFrame, strict=False).people
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"{path.name}: {error}") from error
        poses += [(frame, p.pose_keypoints_2d or p.pose_keypoints, p.person_id) for p in people]
    return _gather(poses, max(series))


def _read_results(results: list[_CocoResult]) -> Sightings:
    numbers = [last_number(str(result.image_id)) for result in results]
    if None in numbers:
        raise ValueError(f"the image_id {results[numbers.index(None)].image_id} has no number")
    frames = np.array(numbers, int)
    if len(np.unique(frames)) < len({str(result.image_id) for result in results}):
        raise ValueError("its images are of several videos; give each a file")
    if (
        len(steps := np.diff(np.unique(frames))) > 1
        and np.unique_counts(steps).counts.max() < len(steps) / 2
    ):
        raise ValueError("its image ids don't count frames, so it is not of one video")
    frames -= frames.min() if frames.min() > LATEST_FIRST_FRAME else 0
    poses: list[Pose] = [
        (frame, result.keypoints, (result.idx, result.track_id))
        for frame, result in zip(frames.tolist(), results, strict=True)
    ]
    return _gather(poses, int(frames.max()))


def _read_mmpose(frames: list[_MmposeFrame], first: int, names: list[str] | None) -> Sightings:
    poses: list[Pose] = []
    for frame in frames:
        for person in frame.instances:
            if len(person.keypoints) != len(person.keypoint_scores):
                raise ValueError(f"in frame {frame.frame_id}, not every keypoint has a score")
            joints = zip(person.keypoints, person.keypoint_scores, strict=True)
            values = [value for point, score in joints for value in (*point, score)]
            poses.append((frame.frame_id - first, values, person.track_id))
    return _gather(poses, max((frame.frame_id - first for frame in frames), default=-1), names)


def read_json(path: Path) -> Sightings:
    stored = parse_json(path)
    entry = stored[0] if stored and isinstance(stored, list) else stored
    keys = entry.keys() if isinstance(entry, dict) else set()
    if "instance_info" in keys:
        demo = msgspec.convert(stored, _MmposeDemo, strict=False)
        named = demo.meta_info.keypoint_id2name
        names = [named.get(joint, "") for joint in range(len(named))]
        first = min([1, *(frame.frame_id for frame in demo.instance_info)])  # It counts from 1.
        return _read_mmpose(demo.instance_info, first, names or None)
    if "instances" in keys:
        return _read_mmpose(msgspec.convert(stored, list[_MmposeFrame], strict=False), 0, None)
    if "image_id" in keys:
        return _read_results(msgspec.convert(stored, list[_CocoResult], strict=False))
    if "people" in keys:
        raise NoInputError(f"{path}: it is one frame of OpenPose's; give its folder")
    raise NoInputError(f"{path}: it holds no AlphaPose, COCO or MMPose results")
