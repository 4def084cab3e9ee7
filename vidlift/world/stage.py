"""The world stage: the people of each shot, lifted and placed in that shot's world."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.quality import QUALITIES
from vidlift.core.settings import Settings
from vidlift.core.shot import Shot
from vidlift.core.track import Track
from vidlift.lifting.loading import Lifters
from vidlift.lifting.motion import lift_people
from vidlift.tracking.prominence import prominence
from vidlift.world.build import World, build_world
from vidlift.world.roll import camera_roll_rad


def _world(
    people: dict[int, Track], times_s: Floats, shot: Shot, lifters: Lifters, settings: Settings
) -> World:
    def at_roll(roll_rad: float) -> World:
        return build_world(
            lift_people(people, times_s, shot, lifters, QUALITIES[settings.quality], roll_rad),
            {person: prominence(track, times_s) for person, track in people.items()},
            shot,
            {1: settings.height} if settings.height else {},
            times_s[shot.searched],
            corrects_lean=not lifters.for_contact,
        )

    world = at_roll(0)
    # The lifter is best with an upright camera, so rotated video is lifted a second time.
    roll_rad = camera_roll_rad(world)
    return at_roll(roll_rad) if roll_rad else world


def build_worlds(
    people: dict[int, Track],
    times_s: Floats,
    shots: list[Shot],
    lifters: Lifters,
    settings: Settings,
) -> list[World | None]:
    """None for an empty shot. Everybody is used, so that `--people` changes nobody's motion."""
    by_shot: list[dict[int, Track]] = [{} for _ in shots]
    ends = np.array([shot.searched[-1] for shot in shots])
    for person, track in people.items():
        by_shot[np.searchsorted(ends, track.frame[0])][person] = track
    return [
        _world(present, times_s, shot, lifters, settings) if present else None
        for present, shot in zip(by_shot, shots, strict=True)
    ]
