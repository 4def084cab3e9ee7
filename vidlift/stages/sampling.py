"""Which frames the detector sees, and which way round.

The detector errs differently on a picture and on its mirror image. Mirroring every other frame,
and then filtering out the zigzag that this leaves, averages the two at no cost.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats, Image
from vidlift.core.motion import SEEN_CONFIDENCE, Track
from vidlift.video.reader import Frame

LONGEST_MIRRORED_STEP_S = 0.055  # At lower rates, real movement looks like a zigzag too.
# Passes a zigzag whole, and gives 0 for any path up to a cubic.
ZIGZAG_FILTER = np.array([1, -4, 6, -4, 1], np.float32) / 16


@dataclass(frozen=True)
class Sample:
    frame: int
    time_s: float
    image: Image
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
        yield Sample(frame.index, frame.time_s, frame.image(), mirrored)
    if skipped:
        yield Sample(skipped.index, skipped.time_s, skipped.image(), not mirrored)


def average_mirrors(track: Track, times_s: Floats) -> Track:
    """Remove the zigzag wherever five samples in a row alternate and show the joint."""
    width = len(ZIGZAG_FILTER)
    if len(track.frame) < width:
        return track
    steps_s = sliding_window_view(np.diff(times_s[track.frame]), width - 1)
    usable = sliding_window_view(track.confidence, width, axis=0).min(-1) >= SEEN_CONFIDENCE
    usable &= (steps_s < LONGEST_MIRRORED_STEP_S).all(-1, keepdims=True)
    zigzag_px = sliding_window_view(track.keypoints_px, width, axis=0) @ ZIGZAG_FILTER
    zigzag_px *= usable[..., None]
    # The zigzag goes on to both ends, where the filter doesn't reach.
    first, last = zigzag_px[:1], zigzag_px[-1:]
    zigzag_px = np.concatenate([first, -first, zigzag_px, -last, last])
    return replace(track, keypoints_px=track.keypoints_px - zigzag_px)
