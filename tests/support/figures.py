"""Results whose motion is known, because it was built from joint angles."""

from collections import ChainMap
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.spatial.transform import Rotation

import vidlift
from tests.support.helpers import ROOT
from vidlift.core.scene import split_points
from vidlift.core.skeleton import BODY, COCO, WHOLE_BODY

FOOT_ANGLES = "foot_progression", "ankle_dorsiflexion", "foot_roll"


def posed(count=1, heading=0, path_m=(0, 0, 0), skeleton=BODY, foot_size=1, **degrees):
    """(count, points, 3). With all angles at 0, somebody stands with hanging arms, facing +z."""

    def rotation(axes, *angles):
        columns = [np.broadcast_to(angle, count) for angle in angles]
        return Rotation.from_euler(axes, np.column_stack(columns), degrees=True)

    def angle(name):
        return np.asarray(degrees.pop(name, 0))

    pelvis = rotation("YXZ", heading, angle("trunk_flexion"), angle("trunk_side_bend"))
    chest = pelvis * rotation("Y", angle("trunk_rotation"))
    at = {"pelvis": np.zeros((count, 3)) + (0, 0.92, 0) + path_m}
    at["spine"], at["thorax"] = (at["pelvis"] + pelvis.apply((0, y, 0)) for y in (0.3, 0.5))
    head = chest * rotation("YXZ", angle("head_turn"), angle("head_nod"), angle("head_tilt"))
    at["nose"], at["head"] = (at["thorax"] + head.apply(p) for p in ((0, 0.18, 0.11), (0, 0.28, 0)))
    for side, out in (("left", 1), ("right", -1)):
        for trunk, start, (ball, hinge, end), (across_m, upper_m, lower_m), bend in (
            (pelvis, "pelvis", ("hip", "knee", "ankle"), (0.09, 0.42, 0.42), 1),
            (chest, "thorax", ("shoulder", "elbow", "wrist"), (0.18, 0.29, 0.25), -1),
        ):
            ways = (angle(f"{side}_{ball}_{way}") for way in ("flexion", "abduction", "twist"))
            upper = trunk * rotation("XZY", *map(np.multiply, ways, (-1, out, out)))
            lower = upper * rotation("X", bend * angle(f"{side}_{hinge}_flexion"))
            at[f"{side}_{ball}"] = at[start] + trunk.apply((out * across_m, 0, 0))
            at[f"{side}_{hinge}"] = at[f"{side}_{ball}"] + upper.apply((0, -upper_m, 0))
            at[f"{side}_{end}"] = at[f"{side}_{hinge}"] + lower.apply((0, -lower_m, 0))
            if end == "ankle":
                toe_out, lift, roll = (angle(f"{side}_{way}") for way in FOOT_ANGLES)
                foot = lower * rotation("YXZ", out * toe_out, -lift, roll)
                for part, place_m in (("heel", (0, -0.06, -0.05)), ("toe", (0, -0.06, 0.13))):
                    at[f"{side}_{part}"] = at[f"{side}_ankle"] + foot_size * foot.apply(place_m)
            else:
                hand = lower * rotation("Z", -out * angle(f"{side}_wrist_flexion"))
                at[f"{side}_hand"] = at[f"{side}_wrist"] + hand.apply((0, -0.085, 0))
        at[f"{side}_ear"] = at["thorax"] + head.apply((out * 0.075, 0.19, 0))
    assert not degrees, f"no such angles: {degrees}"
    return np.stack([at[name] for name in skeleton.names], axis=1)


def whole(*arguments, **options):
    """As `posed`, with the extra points."""
    return posed(*arguments, skeleton=WHOLE_BODY, **options)


def filmed(world_m):
    """COCO keypoints (count, 17, 3), as a 1280x720 camera sees those poses from 4 m along +z."""
    at = dict(zip(BODY.names, world_m.swapaxes(0, 1), strict=True))
    left = (at["left_shoulder"] - at["right_shoulder"]) / 0.36
    for side, out in (("left", left), ("right", -left)):
        at[f"{side}_ear"] = at["thorax"] + (at["head"] - at["thorax"]) / 1.4 + 0.07 * out
        at[f"{side}_eye"] = at["nose"] + 0.03 * out + (0, 0.03, 0)
    seen_m = (np.stack([at[name] for name in COCO.names], axis=1) - (0, 1.1, 4)) * (1, -1, -1)
    points_px = 1024 * seen_m[..., :2] / seen_m[..., 2:] + (640, 360)
    return np.dstack([points_px, np.full(seen_m.shape[:2], 0.95)])


def marching(times_s, skeleton=BODY):
    """Along +x, with the left arm held up."""
    swing = np.sin(2 * np.pi * times_s)
    return posed(
        len(times_s),
        heading=90,
        path_m=times_s[:, None] * (1, 0, 0),
        skeleton=skeleton,
        left_hip_flexion=15 + 15 * swing,
        left_knee_flexion=30 + 25 * swing,
        left_shoulder_abduction=150,
        right_elbow_flexion=40 - 20 * swing,
    )


@cache
def _template():
    return vidlift.load(ROOT / "tests" / "released" / "result-1-world.npz")


def scene_of(world_m, times_s=None, fps=30, present=slice(None), **meta):
    """A result of one person, in the `present` ones of those frames."""
    count, template = len(world_m), _template()
    times_s = np.arange(count) / fps if times_s is None else times_s
    meta = {"fps": float(fps), "frames": count, "duration": float(times_s[-1] + 1 / fps)} | meta
    meta["settings"] = template.meta["settings"] | {"end": None}
    columns = {"keypoints_world": world_m, "confidence": np.ones(world_m.shape[:2])}
    if world_m.shape[1] > len(BODY):
        poses_m = (world_m - world_m[:, :1]) * (1, -1, -1)
        columns |= {"keypoints_3d": poses_m, "keypoints_2d": 256 * poses_m[..., :2] + (640, 360)}
        columns["uncertainty"] = np.linalg.norm(poses_m, axis=-1) / 10
    stored = (split_points(key, values.astype(np.float32)) for key, values in columns.items())
    return replace(
        template.rows(np.zeros(count, int)),
        frame=np.arange(count),
        time=np.asarray(times_s, float),
        meta=template.meta | meta,
        **ChainMap(*stored),
    ).rows(present)


def exported(scene, folder, formats, **options):
    """The result's folder."""
    return vidlift.export(scene, out=folder, formats=formats, **options)[0].parent
