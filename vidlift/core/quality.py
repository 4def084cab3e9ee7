"""The three trades of speed for accuracy."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    rough_decoding: bool = False
    """Whether the decoder may leave its block edges unsmoothed."""
    shortest_step_s: float = 0.027
    """Between the frames that may be searched. The lifter takes no more than 30 a second."""
    longest_step_s: float = 0.105
    """Between two looks at somebody who moves calmly."""
    tolerance: float = 1
    """Times the usual limit of calm movement."""
    scan_step_s: float = 0.49
    """Between searches for new people."""
    fine_scans: bool = True
    """Whether a close shot, too, is scanned for distant people who keep still."""
    crop_side_px: int = 384
    crowd_crop_side_px: int = 256
    """For all but the largest few people."""
    crowd_passes: float = 0.6
    """The most that a crowd's crops should cost, in whole-frame passes for each frame."""
    second_looks: tuple[tuple[float, bool], ...] = ()
    """More looks at each crop, averaged with the first: (enlargement, whether it is mirrored)."""
    thorough_people: float = 2
    """So many in a shot are lifted both ways round in every window, and the rest alternately."""


QUALITIES = {
    "fast": Quality(
        rough_decoding=True,
        shortest_step_s=0.06,
        longest_step_s=0.17,
        tolerance=2,
        scan_step_s=0.99,
        fine_scans=False,
        crop_side_px=256,
        crowd_crop_side_px=192,
        crowd_passes=0.3,
        thorough_people=0,
    ),
    "balanced": Quality(),
    "best": Quality(
        longest_step_s=0,
        crowd_crop_side_px=384,
        crowd_passes=math.inf,
        second_looks=((1, True), (7 / 6, False), (5 / 6, True)),
        thorough_people=math.inf,
    ),
}
DEFAULT_QUALITY = "balanced"
