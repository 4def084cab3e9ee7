"""2D poses from a file, before they are linked into tracks."""

from dataclasses import dataclass, field

from vidlift.core.arrays import Floats, Ints


@dataclass(frozen=True)
class Detections:
    frame: Ints  # (poses,)
    keypoints: Floats  # (poses, points, 3): pixels and a confidence, for the points of `DETECTED`.
    frames: int  # Including those with nobody in them.
    identity: Ints | None = None  # (poses,), if the detector tracked people.
    stated: dict[str, float] = field(default_factory=dict)  # Any of fps, width, height and focal.
    times_s: Floats | None = None  # (frames,), where they are uneven.
    cuts: tuple[int, ...] = ()  # The first frame of each shot but the first.
    is_normalized: bool = False  # Whether x and y are still fractions of the picture's sides.
    guesses_unseen: bool = False  # Whether joints beyond the picture may have full confidence.
