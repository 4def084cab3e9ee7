"""The usual 3D pose metrics, for poses (..., joints, 3) in metres from the pelvis."""

from collections.abc import Sequence

import numpy as np

from vidlift.analysis.angles import flexion_rad
from vidlift.core.arrays import Floats
from vidlift.core.geometry import nearest_rotation, unit
from vidlift.core.skeleton import SIDE_SIGNS, WHOLE_BODY

PCK_THRESHOLD_M = 0.15
AUC_THRESHOLDS_M = np.linspace(0, PCK_THRESHOLD_M, 31)  # As MPI-INF-3DHP has them.
EXTREME_PERCENTILES = 97, 3
LOWER_LEG = "knee", "ankle", "heel", "toe"
HINGES = [
    [f"{side}_{part}" for part in limb]
    for side in ("left", "right")
    for limb in (("hip", "knee", "ankle"), ("shoulder", "elbow", "wrist"))
]


def align(poses_m: Floats, truth_m: Floats) -> Floats:
    """Each pose shifted, rotated and scaled to fit its truth best. It is never mirrored."""
    centre_m = truth_m.mean(-2, keepdims=True)
    source_m, target_m = poses_m - poses_m.mean(-2, keepdims=True), truth_m - centre_m
    rotated_m = source_m @ nearest_rotation(source_m.swapaxes(-1, -2) @ target_m)
    scale = (rotated_m * target_m).sum((-1, -2)) / np.square(rotated_m).sum((-1, -2)).clip(1e-12)
    return scale[..., None, None] * rotated_m + centre_m


def _limbs_m(poses_m: Floats, names: Sequence[str]) -> Floats:
    """(..., limbs, 2 bones, 3) for each limb whose three joints are among `names`."""
    hinges = [list(map(names.index, hinge)) for hinge in HINGES if set(hinge) <= set(names)]
    return np.diff(poses_m[..., np.array(hinges, int).reshape(-1, 3), :], axis=-2)


def hinge_angles_deg(poses_m: Floats, names: Sequence[str]) -> Floats:
    """(..., hinges): the bend of each knee and elbow."""
    limbs_m = _limbs_m(poses_m, names)
    return np.degrees(flexion_rad(limbs_m[..., 0, :], limbs_m[..., 1, :]))


def knee_extremes_deg(poses_m: Floats, truth_m: Floats, names: Sequence[str]) -> dict[str, float]:
    """The error of each knee's most bent and straightest, over frames. A mean would hide both."""
    legs = [name for name in names if name.endswith(("hip", "knee", "ankle"))]
    ours_deg, true_deg = (
        hinge_angles_deg(m[:, [*map(names.index, legs)]], legs) for m in (poses_m, truth_m)
    )
    if not ours_deg.size:
        return {}
    extremes_deg = np.percentile([ours_deg, true_deg], EXTREME_PERCENTILES, axis=1)
    bent_deg, straight_deg = np.abs(extremes_deg[:, 0] - extremes_deg[:, 1]).mean(1).tolist()
    return {"knee_peak_deg": bent_deg, "knee_straight_deg": straight_deg}


def foot_points(poses_m: Floats, names: Sequence[str] = WHOLE_BODY.names) -> Floats:
    """(frames, 2, 4, 3): the knee, ankle, heel and toe of each side."""
    joints = [[names.index(f"{side}_{part}") for part in LOWER_LEG] for side in SIDE_SIGNS]
    return poses_m[:, joints]


def foot_errors_deg(points_m: Floats, true_m: Floats) -> dict[str, float]:
    """Of `foot_points`: in the sole's direction, and in its angle to the shin."""
    shins_m, soles_m = np.moveaxis(np.diff([points_m, true_m], axis=-2)[..., ::2, :], -2, 0)
    return {
        "foot_deg": float(np.degrees(flexion_rad(*soles_m)).mean()),
        "ankle_deg": float(np.degrees(abs(np.subtract(*flexion_rad(shins_m, soles_m)))).mean()),
    }


def pck_and_auc(poses_m: Floats, truth_m: Floats) -> dict[str, float]:
    error_m = np.linalg.norm(poses_m - truth_m, axis=-1)
    fractions = [float((error_m < limit_m).mean()) for limit_m in AUC_THRESHOLDS_M]
    return {"pck_pct": 100 * fractions[-1], "auc_pct": 100 * sum(fractions) / len(fractions)}


def pose_metrics(
    poses_m: Floats, truth_m: Floats, names: Sequence[str] = (), radius_m: Floats | None = None
) -> dict[str, float]:
    """With the joints' names it scores the hinges too, and with their radii the uncertainty."""
    error_m = np.linalg.norm(poses_m - truth_m, axis=-1)
    aligned_error_m = np.linalg.norm(align(poses_m, truth_m) - truth_m, axis=-1)
    figures = {
        "mpjpe_mm": 1000 * float(error_m.mean()),
        "p_mpjpe_mm": 1000 * float(aligned_error_m.mean()),
        **pck_and_auc(poses_m, truth_m),
    }
    hinge_error_deg = hinge_angles_deg(poses_m, names) - hinge_angles_deg(truth_m, names)
    if hinge_error_deg.size:
        figures["hinge_deg"] = float(np.abs(hinge_error_deg).mean())
    if radius_m is not None:
        movable = [name != "pelvis" for name in names]
        error_m, radius_m = error_m[..., movable].ravel(), radius_m[..., movable].ravel()
        figures["inside_uncertainty"] = float((error_m <= radius_m).mean())
        if np.ptp(error_m) and np.ptp(radius_m):
            figures["uncertainty_corr"] = float(np.corrcoef(error_m, radius_m)[0, 1])
    return figures


def bone_wobble_pct(poses_m: Floats, names: Sequence[str]) -> dict[str, float]:
    """The limb bones' deviation over the frames, as a fraction of their length; empty if none."""
    lengths_m = np.linalg.norm(_limbs_m(poses_m, names), axis=-1)
    fractions = lengths_m.std(0) / lengths_m.mean(0)
    return {"bone_wobble_pct": 100 * float(fractions.mean())} if fractions.size else {}


def path_error_mm(root_m: Floats, true_m: Floats) -> float:
    """Of paths (frames, 3) from the camera, at the best scale and with their means together."""
    error_m = root_m * (root_m * true_m).sum() / np.square(root_m).sum() - true_m
    return 1000 * float(np.linalg.norm(error_m - error_m.mean(0), axis=-1).mean())


def up_error_deg(world_m: Floats, poses_m: Floats, true_up: Floats) -> float:
    """From the same poses in the world and on the camera's axes, where `true_up` is given."""
    world_m, poses_m = (m - m.mean(1, keepdims=True) for m in (world_m, poses_m))
    up = nearest_rotation(world_m.swapaxes(1, 2) @ poses_m)[:, 1].mean(0)
    return float(np.degrees(np.arccos(np.clip(unit(up) @ unit(true_up), -1, 1))))
