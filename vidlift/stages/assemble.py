"""Everybody's motions to one result."""

from typing import Any

import numpy as np

from vidlift.core.camera import Camera
from vidlift.core.motion import SEEN_CONFIDENCE, Footage, Motion
from vidlift.core.scene import FORMAT_VERSION, Scene
from vidlift.core.skeleton import H36M
from vidlift.stages.lift import Lifter

UNITS_AND_AXES = {
    "time": "seconds from the first frame",
    "keypoints_2d": "pixels as a player shows them; x right, y down, from the top left",
    "keypoints_3d": "metres from the pelvis; x right, y down, z forward",
    "root": "metres from the camera; x right, y down, z forward",
    "uncertainty": "metres: the radius that holds the true joint 68% of the time",
}


def _unseen_legs(motions: dict[int, list[Motion]]) -> list[str]:
    legless = []
    for person, stretches in motions.items():
        confidence = np.concatenate([motion.confidence for motion in stretches])
        if np.median(confidence[:, H36M.pair("ankle")].max(1)) < SEEN_CONFIDENCE:
            legless.append(str(person))
    whose = f"person {', '.join(legless)}"
    return [f"the legs of {whose} are mostly out of view, so they are guessed"] if legless else []


def assemble(
    motions: dict[int, list[Motion]],
    footage: Footage,
    camera: Camera,
    lifter: Lifter,
    warnings: list[str],
    provenance: dict[str, Any],
) -> Scene:
    every = [motion for stretches in motions.values() for motion in stretches]
    ids = [person for person, stretches in motions.items() for _ in stretches]

    def joined(field: str, dtype: type, *shape: int) -> np.ndarray:
        parts = [getattr(motion, field) for motion in every]
        return np.concatenate([np.empty((0, *shape), dtype), *parts], dtype=dtype)

    def if_given(given: bool, field: str, *shape: int) -> np.ndarray | None:
        return joined(field, np.float32, *shape) if given else None

    frame, config = joined("frame", np.int64), lifter.config
    meta = {
        "format_version": FORMAT_VERSION,
        **provenance,
        "width": camera.width_px,
        "height": camera.height_px,
        "fps": footage.fps,
        "frames": len(footage.times_s),
        "duration": float(footage.times_s[-1] + 1 / footage.fps),
        "focal": camera.focal_px,
        "units_and_axes": UNITS_AND_AXES,
        "warnings": [*footage.warnings, *warnings, *_unseen_legs(motions)],
    }
    return Scene(
        frame=frame,
        person=np.repeat(np.array(ids, np.int64), [len(motion.frame) for motion in every]),
        time=footage.times_s[frame],
        keypoints_2d=joined("keypoints_px", np.float32, len(H36M), 2),
        confidence=joined("confidence", np.float32, len(H36M)),
        keypoints_3d=joined("poses_m", np.float32, len(H36M), 3),
        root=joined("root_m", np.float32, 3),
        meta=meta,
        uncertainty=if_given(config.uncertainty, "uncertainty_m", len(H36M)),
        keypoints_3d_raw=if_given(lifter.keeps_raw, "raw_m", len(H36M), 3),
        hypotheses=if_given(
            lifter.keeps_hypotheses, "hypotheses_m", config.hypotheses, len(H36M), 3
        ),
    )
