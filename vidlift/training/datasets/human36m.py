"""Human3.6M (Ionescu et al., 2014), in the files that VideoPose3D's scripts make of it."""

from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.errors import InputError
from vidlift.core.skeleton import H36M
from vidlift.lifting.remap import remap_as_published, remap_points
from vidlift.storage.inert_pickle import plain
from vidlift.training.datasets.corpus import Corpus, Take, read_pickled, understood

FPS = 50.0
POSES_NAME, POINTS_PREFIX = "data_3d_h36m.npz", "data_2d_h36m_"
PAPERS_KEYPOINTS, TRUE_KEYPOINTS = "cpn_ft_h36m_dbb", "gt"
TRAINING_SUBJECTS, TEST_SUBJECTS = ("S1", "S5", "S6", "S7", "S8"), ("S9", "S11")
MOVING_JOINTS = [0, 1, 2, 3, 6, 7, 8, 12, 13, 14, 15, 17, 18, 19, 25, 26, 27]  # Of its 32.
# A file's layout shows in which of its joints are on the left.
H36M_LEFT, COCO_LEFT, MPII_LEFT = [4, 5, 6, 11, 12, 13], [*range(1, 17, 2)], [3, 4, 5, 13, 14, 15]
FROM_MPII = [6, 2, 1, 0, 3, 4, 5, 6, 7, 8, 9, 13, 14, 15, 12, 11, 10]  # It has no spine.

# The files lack the data set's calibration. Each subject's four cameras, as quaternions (w, x, y,
# z) from the camera to the world. Poses count from the pelvis, so no positions are needed.
CAMERAS = [Camera(1000, height, focal) for height, focal in (
    (1002, 1144.4), (1000, 1148.6), (1000, 1149.0), (1002, 1145.1)
)]  # fmt: skip
_QUATERNIONS = """
 0.140706 -0.150070 -0.755241  0.622328    0.615719 -0.764836 -0.148338  0.117947
 0.146515 -0.146479  0.765302 -0.609418    0.583401 -0.785316  0.145488 -0.147496
 0.146738 -0.162371 -0.755189  0.617894    0.615976 -0.762679 -0.157282  0.118982
 0.142914 -0.129078  0.767838 -0.611014    0.592048 -0.781422  0.127475 -0.150364
 0.133790 -0.156924 -0.757109  0.619888    0.614720 -0.762881 -0.161748  0.118192
 0.152995 -0.135291  0.764610 -0.611278    0.591610 -0.780477  0.128323 -0.156159
 0.143524 -0.163134 -0.754833  0.618882    0.614167 -0.763826 -0.159665  0.117793
 0.145501 -0.128748  0.766052 -0.612714    0.591285 -0.782176  0.124455 -0.151965
 0.141106 -0.155899 -0.756192  0.619644    0.616960 -0.764767 -0.148464  0.111582
 0.147144 -0.133771  0.767013 -0.610037    0.592782 -0.782587  0.121478 -0.146320
 0.155406 -0.155482 -0.753210  0.619959    0.618784 -0.763474 -0.141322  0.119340
 0.133578 -0.136710  0.768945 -0.610074    0.587940 -0.782341  0.142761 -0.147949
 0.152325 -0.154423 -0.754756  0.619107    0.618945 -0.760092 -0.153006  0.125526
 0.149432 -0.156502  0.768123 -0.602630    0.589425 -0.781888  0.139912 -0.147154
"""  # Two lines for each subject.
_BY_SUBJECT = np.loadtxt(_QUATERNIONS.splitlines()).reshape(-1, 4, 4)
ORIENTATIONS = dict(zip(TRAINING_SUBJECTS + TEST_SUBJECTS, _BY_SUBJECT, strict=True))


def keypoint_names(folder: Path) -> list[str]:
    paths = sorted(folder.glob(f"{POINTS_PREFIX}*.npz"))
    return [path.stem.removeprefix(POINTS_PREFIX) for path in paths]


def choose_keypoints(folder: Path, name: str | None) -> str:
    """By default the papers' detections, or else the only ones that there are."""
    names = keypoint_names(folder)
    name = name or (names[0] if len(names) == 1 else PAPERS_KEYPOINTS)
    if name not in names:
        others = f"; --keypoints can be {', '.join(names)}" if names else ""
        raise InputError(f"{folder}: it has no {POINTS_PREFIX}{name}.npz{others}")
    return name


def _in_h36m_order(points_px: Floats, left: list[int], joints: str) -> Floats:
    if left == COCO_LEFT:
        certain = np.ones(points_px.shape[:-1])
        if joints == "h36m":
            return remap_as_published(points_px, certain)
        return remap_points(points_px, certain)[0]
    if left == MPII_LEFT:
        points_px = points_px[:, FROM_MPII]
        spine, thorax = H36M.indices("spine", "thorax")
        points_px[:, spine] = (points_px[:, spine] + points_px[:, thorax]) / 2
    elif left != H36M_LEFT:
        raise ValueError("its joints are not Human3.6M's, COCO's or MPII's")
    return points_px


def _read_poses(path: Path, subjects: tuple[str, ...]) -> dict[tuple[str, str], Floats]:
    with understood(path, "Human3.6M as VideoPose3D saves it"):
        by_subject: dict[str, Any] = read_pickled(path, "positions_3d")
        if missing := [subject for subject in subjects if not by_subject.get(subject)]:
            raise ValueError(f"it lacks the subject {missing[0]}")
        return {
            (subject, trial): poses[:, MOVING_JOINTS] if poses.shape[1] != len(H36M) else poses
            for subject in subjects
            for trial, stored in sorted(by_subject[subject].items())
            for poses in [plain(stored)]
        }


def load_human36m(folder: Path, keypoints: str | None, joints: str, *, held_out: bool) -> Corpus:
    path = folder / f"{POINTS_PREFIX}{choose_keypoints(folder, keypoints)}.npz"
    trials = _read_poses(folder / POSES_NAME, TEST_SUBJECTS if held_out else TRAINING_SUBJECTS)
    takes = []
    with understood(path, "2D joints as VideoPose3D saves them"):
        points = read_pickled(path, "positions_2d")
        left = sorted(plain(read_pickled(path, "metadata")["keypoints_symmetry"][0]))
        for (subject, trial), world_m in trials.items():
            if len(views := plain(points.get(subject, {}).get(trial, []))) != len(CAMERAS):
                raise ValueError(f"it lacks the four views of {subject}, {trial}")
            turns = Rotation.from_quat(ORIENTATIONS[subject], scalar_first=True).as_matrix()
            for view, turn, camera in zip(views, turns, CAMERAS, strict=True):
                # Some videos run a few frames longer than their capture.
                points_px = _in_h36m_order(plain(view)[: len(world_m), :, :2], left, joints)
                takes.append(Take.recorded(points_px, world_m @ turn, trial.split()[0], camera))
    return Corpus(takes, FPS, averages_actions=True)
