"""The three trades of speed for accuracy."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    landmarks: str = "full"
    """The landmark network."""
    rough_decoding: bool = False
    """Whether the decoder may leave its block edges unsmoothed."""
    scan_step_s: float = 0.49
    """Between searches for new people, at which the known ones are checked too."""
    fine_scans: bool = True
    """Whether a close shot, too, is scanned for distant people who keep still."""
    thorough_people: float = 2
    """So many in a shot are lifted both ways round in every window, and the rest alternately."""


QUALITIES = {
    "fast": Quality(
        "lite", rough_decoding=True, scan_step_s=0.99, fine_scans=False, thorough_people=0
    ),
    "balanced": Quality(),
    "best": Quality("heavy", thorough_people=math.inf),
}
DEFAULT_QUALITY = "balanced"
