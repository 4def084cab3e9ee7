"""MPI-INF-3DHP (Mehta et al., 2017): as downloaded, or in the NPZ files that PoseFormerV2 reads."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from scipy.io import loadmat

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.errors import InputError, OptionError
from vidlift.core.skeleton import H36M
from vidlift.storage.inert_pickle import plain
from vidlift.training.datasets.corpus import Corpus, Take, read_pickled, understood

FPS = 25.0  # Some sequences have 50, but the papers take frames as they come.
TRAINING_NPZ, TEST_NPZ = "data_train_3dhp.npz", "data_test_3dhp.npz"
TRAINING_MATS = ("S?/Seq?/annot.mat", "*/S?/Seq?/annot.mat")
TEST_MATS = ("TS?/annot_data.mat", "*/TS?/annot_data.mat", "*/*/TS?/annot_data.mat")
CHEST_HIGH_CAMERAS = 0, 1, 2, 4, 5, 6, 7, 8
TESTED_JOINTS = [7, 5, 14, 15, 16, 9, 10, 11, 23, 24, 25, 18, 19, 20, 4, 3, 6]  # Of its 28.
TO_H36M = [14, 8, 9, 10, 11, 12, 13, 15, 1, 16, 0, 5, 6, 7, 2, 3, 4]  # Its mid-head is our nose.
PCK_JOINTS = [i for i, name in enumerate(H36M.names) if name not in ("pelvis", "spine", "nose")]
STUDIO, OUTDOORS = Camera(2048, 2048, 1500), Camera(1920, 1080, 1684)
ACTIVITIES = ["", "Standing/Walking", "Exercising", "Sitting", "Reaching/Crouching"]
ACTIVITIES += ["On The Floor", "Sports", "Miscellaneous"]
LAYOUT = "MPI-INF-3DHP's annotation"


def _open_hdf5(path: Path) -> Any:
    try:
        import h5py
    except ImportError as error:
        raise OptionError(f"{path} needs vidlift's train extra: pip install '.[train]'") from error
    return h5py.File(path)


def _found(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return sorted(path for pattern in patterns for path in folder.glob(pattern))


def is_3dhp(folder: Path) -> bool:
    return bool(_found(folder, (TRAINING_NPZ, TEST_NPZ, *TRAINING_MATS, *TEST_MATS)))


def _take(name: str, points_px: Floats, joints_mm: Floats, actions: np.ndarray | str) -> Take:
    camera = OUTDOORS if name in ("TS5", "TS6") else STUDIO
    return Take.recorded(points_px[:, TO_H36M], joints_mm[:, TO_H36M] / 1000, actions, camera)


def _training_takes(folder: Path) -> Iterator[Take]:
    if (path := folder / TRAINING_NPZ).exists():
        with understood(path, LAYOUT):
            for name, (views, _) in sorted(read_pickled(path, "data").items()):
                for view in views.values():
                    yield _take(name, plain(view["data_2d"]), plain(view["data_3d"]), name)
        return
    for path in _found(folder, TRAINING_MATS):
        with understood(path, LAYOUT):
            saved = loadmat(path, variable_names=("annot2", "univ_annot3"))
            for camera in CHEST_HIGH_CAMERAS:
                points_px, joints_mm = (
                    saved[key][camera, 0].reshape(-1, 28, axes)[:, TESTED_JOINTS]
                    for key, axes in (("annot2", 2), ("univ_annot3", 3))
                )
                yield _take("", points_px, joints_mm, path.parent.name)


def _test_takes(folder: Path) -> Iterator[Take]:
    """Only the download names the activities, so the NPZ is scored by sequence."""
    if paths := _found(folder, TEST_MATS):
        for path in paths:
            with understood(path, LAYOUT), _open_hdf5(path) as saved:
                valid, activity = (
                    np.ravel(saved[key]).astype(int)
                    for key in ("valid_frame", "activity_annotation")
                )
                points_px, joints_mm = saved["annot2"][:, 0], saved["univ_annot3"][:, 0]
                actions = np.take(ACTIVITIES, activity * valid)
                yield _take(path.parent.name, points_px, joints_mm, actions)
    elif (path := folder / TEST_NPZ).exists():
        with understood(path, LAYOUT):
            for name, saved in sorted(read_pickled(path, "data").items()):
                actions = np.where(plain(saved["valid"]), name, "")
                yield _take(name, plain(saved["data_2d"]), plain(saved["data_3d"]), actions)


def load_3dhp(folder: Path, *, held_out: bool) -> Corpus:
    if not (takes := list((_test_takes if held_out else _training_takes)(folder))):
        names = (TEST_NPZ, TEST_MATS[0]) if held_out else (TRAINING_NPZ, TRAINING_MATS[0])
        raise InputError(f"{folder}: it has neither {' nor '.join(names)}")
    return Corpus(takes, FPS, pck_joints=PCK_JOINTS)
