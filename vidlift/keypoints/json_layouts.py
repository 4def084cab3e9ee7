"""JSON files of OpenPose, AlphaPose, COCO results and MMPose, and telling them apart."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np

from vidlift.core.errors import NoInputError
from vidlift.core.inputs import Detections
from vidlift.core.skeleton import COCO
from vidlift.keypoints.joints import guess_names, select_points
from vidlift.keypoints.landmark_json import poses_in, read_landmark_frames, read_landmark_json
from vidlift.keypoints.skeletons import HANDS
from vidlift.system.numbered import Series, last_number
from vidlift.system.text import parse_json

MAX_FRAME_BYTES = 1 << 20
MAX_FRAME_POSES = 10  # A file with more of MediaPipe's poses holds a whole video.
MAX_FIRST_FRAME = 100_000  # Higher image ids don't count from the video's start.


class _OpenPosePerson(msgspec.Struct):
    pose_keypoints_2d: list[float | None] | None = None
    pose_keypoints: list[float | None] = []  # Its name before version 1.3.
    joints: list[float | None] = []  # Before version 1.0, and in AlphaPose's --format cmu.
    hand_left_keypoints_2d: list[float | None] | None = None
    hand_right_keypoints_2d: list[float | None] | None = None
    person_id: Any = None


class _OpenPoseFrame(msgspec.Struct):
    people: list[_OpenPosePerson] = []
    bodies: list[_OpenPosePerson] = []


class _CocoResult(msgspec.Struct):
    image_id: int | str
    keypoints: list[float | None]
    idx: Any = None
    track_id: Any = None


class _MmposeInstance(msgspec.Struct):
    keypoints: list[list[float | None]]
    keypoint_scores: list[float | None]
    track_id: Any = None


class _MmposeFrame(msgspec.Struct):
    frame_id: int
    instances: list[_MmposeInstance]


class _MmposeMeta(msgspec.Struct):
    keypoint_id2name: dict[int, str] = {}


class _MmposeDemo(msgspec.Struct):
    instance_info: list[dict[str, Any]]  # Frames, or the people in one image.
    meta_info: _MmposeMeta = msgspec.field(default_factory=_MmposeMeta)

    @property
    def names(self) -> list[str] | None:
        named = self.meta_info.keypoint_id2name
        return [named.get(joint, "") for joint in range(len(named))] or None


class Pose(NamedTuple):
    frame: int
    values: Sequence[float | None]  # x, y and confidence for each joint in turn.
    identity: str | None
    hands: tuple[Sequence[float | None] | None, ...] = None, None  # OpenPose keeps them apart.


def _identity(stored: Any, first: int = 0) -> str | None:
    """Ids below `first` mean that the detector doesn't track people, or has lost this one."""
    while isinstance(stored, list):  # AlphaPose lists those of all the boxes that it merged.
        stored = stored[0] if stored else None
    with suppress(TypeError, ValueError, OverflowError):
        return str(float(stored)) if float(stored) >= first else None
    return stored if isinstance(stored, str) else None


