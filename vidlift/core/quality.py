"""The three presets of `--quality`, which trade speed for accuracy."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    landmarks: str = "full"
    """The landmark network."""
    rough_decoding: bool = False
    """Whether the decoder may skip its deblocking filter."""
    scan_step_s: float = 0.49
    """The time between whole-frame detections, which find new people and check known ones."""
    fine_scans: bool = True
    """Whether even a close shot is searched at high resolution, for distant people."""
    flip_averaged_people: float = 2
    """How many people get flip averaging in every window. The rest alternate between flips."""


QUALITIES = {
    "fast": Quality(
        "lite", rough_decoding=True, scan_step_s=0.99, fine_scans=False, flip_averaged_people=0
    ),
    "balanced": Quality(),
    "best": Quality("heavy", flip_averaged_people=math.inf),
}
DEFAULT_QUALITY = "balanced"
