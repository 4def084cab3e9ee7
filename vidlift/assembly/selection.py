"""Choosing or joining a result's people, or choosing a part. Their warnings are then renewed."""

from dataclasses import replace
from itertools import chain, repeat

import numpy as np

from vidlift.core.bones import bone_lengths_m, stature_m, with_lengths
from vidlift.core.errors import OptionError
from vidlift.core.meta import Meta, ResultWarning, WarningCode
from vidlift.core.scene import JOINTS, PELVIS, Scene, split_points
from vidlift.core.settings import Settings, parse_people
from vidlift.core.track import SEEN_CONFIDENCE

MAX_OVERLAP_S = 0.5  # Two ids that are in view together for longer are two people.
FOOT_SOFTNESS_M = 0.03  # Joints this near the lowest share its weight, so that a step is smooth.
MAX_NAMED = 12
TEMPLATES: dict[WarningCode, str] = {
    "legs_unseen": "the legs of {} are mostly out of view, so they are guessed",
    "no_ground_contact": (
        "no foot of {} is seen on the ground, so their height above the floor is assumed"
    ),
    "camera_travels": "the camera itself travels, so the path of {} can't be trusted",
    "feet_glide": (
        "the planted feet of {} keep moving, so their path can't be trusted, unless that is a "
        "treadmill or they glide: the camera may move, or --focal may be needed"
    ),
}


def missing_id(scene: Scene, ids: set[int]) -> str | None:
    """A message about the first of the ids that the scene lacks, if it lacks any."""
    there = scene.person_ids
    if not (unknown := sorted(ids - set(there))):
        return None
    if there and there == list(range(1, len(there) + 1)):
        return f"there is no person {unknown[0]}: the ids go from 1 to {len(there)}"
    return f"there is no person {unknown[0]}: the ids are {', '.join(map(str, there)) or 'none'}"


def _with_meta(scene: Scene, meta: Meta, *added: ResultWarning) -> Scene:
    """The scene with that `meta`, which then describes and warns of only its own people."""
    ankles = scene.skeleton.pair("ankle")
    legs = {i: np.median(scene.of_person(i).confidence[:, ankles].max(1)) for i in scene.person_ids}
    people = [person for person in meta["people"] if person["id"] in legs]
    concerned = {
        "legs_unseen": [id_ for id_, confidence in legs.items() if confidence < SEEN_CONFIDENCE],
        "no_ground_contact": [one["id"] for one in people if one["stands_on"] == "assumed"],
        "camera_travels": [one["id"] for one in people if one["path_doubt"] == "camera travels"],
        "feet_glide": [one["id"] for one in people if one["path_doubt"] == "feet glide"],
    }
    # A script may have appended warnings of its own, without codes.
    stored = zip(chain(meta["warning_codes"], repeat("other")), meta["warnings"], strict=False)
    warnings = [(code, text) for code, text in stored if code not in TEMPLATES]
    warnings += [warning for warning in added if warning not in warnings]
    for code, template in TEMPLATES.items():
        if ids := concerned[code]:
            more = f" and {len(ids) - MAX_NAMED} more" if len(ids) > MAX_NAMED else ""
            named = f"person {', '.join(map(str, ids[:MAX_NAMED]))}{more}"
            warnings.append((code, template.format(named)))
    codes, texts = [code for code, _ in warnings], [text for _, text in warnings]
    meta = meta | {"people": people, "warnings": texts, "warning_codes": codes}
    return replace(scene, meta=meta)


def select_people(scene: Scene, people: object) -> Scene:
    """Those that `--people` names, under the same ids."""
    chosen, there = parse_people(people), scene.person_ids
    if not there:
        return _with_meta(scene, scene.meta, ResultWarning("no_person", "no person was found"))
    ids = chosen if isinstance(chosen, set) else set(there if chosen == "all" else there[:1])
    added = [ResultWarning("unknown_person", text)] if (text := missing_id(scene, ids)) else []
    selected = scene if ids.issuperset(there) else scene.rows(np.isin(scene.person, list(ids)))
    return _with_meta(selected, scene.meta, *added)


