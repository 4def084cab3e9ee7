"""When a captured foot is on the ground.

Labels are (..., 2 feet, 2): for the left and the right foot, whether its heel or toe is down, and
whether its ankle is also still. A foot that is landing, or rolling off its toes, is only down.
"""

import numpy as np
from scipy.ndimage import minimum_filter1d

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import axes_from, rotation_about, transformed, unit
from vidlift.training.datasets import body
from vidlift.training.datasets.body import HEELS, MOCAP_BODY, OUTWARD, PELVIS, TOES

ANKLES = MOCAP_BODY.pair("ankle")
DOWN_M_S, STILL_M_S, RESTING_M_S = 0.7, 0.2, 0.12
# Bones of the standard size don't quite match a subject's stride, so a runner's feet slip.
SLIP_FRACTION = 0.12
DOWN_M, STILL_M = 0.05, 0.06  # Above the sole's and the ankle's height on flat ground.
MAX_FLIGHT_S = 1.0
MIN_FLAT_FRAMES = 10
TOE_OUT_RAD, MAX_TOE_ERROR_RAD = np.radians([8, 15])  # The first is usual for adults.


def _heights_m(heights_m: Floats, speeds_m_s: Floats, fps: float) -> Floats:
    """Of points (frames, points) above the ground, whose level may change."""
    lowest_m = heights_m.min(1)
    # A foot at rest shows the ground's level even on stairs, and a jump's top is never that slow.
    resting = speeds_m_s[np.arange(len(heights_m)), heights_m.argmin(1)] < RESTING_M_S
    nearby_m = minimum_filter1d(lowest_m, round(MAX_FLIGHT_S * fps), mode="nearest")
    return heights_m - np.where(resting, lowest_m, nearby_m)[:, None]


def label_trial(bones: Floats, fps: float) -> Mask:
    points_m = body.to_points(bones)
    padded_m = np.pad(points_m, [(1, 1), (0, 0), (0, 0)], "reflect", reflect_type="odd")
    step_m_s = fps * np.linalg.norm(np.diff(padded_m, axis=0), axis=-1)
    speed_m_s = (step_m_s[1:] + step_m_s[:-1]) / 2
    slip_m_s = speed_m_s - SLIP_FRACTION * speed_m_s[:, [PELVIS]]

    def rests(points: list[int], max_m_s: float, max_m: float) -> Mask:
        above_m = _heights_m(points_m[:, points, 1], speed_m_s[:, points], fps)
        return (slip_m_s[:, points] < max_m_s) & (above_m < max_m)

    still = rests(ANKLES, STILL_M_S, STILL_M)
    down = rests(HEELS + TOES, DOWN_M_S, DOWN_M).reshape(-1, 2, 2).any(1)
    return np.stack([down | still, still], axis=-1)


def label_postures(bones: Floats) -> Mask:
    """For generated postures, which rest on their lowest point and never step."""
    heights_m = body.to_points(bones)[..., 1]
    down = np.minimum(heights_m[..., HEELS], heights_m[..., TOES]) < 2 * DOWN_M
    return np.stack([down, down & (heights_m[..., ANKLES] < 2 * STILL_M)], axis=-1)


def level_feet(trials: list[Floats], fps: float) -> None:
    """Rotate one subject's feet, in place, so that they are flat when they stand on them.

    Markers and rigs put a foot's own axes up to 20 degrees apart. CMU's also point too far out.
    """
    joined = np.concatenate(trials)
    still = np.concatenate([label_trial(bones, fps)[..., 1] for bones in trials])
    standing = still & (unit(joined[:, ANKLES])[..., 1] < -0.94)
    if standing.sum(0).min() < MIN_FLAT_FRAMES:
        return
    # The world's up and the pelvis's forward, on each foot's own axes.
    axes = body.feet_axes(joined)
    up, ahead = (
        np.array([np.median(values[standing[:, side], side], axis=0) for side in (0, 1)])
        for values in (axes[..., 1], transformed(axes, body.pelvis_axes(joined)[:, 2:]))
    )
    out_rad = np.arctan2(-ahead[:, 0], ahead[:, 2]) * OUTWARD[:, 0]
    excess_rad = (0.7 * (out_rad - TOE_OUT_RAD)).clip(-MAX_TOE_ERROR_RAD, MAX_TOE_ERROR_RAD)
    level = axes_from(np.cross(up, (0, 0, 1)), up)
    correction = rotation_about(1, excess_rad * OUTWARD[:, 0]) @ level
    for bones in trials:
        body.set_feet(bones, correction @ body.feet_axes(bones))
