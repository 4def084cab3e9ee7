"""Correcting the few frames in which a detector exchanges left and right."""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.skeleton import DETECTED, EXTRA_POINTS
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.tracking.identities import AnyTrack
from vidlift.tracking.tuning import SWAPS

FACE, ARMS = ("ear", "eye"), ("shoulder", "elbow", "wrist")
LEGS = "hip", "knee", "ankle"
# The parts that are exchanged together, the larger groups first.
GROUPS = (FACE + ARMS + LEGS, ARMS + LEGS, LEGS, FACE + ARMS, ARMS, LEGS[1:], ARMS[1:], FACE)


def _is_smoother(corrected_px: Floats, now_px: Floats) -> bool:
    """Judged by acceleration, since limbs that really cross keep their speed. NaN is skipped."""
    accelerations_px = np.linalg.norm(np.diff([corrected_px, now_px], 2, axis=1), axis=-1)
    after, before = np.nansum(accelerations_px, 1)
    added = (after - before).clip(0).sum()
    is_smoother = after.sum() < SWAPS.max_acceleration_left * before.sum()
    return is_smoother and added < SWAPS.max_acceleration_added * before.sum()


def _swapped_rows(gaps_px: Floats, sizes_px: Floats, times_s: Floats, max_s: float) -> np.ndarray:
    """Which rows of gaps (rows, pairs, 2), from right joints to left ones, point the wrong way."""
    reversed_ = np.nansum(gaps_px[1:] * gaps_px[:-1], axis=(1, 2)) < 0
    jump_px = np.nan_to_num(np.linalg.norm(np.diff(gaps_px, axis=0), axis=-1)).max(1)
    is_large = jump_px > SWAPS.min_jump_sizes * sizes_px[1:]
    jumps = reversed_ & is_large & (np.diff(times_s) < SWAPS.max_step_s)
    edges = np.r_[0, np.flatnonzero(jumps) + 1, len(times_s)]
    durations_s = times_s[edges[1:] - 1] - times_s[edges[:-1]]

    swapped = np.zeros(count := len(times_s), bool)
    # The shortest go first and the track's ends last, since the span beside a swap looks
    # swapped itself.
    spans = np.r_[1 + np.argsort(durations_s[1:-1], kind="stable"), 0, len(durations_s) - 1]
    limits_s = np.full(len(durations_s), max_s)
    limits_s[[0, -1]] = SWAPS.max_swap_s  # One jump alone doesn't tell which side of it is wrong.
    for span in spans[(durations_s < limits_s)[spans]]:
        start, end = edges[span : span + 2]
        # A shorter neighbour that was left alone is the odd one out, in some smaller group;
        # unless the span beyond it was corrected, and so has joined it.
        inner = (other for other in (span - 1, span + 1) if 0 < other < len(durations_s) - 1)
        shorter = (other for other in inner if durations_s[other] < durations_s[span])
        if any(not swapped[edges[[other, 2 * other - span]]].any() for other in shorter):
            continue
        # At least four rows: by one acceleration alone, a spin's first or last row looks swapped.
        near = np.arange(max(min(start - 2, count - 4), 0), min(max(end + 2, 4), count))
        now_px = gaps_px[near] * np.where(swapped[near], -1, 1)[:, None, None]
        now_px[(start + 2 <= near) & (near < end - 2)] = np.nan  # Only the two ends can tell.
        corrected_px = now_px * np.where((start <= near) & (near < end), -1, 1)[:, None, None]
        swapped[start:end] = _is_smoother(corrected_px, now_px)
    return swapped


def _exchanged(track: AnyTrack, rows: Ints, parts: tuple[str, ...]) -> AnyTrack:
    """The feet and hands go with their limbs."""
    joints = DETECTED.pair(*parts)
    joints += [i for i in DETECTED.indices(*EXTRA_POINTS) if DETECTED.parents[i] in joints]
    names = "keypoints_px", "confidence", "visibility"
    columns = {name: getattr(track, name).copy() for name in names}
    for values in columns.values():
        values[rows[:, None], joints] = values[rows[:, None], np.take(DETECTED.mirror, joints)]
    return replace(track, **columns)


def repair_swaps(track: AnyTrack, times_s: Floats) -> AnyTrack:
    """Exchange left and right wherever that makes the track far smoother."""
    rows = np.flatnonzero((track.confidence >= SEEN_CONFIDENCE).any(1))
    if not len(rows):
        return track
    sizes_px, found_s = track.sizes_px[rows], times_s[track.frame[rows]]
    for parts in GROUPS:
        group = rows[:, None], DETECTED.pair(*parts)
        seen = track.confidence[group][..., None] >= SEEN_CONFIDENCE
        seen_px = np.where(seen, track.keypoints_px[group], np.nan)
        max_s = SWAPS.max_flip_s if {*ARMS, *LEGS} <= {*parts} else SWAPS.max_swap_s
        swapped = _swapped_rows(seen_px[:, ::2] - seen_px[:, 1::2], sizes_px, found_s, max_s)
        track = _exchanged(track, rows[swapped], parts)
    return track
