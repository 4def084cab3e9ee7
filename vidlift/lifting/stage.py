"""The lifting stage: the tracks of a shot to their motions in the camera's frame."""

from dataclasses import replace

from vidlift.core.arrays import Floats
from vidlift.core.quality import Quality
from vidlift.core.shot import Shot
from vidlift.core.track import Motion, Track
from vidlift.lifting.loading import Lifters
from vidlift.lifting.motion import lift_track


def lift_people(
    people: dict[int, Track],
    times_s: Floats,
    shot: Shot,
    lifters: Lifters,
    quality: Quality,
    roll_rad: float,
) -> dict[int, list[Motion]]:
    """`roll_rad` is how far clockwise from the picture's top the sky is."""
    motions = {}
    for rank, person in enumerate(sorted(people)):
        alternates = rank >= quality.flip_averaged_people
        lifter = replace(lifters.main, alternates=alternates, roll_rad=roll_rad)
        other = lifters.for_contact and replace(lifters.for_contact, roll_rad=roll_rad)
        motions[person] = lift_track(people[person], times_s, shot, lifter, other or lifter)
    return motions
