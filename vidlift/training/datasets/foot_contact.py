"""When a captured foot is on the ground, judged from its ankle.

Labels are (..., 2 feet, 2): for the left and the right foot, whether it is down, and whether it
is also still. A foot that is landing, or rolling off its toes, is down but not still.
"""

import numpy as np
from scipy.ndimage import minimum_filter1d

from vidlift.core.arrays import Floats, Mask
from vidlift.training.datasets.body import MOCAP_BODY, PELVIS, to_points

ANKLES = MOCAP_BODY.pair("ankle")
DOWN_M_S, STILL_M_S, RESTING_M_S = 1.0, 0.2, 0.12
# Bones of the standard size don't quite match a subject's stride, so a runner's feet slip.
SLIP_SHARE = 0.12
DOWN_M, STILL_M = 0.11, 0.06  # Above the ankle's height on flat ground.
LONGEST_FLIGHT_S = 1.0


def label_trial(bones: Floats, fps: float) -> Mask:
    points_m = to_points(bones)
    padded_m = np.pad(points_m, [(1, 1), (0, 0), (0, 0)], "reflect", reflect_type="odd")
    step_m_s = fps * np.linalg.norm(np.diff(padded_m, axis=0), axis=-1)
    speed_m_s = (step_m_s[1:] + step_m_s[:-1]) / 2
    ankle_m_s = speed_m_s[:, ANKLES] - SLIP_SHARE * speed_m_s[:, [PELVIS]]

    heights_m = points_m[:, ANKLES, 1]
    lower_m = heights_m.min(1)
    # A foot at rest shows the ground's level even on stairs, and a jump's top is never that slow.
    resting = speed_m_s[:, ANKLES][np.arange(len(bones)), heights_m.argmin(1)] < RESTING_M_S
    nearby_m = minimum_filter1d(lower_m, round(LONGEST_FLIGHT_S * fps), mode="nearest")
    above_m = heights_m - np.where(resting, lower_m, nearby_m)[:, None]
    return (ankle_m_s[..., None] < (DOWN_M_S, STILL_M_S)) & (above_m[..., None] < (DOWN_M, STILL_M))


def label_postures(bones: Floats) -> Mask:
    """For generated postures, which rest on their lowest joint and never step."""
    return to_points(bones)[..., ANKLES, 1, None] < (DOWN_M, STILL_M)
