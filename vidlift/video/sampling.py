"""Which frames are searched for people."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from vidlift.video.frame import Frame
from vidlift.video.picture import Picture

MIN_STEP_S = 0.027  # The lifter takes no more than 30 frames a second.


@dataclass(frozen=True, eq=False)
class Sample:
    frame: int
    time_s: float
    picture: Picture


def sample_frames(frames: Iterable[Frame]) -> Iterator[Sample]:
    """Thin high-rate video, keeping its first and last frame."""
    last_s, skipped = -np.inf, None
    for frame in frames:
        if frame.time_s - last_s < MIN_STEP_S:
            skipped = frame
            continue
        last_s, skipped = frame.time_s, None
        yield Sample(frame.index, frame.time_s, frame.picture())
    if skipped:
        yield Sample(skipped.index, skipped.time_s, skipped.picture())
