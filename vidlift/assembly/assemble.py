"""Every shot's world to one result, with a record of all that decided it."""

from importlib.metadata import version
from pathlib import Path
from typing import Any, cast

import numpy as np

from vidlift.core.inputs import VideoInfo
from vidlift.core.meta import FORMAT_VERSION, Meta, PersonMeta, ShotMeta
from vidlift.core.scene import COLUMNS, EXTRA_KEYS, JOINTS, Scene, split_points
from vidlift.core.settings import Settings
from vidlift.core.shot import Shot
from vidlift.core.track import SEEN_CONFIDENCE, WorldMotion
from vidlift.detection.loading import Detectors
from vidlift.keypoints.file import KeypointFile
from vidlift.lifting.lifter import Lifter
from vidlift.lifting.loading import Lifters
from vidlift.lifting.uncertainty import widen_for_other_detector
from vidlift.system.files import full_name, printable
from vidlift.video.reader import Video
from vidlift.world.build import Person, World
from vidlift.world.roll import roll_warning


def provenance_of(
    source: Video | KeypointFile, settings: Settings, detectors: Detectors, lifters: Lifters
) -> dict[str, Any]:
    """All that decides a result. It names no folder, since results get shared."""
    models = lifters.checksums
    options = settings.as_recorded()
    if lifters.file.given_frames:
        options |= {"lifter_frames": lifters.file.given_frames}
    if isinstance(source, Video):
        models |= detectors.checksums
        options |= {"quality": settings.quality}
        options |= {"fps": float(settings.fps)} if settings.fps else {}
    else:
        video_info = source.video_info
        options |= {"fps": video_info.fps, "size": [video_info.width_px, video_info.height_px]}
    return {
        "vidlift_version": version("vidlift"),
        "source": printable(full_name(source.path)),
        "source_sha256": source.sha256,
        "models": {
            role: {"name": printable(Path(name).name), "sha256": sha256}
            for role, (name, sha256) in models.items()
        },
        "settings": options,
    }


UNITS_AND_AXES = {
    "time": "seconds from the first frame",
    "keypoints_2d": "pixels as a player shows them; x right, y down, from the top left",
    "keypoints_3d": "metres from the pelvis; x right, y down, z forward",
    "root": "metres from the camera; x right, y down, z forward",
    "keypoints_world": "metres; x right, y up from the floor, z towards the camera",
    "uncertainty": "metres: the radius that holds the true joint 68% of the time",
}


def _describe_shot(shot: Shot, world: World | None) -> ShotMeta:
    facts: ShotMeta = {
        "first_frame": int(shot.searched[0]),
        "last_frame": int(shot.searched[-1]),
        "camera": shot.movement,
        "focal": shot.camera.focal_px,
        "focal_source": shot.camera.focal_source,
    }
    if world:
        measured = any(person.support != "assumed" for person in world.people.values())
        facts["floor"] = "measured" if measured else "assumed"
        facts["up"] = world.up.astype(float).round(4).tolist()
        facts["camera_position"] = world.camera_m.astype(float).round(4).tolist()
    return facts


def _describe_person(person_id: int, index: int, shot: Shot, person: Person) -> PersonMeta:
    travels = shot.movement == "travelling"
    return {
        "id": person_id,
        "shots": [index],
        "height": round(person.height_m, 3),
        "height_source": person.height_source,
        "stands_on": person.support,
        "path_doubt": "camera travels" if travels else "feet glide" if person.glides else None,
    }


def _columns(person_id: int, index: int, shot: Shot, motion: WorldMotion) -> dict[str, Any]:
    """The rows of one segment of motion, under the names of `Scene`'s fields."""
    # An unseen joint is put where its 3D position projects into the picture.
    inferred_px = shot.project(motion.poses_m + motion.root_m[:, None], motion.times_s)
    seen = motion.visibility[..., None] >= SEEN_CONFIDENCE
    return {
        "frame": motion.frame,
        "person": np.full(len(motion.frame), person_id),
        "time": motion.times_s,
        **split_points("keypoints_2d", np.where(seen, motion.keypoints_px, inferred_px)),
        **split_points("confidence", motion.visibility),
        **split_points("keypoints_3d", motion.poses_m),
        "root": motion.root_m,
        **split_points("keypoints_world", motion.world_m),
        "foot_down": motion.foot_down,
        "shot": np.full(len(motion.frame), index),
        "zoom": shot.zoom_at(motion.times_s),
        **split_points("uncertainty", motion.uncertainty_m),
        "keypoints_3d_raw": None if motion.raw_m is None else motion.raw_m[:, :JOINTS],
        "hypotheses": None if motion.hypotheses_m is None else motion.hypotheses_m[:, :, :JOINTS],
    }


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
    parts = [
        _columns(person_id, index, shots[index], motion)
        for person_id, index, person in people
        for motion in person.segments
    ]
    config = lifter.config
    is_given = dict.fromkeys(EXTRA_KEYS.values(), config.extra_points > 0) | {
        "zoom": any(shot.zooms.max() > 1 for shot in shots),
        "uncertainty": config.uncertainty,
        "extra_uncertainty": config.uncertainty and config.extra_points > 0,
        "keypoints_3d_raw": lifter.keeps_raw,
        "hypotheses": lifter.keeps_hypotheses,
    }
    columns: dict[str, Any] = {}
    for key, column in COLUMNS.items():
        if is_given.get(key, True):
            empty = column.empty(config.hypotheses if key == "hypotheses" else config.extra_points)
            columns[key] = np.concatenate([empty, *(p[key] for p in parts)], dtype=column.dtype)
    extra_units = {extra: f"as {key}" for key, extra in EXTRA_KEYS.items() if extra in columns}
    if config.uncertainty and "detector" not in provenance.get("models", ["detector"]):
        whole_m = np.hstack([columns[key] for key in columns if key.endswith("uncertainty")])
        columns |= split_points("uncertainty", widen_for_other_detector(whole_m))
    camera = shots[people[0][1] if people else 0].camera
    about_roll = filter(None, (roll_warning(world) for world in worlds if world))
    warnings = [*video_info.warnings, *dict.fromkeys(about_roll)]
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
        "units_and_axes": UNITS_AND_AXES | extra_units,
        "warnings": [warning.text for warning in warnings],
        "warning_codes": [warning.code for warning in warnings],
    }
    return Scene(**columns, meta=cast(Meta, meta))
