"""The tunable numbers of detection. "Sizes" are multiples of the long side of a person's box."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Detecting:
    min_yolo_score: float = 0.2  # Low, since the tracker can use a weak detection of somebody.
    same_overlap: float = 0.6  # Two detections that overlap by more are one person,
    same_pose_sizes: float = 0.08  # and so are two whose joints are this near on average.
    min_rotation_rad: float = math.radians(12)  # The person detector copes with a smaller lean.
    roi_per_reach: float = 2.8  # A crop's side, over the distance from hips to farthest joint.
    min_reach_trunks: float = 1.6  # The legs of a body that is cut off need room too.
    edge_fraction: float = 0.03  # A box this near to a crop's edge may go on beyond it.
    lightness_weight: float = 0.5  # Shade changes lightness far more than hue.
    min_colour_confidence: float = 0.5  # With less, a patch may not be on the body.


@dataclass(frozen=True)
class Landmarks:
    min_presence: float = 0.5  # With less, the network says that the crop holds nobody.
    refining_peaks: tuple[float, float] = (0.3, 0.6)  # From the regression over to the heat map.
    visible_peaks: tuple[float, float] = (0.4, 0.75)  # From a covered point's to a clear one's.
    box_margin_sizes: float = 0.05  # For flesh and clothes, which the person detector's box holds.


@dataclass(frozen=True)
class Finder:
    tile_overlap: float = 0.3  # So that a body on one tile's edge is whole in the next.
    tile_scale_step: float = 0.55  # From one size of tile to the next, for smaller people.
    min_tile_px: int = 200  # At the request's scale. Smaller tiles would only be enlarged.
    min_proposal_score: float = 0.3  # Low, since the landmark network checks each proposal.
    same_roi_distance: float = 0.3  # Of half its side. Nearer proposals are averaged.
    min_pose_score: float = 0.6  # With less, the proposal is seldom a person.
    min_face_confidence: float = 0.85  # A lone hand can get a fair pose, but no clear face.


DETECTING, LANDMARKS, FINDER = Detecting(), Landmarks(), Finder()
