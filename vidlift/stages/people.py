"""Who is who in a result."""

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.motion import SEEN_CONFIDENCE, Track
from vidlift.stages.motion import found_rows


def prominence(track: Track, times_s: Floats) -> float:
    """Area in the picture, summed over time. The long side stands in for both, as arms vary."""
    rows = found_rows(track)
    seen = track.confidence[rows, :, None] >= SEEN_CONFIDENCE
    points_px = np.where(seen, track.keypoints_px[rows], np.nan)
    sizes_px = (np.nanmax(points_px, axis=1) - np.nanmin(points_px, axis=1)).max(1)
    duration_s = np.ptp(times_s[track.frame[rows]]) + 1e-3
    return float(np.square(sizes_px).mean() * duration_s)


def number_people(tracks: list[Track], times_s: Floats) -> dict[int, Track]:
    """Ids from 1, most prominent first."""
    people = [track for track in tracks if len(found_rows(track))]
    return dict(enumerate(sorted(people, key=lambda track: -prominence(track, times_s)), start=1))
