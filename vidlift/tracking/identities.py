"""Offline re-identification: one track for each person in a shot, and none for what isn't one.

A tracklet is cut wherever it may have changed from one person to another: at a gap, or where it
meets another. The segments are then linked by their motion, their size and their colours.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.geometry import box_overlap, homogeneous, transformed, unit
from vidlift.core.shot import Shot
from vidlift.core.skeleton import DETECTED
from vidlift.core.timeline import interpolate
from vidlift.core.track import MAX_OCCLUSION_S, Track, Tracklet, found_rows
from vidlift.detection.appearance import colour_distance, mean_colours
from vidlift.tracking.tuning import LINKING

AnyTrack = TypeVar("AnyTrack", bound=Track)


class _End:
    """A person at one end of a segment, from its nearest rows in which nobody overlaps them."""

    def __init__(self, tracklet: Tracklet, times_s: Floats, shot: Shot, at_s: float) -> None:
        near = np.abs(times_s - at_s) <= LINKING.end_span_s
        tracklet, ago_s = tracklet.rows(near), times_s[near] - at_s
        rays = shot.to_rays(tracklet.box_px, times_s[near])
        rotations = shot.shot_from_camera_at(times_s[near])
        # These are on the shot's axes, so that a pan changes nothing.
        directions = unit(transformed(rotations, homogeneous(rays.mean(1))))
        # The small term keeps a speed from being read into a few frames' noise.
        spread_s = ago_s - ago_s.mean()
        self.velocity_rad_s = spread_s @ directions / (spread_s @ spread_s + 0.002)
        self.direction = directions.mean(0) - ago_s.mean() * self.velocity_rad_s
        self.size_rad = float(np.percentile(np.ptp(rays, axis=1).max(1), 75))
        left_px, right_px = tracklet.box_px[np.abs(ago_s).argmin(), :, 0]
        first_px, last_px = shot.camera.corners_px[:, 0]
        band_px = LINKING.side_band * (right_px - left_px)
        self.at_side = min(left_px - first_px, last_px - right_px) < band_px
        self.time_s, self.colours = at_s, mean_colours(tracklet.colours)


@dataclass(frozen=True, eq=False)
class _Segment:
    tracklet: Tracklet
    origin: int  # The same for the segments of one tracklet.
    span_s: tuple[float, float]
    start: _End
    end: _End


def _link_cost(before: _End, after: _End) -> float:
    apart_s, size_rad = abs(after.time_s - before.time_s), max(before.size_rad, after.size_rad)
    expected = (before.velocity_rad_s + after.velocity_rad_s) / 2 * (after.time_s - before.time_s)
    changes = [
        np.linalg.norm(after.direction - before.direction - expected) / size_rad,
        np.linalg.norm(after.velocity_rad_s - before.velocity_rad_s) / size_rad,
        np.log(after.size_rad / before.size_rad),
    ]
    typical = LINKING.position_change_sizes, LINKING.speed_change_sizes_s, LINKING.log_size_change
    position, speed, size = (changes / (np.array(typical) @ (1, apart_s))) ** 2
    colour = (colour_distance(before.colours, after.colours) / LINKING.colour_distance) ** 2
    # People do turn round, and half-hidden ones look smaller, so those two count for less.
    return float((position + colour) / 2 + np.log1p(speed) + np.log1p(size))


def _meetings(tracklets: list[Tracklet]) -> list[Mask]:
    """Each tracklet's rows in which another's box, or its likely place, overlaps its own."""
    met = [np.zeros(len(tracklet.frame), bool) for tracklet in tracklets]
    found = [tracklet.found() for tracklet in tracklets]
    order = sorted(range(len(tracklets)), key=lambda index: tracklets[index].frame[0])
    starts = np.array([tracklets[index].frame[0] for index in order])
    for rank, one in enumerate(order, start=1):
        own = tracklets[one].frame
        for other in order[rank : np.searchsorted(starts, own[-1], "right")]:
            frames, *rows = np.intersect1d(own, tracklets[other].frame, True, True)
            boxes_px = (interpolate(found[i].frame, found[i].box_px, frames) for i in (one, other))
            overlaps = box_overlap(*boxes_px) > LINKING.meeting_overlap
            met[one][rows[0]] |= overlaps
            met[other][rows[1]] |= overlaps
    return met


def _cut_rows(found: Mask, met: Mask, times_s: Floats) -> Ints:
    """The row that begins each segment but the first."""
    rows = np.flatnonzero(found)
    gap = (np.diff(rows) > 1) & (np.diff(times_s[rows]) > LINKING.min_gap_s)
    cuts = list(rows[1:][gap])
    edges = np.flatnonzero(np.diff(met, prepend=False, append=False))
    for start, end in edges.reshape(-1, 2):
        inside = rows[(rows >= start) & (rows < end)]
        brief = times_s[end - 1] - times_s[start] < LINKING.max_meeting_s
        is_inner = start > 0 and end < len(met)
        if brief and is_inner and not np.isin(cuts, range(start, end + 1)).any():
            steps = np.diff(inside)
            after_gap = inside[1:][steps == steps.max(initial=2)]
            middle = after_gap if len(after_gap) else inside
            cuts += list(middle[len(middle) // 2 :][:1])
    return np.unique(np.array(cuts, int))


def _segments(tracklets: list[Tracklet], times_s: Floats, shot: Shot) -> Iterator[_Segment]:
    for origin, (tracklet, met) in enumerate(zip(tracklets, _meetings(tracklets), strict=True)):
        found, tracklet_s = tracklet.score > 0, times_s[tracklet.frame]
        for start, end in pairwise([0, *_cut_rows(found, met, tracklet_s), len(found)]):
            rows = start + np.flatnonzero(found[start:end])
            clear = rows if met[rows].all() else rows[~met[rows]]
            alone, alone_s = tracklet.rows(clear), tracklet_s[clear]
            ends = (_End(alone, alone_s, shot, at_s) for at_s in alone_s[[0, -1]])
            span_s = tuple(tracklet_s[rows[[0, -1]]])
            yield _Segment(tracklet.rows(slice(start, end)), origin, span_s, *ends)


def _links(segments: list[_Segment]) -> Iterator[tuple[float, _Segment, _Segment]]:
    """The pairs that may be one person, each with a cost."""
    next_in_tracklet = {a: b for a, b in pairwise(segments) if a.origin == b.origin}
    by_start = sorted(segments, key=lambda segment: segment.span_s[0])
    starts_s, ends_s = np.reshape([segment.span_s for segment in by_start], (-1, 2)).T
    for before in segments:
        start_s, end_s = before.span_s
        earliest_s = end_s - LINKING.max_double_s
        has_others = ((starts_s < earliest_s) & (ends_s > start_s)).sum() > 1
        soon = (starts_s >= earliest_s) & (starts_s <= end_s + MAX_OCCLUSION_S)
        for index in np.flatnonzero(soon & (starts_s > start_s) & (ends_s > end_s)):
            after = by_start[index]
            cost, apart_s = _link_cost(before.end, after.start), max(after.span_s[0] - end_s, 0)
            # Where others are about, whoever comes in next may only be dressed alike.
            goes_out = before.end.at_side and after.start.at_side and apart_s > LINKING.min_gap_s
            turns_back = before.end.velocity_rad_s @ after.start.velocity_rad_s < 0
            if has_others and goes_out and turns_back:
                continue
            if next_in_tracklet.get(before) is after:
                cost -= LINKING.same_tracklet_bonus
                if apart_s <= LINKING.reliable_gap_s:  # Only a better link can part them.
                    cost = min(cost, LINKING.max_cost)
            if cost <= LINKING.max_cost:
                cost += LINKING.time_cost * np.log1p(apart_s / LINKING.reliable_gap_s)
                yield cost, before, after


def _chains(segments: list[_Segment]) -> Iterator[list[_Segment]]:
    """The segments in order, one list for each person. The cheapest links are made first."""
    successors: dict[_Segment, _Segment] = {}
    linked: set[_Segment] = set()
    for _, before, after in sorted(_links(segments), key=lambda link: link[0]):
        if before not in successors and after not in linked:
            successors[before] = after
            linked.add(after)
    for segment in segments:
        if segment not in linked:
            chain = [segment]
            while chain[-1] in successors:
                chain.append(successors[chain[-1]])
            yield chain


def _is_a_body(tracklet: Tracklet, min_score: float) -> bool:
    """False for furniture and animals, which have low scores, and for a stray limb."""
    found = tracklet.found()
    confident = found.confidence > 0.5
    return bool(
        np.median(found.score) >= min_score
        and np.median(confident.sum(1)) >= LINKING.min_confident_joints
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


def identify(tracklets: list[Tracklet], times_s: Floats, shot: Shot) -> list[Tracklet]:
    """The people in one shot."""
    first, last = shot.searched[[0, -1]]
    min_life_s = min(LINKING.min_life_s, float(times_s[last] - times_s[first]) / 3)
    min_tracklet_s = min(LINKING.min_tracklet_s, min_life_s)
    inside = []
    for tracklet in tracklets:
        if tracklet.frame[0] > last or tracklet.frame[-1] < first:
            continue
        start, end = np.searchsorted(tracklet.frame, [first, last + 1])
        rows = start + np.flatnonzero(tracklet.score[start:end] > 0)
        if len(rows) and np.ptp(times_s[tracklet.frame[rows]]) >= min_tracklet_s:
            inside.append(tracklet.rows(slice(rows[0], rows[-1] + 1)))
    segments = _segments(inside, times_s, shot)
    bodies = [s for s in segments if _is_a_body(s.tracklet, LINKING.min_segment_score)]
    people = []
    for chain in _chains(bodies):
        tracklet = joined([segment.tracklet.found() for segment in chain], shot.searched)
        life_s = sum(segment.span_s[1] - segment.span_s[0] for segment in chain)
        if life_s >= min_life_s and _is_a_body(tracklet, LINKING.min_score):
            people.append(tracklet)
    return people


def prominence(track: Track, times_s: Floats) -> float:
    """Area in the picture times duration. It squares the long side, since arms vary the width."""
    rows = found_rows(track)
    duration_s = np.ptp(times_s[track.frame[rows]]) + 1e-3
    return float(np.square(track.sizes_px[rows]).mean() * duration_s)


def number_people(tracks: list[Track], times_s: Floats) -> dict[int, Track]:
    """Ids from 1, most prominent first."""
    people = [track for track in tracks if len(found_rows(track))]
    return dict(enumerate(sorted(people, key=lambda track: -prominence(track, times_s)), start=1))
