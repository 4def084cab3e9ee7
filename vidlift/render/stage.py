"""The 3D panel: everybody in a shot on its one floor, each as a figure, a shadow and a trail."""

import math
from bisect import bisect_right
from functools import partial
from itertools import pairwise

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image, Ints
from vidlift.core.bones import ANKLE_HEIGHT_M, ANKLES, FOOT_M, HEAD, HEELS, THORAX, TOES, has_feet
from vidlift.core.colours import SIDE_COLOURS, Colour, joint_colours, person_colour
from vidlift.core.geometry import FLAT, unit
from vidlift.core.scene import PELVIS, Scene
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.render import pen
from vidlift.render.viewpoint import VIEW, Framing, Viewpoint

HEAD_RADIUS_M = 0.1
LIMB_WIDTH_M = {"knee": 0.075, "ankle": 0.058, "elbow": 0.056, "wrist": 0.044}
LIMB_WIDTH_M |= {"heel": 0.04, "toe": 0.04, "hand": 0.06}
OTHER_WIDTH_M = 0.046
MIN_HALO_PX_PER_M = 70  # Smaller figures would be lost in them.
MIN_SHADED_PX = 5
RING_M = 0.11 * np.array([(np.cos(a), 0, np.sin(a)) for a in np.linspace(0, 2 * np.pi, 17)])
ALOFT_M = 0.25
TRAIL_S, TRAIL_PARTS, TRAIL_POINTS = 4.0, 6, 30
SHADOW: Colour = (44, 33, 27)
GRID: Colour = (122, 102, 90)
GRID_STEPS_M = (0.5, 1, 2, 5, 10, 50, 1000)
MIN_GRID_STEP_PX = 30
GRID_REACH = 0.7  # Of the eye's distance, so that no line passes behind it.

NOSE = BODY.names.index("nose")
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


def _draw_limb(image: Image, ends_px: Floats, colour: Colour, width_px: float) -> None:
    if width_px >= MIN_SHADED_PX:
        pen.lines(image, ends_px, pen.blend(colour, pen.INK, 0.35), width_px)
        ends_px, width_px = ends_px - 0.1 * width_px, 0.62 * width_px
    pen.lines(image, ends_px, colour, width_px)