def _gather(poses: list[Pose], last_frame: int, names: Sequence[str] | None = None) -> Detections:
    poses = [pose for pose in poses if pose.values]
    lengths = sorted({len(pose.values) for pose in poses}) or [3 * len(COCO)]
    if len(lengths) > 1 or lengths[0] % 3:
        counts = " or ".join(map(str, lengths[:3]))
        raise ValueError(f"its poses have {counts} numbers, and need three a joint throughout")
    keypoints = np.array([pose.values for pose in poses], float).reshape(-1, lengths[0] // 3, 3)
    if any(hands := [hand or () for pose in poses for hand in pose.hands]):
        unseen = [None] * (3 * len(HANDS) // 2)
        values = np.array([hand if len(hand) == len(unseen) else unseen for hand in hands], float)
        names = [*guess_names(keypoints), *HANDS]
        keypoints = np.hstack([keypoints, values.reshape(len(poses), -1, 3)])
    frames = [pose.frame for pose in poses]
    if not 0 <= min(frames, default=0) <= last_frame < 2**62:
        raise ValueError("it has no frames, or they don't count from 0")
    labels = [pose.identity for pose in poses if pose.identity is not None]
    is_tracked = len(set(labels)) > 1 and len(set(zip(frames, labels, strict=False))) == len(poses)
    identity = np.unique(labels, return_inverse=True)[1] if is_tracked else None
    points = select_points(keypoints, names)
    return Detections(np.array(frames, int), points, last_frame + 1, identity)


def _keys(stored: Any) -> set[str]:
    """A map's keys, or those of a list's first entry."""
    entry = stored[0] if stored and isinstance(stored, list) else stored
    return set(entry) if isinstance(entry, dict) else set()


def _mmpose_poses(frame: int, people: list[_MmposeInstance]) -> list[Pose]:
    poses: list[Pose] = []
    for person in people:
        if any(len(point) != 2 for point in person.keypoints):
            raise ValueError(
                "these are MMPose's 3D poses, with no places in the picture; give the file of its "
                "2D demo or inferencer, or give the video to vidlift run"
            )
        if len(person.keypoints) != len(person.keypoint_scores):
            raise ValueError(f"in frame {frame}, not every keypoint has a score")
        joints = zip(person.keypoints, person.keypoint_scores, strict=True)
        values = [value for point, score in joints for value in (*point, score)]
        poses.append(Pose(frame, values, _identity(person.track_id)))
    return poses


def _is_image(stored: Any) -> bool:
    """Whether it is what OpenPose or MMPose writes for one image."""
    if isinstance(stored, list):
        return "keypoint_scores" in _keys(stored)
    if "instance_info" in _keys(stored):
        return "instances" not in _keys(stored["instance_info"])
    return bool({"people", "bodies"} & _keys(stored))


def _image_poses(frame: int, stored: Any) -> tuple[list[Pose], list[str] | None]:
    """The poses in one image, and the joints' names if it gives them."""
    names = None
    if "instance_info" in _keys(stored):
        demo = msgspec.convert(stored, _MmposeDemo, strict=False)
        stored, names = demo.instance_info, demo.names
    if isinstance(stored, list):
        instances = msgspec.convert(stored, list[_MmposeInstance], strict=False)
        return _mmpose_poses(frame, instances), names
    image = msgspec.convert(stored, _OpenPoseFrame, strict=False)
    poses = []
    for person in image.people + image.bodies:
        values = person.pose_keypoints_2d or person.pose_keypoints or person.joints
        hands = person.hand_left_keypoints_2d, person.hand_right_keypoints_2d
        poses.append(Pose(frame, values, _identity(person.person_id), hands))
    return poses, None


def _read_images(images: Iterable[tuple[int, str, Any]]) -> Detections:
    """Each image is given as its frame, its name, and its contents or the file that holds them."""
    poses: list[Pose] = []
    others, names, last_frame, unknown = [], None, 0, None
    for frame, name, stored in images:
        last_frame = max(frame, last_frame)
        try:
            stored = parse_json(stored) if isinstance(stored, Path) else stored
            if _is_image(stored):
                found, names = _image_poses(frame, stored)
                poses += found
            else:
                others.append((frame, stored))
                unknown = unknown or (name if stored else None)
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"{name}: {error}" if name else str(error)) from error
    if not poses and (landmarks := read_landmark_frames(others)):
        return landmarks
    if unknown:
        raise ValueError(f"{unknown}: it is no frame of OpenPose's, MMPose's or MediaPipe's")
    return _gather(poses, last_frame, names)


def read_folder(series: Series) -> Detections:
    return _read_images((frame, path.name, path) for frame, path in series.items())


def holds_one_frame(path: Path) -> bool:
    """Whether it is one image's file, so that its folder is the input."""
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size < MAX_FRAME_BYTES:
            stored = parse_json(path)
            return _is_image(stored) or 0 < len(list(poses_in(stored))) <= MAX_FRAME_POSES
    return False


def _image_frames(names: list[str]) -> list[int]:
    numbers = list(map(last_number, names))
    if None in numbers:
        raise ValueError(f"the image_id {names[numbers.index(None)]} has no number")
    frames = np.array(numbers, int)
    if len(np.unique(frames)) < len(set(names)):
        raise ValueError("its images are of several videos; give each a file")
    steps = np.diff(np.unique(frames))
    if len(steps) > 1 and np.unique_counts(steps).counts.max() < len(steps) / 2:
        raise ValueError("its image ids don't count frames, so it is not of one video")
    return (frames - (frames.min() if frames.min() > MAX_FIRST_FRAME else 0)).tolist()


def _read_results(results: list[_CocoResult]) -> Detections:
    frames = _image_frames([str(result.image_id) for result in results])
    poses = [
        Pose(frame, result.keypoints, _identity(result.track_id) or _identity(result.idx, 1))
        for frame, result in zip(frames, results, strict=True)
    ]
    return _gather(poses, max(frames))


def _read_mmpose(stored: Any, first: int, names: list[str] | None) -> Detections:
    frames = msgspec.convert(stored, list[_MmposeFrame], strict=False)
    first = min([first, *(frame.frame_id for frame in frames)])
    poses = [pose for f in frames for pose in _mmpose_poses(f.frame_id - first, f.instances)]
    return _gather(poses, max(frame.frame_id for frame in frames) - first, names)


def read_json(path: Path) -> Detections:
    stored = parse_json(path)
    keys = _keys(stored)
    if isinstance(stored, dict) and {"people", "bodies"} & keys:
        raise NoInputError(f"{path}: it is one frame of OpenPose's; give its folder")
    if {"meta", "keypoints_2d"} <= keys:
        raise NoInputError(f"{path}: it is a vidlift result; give its keypoints.npz")
    if _is_image(stored):
        return _read_images([(0, "", stored)])
    if "instance_info" in keys:
        demo = msgspec.convert(stored, _MmposeDemo, strict=False)
        return _read_mmpose(demo.instance_info, 1, demo.names)  # The demos count from 1.
    if "instances" in keys:
        return _read_mmpose(stored, 0, None)
    if "image_id" in keys:
        return _read_results(msgspec.convert(stored, list[_CocoResult], strict=False))
    if isinstance(stored, dict) and stored and all(map(_is_image, stored.values())):
        # AlphaPose's --format open and cmu, by the images' names.
        frames = _image_frames(list(stored))
        return _read_images(zip(frames, stored, stored.values(), strict=True))
    if found := read_landmark_json(stored):
        return found
    raise NoInputError(f"{path}: it holds no AlphaPose, COCO or MMPose results, and no landmarks")
