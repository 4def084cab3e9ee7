"""The world stage: the people of each shot, lifted and placed in that shot's world."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.shot import Shot
from vidlift.core.track import Track
from vidlift.lifting.loading import Lifters
from vidlift.lifting.motion import lift_people
from vidlift.tracking.identities import prominence
from vidlift.world.build import World, build_world
from vidlift.world.roll import camera_roll_rad


def build_worlds(
    people: dict[int, Track], times_s: Floats, shots: list[Shot], lifters: Lifters
) -> list[World | None]:
    """None for an empty shot. Everybody is used, so that `--people` changes nobody's motion."""

    def world_at(shot: Shot, present: dict[int, Track], roll_rad: float) -> World:
        return build_world(
            lift_people(present, times_s, shot, lifters, roll_rad),
            {person: prominence(track, times_s) for person, track in present.items()},
            shot,
            {1: height_m} if (height_m := lifters.settings.height) else {},
            times_s[shot.searched],
            corrects_lean=not lifters.for_contact,
        )

    by_shot: dict[int, dict[int, Track]] = {}
    ends = np.array([shot.searched[-1] for shot in shots])
    for person, track in people.items():
        by_shot.setdefault(int(np.searchsorted(ends, track.frame[0])), {})[person] = track
    worlds = {}
    for index, present in by_shot.items():
        worlds[index] = world_at(shots[index], present, 0)
        # The lifter is best with an upright camera, so rotated video is lifted a second time.
        if roll_rad := camera_roll_rad(worlds[index]):
            worlds[index] = world_at(shots[index], present, roll_rad)
    return [worlds.get(index) for index in range(len(shots))]
