"""Leads to people. With the whole shot in view, it is easier to tell who was who.

A lead is cut wherever it may have changed from one person to another: at a gap, or where it meets
another lead. The pieces are then linked by where they were heading, their size and their colours.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.geometry import box_overlap, homogeneous, unit
from vidlift.core.motion import Lead, Track
from vidlift.core.shot import Shot
from vidlift.core.skeleton import COCO
from vidlift.core.timeline import interpolate
from vidlift.stages.appearance import colour_distance, mean_colours

LONGEST_HIDING_S = 3.0
LEAST_GAP_S = 0.2
MEETING_OVERLAP = 0.2
LONGEST_MEETING_S = 1.5  # People who stay together for longer are left as they were followed.
LONGEST_DOUBLE_S = 0.35  # A lead may begin this long before the one that it takes over from ends.
LOOK_BACK_S = 0.7

# Usual changes across a link: at once, and for each second. Places are in body lengths.
PLACE_CHANGE, SPEED_CHANGE, LOG_SIZE_CHANGE = (0.15, 0.3), (0.35, 0.3), (0.12, 0.1)
COLOUR_CHANGE = 5.0
MOST_LINK_COST, FOLLOWED_BONUS = 7.0, 1.5

SHORTEST_LIFE_S = 0.4
LEAST_TYPICAL_SCORE, LEAST_PIECE_SCORE = 0.5, 0.4
LEAST_SURE_JOINTS = 4


@dataclass(frozen=True)
class _End:
    """A person at one end of a piece, by its nearest rows in which they stand clear."""

    time_s: float
    direction: Floats
    """A unit vector on the shot's axes, so that a pan changes nothing."""
    turn_rad_s: Floats
    size_rad: float
    colours: Floats

    @classmethod
    def of(cls, lead: Lead, times_s: Floats, shot: Shot, at_s: float) -> "_End":
        near = np.abs(times_s - at_s) <= LOOK_BACK_S
        lead, ago_s = lead.rows(near), times_s[near] - at_s
        rays = shot.to_rays(lead.box_px, times_s[near])
        turns = shot.shot_from_camera_at(times_s[near])
        directions = unit((turns @ homogeneous(rays.mean(1))[..., None])[..., 0])
        # The small term keeps a speed from being read into a few frames' noise.
        spread_s = ago_s - ago_s.mean()
        turn_rad_s = spread_s @ directions / (spread_s @ spread_s + 0.002)
        direction = directions.mean(0) - ago_s.mean() * turn_rad_s
        size_rad = float(np.percentile(np.ptp(rays, axis=1).max(1), 75))
        return cls(at_s, direction, turn_rad_s, size_rad, mean_colours(lead.colours))


@dataclass(frozen=True, eq=False)
class _Piece:
    lead: Lead
    origin: int
    """The same for the pieces of one lead."""
    span_s: tuple[float, float]
    start: _End
    end: _End


def _link_cost(before: _End, after: _End) -> float:
    apart_s, size_rad = abs(after.time_s - before.time_s), max(before.size_rad, after.size_rad)
    expected = (before.turn_rad_s + after.turn_rad_s) / 2 * (after.time_s - before.time_s)
    changes = [
        np.linalg.norm(after.direction - before.direction - expected) / size_rad,
        np.linalg.norm(after.turn_rad_s - before.turn_rad_s) / size_rad,
        np.log(after.size_rad / before.size_rad),
    ]
    usual = np.array([PLACE_CHANGE, SPEED_CHANGE, LOG_SIZE_CHANGE]) @ (1, apart_s)
    place, speed, size = (changes / usual) ** 2
    colour = (colour_distance(before.colours, after.colours) / COLOUR_CHANGE) ** 2
    # People do turn round, and half-hidden ones look smaller, so those two count for less.
    return float((place + colour) / 2 + np.log1p(speed) + np.log1p(size))


def _meetings(leads: list[Lead]) -> list[Mask]:
    """Each lead's rows in which another's box, or its likely place, overlaps its own."""
    met = [np.zeros(len(lead.frame), bool) for lead in leads]
    found = [lead.rows(lead.score > 0) for lead in leads]
    present: list[int] = []
    for index in sorted(range(len(leads)), key=lambda index: leads[index].frame[0]):
        present = [other for other in present if leads[other].frame[-1] >= leads[index].frame[0]]
        for other in present:
            frames, *rows = np.intersect1d(leads[index].frame, leads[other].frame, True, True)
            boxes_px = (
                interpolate(found[i].frame, found[i].box_px, frames) for i in (index, other)
            )
            overlaps = box_overlap(*boxes_px) > MEETING_OVERLAP
            met[index][rows[0]] |= overlaps
            met[other][rows[1]] |= overlaps
        present.append(index)
    return met