class Stage:
    def __init__(self, scene: Scene, width_px: int, height_px: int) -> None:
        self.scene, self.feet_down = scene, scene.feet_down
        self.world_m = scene.points("keypoints_world")
        self.seen = scene.points("confidence") >= SEEN_CONFIDENCE
        self.size_px = np.array([width_px, height_px], float)
        self.text_px = min(width_px, height_px) / 38
        self._cuts, self._shot = scene.cuts, -1

        # The floor fades away from the panel's middle, most of all into the distance.
        down, across = np.ogrid[-1.4 : 0.75 : height_px * 1j, -0.8 : 0.8 : width_px * 1j]
        light = np.exp(-1.3 * (across**2 + down**2))[..., None]
        self._light = np.broadcast_to(255 * light, (height_px, width_px, 3)).astype(np.uint8)
        self._dark = (pen.INK * (1 - light)).astype(np.uint8)

    def _begin_shot(self, shot: int) -> None:
        scene, self._shot = self.scene, shot
        rows = np.searchsorted(self._cuts, scene.frame, side="right") == shot
        sizes_px = np.ptp(scene.keypoints_2d[rows], axis=1).max(1, initial=0)
        room_px = self.size_px - (0, 3 * self.text_px)
        frames, times_s = scene.frame[rows], scene.time[rows]
        self.framing = Framing(self.world_m[rows], sizes_px, frames, times_s, room_px)
        self._floor: Image | None = None
        facts = scene.meta["shots"][shot]
        caveats = ["floor assumed"] * (facts.get("floor") == "assumed")
        caveats += ["camera travels: paths unsure"] * (facts["camera"] == "travelling")
        self._caption = "; ".join(caveats)

    def _draw_floor(self, view: Viewpoint) -> Image:
        """With the key and the caption, which change no more often than it does."""
        image = np.empty_like(self._dark)
        cv2.rectangle(image, (0, 0), image.shape[1::-1], pen.FLOOR, -1)
        step_m = next((m for m in GRID_STEPS_M if m * view.px_per_m > MIN_GRID_STEP_PX), 1e6)
        count = max(int(GRID_REACH * view.eye_distance_m / step_m), 1)
        sight = VIEW[2]
        middle_m = np.round((view.target_m - sight * view.target_m[1] / sight[1]) / step_m) * step_m
        lines = np.array([[(n, 0, -count), (n, 0, count)] for n in range(-count, count + 1)])
        lines_px, _ = view.project(middle_m + step_m * np.vstack([lines, lines[..., ::-1]]))
        pen.lines(image, lines_px, GRID, 1)
        cv2.add(cv2.multiply(image, self._light, scale=1 / 255), self._dark, dst=image)

        (width_px, height_px), text_px = self.size_px, self.text_px
        base_px = height_px - 1.8 * text_px
        for side, across in (("left", -2), ("right", 2)):
            place_px = width_px / 2 + across * text_px, base_px
            pen.text(image, side, place_px, SIDE_COLOURS[side], text_px)
        if self.scene.uncertainty is not None:
            key_px = np.array([1.6 * text_px, base_px])
            pen.disc(image, key_px, pen.blend(pen.INK, pen.MUTED, 0.4), 0.7 * text_px)
            pen.text(image, "68% radius", key_px + (4.4 * text_px, 0), pen.MUTED, text_px)
        grid = f"{step_m:g} m grid"
        pen.text(image, grid, (width_px - 4.5 * text_px, base_px), pen.MUTED, text_px)
        pen.text(image, self._caption, (width_px / 2, 1.8 * text_px), pen.MUTED, text_px)
        return image

    def _draw_trail(self, image: Image, view: Viewpoint, row: int, colour: Colour) -> None:
        """The pelvis's recent path on the floor. It fades with age, and crosses no gap or cut."""
        scene = self.scene
        rows = np.arange(max(row - round(TRAIL_S * scene.meta["fps"]), 0), row + 1)
        unbroken = scene.frame[row] - scene.frame[rows] == row - rows
        unbroken &= scene.person[rows] == scene.person[row]
        unbroken &= scene.frame[rows] >= [0, *self._cuts][self._shot]
        pelvis_m = self.world_m[rows[unbroken], PELVIS]
        step = math.ceil(len(pelvis_m) / TRAIL_POINTS)
        points_px, px_per_m = view.project(pelvis_m[::-step][::-1] * FLAT)
        ends = np.linspace(0, len(points_px) - 1, TRAIL_PARTS + 1).astype(int)
        for part, (start, end) in enumerate(pairwise(ends), start=1):
            faded = pen.blend(pen.FLOOR, colour, 0.85 * part / TRAIL_PARTS)
            pen.lines(image, points_px[start : end + 1], faded, min(0.025 * px_per_m[end], 5))

    def _draw_shadow(self, image: Image, view: Viewpoint, row: int, colour: Colour) -> None:
        """Also draws a ring around each foot that is down, and a line up to a body in the air."""
        pose_m, foot_down = self.world_m[row], self.feet_down[row]
        shadow_px, px_per_m = view.project(pose_m * FLAT)
        pen.lines(image, shadow_px[bones_of(pose_m)], SHADOW, 0.08 * px_per_m[PELVIS])
        prints_px, _ = view.project(_footprints_m(pose_m)[foot_down])
        pen.lines(image, prints_px, pen.blend(pen.FLOOR, colour, 0.8), 0.01 * px_per_m[PELVIS])
        if (lowest_m := pose_m[pose_m[:, 1].argmin()])[1] > ALOFT_M:
            drop_m = pose_m[PELVIS] * FLAT + [(0, 0, 0), (0, lowest_m[1] - ANKLE_HEIGHT_M, 0)]
            pen.lines(image, view.project(drop_m)[0], pen.blend(pen.FLOOR, colour, 0.5), 1)

    def _draw_body(self, image: Image, view: Viewpoint, row: int, colour: Colour) -> None:
        pose_m, seen, radius_m = self.world_m[row].copy(), self.seen[row], self.scene.uncertainty
        pose_m[HEAD] += 0.25 * (pose_m[THORAX] - pose_m[HEAD])  # To the skull's middle.
        points_px, nearness = view.project(pose_m)
        px_per_m, colours = nearness[PELVIS], joint_colours(colour)
        if radius_m is not None and px_per_m > MIN_HALO_PX_PER_M:
            radii_px = px_per_m * radius_m[row, HALO_JOINTS]
            pen.halos(image, points_px[HALO_JOINTS], [colours[j] for j in HALO_JOINTS], radii_px)
        trunk = partial(pen.patch, image, points_px[TRUNK], pen.blend(colour, pen.INK, 0.55))
        strokes = [(0.999 * nearness[TRUNK].min(), trunk)]

        def add_limb(bone: list[int], colour: Colour, width_m: float) -> None:
            stroke = partial(_draw_limb, image, points_px[bone], colour, width_m * px_per_m)
            strokes.append((nearness[bone].mean(), stroke))

        for bone in [*bones_of(pose_m).tolist(), [THORAX, HEAD]]:
            guessed = not seen[bone[1]] and bone[1] != HEAD  # It is then faint.
            faded = pen.blend(colours[bone[1]], pen.FLOOR, 0.6 * guessed)
            add_limb(bone, faded, LIMB_WIDTH_M.get(WHOLE_BODY.parts[bone[1]], OTHER_WIDTH_M))
        nearness[HEAD] = max(nearness[HEAD], 1.0001 * nearness[[THORAX, HEAD]].mean())
        add_limb([HEAD, HEAD], colour, 2 * HEAD_RADIUS_M)
        add_limb([NOSE, NOSE], pen.WHITE, 0.04)
        for _, stroke in sorted(strokes, key=lambda item: item[0]):
            stroke()

    def is_new_shot(self, frame: int) -> bool:
        return bisect_right(self._cuts, frame) != self._shot

    def draw(self, rows: Ints, frame: int, time_s: float) -> Image:
        scene = self.scene
        if self.is_new_shot(frame):
            self._begin_shot(bisect_right(self._cuts, frame))
        view = self.framing.at(time_s)
        if self._floor is None or not self.framing.is_fixed:
            self._floor = self._draw_floor(view)
        image = self._floor.copy()
        clock_px = self.size_px[0] - 3 * self.text_px, 1.8 * self.text_px
        pen.text(image, f"{time_s:.1f} s", clock_px, pen.MUTED, self.text_px)

        nearness_m = (self.world_m[rows, PELVIS] - view.target_m) @ VIEW[2]
        in_front = nearness_m < GRID_REACH * view.eye_distance_m
        rows = rows[in_front][np.argsort(nearness_m[in_front])]
        colours = [person_colour(person) for person in scene.person[rows]]
        for row, colour in zip(rows, colours, strict=True):
            self._draw_shadow(image, view, row, colour)
            self._draw_trail(image, view, row, colour)
        for row, colour in zip(rows, colours, strict=True):
            self._draw_body(image, view, row, colour)
            above_px, _ = view.project(self.world_m[row, HEAD] + (0, 0.1, 0))
            radius_px = max(0.7 * self.text_px, 7)
            pen.badge(image, int(scene.person[row]), above_px - (0, 1.2 * radius_px), radius_px)
        return image
