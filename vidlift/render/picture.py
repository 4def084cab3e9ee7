"""The 2D skeletons, drawn on the video."""

import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.colours import joint_colours, person_colour
from vidlift.core.skeleton import BODY
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.render import pen
from vidlift.render.mannequin import FACE, HEAD, bones_of

MIN_WIDTH_PX = 2  # A thinner line is lost in its dark edge.


def draw_skeleton(image: Image, points_px: Floats, confidence: Floats, person: int) -> None:
    """Only what was seen is drawn, and nothing over the face."""
    seen = confidence >= SEEN_CONFIDENCE
    if not seen.any():
        return
    short_side_px = min(image.shape[:2])
    size_px = np.ptp(points_px[: len(BODY)], axis=0).max()
    width_px = float(np.clip(size_px / 90, short_side_px / 300, short_side_px / 110))
    width_px = max(width_px, MIN_WIDTH_PX)
    colours, bones = joint_colours(person_colour(person)), bones_of(points_px)
    bones = bones[seen[bones].all(1)]
    dotted = np.setdiff1d(np.flatnonzero(seen[: len(BODY)]), FACE)  # Dots would hide a small foot.
    dots = np.c_[dotted, dotted]  # A line of no length is a disc.
    pen.lines(image, points_px[bones], pen.INK, width_px + 2)
    for colour in dict.fromkeys(colours):
        chosen = np.array([own == colour for own in colours])
        pen.lines(image, points_px[bones[chosen[bones[:, 1]]]], colour, width_px)
        pen.lines(image, points_px[dots[chosen[dotted]]], colour, 2.3 * width_px)
    pen.lines(image, points_px[dots], pen.WHITE, 1.2 * width_px)
    radius_px = max(short_side_px / 55, 8)
    centre_px = points_px[HEAD] - (0, 0.05 * size_px + 1.5 * radius_px)
    inside_px = centre_px.clip(radius_px, np.array(image.shape[1::-1]) - radius_px)
    pen.badge(image, person, inside_px, radius_px)
