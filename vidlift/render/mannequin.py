"""One person in the 3D panel: a figure, its shadow and its trail."""

import math
from functools import partial
from itertools import pairwise

import numpy as np

from vidlift.core.arrays import Floats, Image, Ints, Mask
from vidlift.core.bones import ANKLE_HEIGHT_M, ANKLES, FOOT_M, HEELS, TOES, has_feet
from vidlift.core.colours import Colour, joint_colours
from vidlift.core.geometry import FLAT, unit
from vidlift.core.scene import PELVIS
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.render import pen
from vidlift.render.viewpoint import Viewpoint

HEAD_RADIUS_M = 0.1
LIMB_WIDTH_M = {"knee": 0.075, "ankle": 0.058, "elbow": 0.056, "wrist": 0.044}
LIMB_WIDTH_M |= {"heel": 0.04, "toe": 0.04, "hand": 0.06}
OTHER_WIDTH_M = 0.046
MIN_HALO_PX_PER_M = 70  # Smaller figures would be lost in them.
MIN_SHADED_PX = 5
RING_M = 0.11 * np.array([(np.cos(a), 0, np.sin(a)) for a in np.linspace(0, 2 * np.pi, 17)])
ALOFT_M = 0.25
TRAIL_PARTS, TRAIL_POINTS = 6, 30
SHADOW: Colour = (44, 33, 27)

NOSE, HEAD, THORAX = BODY.indices("nose", "head", "thorax")
TRUNK = BODY.indices("left_shoulder", "right_shoulder", "right_hip", "left_hip")
HALO_JOINTS = BODY.pair("shoulder", "elbow", "wrist", "knee", "ankle")
FACE = WHOLE_BODY.with_descendants([NOSE])
SOLES = list(zip(HEELS, TOES, strict=True))  # Each closes a foot's triangle.
BONES = np.array([bone for bone in WHOLE_BODY.bones + SOLES if bone[1] not in FACE])


def bones_of(points: Floats) -> Ints:
    """(bones, 2): those to draw of a pose, which may lack the extra points."""
    return BONES[BONES.max(1) < len(points)]


def _footprints_m(pose_m: Floats) -> Floats:
    """(2, points, 3): an oval around each sole. A pose without feet has rings under its ankles."""
    if not has_feet(pose_m):
        return pose_m[ANKLES, None] + RING_M - (0, ANKLE_HEIGHT_M, 0)
    ends_m = pose_m[np.array(SOLES)]
    middles_m, forward = ends_m.mean(1), unit((ends_m[:, 1] - ends_m[:, 0]) * FLAT)
    middles_m[:, 1] = ends_m[..., 1].min(1) - (ANKLE_HEIGHT_M + FOOT_M["heel"][1])
    axes = np.stack([1.5 * forward, 0 * forward, 0.65 * np.cross(forward, (0, 1, 0))], axis=1)
    return middles_m[:, None] + RING_M @ axes


def draw_trail(image: Image, view: Viewpoint, pelvis_m: Floats, colour: Colour) -> None:
    """The path of a pelvis (frames, 3) on the floor, fading with age."""
    step = math.ceil(len(pelvis_m) / TRAIL_POINTS)
    points_px, px_per_m = view.project(pelvis_m[::-step][::-1] * FLAT)
    ends = np.linspace(0, len(points_px) - 1, TRAIL_PARTS + 1).astype(int)
    for part, (start, end) in enumerate(pairwise(ends), start=1):
        faded = pen.blend(pen.FLOOR, colour, 0.85 * part / TRAIL_PARTS)
        pen.line(image, points_px[start : end + 1], faded, min(0.025 * px_per_m[end], 5))


def draw_shadow(
    image: Image, view: Viewpoint, pose_m: Floats, foot_down: Mask, colour: Colour
) -> None:
    """Also draws a ring around each foot that is down, and a line up to a body in the air."""
    shadow_px, px_per_m = view.project(pose_m * FLAT)
    pen.lines(image, shadow_px[bones_of(pose_m)], SHADOW, 0.08 * px_per_m[PELVIS])
    for ring_px in view.project(_footprints_m(pose_m)[foot_down])[0]:
        pen.line(image, ring_px, pen.blend(pen.FLOOR, colour, 0.8), 0.01 * px_per_m[PELVIS])
    if (lowest_m := pose_m[pose_m[:, 1].argmin()])[1] > ALOFT_M:
        drop_m = pose_m[PELVIS] * FLAT + [(0, 0, 0), (0, lowest_m[1] - ANKLE_HEIGHT_M, 0)]
        pen.line(image, view.project(drop_m)[0], pen.blend(pen.FLOOR, colour, 0.5), 1)


def _draw_limb(image: Image, ends_px: Floats, colour: Colour, width_px: float) -> None:
    if width_px < MIN_SHADED_PX:
        pen.line(image, ends_px, colour, width_px)
        return
    pen.line(image, ends_px, pen.blend(colour, pen.INK, 0.35), width_px)
    pen.line(image, ends_px - 0.1 * width_px, colour, 0.62 * width_px)


def draw_body(
    image: Image,
    view: Viewpoint,
    pose_m: Floats,
    seen: Mask,
    radius_m: Floats | None,
    colour: Colour,
) -> None:
    pose_m = pose_m.copy()
    pose_m[HEAD] += 0.25 * (pose_m[THORAX] - pose_m[HEAD])  # From the crown to the skull's middle.
    points_px, nearness = view.project(pose_m)
    px_per_m, colours = nearness[PELVIS], joint_colours(colour)
    if radius_m is not None and px_per_m > MIN_HALO_PX_PER_M:
        halo_colours = [colours[joint] for joint in HALO_JOINTS]
        pen.halos(image, points_px[HALO_JOINTS], halo_colours, px_per_m * radius_m[HALO_JOINTS])
    trunk = partial(pen.patch, image, points_px[TRUNK], pen.blend(colour, pen.INK, 0.55))
    strokes = [(0.999 * nearness[TRUNK].min(), trunk)]

    def add_limb(bone: list[int], colour: Colour, width_m: float) -> None:
        stroke = partial(_draw_limb, image, points_px[bone], colour, width_m * px_per_m)
        strokes.append((nearness[bone].mean(), stroke))

    for bone in [*bones_of(pose_m).tolist(), [THORAX, HEAD]]:
        guessed = not seen[bone[1]] and bone[1] != HEAD  # What the lifter had to guess is faint.
        faded = pen.blend(colours[bone[1]], pen.FLOOR, 0.6 * guessed)
        add_limb(bone, faded, LIMB_WIDTH_M.get(WHOLE_BODY.parts[bone[1]], OTHER_WIDTH_M))
    nearness[HEAD] = max(nearness[HEAD], 1.0001 * nearness[[THORAX, HEAD]].mean())
    add_limb([HEAD, HEAD], colour, 2 * HEAD_RADIUS_M)
    add_limb([NOSE, NOSE], pen.WHITE, 0.04)
    for _, stroke in sorted(strokes, key=lambda item: item[0]):
        stroke()
