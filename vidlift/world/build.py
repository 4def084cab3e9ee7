"""Everybody in a shot, from the camera's frame to one world."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.bones import bone_lengths_m, stature_m, with_lengths
from vidlift.core.geometry import FLAT, transformed, unit
from vidlift.core.shot import Shot
from vidlift.core.timeline import interpolate, local_mean
from vidlift.core.track import Motion, Placed
from vidlift.lifting.uncertainty import widen_for_size
from vidlift.world.feet import weigh_footfalls
from vidlift.world.figure import Figure
from vidlift.world.floor import HEIGHT_DEVIATION, Stance, Support, find_floor
from vidlift.world.gravity import changing_up, find_level, level_axes, stand_upright
from vidlift.world.legs import reach_for
from vidlift.world.path import solve_path
from vidlift.world.slip import camera_places_m, gliding_m_s

LOWEST_JOINT_M = 0.02
RAISING_SPAN_S = 0.2
GLIDING_M_S, GLIDING_SHARE = 0.2, 0.25  # From this share of the time on, the result says so.

HeightSource = Literal["given", "floor", "assumed"]


@dataclass(frozen=True)
class Person:
    stretches: list[Placed]
    height_m: float
    height_source: HeightSource
    support: Support
    glides: bool


@dataclass(frozen=True)
class World:
    """Its origin is on the floor, under the most prominent person's first place."""

    people: dict[int, Person]
    up: Floats
    """On the camera's axes in the shot's first frame."""
    camera_m: Floats
    """Where the camera is in that frame."""


def _above_floor_m(lowest_m: Floats, times_s: Floats) -> Floats:
    """The smooth rise (rows,) that keeps a kneeling or lying body out of the floor."""
    sunk_m = (LOWEST_JOINT_M - lowest_m).clip(0)
    typical_m = local_mean(times_s, sunk_m[:, None], np.ones(len(sunk_m)), RAISING_SPAN_S, times_s)
    return np.maximum(sunk_m, typical_m[:, 0])


def _place(
    figure: Figure, stance: Stance, floor_m: float, camera_m: Floats, size_doubt: float
) -> tuple[Placed, Floats]:
    """The figure as seen from the places `camera_m`, and the speed of its ground in each row."""
    if stance.support != "raised":
        floor_m = stance.ground_m
    glide_m_s = gliding_m_s(figure, camera_m)
    figure = weigh_footfalls(figure, glide_m_s, camera_m)
    motion, times_s = figure.motion, figure.times_s
    path = solve_path(figure, floor_m, stance.ground_m, glide_m_s, camera_m)
    poses_m = reach_for(figure.poses_m, path.ankles_m - path.pelvis_m[:, None])
    world_m = poses_m + path.pelvis_m[:, None]
    world_m[..., 1] -= floor_m
    world_m[..., 1] += _above_floor_m(world_m[..., 1].min(1), times_s)[:, None]

    seen_m = path.pelvis_m - camera_m - path.shift_m[:, None] * (0, 1, 0)
    poses_m = (poses_m @ figure.turn).astype(np.float32)
    radius_m, raw_m, others_m = motion.uncertainty_m, motion.raw_m, motion.hypotheses_m
    scale = figure.scale
    if radius_m is not None:
        radius_m = widen_for_size(scale * radius_m, poses_m, size_doubt)
    if others_m is not None:
        others_m = poses_m[:, None] + scale * (others_m - motion.poses_m[:, None])
        others_m = with_lengths(others_m, bone_lengths_m(poses_m[:1], motion.confidence[:1]))
    changed = replace(
        motion,
        poses_m=poses_m,
        root_m=transformed(np.linalg.inv(figure.from_camera), seen_m).astype(np.float32),
        uncertainty_m=radius_m,
        raw_m=None if raw_m is None else scale * raw_m,
        hypotheses_m=others_m,
    )
    foot_down = (motion.footing.down > 0.5) & figure.feet_seen[:, None]
    placed = Placed(**vars(changed), world_m=world_m.astype(np.float32), foot_down=foot_down)
    return placed, np.linalg.norm(glide_m_s, axis=-1)


def _stature_m(figures: list[Figure]) -> float:
    return stature_m(np.concatenate([figure.poses_m for figure in figures]))


def _person(
    figures: list[Figure], stance: Stance, floor_m: float, cameras_m: list[Floats], known: bool
) -> Person:
    placed = [
        _place(figure, stance, floor_m, camera_m, 0 if known else HEIGHT_DEVIATION)
        for figure, camera_m in zip(figures, cameras_m, strict=True)
    ]
    glide_m_s = np.concatenate([speed_m_s for _, speed_m_s in placed])
    return Person(
        stretches=[stretch for stretch, _ in placed],
        height_m=_stature_m(figures),
        height_source="given" if known else "floor" if stance.sized_by_floor else "assumed",
        support=stance.support,
        glides=bool((glide_m_s > GLIDING_M_S).mean() > GLIDING_SHARE),
    )


def build_world(
    motions: dict[int, list[Motion]],
    prominence: dict[int, float],
    shot: Shot,
    heights_m: dict[int, float],
    times_s: Floats,
    *,
    mend_lean: bool,
) -> World:
    """`heights_m` has the heights that are known, and `times_s` the shot's own."""
    people = {person: [Figure.of(m, shot) for m in motions[person]] for person in motions}
    for person in heights_m.keys() & people.keys():
        scale = heights_m[person] / _stature_m(people[person])
        people[person] = [figure.scaled(scale) for figure in people[person]]

    up, up_doubt_rad, flattening = find_level(list(people.values()), shot)
    travelling = shot.movement == "travelling"
    ups = changing_up([*chain(*people.values())], times_s) if travelling else up[None]
    ups = np.broadcast_to(ups, (len(times_s), 3))

    def levelled(figure: Figure) -> Figure:
        figure = figure.rotated(level_axes(interpolate(times_s, ups, figure.times_s)))
        return (stand_upright(figure) if mend_lean else figure).sheared(flattening)

    people = {person: [*map(levelled, figures)] for person, figures in people.items()}
    floor_m, stances = find_floor(people, prominence, set(heights_m), up_doubt_rad)
    people = {p: [figure.scaled(stances[p].scale) for figure in people[p]] for p in people}
    way_m = camera_places_m([*chain(*people.values())] if travelling else [], times_s)
    main = people[max(people, key=prominence.__getitem__)][0]
    way_m -= (main.pelvis_m[0] + interpolate(times_s, way_m, main.times_s[:1])[0]) * FLAT

    settled = {}
    for person, figures in people.items():
        cameras_m = [interpolate(times_s, way_m, figure.times_s) for figure in figures]
        settled[person] = _person(figures, stances[person], floor_m, cameras_m, person in heights_m)
    first_up = unit(np.linalg.solve(shot.shot_from_camera[0], ups[0]))
    return World(settled, first_up, way_m[0] - (0, floor_m, 0))
