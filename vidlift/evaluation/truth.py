"""Scoring a result against a file of true 3D joints."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from vidlift.core.arrays import Ints
from vidlift.core.errors import InputError
from vidlift.core.skeleton import BODY
from vidlift.evaluation import metrics
from vidlift.storage.archives import read_arrays

MATCH_RADIUS = 0.25  # Of the true body's extent in the picture.
NEAREST_M = 0.3
RESULT_KEYS = ("frame", "person", "keypoints_2d", "keypoints_3d")
OPTIONAL_KEYS = ("uncertainty", "root", "keypoints_world", "extra_3d", "extra_names")
Arrays = dict[str, np.ndarray]


def _foot_errors(result: Arrays, rows: Ints, truth: Arrays, frames: Ints) -> dict[str, float]:
    """Empty unless both have the knees, ankles, heels and toes."""
    with suppress(LookupError, ValueError):
        points_m = np.hstack([result["keypoints_3d"][rows], result["extra_3d"][rows]])
        true_m = np.hstack([truth["joints"][frames], truth["feet"][frames]])
        true_m = metrics.foot_points(true_m, [*truth["joint_names"], *truth["feet_names"]])
        if (known := np.isfinite(true_m).all((1, 2, 3))).any():
            points_m = metrics.foot_points(points_m, [*BODY.names, *result["extra_names"]])
            return metrics.foot_errors_deg(points_m[known], true_m[known])
    return {}


def score_result(result_path: Path, truth_path: Path) -> dict[str, float]:
    """Score, in each frame with truth, the person nearest to it in the picture."""
    result = read_arrays(result_path, RESULT_KEYS, OPTIONAL_KEYS)
    truth = read_arrays(
        truth_path, ("joints", "joint_names"), ("pixels", "up", "feet", "feet_names")
    )
    names, true_m = np.atleast_1d(truth["joint_names"]).tolist(), truth["joints"]
    if unknown := [str(name) for name in names if name not in BODY.names]:
        raise InputError(f"{truth_path}: vidlift has no joint named {', '.join(unknown)}")
    if not {"left_hip", "right_hip"} <= set(names):
        raise InputError(
            f"{truth_path}: it needs both hips, since errors are measured from between them"
        )
    if true_m.shape[1:] != (len(names), 3) or true_m.dtype.kind != "f":
        raise InputError(f"{truth_path}: joints must be metres, of shape (frames, {len(names)}, 3)")
    if "pixels" in truth and truth["pixels"].shape != (len(true_m), len(names), 2):
        raise InputError(f"{truth_path}: pixels must be of shape ({len(true_m)}, {len(names)}, 2)")
    if "up" in truth and (truth["up"].shape != (3,) or truth["up"].dtype.kind not in "fi"):
        raise InputError(f"{truth_path}: up must be three numbers")
    joints, hips = BODY.indices(*names), [names.index("left_hip"), names.index("right_hip")]

    known = np.flatnonzero(np.isfinite(true_m).all((1, 2)))
    rows = np.flatnonzero(np.isin(result["frame"], known))
    if "pixels" in truth:
        true_px = truth["pixels"][result["frame"][rows]]
        offsets_px = result["keypoints_2d"][rows][:, joints] - true_px
        distance_px = np.linalg.norm(offsets_px, axis=-1).mean(1)
        near = distance_px < MATCH_RADIUS * np.ptp(true_px, axis=1).max(1)
        rows = rows[near][np.argsort(distance_px[near])]
    else:
        rows = rows[result["person"][rows] == result["person"].min(initial=np.iinfo(int).max)]
    frames, first = np.unique(result["frame"][rows], return_index=True)
    if not len(frames):
        raise InputError(f"{result_path}: nobody in it matches the truth in {truth_path}")

    feet = _foot_errors(result, rows[first], truth, frames)
    rows, true_root_m = rows[first], true_m[frames][:, hips].mean(1)
    poses_m = result["keypoints_3d"][rows][:, joints].astype(float)
    poses_m -= poses_m[:, hips].mean(1, keepdims=True)
    true_m = true_m[frames] - true_root_m[:, None]
    radius_m = result["uncertainty"][rows][:, joints] if "uncertainty" in result else None
    figures = metrics.pose_metrics(poses_m, true_m, names, radius_m)
    error_m = poses_m - true_m
    error_m -= error_m.mean(1, keepdims=True)
    figures["centred_mm"] = 1000 * float(np.linalg.norm(error_m, axis=-1).mean())
    figures |= metrics.knee_extremes_deg(poses_m, true_m, names)
    figures["identities"] = len(set(result["person"][rows]))
    figures |= metrics.bone_wobble_pct(poses_m, names)
    if "pixels" in truth:
        error_px = result["keypoints_2d"][rows][:, joints] - truth["pixels"][frames]
        figures["error_2d_px"] = float(np.linalg.norm(error_px, axis=-1).mean())
    if "root" in result and true_root_m[:, 2].min() > NEAREST_M:  # Else it is from the pelvis.
        figures["path_mm"] = metrics.path_error_mm(result["root"][rows], true_root_m)
    if "keypoints_world" in result and "up" in truth and np.isfinite(truth["up"]).all():
        world_m = result["keypoints_world"][rows][:, joints]
        figures["up_deg"] = metrics.up_error_deg(world_m, poses_m, truth["up"])
    return {"frames": len(frames), "coverage": len(frames) / len(known)} | figures | feet
