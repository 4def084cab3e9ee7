"""2D poses from a file, before anybody knows which of them are one person."""

from dataclasses import dataclass, field

from vidlift.core.arrays import Floats, Ints


@dataclass(frozen=True)
class Detections:
    frame: Ints
    """(poses,)"""
    keypoints: Floats
    """(poses, 17, 3): pixels and a confidence, in COCO order."""
    frames: int
    """With people in them or not."""
    identity: Ints | None = None
    """(poses,), where the detector followed people."""
    stated: dict[str, float] = field(default_factory=dict)
    """Of `fps`, `width`, `height` and `focal`."""
    times_s: Floats | None = None
    """(frames,), where they are uneven."""
    cuts: tuple[int, ...] = ()
    """The first frame of each shot but the first."""
    is_normalized: bool = False
    """Whether x and y are still shares of the picture's sides."""
    trusts_unseen: bool = False
    """Whether joints beyond the picture are guessed, with no confidence that tells of it."""
