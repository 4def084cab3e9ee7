"""Human3.6M's and MPI-INF-3DHP's files, laid out as their public loaders expect, from any poses."""

import h5py
import numpy as np
from scipy.io import savemat

from vidlift.core.skeleton import H36M
from vidlift.training.datasets.human36m import ORIENTATIONS

# S9's cameras. The other subjects' stand within a quarter of a metre of them.
POSITIONS_M = [(2.04, 4.94, 1.48), (1.99, -5.12, 1.57), (-1.67, 5.21, 1.53), (-1.7, -3.83, 1.59)]
STATIC_JOINTS = [4, 5, 9, 10, 11, 16, 20, 21, 22, 23, 24, 28, 29, 30, 31]
MPII = "right_ankle right_knee right_hip left_hip left_knee left_ankle pelvis thorax nose head "
MPII += "right_wrist right_elbow right_shoulder left_shoulder left_elbow left_wrist"
COCO = "nose nose nose head head left_shoulder right_shoulder left_elbow right_elbow left_wrist "
COCO += "right_wrist left_hip right_hip left_knee right_knee left_ankle right_ankle"
# Under our names; "-" for those that we lack.
ALL_28 = "- - - spine pelvis thorax nose head - left_shoulder left_elbow left_wrist - - "
ALL_28 += "right_shoulder right_elbow right_wrist - left_hip left_knee left_ankle - - right_hip "
ALL_28 += "right_knee right_ankle - -"
RELEVANT = np.array([8, 6, 15, 16, 17, 10, 11, 12, 24, 25, 26, 19, 20, 21, 5, 4, 7]) - 1


def picked(points, names):
    return np.stack(
        [points[:, H36M.names.index(n)] if n != "-" else 0 * points[:, 0] for n in names.split()], 1
    )


def in_camera(world_m, subject, camera):
    w, *xyz = ORIENTATIONS[subject][camera]
    inverse, moved_m = -np.array(xyz), world_m - POSITIONS_M[camera]
    turned = np.cross(inverse, moved_m)
    return moved_m + 2 * (w * turned + np.cross(inverse, turned))


def projected(points_m, focal_px, *centre_px):
    return (points_m[..., :2] / points_m[..., 2:] * focal_px + centre_px).astype(np.float32)


def write_human36m(folder, world_m):
    """`world_m` has z up. The trials are cuts of it."""
    cuts = {"Walking": slice(40), "Walking 1": slice(20, 40), "Photo": slice(50, 60)}
    rng, poses, views = np.random.default_rng(0), {}, {}
    for subject in ORIENTATIONS:
        poses[subject], views[subject] = {}, {}
        for trial, cut in cuts.items():
            full_m = np.zeros((len(world_m[cut]), 32, 3), np.float32)
            full_m[:, np.delete(np.arange(32), STATIC_JOINTS)] = world_m[cut]
            poses[subject][trial] = full_m
            filmed_m = np.concatenate([world_m[cut], world_m[:2]])  # A video runs on.
            views[subject][trial] = [
                projected(in_camera(filmed_m, subject, camera), 1145, 500, 500)
                for camera in range(4)
            ]
    del poses["S11"]["Photo"]  # As its Directions is, whose video is damaged.
    np.savez_compressed(folder / "data_3d_h36m.npz", positions_3d=poses)
    h36m_sides = [[4, 5, 6, 11, 12, 13], [1, 2, 3, 14, 15, 16]]
    for name, change, sides in (
        ("gt", lambda px: px, [list(map(np.int64, side)) for side in h36m_sides]),
        ("cpn_ft_h36m_dbb", lambda px: px + rng.normal(0, 4, px.shape), h36m_sides),
        ("sh_ft_h36m", lambda px: picked(px, MPII), [[3, 4, 5, 13, 14, 15], [0, 1, 2, 10, 11, 12]]),
        (
            "detectron_pt_coco",
            lambda px: picked(px, COCO),
            [[*range(1, 17, 2)], [*range(2, 17, 2)]],
        ),
    ):
        changed = {
            subject: {trial: list(map(change, four)) for trial, four in trials.items()}
            for subject, trials in views.items()
        }
        path = folder / f"data_2d_h36m_{name}.npz"
        np.savez_compressed(path, positions_2d=changed, metadata={"keypoints_symmetry": sides})
    return folder


def _annotation(world_m, camera, lens=(1500, 1024, 1024)):
    points_m = in_camera(world_m, "S9", camera % 4)
    return picked(projected(points_m, *lens), ALL_28), picked(1000 * points_m, ALL_28)


def _test_sequences(world_m):
    for name, lens in (("TS1", (1500, 1024, 1024)), ("TS5", (1684, 960, 540))):
        points_px, joints_mm = (values[:, RELEVANT] for values in _annotation(world_m, 0, lens))
        yield name, points_px, joints_mm, np.arange(len(world_m)) % 3 > 0


def write_3dhp_download(folder, world_m):
    cells = np.empty((2, 14, 1), object)
    for camera in range(14):
        for cell, values in zip(cells, _annotation(world_m, camera), strict=True):
            cell[camera, 0] = values.reshape(len(values), -1)
    (folder / "S1" / "Seq1").mkdir(parents=True)
    savemat(folder / "S1" / "Seq1" / "annot.mat", {"annot2": cells[0], "univ_annot3": cells[1]})
    for name, points_px, joints_mm, valid in _test_sequences(world_m):
        (sequence := folder / "mpi_inf_3dhp_test_set" / name).mkdir(parents=True)
        with h5py.File(sequence / "annot_data.mat", "w", userblock_size=512) as file:
            file["annot2"], file["univ_annot3"] = points_px[:, None], joints_mm[:, None]
            file["valid_frame"] = valid[:, None].astype(float)
            file["activity_annotation"] = np.where(np.arange(len(valid)) < 15, 1.0, 6.0)[:, None]
    return folder


def write_3dhp_npz(folder, world_m):
    views = {}
    for camera in (0, 1, 2, 4, 5, 6, 7, 8):
        points_px, joints_mm = (values[:, RELEVANT] for values in _annotation(world_m, camera))
        views[str(camera)] = {"data_2d": points_px, "data_3d": joints_mm}
    np.savez_compressed(folder / "data_train_3dhp.npz", data={"S1 Seq1": [views, 25]})
    test = {
        name: {"data_2d": points_px, "data_3d": joints_mm, "valid": valid.astype(float)}
        for name, points_px, joints_mm, valid in _test_sequences(world_m)
    }
    np.savez_compressed(folder / "data_test_3dhp.npz", data=test)
    return folder
