"""The three trades of speed for accuracy."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    shortest_step_s: float
    """Between the frames that are searched."""
    longest_step_s: float
    """Between two looks at somebody who moves calmly."""
    tolerance: float
    """Times the usual limit of calm movement."""
    crop_side_px: int
    crowd_crop_side_px: int
    """For all but the largest few people."""
    crowd_passes: float
    """The most that everybody's crops should cost, in whole-frame passes for each frame."""
    thorough_people: float
    """So many in a shot are lifted both ways round in every window, and the rest alternately."""
    fine_scans: bool = True
    """Whether a close shot, too, is scanned for distant people who keep still."""
    second_looks: tuple[tuple[float, bool], ...] = ()
    """More looks at each crop, averaged with the first: (enlargement, whether it is mirrored)."""


# The lifter takes 30 frames a second, so to search more would be wasted.
QUALITIES = {
    "fast": Quality(0.06, 0.17, 2, 320, 192, 0.3, 0, fine_scans=False),
    "balanced": Quality(0.027, 0.105, 1, 384, 256, 0.6, 2),
    "best": Quality(
        0.027,
        0,
        0,
        384,
        384,
        math.inf,
        math.inf,
        second_looks=((1, True), (7 / 6, False), (5 / 6, True)),
    ),
}
DEFAULT_QUALITY = "balanced"
