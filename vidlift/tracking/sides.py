"""Mending the few frames in which a detector exchanges left and right."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.core.track import SEEN_CONFIDENCE, Track

AnyTrack = TypeVar("AnyTrack", bound=Track)

FACE, ARMS = ("ear", "eye"), ("shoulder", "elbow", "wrist")
LEGS = "hip", "knee", "ankle"
# The parts that are exchanged together, the larger groups first.
GROUPS = (FACE + ARMS + LEGS, ARMS + LEGS, LEGS, FACE + ARMS, ARMS, LEGS[1:], ARMS[1:])
LONGEST_SWAP_S = 0.4
LONGEST_FLIP_S = 2.0  # Of the whole body, which can't turn round from one frame to the next.
LONGEST_STEP_S = 0.07  # At lower rates, a sprinter's legs look exchanged in every other frame.
MIN_JUMP = 0.1  # As a share of the body's size.
MAX_ROUGHNESS_LEFT = 0.55
MAX_HARM = 0.1  # To any pairs of the group; with more, only a smaller group was exchanged.


def _is_smoother(mended_px: Floats, now_px: Floats) -> bool:
    """By acceleration, since limbs that really cross keep their speed. NaN counts for nothing."""
    after, before = np.nansum(np.linalg.norm(np.diff([mended_px, now_px], 2, axis=1), axis=-1), 1)
    harm = (after - before).clip(0).sum()
    return after.sum() < MAX_ROUGHNESS_LEFT * before.sum() and harm < MAX_HARM * before.sum()


def _swapped_rows(
    gaps_px: Floats, sizes_px: Floats, times_s: Floats, longest_s: float
) -> np.ndarray:
    """Which rows of gaps (rows, pairs, 2), from right joints to left ones, point the wrong way."""
    reversed_ = np.nansum(gaps_px[1:] * gaps_px[:-1], axis=(1, 2)) < 0
    jump_px = np.nan_to_num(np.linalg.norm(np.diff(gaps_px, axis=0), axis=-1)).max(1)
    jumps = reversed_ & (jump_px > MIN_JUMP * sizes_px[1:]) & (np.diff(times_s) < LONGEST_STEP_S)
    edges = np.r_[0, np.flatnonzero(jumps) + 1, len(times_s)]
    durations_s = times_s[edges[1:] - 1] - times_s[edges[:-1]]

    swapped = np.zeros(len(times_s), bool)
    # The shortest go first and the track's ends last, since the stretch beside a swap looks
    # swapped itself.
    spans = np.r_[1 + np.argsort(durations_s[1:-1], kind="stable"), 0, len(durations_s) - 1]
    limits_s = np.full(len(durations_s), longest_s)
    limits_s[[0, -1]] = LONGEST_SWAP_S  # One jump alone doesn't tell which side of it is wrong.
    for span in spans[(durations_s < limits_s)[spans]]:
        start, end = edges[span : span + 2]
        # A shorter neighbour that was left alone is the odd one out, in some smaller group;
        # unless the span beyond it was mended, and so has joined it.
        inner = (other for other in (span - 1, span + 1) if 0 < other < len(durations_s) - 1)
        shorter = (other for other in inner if durations_s[other] < durations_s[span])
        if any(not swapped[edges[[other, 2 * other - span]]].any() for other in shorter):
            continue
        near = np.arange(max(start - 2, 0), min(end + 2, len(times_s)))
        now_px = gaps_px[near] * np.where(swapped[near], -1, 1)[:, None, None]
        now_px[(start + 2 <= near) & (near < end - 2)] = np.nan  # Only the two ends can tell.
        mended_px = now_px * np.where((start <= near) & (near < end), -1, 1)[:, None, None]
        swapped[start:end] = _is_smoother(mended_px, now_px)
    return swapped


def _exchanged(track: AnyTrack, rows: Ints, parts: tuple[str, ...]) -> AnyTrack:
    """The feet and hands go with their limbs."""
    joints, count = COCO.pair(*parts), track.confidence.shape[1]
    joints += [j for j in range(len(COCO), count) if DETECTED.parents[j] in joints]
    columns = {
        name: getattr(track, name).copy() for name in ("keypoints_px", "confidence", "visibility")
    }
    for values in columns.values():
        values[rows[:, None], joints] = values[rows[:, None], np.take(DETECTED.mirror, joints)]
    return replace(track, **columns)


def repair_swaps(track: AnyTrack, times_s: Floats) -> AnyTrack:
    """Exchange back whatever makes a COCO track far smoother for it."""
    rows = np.flatnonzero((track.confidence >= SEEN_CONFIDENCE).any(1))
    if not len(rows):
        return track
    sizes_px, found_s = track.sizes_px[rows], times_s[track.frame[rows]]
    for parts in GROUPS:
        group = rows[:, None], COCO.pair(*parts)
        seen = track.confidence[group][..., None] >= SEEN_CONFIDENCE
        seen_px = np.where(seen, track.keypoints_px[group], np.nan)
        longest_s = LONGEST_FLIP_S if {*ARMS, *LEGS} <= {*parts} else LONGEST_SWAP_S
        swapped = _swapped_rows(seen_px[:, ::2] - seen_px[:, 1::2], sizes_px, found_s, longest_s)
        track = _exchanged(track, rows[swapped], parts)
    return track
