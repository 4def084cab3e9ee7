"""Tracklets to people: one track each in a shot, and none for what only looked human."""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.shot import Shot
from vidlift.core.skeleton import DETECTED
from vidlift.core.track import Track, Tracklet
from vidlift.tracking.relinking import cut_into_segments, link_segments
from vidlift.tracking.tuning import PEOPLE

AnyTrack = TypeVar("AnyTrack", bound=Track)


def _is_a_body(tracklet: Tracklet, min_score: float) -> bool:
    """False for furniture and animals, which have low scores, and for a stray limb."""
    found = tracklet.found()
    confident = found.confidence > 0.5
    return bool(
        np.median(found.score) >= min_score
        and np.median(confident.sum(1)) >= PEOPLE.min_confident_joints
        and confident[:, DETECTED.pair("shoulder", "hip")].any(1).mean() >= 0.5
    )


def joined(parts: list[AnyTrack], searched: Ints) -> AnyTrack:
    """One track, with a row at confidence 0 for each searched frame in which they were missed."""
    first, last = np.searchsorted(searched, [parts[0].frame[0], parts[-1].frame[-1]])
    frames = searched[first : last + 1]
    columns: dict[str, np.ndarray] = {
        name: np.zeros((len(frames), *values.shape[1:]), values.dtype)
        for name, values in vars(parts[0]).items()
    }
    for part in parts:
        for name, values in vars(part).items():
            columns[name][np.searchsorted(frames, part.frame)] = values
    columns["frame"] = frames
    return type(parts[0])(**columns)


def _within(tracklets: list[Tracklet], first: int, last: int) -> Iterator[Tracklet]:
    for tracklet in tracklets:
        if tracklet.frame[0] <= last and tracklet.frame[-1] >= first:
            rows = np.arange(*np.searchsorted(tracklet.frame, [first, last + 1]))
            if len(rows := rows[tracklet.score[rows] > 0]):
                yield tracklet.rows(slice(rows[0], rows[-1] + 1))


def identify(tracklets: list[Tracklet], times_s: Floats, shot: Shot) -> list[Tracklet]:
    """The people in one shot."""
    first, last = shot.searched[[0, -1]]
    min_life_s = min(PEOPLE.min_life_s, float(times_s[last] - times_s[first]) / 3)
    min_tracklet_s = min(PEOPLE.min_tracklet_s, min_life_s)
    tracklets = [
        tracklet
        for tracklet in _within(tracklets, first, last)
        if np.ptp(times_s[tracklet.frame]) >= min_tracklet_s
    ]
    segments = cut_into_segments(tracklets, times_s, shot)
    bodies = [s for s in segments if _is_a_body(s.tracklet, PEOPLE.min_segment_score)]
    people = []
    for chain in link_segments(bodies):
        tracklet = joined([segment.tracklet.found() for segment in chain], shot.searched)
        life_s = sum(segment.span_s[1] - segment.span_s[0] for segment in chain)
        if life_s >= min_life_s and _is_a_body(tracklet, PEOPLE.min_score):
            people.append(tracklet)
    return people
