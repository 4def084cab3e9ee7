"""Every shot's world to one result."""

from typing import Any

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.scene import FORMAT_VERSION, Scene
from vidlift.core.shot import Shot
from vidlift.core.skeleton import BODY
from vidlift.core.track import SEEN_CONFIDENCE, Placed
from vidlift.core.video_info import VideoInfo
from vidlift.lifting.lifter import Lifter
from vidlift.world.build import Person, World
from vidlift.world.roll import roll_note

UNITS_AND_AXES = {
    "time": "seconds from the first frame",
    "keypoints_2d": "pixels as a player shows them; x right, y down, from the top left",
    "keypoints_3d": "metres from the pelvis; x right, y down, z forward",
    "root": "metres from the camera; x right, y down, z forward",
    "keypoints_world": "metres; x right, y up from the floor, z towards the camera",
    "uncertainty": "metres: the radius that holds the true joint 68% of the time",
}


def _rounded(values: Floats) -> list[float]:
    return np.round(values.astype(float), 4).tolist()


def _describe_shot(shot: Shot, world: World | None) -> dict[str, Any]:
    facts = {
        "first_frame": int(shot.searched[0]),
        "last_frame": int(shot.searched[-1]),
        "camera": shot.movement,
        "focal": shot.camera.focal_px,
        "focal_source": shot.camera.focal_source,
    }
    if world is None:
        return facts
    measured = any(person.support != "assumed" for person in world.people.values())
    return facts | {
        "floor": "measured" if measured else "assumed",
        "up": _rounded(world.up),
        "camera_position": _rounded(world.camera_m),
    }


def _describe_person(person_id: int, index: int, shot: Shot, person: Person) -> dict[str, Any]:
    doubt = "camera travels" if shot.movement == "travelling" else None
    return {
        "id": person_id,
        "shots": [index],
        "height": round(person.height_m, 3),
        "height_source": person.height_source,
        "stands_on": person.support,
        "path_doubt": doubt or ("feet glide" if person.glides else None),
    }


def _keypoints_px(motion: Placed, shot: Shot) -> Floats:
    """An unseen joint is put where its 3D position shows in the picture."""
    inferred_px = shot.project(motion.poses_m + motion.root_m[:, None], motion.times_s)
    seen = motion.visibility[..., None] >= SEEN_CONFIDENCE
    return np.where(seen, motion.keypoints_px, inferred_px)


def assemble(
    worlds: list[World | None],
    shots: list[Shot],
    video_info: VideoInfo,
    lifter: Lifter,
    provenance: dict[str, Any],
) -> Scene:
    """The scene of everybody. Its warnings are only those about the file and the picture."""
    people = sorted(
        (person_id, index, person)
        for index, world in enumerate(worlds)
        for person_id, person in (world.people.items() if world else ())
    )
    every = [(id_, index, motion) for id_, index, person in people for motion in person.stretches]
    counts = [len(motion.frame) for *_, motion in every]

    def joined(parts: list[np.ndarray], *shape: int, dtype: type = np.float32) -> np.ndarray:
        return np.concatenate([np.empty((0, *shape), dtype), *parts], dtype=dtype)

    def column(field: str, *shape: int, dtype: type = np.float32) -> np.ndarray:
        return joined([getattr(motion, field) for *_, motion in every], *shape, dtype=dtype)

    frame, config, joints = column("frame", dtype=np.int64), lifter.config, len(BODY)
    camera = shots[people[0][1] if people else 0].camera
    roll_notes = (roll_note(world) for world in worlds if world)
    meta = {
        "format_version": FORMAT_VERSION,
        **provenance,
        "width": camera.width_px,
        "height": camera.height_px,
        "fps": video_info.fps,
        "frames": len(video_info.times_s),
        "duration": float(video_info.times_s[-1] + 1 / video_info.fps),
        "focal": camera.focal_px,
        "focal_source": camera.focal_source,
        "shots": list(map(_describe_shot, shots, worlds)),
        "people": [_describe_person(id_, i, shots[i], person) for id_, i, person in people],
        "units_and_axes": UNITS_AND_AXES,
        "warnings": [
            text for _, text in (*video_info.warnings, *dict.fromkeys(filter(None, roll_notes)))
        ],
    }
    zooms = [shots[index].zoom_at(motion.times_s) for _, index, motion in every]
    hypotheses_shape = config.hypotheses, joints, 3
    return Scene(
        frame=frame,
        person=np.repeat(np.array([id_ for id_, *_ in every], np.int64), counts),
        time=video_info.times_s[frame],
        keypoints_2d=joined([_keypoints_px(m, shots[index]) for _, index, m in every], joints, 2),
        confidence=column("visibility", joints),
        keypoints_3d=column("poses_m", joints, 3),
        root=column("root_m", 3),
        meta=meta,
        keypoints_world=column("world_m", joints, 3),
        foot_down=column("foot_down", 2, dtype=bool),
        shot=np.repeat(np.array([index for _, index, _ in every], np.int64), counts),
        zoom=joined(zooms) if any(shot.zooms.max() > 1 for shot in shots) else None,
        uncertainty=column("uncertainty_m", joints) if config.uncertainty else None,
        keypoints_3d_raw=column("raw_m", joints, 3) if lifter.keeps_raw else None,
        hypotheses=column("hypotheses_m", *hypotheses_shape) if lifter.keeps_hypotheses else None,
    )
