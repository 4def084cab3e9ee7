"""The 2D skeletons, drawn on the video."""

import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.motion import SEEN_CONFIDENCE
from vidlift.core.skeleton import H36M
from vidlift.render import pen

NOSE, HEAD = H36M.indices("nose", "head")


def draw_skeleton(image: Image, points_px: Floats, confidence: Floats, person: int) -> None:
    """Only what was seen is drawn, and nothing over the face."""
    seen = confidence >= SEEN_CONFIDENCE
    if not seen.any():
        return
    short_side_px = min(image.shape[:2])
    size_px = np.ptp(points_px, axis=0).max()
    width_px = float(np.clip(size_px / 90, short_side_px / 300, short_side_px / 110))
    seen[[NOSE, HEAD]], colours = False, pen.joint_colours(pen.person_colour(person))
    bones = [[parent, child] for parent, child in H36M.bones if seen[parent] and seen[child]]
    for bone in bones:
        pen.line(image, points_px[bone], pen.INK, width_px + 2)
    for bone in bones:
        pen.line(image, points_px[bone], colours[bone[1]], width_px)
    for joint in np.flatnonzero(seen):
        pen.disc(image, points_px[joint], colours[joint], 1.15 * width_px)
        pen.disc(image, points_px[joint], pen.WHITE, 0.6 * width_px)
    radius_px = max(short_side_px / 55, 8)
    centre_px = points_px[HEAD] - (0, 0.05 * size_px + 1.5 * radius_px)
    inside_px = centre_px.clip(radius_px, np.array(image.shape[1::-1]) - radius_px)
    pen.badge(image, person, inside_px, radius_px)
