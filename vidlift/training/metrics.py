"""The usual 3D pose metrics, for poses (..., joints, 3) in metres from the pelvis."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import nearest_rotation

PCK_THRESHOLD_M = 0.15
AUC_THRESHOLDS_M = np.linspace(0, PCK_THRESHOLD_M, 31)  # As MPI-INF-3DHP has them.


def align(poses_m: Floats, truth_m: Floats) -> Floats:
    """Each pose shifted, turned and scaled to fit its truth best. It is never mirrored."""
    centre_m = truth_m.mean(-2, keepdims=True)
    source_m, target_m = poses_m - poses_m.mean(-2, keepdims=True), truth_m - centre_m
    turned_m = source_m @ nearest_rotation(source_m.swapaxes(-1, -2) @ target_m)
    scale = (turned_m * target_m).sum((-1, -2)) / np.square(turned_m).sum((-1, -2)).clip(1e-12)
    return scale[..., None, None] * turned_m + centre_m


def pose_metrics(poses_m: Floats, truth_m: Floats) -> dict[str, float]:
    error_m = np.linalg.norm(poses_m - truth_m, axis=-1)
    aligned_error_m = np.linalg.norm(align(poses_m, truth_m) - truth_m, axis=-1)
    return {
        "mpjpe_mm": 1000 * float(error_m.mean()),
        "p_mpjpe_mm": 1000 * float(aligned_error_m.mean()),
        "pck_pct": 100 * float((error_m < PCK_THRESHOLD_M).mean()),
        "auc_pct": 100
        * float(np.mean([(error_m < limit_m).mean() for limit_m in AUC_THRESHOLDS_M])),
    }
