"""A made-up result with feet, hands and ears, for the tests of drawings."""

from dataclasses import replace

import numpy as np

from tests.support.figures import posed, scene_of
from vidlift.core.bones import FOOT_M
from vidlift.core.scene import split_points
from vidlift.core.skeleton import BODY, WHOLE_BODY


def standing(unseen=(), **offsets_m):
    """Somebody who faces right, in mid-stride. `offsets_m` are from the extra points' parents."""
    offsets_m = FOOT_M | {"hand": (0, -0.09, 0), "ear": (0, -0.1, 0)} | offsets_m
    body_m = posed(2, left_hip_flexion=20, right_hip_flexion=-20, left_shoulder_flexion=60)
    extra = slice(len(BODY), None)
    bones_m = np.array([offsets_m[part] for part in WHOLE_BODY.parts[extra]])
    world_m = np.hstack([body_m, body_m[:, WHOLE_BODY.parents[extra]] + bones_m])
    world_m = np.float32(world_m[..., ::-1] * (1, 1, -1))
    confidence = np.float32([[name not in unseen for name in WHOLE_BODY.names]] * 2)
    return replace(
        scene_of(body_m),
        **split_points("keypoints_world", world_m),
        **split_points("keypoints_3d", (world_m - world_m[:, :1]) * (1, -1, -1)),
        **split_points("keypoints_2d", (640, 700) + world_m[..., :2] * (350, -350)),
        **split_points("confidence", confidence),
        uncertainty=None,
        foot_down=np.zeros((2, 2), bool),
    )
