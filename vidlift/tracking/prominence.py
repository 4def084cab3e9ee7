"""Numbering people by how prominent they are."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.track import Track, found_rows


def prominence(track: Track, times_s: Floats) -> float:
    """Area in the picture times duration. It squares the long side, since arms vary the width."""
    rows = found_rows(track)
    duration_s = np.ptp(times_s[track.frame[rows]]) + 1e-3
    return float(np.square(track.sizes_px[rows]).mean() * duration_s)


def number_people(tracks: list[Track], times_s: Floats) -> dict[int, Track]:
    """Ids from 1, most prominent first."""
    people = [track for track in tracks if len(found_rows(track))]
    return dict(enumerate(sorted(people, key=lambda track: -prominence(track, times_s)), start=1))
