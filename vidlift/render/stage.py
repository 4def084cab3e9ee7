"""The 3D panel: everybody in a shot, on its one floor."""

from bisect import bisect_right

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image, Ints
from vidlift.core.bones import HEAD
from vidlift.core.colours import SIDE_COLOURS, Colour, person_colour
from vidlift.core.scene import PELVIS, Scene
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.render import mannequin, pen
from vidlift.render.viewpoint import VIEW, Framing, Viewpoint

TRAIL_S = 4.0
GRID: Colour = (122, 102, 90)
GRID_STEPS_M = (0.5, 1, 2, 5, 10, 50, 1000)
MIN_GRID_STEP_PX = 30
GRID_REACH = 0.7  # Of the eye's distance, so that no line passes behind it.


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
        self.framing = Framing(
            self.world_m[rows], sizes_px, scene.frame[rows], scene.time[rows], room_px
        )
        self._floor: Image | None = None
        facts = scene.meta["shots"][shot]
        caveats = ["floor assumed"] * (facts.get("floor") == "assumed")
        caveats += ["camera travels: paths unsure"] * (facts["camera"] == "travelling")
        self._caption = "; ".join(caveats)

    def _draw_floor(self, view: Viewpoint) -> Image:
        image = np.empty_like(self._dark)
        cv2.rectangle(image, (0, 0), image.shape[1::-1], pen.FLOOR, -1)
        step_m = next(
            (step for step in GRID_STEPS_M if step * view.px_per_m > MIN_GRID_STEP_PX), 1e6
        )
        count = max(int(GRID_REACH * view.eye_distance_m / step_m), 1)
        sight = VIEW[2]
        middle_m = np.round((view.target_m - sight * view.target_m[1] / sight[1]) / step_m) * step_m
        lines = np.array([[(n, 0, -count), (n, 0, count)] for n in range(-count, count + 1)])
        lines_px, _ = view.project(middle_m + step_m * np.vstack([lines, lines[..., ::-1]]))
        pen.lines(image, lines_px, GRID, 1)
        cv2.add(cv2.multiply(image, self._light, scale=1 / 255), self._dark, dst=image)
        self._draw_key(image, step_m)
        return image

    def _draw_key(self, image: Image, grid_step_m: float) -> None:
        (width_px, height_px), text_px = self.size_px, self.text_px
        base_px = height_px - 1.8 * text_px
        for side, across in (("left", -2), ("right", 2)):
            place_px = width_px / 2 + across * text_px, base_px
            pen.text(image, side, place_px, SIDE_COLOURS[side], text_px)
        if self.scene.uncertainty is not None:
            key_px = np.array([1.6 * text_px, base_px])
            pen.disc(image, key_px, pen.blend(pen.INK, pen.MUTED, 0.4), 0.7 * text_px)
            pen.text(image, "68% radius", key_px + (4.4 * text_px, 0), pen.MUTED, text_px)
        grid = f"{grid_step_m:g} m grid"
        pen.text(image, grid, (width_px - 4.5 * text_px, base_px), pen.MUTED, text_px)
        pen.text(image, self._caption, (width_px / 2, 1.8 * text_px), pen.MUTED, text_px)

    def _trail_m(self, row: int) -> Floats:
        """The pelvis's recent path, which reaches back across no gap and no cut."""
        scene = self.scene
        rows = np.arange(max(row - round(TRAIL_S * scene.meta["fps"]), 0), row + 1)
        unbroken = scene.frame[row] - scene.frame[rows] == row - rows
        unbroken &= scene.person[rows] == scene.person[row]
        unbroken &= scene.frame[rows] >= [0, *self._cuts][self._shot]
        return self.world_m[rows[unbroken], PELVIS]

    def is_new_shot(self, frame: int) -> bool:
        return bisect_right(self._cuts, frame) != self._shot

    def draw(self, image: Image, rows: Ints, frame: int, time_s: float) -> None:
        scene = self.scene
        if self.is_new_shot(frame):
            self._begin_shot(bisect_right(self._cuts, frame))
        view = self.framing.at(time_s)
        if self._floor is None or not self.framing.is_fixed:
            self._floor = self._draw_floor(view)
        image[:] = self._floor
        clock_px = self.size_px[0] - 3 * self.text_px, 1.8 * self.text_px
        pen.text(image, f"{time_s:.1f} s", clock_px, pen.MUTED, self.text_px)

        nearness_m = (self.world_m[rows, PELVIS] - view.target_m) @ VIEW[2]
        in_front = nearness_m < GRID_REACH * view.eye_distance_m
        rows = rows[in_front][np.argsort(nearness_m[in_front])]
        colours = [person_colour(person) for person in scene.person[rows]]
        for row, colour in zip(rows, colours, strict=True):
            mannequin.draw_shadow(image, view, self.world_m[row], self.feet_down[row], colour)
            mannequin.draw_trail(image, view, self._trail_m(row), colour)
        for row, colour in zip(rows, colours, strict=True):
            pose_m, seen = self.world_m[row], self.seen[row]
            radius_m = None if scene.uncertainty is None else scene.uncertainty[row]
            mannequin.draw_body(image, view, pose_m, seen, radius_m, colour)
            above_px, _ = view.project(pose_m[HEAD] + (0, 0.1, 0))
            radius_px = max(0.7 * self.text_px, 7)
            pen.badge(image, int(scene.person[row]), above_px - (0, 1.2 * radius_px), radius_px)
