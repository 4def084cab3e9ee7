"""Choosing people or a part from a result, and joining ids that are one person."""

from dataclasses import replace
from typing import Any

import numpy as np

from vidlift.assembly.warnings import fresh_warnings
from vidlift.core.bones import bone_lengths_m, stature_m, with_lengths
from vidlift.core.errors import OptionError
from vidlift.core.scene import Scene
from vidlift.core.settings import Settings, parse_people

LONGEST_TOGETHER_S = 0.5
NOBODY = "no person was found"


def missing_id(scene: Scene, ids: set[int]) -> str | None:
    """Words for the first of the ids that the scene lacks."""
    there = scene.person_ids
    if not (unknown := sorted(ids - set(there))):
        return None
    if there and there == list(range(1, len(there) + 1)):
        return f"there is no person {unknown[0]}: the ids go from 1 to {len(there)}"
    return f"there is no person {unknown[0]}: the ids are {', '.join(map(str, there)) or 'none'}"


def _with_meta(scene: Scene, **changes: Any) -> Scene:
    """And with words only about the people that it holds."""
    meta, ids = scene.meta | changes, set(scene.person_ids)
    if "people" in meta:  # An early result lacks it.
        meta["people"] = [person for person in meta["people"] if person["id"] in ids]
    scene = replace(scene, meta=meta)
    return replace(scene, meta=scene.meta | {"warnings": fresh_warnings(scene)})


def select_people(scene: Scene, people: object) -> Scene:
    """Those that `--people` names, under the same ids."""
    chosen, there, warnings = parse_people(people), scene.person_ids, scene.meta["warnings"]
    ids = chosen if isinstance(chosen, set) else set(there if chosen == "all" else there[:1])
    if (note := missing_id(scene, ids) if there else NOBODY) and note not in warnings:
        warnings = [*warnings, note]
    if not ids.issuperset(there):
        scene = scene.rows(np.isin(scene.person, list(ids)))
    return _with_meta(scene, warnings=warnings)


def select_span(scene: Scene, start_s: float | None, end_s: float | None) -> Scene:
    """The part between `--start` and `--end`. Frames and times count as they did."""
    (asked_start_s, asked_end_s), own_s = Settings(start=start_s, end=end_s).span_s, scene.span_s
    ends_sooner = asked_end_s < scene.extent.seconds
    span_s = max(asked_start_s, own_s[0]), asked_end_s if ends_sooner else own_s[1]
    if span_s == own_s:
        return scene
    if not len(frames := scene.frames_within(span_s)):
        raise OptionError("the result has no frames between --start and --end")
    settings = scene.meta["settings"] | {"start": span_s[0] or None}
    settings |= {"end": span_s[1]} if ends_sooner else {}
    count = int(frames[-1] + 1)
    duration_s = float(np.r_[scene.frame_times_s, scene.extent.seconds][count])
    part = scene.rows(np.isin(scene.frame, frames))
    return _with_meta(part, settings=settings, frames=count, duration=duration_s)


def _in_body_of(other: Scene, model: Scene) -> dict[str, np.ndarray]:
    """The other's columns with the model's bones, standing where they stood."""
    lengths_m = bone_lengths_m(model.keypoints_3d, model.confidence)
    columns = other.columns | {"keypoints_3d": with_lengths(other.keypoints_3d, lengths_m)}
    scale = stature_m(model.keypoints_3d) / stature_m(other.keypoints_3d)
    for name in columns.keys() & {"root", "uncertainty", "keypoints_3d_raw"}:
        columns[name] = scale * columns[name]
    if other.hypotheses is not None:
        columns["hypotheses"] = with_lengths(other.hypotheses, lengths_m)
    if (before_m := other.keypoints_world) is not None:
        after_m = with_lengths(before_m, lengths_m) + before_m[:, :1]
        # The lowest joints stay put. The weights are soft, so that a step gives no jolt.
        weights = np.exp((before_m[..., 1:2].min(1, keepdims=True) - before_m[..., 1:2]) / 0.03)
        moved_m = (weights * (after_m - before_m)).sum(1) / weights.sum(1)
        columns["keypoints_world"] = after_m - moved_m[:, None]
    return columns


def join_people(scene: Scene, ids: set[int]) -> Scene:
    """One person in place of several, with the id and the body of the most prominent."""
    if note := missing_id(scene, ids):
        raise OptionError(f"--join: {note}")
    model, *others = map(scene.of_person, sorted(ids))
    kept_id, frames = min(ids), model.frame
    parts = [scene.rows(~np.isin(scene.person, list(ids))).columns, model.columns]
    for other in others:
        doubled = np.isin(other.frame, frames)
        if doubled.sum() > LONGEST_TOGETHER_S * scene.meta["fps"]:
            raise OptionError(
                f"--join: person {other.person[0]} is seen beside the others in "
                f"{doubled.sum()} frames, so they are not one person"
            )
        columns = _in_body_of(other, model) | {"person": np.full_like(other.person, kept_id)}
        parts.append({name: column[~doubled] for name, column in columns.items()})
        frames = np.union1d(frames, other.frame)
    joined = replace(scene, **{n: np.concatenate([part[n] for part in parts]) for n in parts[0]})  # type: ignore[arg-type]
    joined = joined.rows(np.lexsort([joined.frame, joined.person]))
    if "people" not in scene.meta:
        return _with_meta(joined)
    members = [person for person in scene.meta["people"] if person["id"] in ids]
    one = members[0] | {
        "shots": sorted({shot for person in members for shot in person["shots"]}),
        "path_doubt": next(filter(None, (person["path_doubt"] for person in members)), None),
    }
    described = [one, *(person for person in scene.meta["people"] if person["id"] not in ids)]
    return _with_meta(joined, people=sorted(described, key=lambda person: person["id"]))