def _cut_rows(found: Mask, met: Mask, times_s: Floats) -> Ints:
    """The row that begins each piece but the first."""
    rows = np.flatnonzero(found)
    gap = (np.diff(rows) > 1) & (np.diff(times_s[rows]) > LEAST_GAP_S)
    cuts = list(rows[1:][gap])
    edges = np.flatnonzero(np.diff(met, prepend=False, append=False))
    for start, end in edges.reshape(-1, 2):
        inside = rows[(rows >= start) & (rows < end)]
        brief = times_s[end - 1] - times_s[start] < LONGEST_MEETING_S
        if (
            brief
            and start > 0
            and end < len(met)
            and not np.isin(cuts, range(start, end + 1)).any()
        ):
            steps = np.diff(inside)
            after_gap = inside[1:][steps == steps.max(initial=2)]
            middle = after_gap if len(after_gap) else inside
            cuts += list(middle[len(middle) // 2 :][:1])
    return np.unique(np.array(cuts, int))


def _pieces(leads: list[Lead], times_s: Floats, shot: Shot) -> Iterator[_Piece]:
    for origin, (lead, met) in enumerate(zip(leads, _meetings(leads), strict=True)):
        found, lead_s = lead.score > 0, times_s[lead.frame]
        for start, end in pairwise([0, *_cut_rows(found, met, lead_s), len(found)]):
            rows = start + np.flatnonzero(found[start:end])
            clear = rows if met[rows].all() else rows[~met[rows]]
            ends = (
                _End.of(lead.rows(clear), lead_s[clear], shot, lead_s[clear[i]]) for i in (0, -1)
            )
            yield _Piece(lead.rows(slice(start, end)), origin, tuple(lead_s[rows[[0, -1]]]), *ends)


def _chains(pieces: list[_Piece]) -> Iterator[list[_Piece]]:
    """The pieces in order, one list for each person. The surest links are made first."""
    followed = {a: b for a, b in pairwise(pieces) if a.origin == b.origin}
    by_start = sorted(pieces, key=lambda piece: piece.span_s[0])
    starts_s = [piece.span_s[0] for piece in by_start]
    links = []
    for before in pieces:
        start_s, end_s = before.span_s
        first = max(
            bisect_left(starts_s, end_s - LONGEST_DOUBLE_S), bisect_right(starts_s, start_s)
        )
        for after in by_start[first : bisect_right(starts_s, end_s + LONGEST_HIDING_S)]:
            cost = _link_cost(before.end, after.start)
            if followed.get(before) is after:
                cost -= FOLLOWED_BONUS
                if after.span_s[0] - end_s <= LEAST_GAP_S:  # Never lost: only a rival parts them.
                    cost = min(cost, MOST_LINK_COST)
            if cost <= MOST_LINK_COST and after.span_s[1] > end_s:
                # A link that skips a piece must not look as good as the two that take it in.
                links.append((cost + (after.span_s[0] - end_s), before, after))
    successors: dict[_Piece, _Piece] = {}
    linked: set[_Piece] = set()
    for _, before, after in sorted(links, key=lambda link: link[0]):
        if before not in successors and after not in linked:
            successors[before] = after
            linked.add(after)
    for piece in pieces:
        if piece not in linked:
            chain = [piece]
            while chain[-1] in successors:
                chain.append(successors[chain[-1]])
            yield chain


def _is_a_body(lead: Lead, least_score: float) -> bool:
    """False for furniture and animals, which the detector doubts, and for a stray limb."""
    found = lead.rows(lead.score > 0)
    sure = found.confidence > 0.5
    return bool(
        np.median(found.score) >= least_score
        and np.median(sure.sum(1)) >= LEAST_SURE_JOINTS
        and sure[:, COCO.pair("shoulder", "hip")].any(1).mean() >= 0.5
    )


def _joined(chain: list[_Piece], shot_frames: Ints) -> Lead:
    """With a row, at confidence 0, for each searched frame in which the person was missed."""
    found = [piece.lead.rows(piece.lead.score > 0) for piece in chain]
    first, last = np.searchsorted(shot_frames, [found[0].frame[0], found[-1].frame[-1]])
    frames = shot_frames[first : last + 1]
    columns: dict[str, np.ndarray] = {
        name: np.zeros((len(frames), *values.shape[1:]), values.dtype)
        for name, values in vars(found[0]).items()
    }
    for lead in found:
        for name, values in vars(lead).items():
            columns[name][np.searchsorted(frames, lead.frame)] = values
    columns["frame"] = frames
    return Lead(**columns)


def identify(leads: list[Lead], times_s: Floats, shot: Shot) -> list[Track]:
    """The people in one shot."""
    inside, (first, last) = [], shot.searched[[0, -1]]
    for lead in leads:
        if lead.frame[0] <= last and lead.frame[-1] >= first:
            rows = np.arange(*np.searchsorted(lead.frame, [first, last + 1]))
            if len(rows := rows[lead.score[rows] > 0]):
                inside.append(lead.rows(slice(rows[0], rows[-1] + 1)))
    pieces = [p for p in _pieces(inside, times_s, shot) if _is_a_body(p.lead, LEAST_PIECE_SCORE)]
    least_life_s = min(SHORTEST_LIFE_S, float(times_s[last] - times_s[first]) / 3)
    people = []
    for chain in _chains(pieces):
        lead = _joined(chain, shot.searched)
        life_s = sum(piece.span_s[1] - piece.span_s[0] for piece in chain)
        if life_s >= least_life_s and _is_a_body(lead, LEAST_TYPICAL_SCORE):
            people.append(Track(lead.frame, lead.keypoints_px, lead.confidence))
    return people