def select_span(scene: Scene, start_s: float | None, end_s: float | None) -> Scene:
    """The part between `--start` and `--end`. Frames and times count as they did."""
    (asked_start_s, asked_end_s), own_s = Settings(start=start_s, end=end_s).span_s, scene.span_s
    ends_sooner = asked_end_s < scene.extent.seconds
    span_s = max(asked_start_s, own_s[0]), asked_end_s if ends_sooner else own_s[1]
    if span_s == own_s:
        return scene
    if not len(frames := scene.frames_within(span_s)):
        raise OptionError("the result has no frames between --start and --end")
    settings = scene.meta["settings"] | {"start": float(span_s[0]) or None}
    if ends_sooner:
        settings["end"] = float(span_s[1])
    count = int(frames[-1] + 1)
    duration_s = float(np.r_[scene.frame_times_s, scene.extent.seconds][count])
    part = scene.rows(np.isin(scene.frame, frames))
    meta = part.meta | {"settings": settings, "frames": count, "duration": duration_s}
    return _with_meta(part, meta)


def _in_body_of(other: Scene, model: Scene) -> dict[str, np.ndarray]:
    """The other's columns with the model's bones, standing where they stood."""
    lengths_m = bone_lengths_m(model.points("keypoints_3d"), model.points("confidence"))
    poses_m = with_lengths(other.points("keypoints_3d"), lengths_m)
    columns = other.columns | split_points("keypoints_3d", poses_m)
    scale = stature_m(model.keypoints_3d) / stature_m(other.keypoints_3d)
    for name in columns.keys() & {"root", "uncertainty", "extra_uncertainty", "keypoints_3d_raw"}:
        columns[name] = scale * columns[name]
    if other.hypotheses is not None:
        columns["hypotheses"] = with_lengths(other.hypotheses, lengths_m[:JOINTS])
    if other.keypoints_world is not None:
        before_m = other.points("keypoints_world")
        after_m = with_lengths(before_m, lengths_m) + before_m[:, [PELVIS]]
        heights_m = before_m[..., 1:2]  # The lowest points stay where they were.
        weights = np.exp((heights_m.min(1, keepdims=True) - heights_m) / FOOT_SOFTNESS_M)
        moved_m = (weights * (after_m - before_m)).sum(1) / weights.sum(1)
        columns |= split_points("keypoints_world", after_m - moved_m[:, None])
    return columns


def join_people(scene: Scene, ids: set[int]) -> Scene:
    """One person in place of several, with the id and the body of the most prominent."""
    if message := missing_id(scene, ids):
        raise OptionError(f"--join: {message}")
    model, *others = map(scene.of_person, sorted(ids))
    kept_id, frames = min(ids), model.frame
    parts = [scene.rows(~np.isin(scene.person, list(ids))).columns, model.columns]
    for other in others:
        doubled = np.isin(other.frame, frames)
        if doubled.sum() > MAX_OVERLAP_S * scene.meta["fps"]:
            raise OptionError(
                f"--join: person {other.person[0]} is seen beside the others in "
                f"{doubled.sum()} frames, so they are not one person"
            )
        columns = _in_body_of(other, model) | {"person": np.full_like(other.person, kept_id)}
        parts.append({name: column[~doubled] for name, column in columns.items()})
        frames = np.union1d(frames, other.frame)
    joined = replace(scene, **{n: np.concatenate([part[n] for part in parts]) for n in parts[0]})  # type: ignore[arg-type]
    joined = joined.rows(np.lexsort([joined.frame, joined.person]))
    people = [person.copy() for person in scene.meta["people"]]
    members = [person for person in people if person["id"] in ids]
    for person in members:  # Only the kept id still has rows, so the others are then dropped.
        person["shots"] = sorted({shot for member in members for shot in member["shots"]})
        person["path_doubt"] = next((m["path_doubt"] for m in members if m["path_doubt"]), None)
    return _with_meta(joined, scene.meta | {"people": people})
