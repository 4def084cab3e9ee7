"""Leads to people: each with one track in a shot, and none for things that only looked human."""

from collections.abc import Iterator

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.motion import Lead, Track
from vidlift.core.shot import Shot
from vidlift.core.skeleton import COCO
from vidlift.stages.relink import Piece, cut_into_pieces, link_pieces

SHORTEST_LIFE_S, SHORTEST_LEAD_S = 0.4, 0.1
LEAST_TYPICAL_SCORE, LEAST_PIECE_SCORE = 0.5, 0.4
LEAST_SURE_JOINTS = 4


def _is_a_body(lead: Lead, least_score: float) -> bool:
    """False for furniture and animals, which the detector doubts, and for a stray limb."""
    found = lead.found()
    sure = found.confidence > 0.5
    return bool(
        np.median(found.score) >= least_score
        and np.median(sure.sum(1)) >= LEAST_SURE_JOINTS
        and sure[:, COCO.pair("shoulder", "hip")].any(1).mean() >= 0.5
    )


def _joined(chain: list[Piece], shot_frames: Ints) -> Lead:
    """With a row, at confidence 0, for each searched frame in which the person was missed."""
    found = [piece.lead.found() for piece in chain]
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


def _within(leads: list[Lead], first: int, last: int) -> Iterator[Lead]:
    for lead in leads:
        if lead.frame[0] <= last and lead.frame[-1] >= first:
            rows = np.arange(*np.searchsorted(lead.frame, [first, last + 1]))
            if len(rows := rows[lead.score[rows] > 0]):
                yield lead.rows(slice(rows[0], rows[-1] + 1))


def identify(leads: list[Lead], times_s: Floats, shot: Shot) -> list[Track]:
    """The people in one shot."""
    first, last = shot.searched[[0, -1]]
    least_life_s = min(SHORTEST_LIFE_S, float(times_s[last] - times_s[first]) / 3)
    least_lead_s = min(SHORTEST_LEAD_S, least_life_s)
    leads = [
        lead for lead in _within(leads, first, last) if np.ptp(times_s[lead.frame]) >= least_lead_s
    ]
    pieces = cut_into_pieces(leads, times_s, shot)
    people = []
    for chain in link_pieces([p for p in pieces if _is_a_body(p.lead, LEAST_PIECE_SCORE)]):
        lead = _joined(chain, shot.searched)
        life_s = sum(piece.span_s[1] - piece.span_s[0] for piece in chain)
        if life_s >= least_life_s and _is_a_body(lead, LEAST_TYPICAL_SCORE):
            kept = ~lead.skipped
            kept[[0, -1]] = True  # A cut may fall between two looks.
            people.append(Track(lead.frame, lead.keypoints_px, lead.confidence).rows(kept))
    return people
