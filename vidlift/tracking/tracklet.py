"""A track as it was followed, before identities are assigned."""

from dataclasses import dataclass

from vidlift.core.arrays import Floats, Mask
from vidlift.core.motion import Track


@dataclass(frozen=True)
class Tracklet(Track):
    """It may mix two people, cover a part of one's way, or be a false detection."""

    score: Floats
    """(rows,): 0 where they were missed."""
    box_px: Floats
    """(rows, 2, 2)"""
    colours: Floats
    """(rows, parts, 3)"""
    from_landmarks: Mask
    """(rows,): whether the points are the landmark network's, or else the person detector's."""

    def found(self) -> "Tracklet":
        """Without the rows in which they were missed."""
        return self.rows(self.score > 0)
