"""The three trades of speed for accuracy. They differ only in the detector's work."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    shortest_step_s: float
    """Between the frames that are searched."""
    crop_side_px: int
    crowd_crop_side_px: int
    """For all but the largest few people."""
    second_looks: tuple[tuple[float, bool], ...] = ()
    """More looks at each crop, averaged with the first: (enlargement, whether it is mirrored)."""


# The lifter takes 30 frames a second, so to search more would be wasted.
QUALITIES = {
    "fast": Quality(0.06, 384, 224),
    "balanced": Quality(0.027, 384, 256),
    "best": Quality(0.027, 384, 384, second_looks=((1, True), (7 / 6, False), (5 / 6, True))),
}
DEFAULT_QUALITY = "balanced"
