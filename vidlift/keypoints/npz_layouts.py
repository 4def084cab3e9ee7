"""Arrays: vidlift's simplest input and its results, MediaPipe's, and VideoPose3D's two files."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from vidlift.core.camera import Camera
from vidlift.core.errors import InputError, NoInputError
from vidlift.core.inputs import Detections
from vidlift.core.skeleton import COCO, CROWN_REACH
from vidlift.keypoints.joints import finite, select_points
from vidlift.keypoints.mediapipe import is_landmark_shape, read_landmark_array
from vidlift.keypoints.skeletons import MEDIAPIPE
from vidlift.storage.archives import DAMAGE, MAX_UNPACKED_BYTES, open_archive, read_arrays
from vidlift.storage.inert_pickle import plain, read_objects
from vidlift.storage.reading import read_result
from vidlift.system.limits import check_poses

ARRAY_NAMES = "keypoints", "landmarks", "pose_landmarks", "pose", "poses", "arr_0"
MAX_ARRAY_CONFIDENCE = 3  # Heat maps go over 1. More than this is no confidence.


def _read_array(keypoints: np.ndarray) -> Detections:
    is_numbers = keypoints.dtype.kind in "fiu" and keypoints.size
    if is_numbers and is_landmark_shape(keypoints.shape):
        return read_landmark_array(keypoints)
    if keypoints.shape[1:] != (len(COCO), 3) or not is_numbers:
        raise ValueError(
            f"keypoints must be numbers of shape (frames, {len(COCO)}, 3), or MediaPipe's "
            f"(frames, {len(MEDIAPIPE)}, 4), "
            f"and they are {keypoints.dtype} of shape {keypoints.shape}"
        )
    keypoints = select_points(finite(keypoints), rescale=False)
    if (peak := keypoints[..., 2].max()) > MAX_ARRAY_CONFIDENCE:
        raise ValueError(f"confidence must be from 0 to 1, and it reaches {peak:g}")
    keypoints[..., 2] = keypoints[..., 2].clip(0, 1)
    frames = np.arange(len(keypoints))
    return Detections(frames, keypoints, len(frames), 0 * frames)


def read_npy(path: Path) -> Detections:
    if path.stat().st_size > MAX_UNPACKED_BYTES:
        raise InputError(f"{path}: it is over the limit of 4 GiB")
    with path.open("rb") as file:
        try:
            stored = np.lib.format.read_array(file)
        except DAMAGE as error:
            raise InputError(f"{path}: not an NPY file of a plain array, or damaged") from error
    if stored.ndim < 3 and not is_landmark_shape(stored.shape):
        raise NoInputError(f"{path}: an array of shape {stored.shape} holds no keypoints")
    return _read_array(stored)


def _read_simple(path: Path, keys: set[str]) -> Detections:
    name, stated = next((name for name in ARRAY_NAMES if name in keys), ARRAY_NAMES[0]), {}
    arrays = read_arrays(path, (name,), ("visibility",))
    keypoints, visibility = arrays[name], arrays.get("visibility", np.array(""))
    has_visibility = keypoints.ndim == 3 and visibility.shape == keypoints.shape[:2]
    if has_visibility and keypoints.shape[1] != len(COCO):
        keypoints = np.dstack([keypoints[..., :2], visibility])
    for key in ("fps", "width", "height"):
        with suppress(InputError, ValueError, TypeError):
            stated[key] = float(read_arrays(path, (key,))[key].item())
    return replace(_read_array(keypoints), stated=stated)


def _read_result(path: Path) -> Detections:
    scene = read_result(path)
    points = np.dstack([scene.points("keypoints_2d"), scene.points("confidence")])
    keypoints = select_points(points, scene.whole_skeleton.names, rescale=False)
    if "left_ear" not in scene.extra_names:
        thorax, crown = points[:, scene.skeleton.indices("thorax", "head")].swapaxes(0, 1)
        ears = np.c_[(thorax + (crown - thorax) / CROWN_REACH)[:, :2], crown[:, 2]]
        keypoints[:, COCO.pair("ear")] = ears[:, None]
    stated = {key: scene.meta[key] for key in ("fps", "width", "height")}
    if scene.meta["focal"] != Camera.of_picture(scene.meta["width"], scene.meta["height"]).focal_px:
        stated["focal"] = scene.meta["focal"]
    cuts = tuple(scene.cuts)
    times_s = scene.frame_times_s
    return Detections(scene.frame, keypoints, len(times_s), scene.person, stated, times_s, cuts)


def _size(metadata: Any) -> dict[str, float]:
    return {"width": float(metadata["w"]), "height": float(metadata["h"])}


def _read_detections(path: Path, stored: Any, metadata: Any) -> Detections:
    """Detectron's output: for each frame, (people, 4, joints) of x, y, a logit and a score."""
    people = [plain(plain(classes)[1]) for classes in stored]
    if not all(isinstance(poses, np.ndarray | list) for poses in people):
        raise TypeError
    frames = np.repeat(np.arange(len(people)), counts := [len(poses) for poses in people])
    check_poses(path, sum(counts))
    poses = [plain(pose) for frame in people for pose in frame]
    if not all(isinstance(pose, np.ndarray) and pose.shape == (4, len(COCO)) for pose in poses):
        raise TypeError
    keypoints = finite(np.reshape(poses, (-1, 4, len(COCO))).mT[..., [0, 1, 3]])
    # A score is a fraction of a heat map, so it has meaning only relative to the others.
    scores = keypoints[..., 2]
    typical = np.median(scores[scores > 0]) if (scores > 0).any() else 0
    keypoints[..., 2] = (2 * scores / typical).clip(0, 1) if typical else 1
    keypoints = select_points(keypoints, rescale=False)
    return Detections(frames, keypoints, len(people), stated=_size(metadata))


def _read_data_set(videos: Any, metadata: Any) -> Detections:
    """What VideoPose3D's script makes of Detectron's output: (frames, joints, 2) a video."""
    if len(videos) != 1:
        raise ValueError(f"it holds {len(videos)} videos; give Detectron's file for each")
    ((name, actions),) = videos.items()
    points_px = plain(actions["custom"][0])
    if not isinstance(points_px, np.ndarray) or points_px.shape[1:] != (len(COCO), 2):
        raise TypeError
    frames, size = np.arange(len(points_px)), _size(metadata["video_metadata"][name])
    keypoints = select_points(np.insert(points_px, 2, 1, -1))
    return Detections(frames, keypoints, len(frames), 0 * frames, size)


def read_any_npz(path: Path) -> Detections:
    def objects(key: str) -> Any:
        return read_objects(archive.open(f"{key}.npy"))

    with open_archive(path) as archive:
        keys = {name.removesuffix(".npy") for name in archive.namelist()}
        try:
            if {"keypoints", "metadata", "boxes"} <= keys:
                return _read_detections(path, objects("keypoints"), objects("metadata"))
            if {"positions_2d", "metadata"} <= keys:
                return _read_data_set(objects("positions_2d"), objects("metadata"))
        except (AttributeError, LookupError, OverflowError, TypeError) as error:
            raise InputError(f"{path}: it is not laid out as VideoPose3D's files are") from error
        except ValueError as error:  # `open_archive` would report it as damage.
            raise InputError(f"{path}: {error}") from error
    return _read_result(path) if {"meta", "keypoints_2d"} <= keys else _read_simple(path, keys)
