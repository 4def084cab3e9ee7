"""Which frames the detector sees, and which way round.

The detector errs differently on a picture and on its mirror image. Mirroring every other frame,
and then filtering out the zigzag that this leaves, averages the two at no cost.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats, Ints
from vidlift.core.motion import SEEN_CONFIDENCE, Track
from vidlift.video.frame import Frame
from vidlift.video.picture import Picture

LONGEST_MIRRORED_STEP_S = 0.055  # At lower rates, real movement looks like a zigzag too.
ZIGZAG_LOOKS = 5


@dataclass(frozen=True)
class Sample:
    frame: int
    time_s: float
    picture: Picture
    mirrored: bool


def sample_frames(frames: Iterable[Frame], shortest_step_s: float) -> Iterator[Sample]:
    """Thin high-rate video, keeping its first and last frame."""
    last_s, mirrored, skipped = -np.inf, False, None
    for frame in frames:
        step_s = frame.time_s - last_s
        if step_s < shortest_step_s:
            skipped = frame
            continue
        mirrored = not mirrored and step_s < LONGEST_MIRRORED_STEP_S
        last_s, skipped = frame.time_s, None
        yield Sample(frame.index, frame.time_s, frame.picture(), mirrored)
    if skipped:
        yield Sample(skipped.index, skipped.time_s, skipped.picture(), not mirrored)


def _zigzag_filters(times_s: Floats) -> Floats:
    """For each run of looks, weights that pass a zigzag whole and give 0 for a cubic path."""
    runs_s = sliding_window_view(times_s, ZIGZAG_LOOKS)
    weights = 1 / (runs_s[:, :, None] - runs_s[:, None] + np.eye(ZIGZAG_LOOKS)).prod(-1)
    return (weights / np.abs(weights).sum(1, keepdims=True)).astype(np.float32)


def average_mirrors(track: Track, times_s: Floats, searched: Ints) -> Track:
    """Remove the zigzag wherever five looks in a row alternate and show the joint.

    They alternate where they are close in time, or where frames were skipped for calm movement.
    """
    if len(track.frame) < ZIGZAG_LOOKS:
        return track
    looks_s = times_s[track.frame]
    close = np.diff(looks_s) < LONGEST_MIRRORED_STEP_S
    calm = np.diff(np.searchsorted(searched, track.frame)) > 1
    # Where calm ends, the first of a quick movement would pass for a zigzag.
    alike = sliding_window_view(np.stack([close, calm]), ZIGZAG_LOOKS - 1, axis=1).all(-1).any(0)
    usable = sliding_window_view(track.confidence, ZIGZAG_LOOKS, axis=0).min(-1) >= SEEN_CONFIDENCE
    usable &= np.reshape(alike, (-1, 1))
    runs_px = sliding_window_view(track.keypoints_px, ZIGZAG_LOOKS, axis=0)
    zigzag_px = np.einsum("rjal,rl->rja", runs_px, _zigzag_filters(looks_s))
    zigzag_px *= usable[..., None]
    # The zigzag goes on to both ends, where the filter doesn't reach.
    first, last = zigzag_px[:1], zigzag_px[-1:]
    zigzag_px = np.concatenate([first, -first, zigzag_px, -last, last])
    return replace(track, keypoints_px=track.keypoints_px - zigzag_px)
