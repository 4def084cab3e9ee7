"""Tracklets to people: one track each in a shot, and none for what only looked human."""

from collections.abc import Iterator

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.shot import Shot
from vidlift.core.skeleton import COCO
from vidlift.core.track import Tracklet
from vidlift.tracking.relinking import TrackletSegment, cut_into_segments, link_segments

SHORTEST_LIFE_S, SHORTEST_TRACKLET_S = 0.4, 0.1
MIN_TYPICAL_SCORE, MIN_SEGMENT_SCORE = 0.5, 0.4
MIN_SURE_JOINTS = 4


def _is_a_body(tracklet: Tracklet, min_score: float) -> bool:
    """False for furniture and animals, which the detector doubts, and for a stray limb."""
    found = tracklet.found()
    sure = found.confidence > 0.5
    return bool(
        np.median(found.score) >= min_score
        and np.median(sure.sum(1)) >= MIN_SURE_JOINTS
        and sure[:, COCO.pair("shoulder", "hip")].any(1).mean() >= 0.5
    )


def _joined(chain: list[TrackletSegment], shot_frames: Ints) -> Tracklet:
    """With a row, at confidence 0, for each searched frame in which the person was missed."""
    found = [segment.tracklet.found() for segment in chain]
    first, last = np.searchsorted(shot_frames, [found[0].frame[0], found[-1].frame[-1]])
    frames = shot_frames[first : last + 1]
    columns: dict[str, np.ndarray] = {
        name: np.zeros((len(frames), *values.shape[1:]), values.dtype)
        for name, values in vars(found[0]).items()
    }
    for tracklet in found:
        for name, values in vars(tracklet).items():
            columns[name][np.searchsorted(frames, tracklet.frame)] = values
    columns["frame"] = frames
    return Tracklet(**columns)


def _within(tracklets: list[Tracklet], first: int, last: int) -> Iterator[Tracklet]:
    for tracklet in tracklets:
        if tracklet.frame[0] <= last and tracklet.frame[-1] >= first:
            rows = np.arange(*np.searchsorted(tracklet.frame, [first, last + 1]))
            if len(rows := rows[tracklet.score[rows] > 0]):
                yield tracklet.rows(slice(rows[0], rows[-1] + 1))


def identify(tracklets: list[Tracklet], times_s: Floats, shot: Shot) -> list[Tracklet]:
    """The people in one shot."""
    first, last = shot.searched[[0, -1]]
    min_life_s = min(SHORTEST_LIFE_S, float(times_s[last] - times_s[first]) / 3)
    min_tracklet_s = min(SHORTEST_TRACKLET_S, min_life_s)
    tracklets = [
        tracklet
        for tracklet in _within(tracklets, first, last)
        if np.ptp(times_s[tracklet.frame]) >= min_tracklet_s
    ]
    segments = cut_into_segments(tracklets, times_s, shot)
    people = []
    for chain in link_segments([p for p in segments if _is_a_body(p.tracklet, MIN_SEGMENT_SCORE)]):
        tracklet = _joined(chain, shot.searched)
        life_s = sum(segment.span_s[1] - segment.span_s[0] for segment in chain)
        if life_s >= min_life_s and _is_a_body(tracklet, MIN_TYPICAL_SCORE):
            people.append(tracklet)
    return people
