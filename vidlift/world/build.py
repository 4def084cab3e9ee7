"""Moves everybody in a shot from the camera's frame to one shared world."""

from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.bones import bone_lengths_m, stature_m, with_lengths
from vidlift.core.geometry import FLAT, transformed, unit
from vidlift.core.shot import Shot
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import interpolate, local_mean
from vidlift.core.track import Motion, WorldMotion
from vidlift.lifting.uncertainty import widen_for_size
from vidlift.world.feet import camera_path_m, gliding_m_s, reach_for, refine_contacts, steady_feet
from vidlift.world.floor import HeightSource, Placement, Support, find_floor
from vidlift.world.gravity import correct_lean, estimate_gravity, level_axes, up_over_time
from vidlift.world.path import solve_path
from vidlift.world.segment import Segment
from vidlift.world.tuning import FEET, FLOOR


@dataclass(frozen=True)
class Person:
    segments: list[WorldMotion]
    height_m: float
    height_source: HeightSource
    support: Support
    glides: bool


@dataclass(frozen=True)
class World:
    """Its origin is on the floor, where the most prominent person first appears."""

    people: dict[int, Person]
    up: Floats  # Against gravity, on the camera's axes in the shot's first frame.
    camera_m: Floats  # Where the camera is in that frame.


def _place(
    segment: Segment, placement: Placement, floor_m: float, camera_m: Floats, size_error: float
) -> tuple[WorldMotion, Floats]:
    """The segment in the world, and its feet's slip speed. `camera_m` is given for each row."""
    ground_m = placement.ground_m
    floor_m = floor_m if placement.support == "raised" else ground_m
    glide_m_s = gliding_m_s(segment, camera_m)
    segment = refine_contacts(segment, glide_m_s, camera_m)
    motion, times_s = segment.motion, segment.times_s
    pelvis_m, ankles_m, shift_m = solve_path(segment, floor_m, ground_m, glide_m_s, camera_m)
    poses_m = reach_for(segment.poses_m, ankles_m - pelvis_m[:, None])
    world_m = poses_m + pelvis_m[:, None] - (0, floor_m, 0)
    # A smooth rise keeps a kneeling or lying body out of the floor.
    clear_m = FLOOR.min_joint_height_m * (np.arange(world_m.shape[1]) < len(BODY))
    sunk_m = (clear_m - world_m[..., 1]).max(1, keepdims=True, initial=0)
    mean_m = local_mean(times_s, sunk_m, np.ones(len(sunk_m)), FLOOR.raise_span_s, times_s)
    world_m[..., 1] += np.maximum(sunk_m, mean_m)

    seen_m = pelvis_m - camera_m - shift_m
    poses_m = (poses_m @ segment.pose_rotation).astype(np.float32)
    radius_m, hypotheses_m, scale = motion.uncertainty_m, motion.hypotheses_m, segment.scale
    if radius_m is not None:
        radius_m = widen_for_size(scale * radius_m, poses_m, size_error)
    if hypotheses_m is not None:
        hypotheses_m = poses_m[:, None] + scale * (hypotheses_m - motion.poses_m[:, None])
        lengths_m = bone_lengths_m(poses_m[:1], motion.confidence[:1])
        hypotheses_m = with_lengths(hypotheses_m, lengths_m)
    changed = replace(
        motion,
        poses_m=poses_m,
        root_m=transformed(np.linalg.inv(segment.from_camera), seen_m).astype(np.float32),
        uncertainty_m=radius_m,
        raw_m=None if motion.raw_m is None else scale * motion.raw_m,
        hypotheses_m=hypotheses_m,
    )
    foot_down = (motion.contact.down > 0.5) & segment.feet_seen[:, None]
    placed = WorldMotion(**vars(changed), world_m=world_m.astype(np.float32), foot_down=foot_down)
    return placed, np.linalg.norm(glide_m_s, axis=-1)


def _stature_m(segments: list[Segment]) -> float:
    return stature_m(np.concatenate([segment.poses_m for segment in segments]))


def build_world(
    motions: dict[int, list[Motion]],
    prominence: dict[int, float],
    shot: Shot,
    heights_m: dict[int, float],
    times_s: Floats,
    *,
    corrects_lean: bool,
) -> World:
    """`heights_m` holds the heights that are known, and `times_s` the shot's frame times."""
    people = {p: [steady_feet(Segment.of(motion, shot)) for motion in motions[p]] for p in motions}
    for person in heights_m.keys() & people.keys():
        scale = heights_m[person] / _stature_m(people[person])
        people[person] = [segment.scaled(scale) for segment in people[person]]

    up, up_error_rad, floor_shear = estimate_gravity(list(people.values()), shot)
    travelling, ups = shot.movement == "travelling", np.broadcast_to(up, (len(times_s), 3))
    if travelling:
        ups = up_over_time([*chain(*people.values())], times_s)

    def levelled(segment: Segment) -> Segment:
        axes = level_axes(interpolate(times_s, ups, segment.times_s))
        segment = segment.rotated(axes, floor_shear)
        return correct_lean(segment) if corrects_lean else segment

    people = {person: [*map(levelled, segments)] for person, segments in people.items()}
    floor_m, placements = find_floor(people, prominence, set(heights_m), up_error_rad)
    people = {p: [segment.scaled(placements[p].scale) for segment in people[p]] for p in people}
    camera_m = camera_path_m([*chain(*people.values())] if travelling else [], times_s)
    main = people[max(people, key=prominence.__getitem__)][0]
    camera_m -= (main.pelvis_m[0] + interpolate(times_s, camera_m, main.times_s[:1])[0]) * FLAT

    def finished(person: int) -> Person:
        segments, placement, known = people[person], placements[person], person in heights_m
        size_error = 0 if known else FLOOR.adult_scale_std
        placed = [
            _place(s, placement, floor_m, interpolate(times_s, camera_m, s.times_s), size_error)
            for s in segments
        ]
        glide_m_s = np.concatenate([speed_m_s for _, speed_m_s in placed])
        return Person(
            segments=[motion for motion, _ in placed],
            height_m=_stature_m(segments),
            height_source="given" if known else placement.height_source,
            support=placement.support,
            glides=bool((glide_m_s > FEET.warning_m_s).mean() > FEET.warning_fraction),
        )

    first_up = unit(np.linalg.solve(shot.shot_from_camera[0], ups[0]))
    return World({p: finished(p) for p in people}, first_up, camera_m[0] - (0, floor_m, 0))
