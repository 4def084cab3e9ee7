"""The 3D panel: each person on a floor of their own, all at one scale."""

import math
from functools import partial

import numpy as np

from vidlift.core.arrays import Floats, Image, Ints
from vidlift.core.geometry import rotation_about
from vidlift.core.motion import SEEN_CONFIDENCE
from vidlift.core.scene import Scene
from vidlift.core.skeleton import H36M
from vidlift.render import pen
from vidlift.render.standing import stand

MOST_FIGURES = 12
CELL_M = 1.6, 2.7  # The width and height that a figure is given.
EYE_HEIGHT_M, EYE_DISTANCE_M = 1.05, 7.0
# From above and to one side of the real camera, to show the depth that the video hides.
VIEW = rotation_about(0, np.radians(14)) @ rotation_about(1, np.radians(-35))
FLOOR_RADIUS_M, GRID_M = 0.72, 0.18
HEAD_RADIUS_M = 0.1
LIMB_WIDTH_M = {"knee": 0.075, "ankle": 0.058, "elbow": 0.056, "wrist": 0.044}
OTHER_WIDTH_M = 0.046

SKY: pen.Colour = (52, 38, 30)
FLOOR: pen.Colour = (78, 62, 52)
GRID: pen.Colour = (112, 94, 82)
SHADOW: pen.Colour = (54, 41, 34)

NOSE, HEAD, THORAX = H36M.indices("nose", "head", "thorax")
TRUNK = H36M.indices("left_shoulder", "right_shoulder", "right_hip", "left_hip")
UNSURE_JOINTS = H36M.pair("shoulder", "elbow", "wrist", "knee", "ankle")
BODY_BONES = [[parent, child] for parent, child in H36M.bones if child not in (NOSE, HEAD)]


def _assign_cells(scene: Scene) -> dict[int, int]:
    """People who are never there together share a cell. Cells run left to right as people do."""
    cells: list[list[tuple[int, Ints]]] = []
    for person in scene.person_ids:
        frames = scene.of_person(person).frame
        for cell in cells:
            if all(frames[-1] < other[0] or other[-1] < frames[0] for _, other in cell):
                cell.append((person, frames))
                break
        else:
            if len(cells) < MOST_FIGURES:
                cells.append([(person, frames)])
    cells.sort(key=lambda cell: scene.of_person(cell[0][0]).keypoints_2d[..., 0].mean())
    return {person: index for index, cell in enumerate(cells) for person, _ in cell}


class Stage:
    def __init__(self, scene: Scene, width_px: int, height_px: int) -> None:
        self.scene = scene
        self.cell_of = _assign_cells(scene)
        standing_m = [stand(scene.of_person(person)) for person in scene.person_ids]
        self.poses_m = np.concatenate(standing_m) if standing_m else scene.keypoints_3d
        self.text_px = min(width_px, height_px) / 38

        count = max(self.cell_of.values(), default=0) + 1
        room_px = np.array([width_px, height_px - 3 * self.text_px])
        grids = [(across, math.ceil(count / across)) for across in range(1, count + 1)]
        grid = max(grids, key=lambda grid: (room_px / grid / CELL_M).min())
        self.px_per_m = float((room_px / grid / CELL_M).min())
        self.centres_px = [
            (np.array(divmod(cell, grid[0])[::-1]) + 0.5) * room_px / grid for cell in range(count)
        ]
        self.backdrop = self._backdrop(width_px, height_px)

    def project(self, points_m: Floats, cell: int) -> tuple[Floats, Floats]:
        """Pixels, and nearness to the viewer in metres."""
        viewed_m = (points_m - (0, EYE_HEIGHT_M, 0)) @ VIEW.T
        enlargement = EYE_DISTANCE_M / np.maximum(EYE_DISTANCE_M - viewed_m[..., 2:], 1)
        offsets_px = viewed_m[..., :2] * (1, -1) * enlargement * self.px_per_m
        return self.centres_px[cell] + offsets_px, viewed_m[..., 2]

    def _backdrop(self, width_px: int, height_px: int) -> Image:
        column = np.linspace(pen.INK, SKY, height_px).astype(np.uint8)
        image = column[:, None].repeat(width_px, axis=1)
        turn = np.linspace(0, 2 * np.pi, 97)
        rim_m = FLOOR_RADIUS_M * np.stack([np.cos(turn), 0 * turn, np.sin(turn)], axis=-1)
        for cell in range(len(self.centres_px)):
            rim_px, _ = self.project(rim_m, cell)
            pen.patch(image, rim_px, FLOOR)
            for aside_m in np.arange(GRID_M - FLOOR_RADIUS_M, FLOOR_RADIUS_M - 1e-6, GRID_M):
                half_m = math.sqrt(FLOOR_RADIUS_M**2 - aside_m**2)
                chord_m = np.array([[aside_m, 0, -half_m], [aside_m, 0, half_m]])
                for ends_m in (chord_m, chord_m[:, ::-1]):
                    pen.line(image, self.project(ends_m, cell)[0], GRID, 1)
            pen.line(image, rim_px, GRID, self.px_per_m / 200)
        for side, across in (("left", -2), ("right", 2)):
            place_px = width_px / 2 + across * self.text_px, height_px - 1.8 * self.text_px
            pen.text(image, side, place_px, pen.SIDE_COLOURS[side], self.text_px)
        if self.scene.uncertainty is not None:
            key_px = np.array([1.6 * self.text_px, height_px - 1.8 * self.text_px])
            pen.disc(image, key_px, pen.blend(SKY, pen.MUTED, 0.4), 0.7 * self.text_px)
            pen.text(image, "68% radius", key_px + (4.4 * self.text_px, 0), pen.MUTED, self.text_px)
        return image

    def _draw_limb(self, image: Image, ends_px: Floats, colour: pen.Colour, width_m: float) -> None:
        width_px = width_m * self.px_per_m
        pen.line(image, ends_px, pen.blend(colour, pen.INK, 0.35), width_px)
        pen.line(image, ends_px - 0.1 * width_px, colour, 0.62 * width_px)

    def _draw_figure(self, image: Image, row: int, cell: int) -> None:
        pose_m, seen = self.poses_m[row].copy(), self.scene.confidence[row] >= SEEN_CONFIDENCE
        # From the crown to the skull's middle.
        pose_m[HEAD] += 0.25 * (pose_m[THORAX] - pose_m[HEAD])
        shadow_px, _ = self.project(pose_m * (1, 0, 1), cell)
        for bone in BODY_BONES:
            pen.line(image, shadow_px[bone], SHADOW, 0.05 * self.px_per_m)

        points_px, near_m = self.project(pose_m, cell)
        if self.scene.uncertainty is not None:
            colours = [pen.JOINT_COLOURS[joint] for joint in UNSURE_JOINTS]
            radii_px = self.px_per_m * self.scene.uncertainty[row, UNSURE_JOINTS]
            pen.halos(image, points_px[UNSURE_JOINTS], colours, radii_px)
        white = pen.SIDE_COLOURS["centre"]
        trunk = partial(pen.patch, image, points_px[TRUNK], pen.blend(white, SKY, 0.72))
        strokes = [(near_m[TRUNK].min() - 0.01, trunk)]

        def add_limb(bone: list[int], colour: pen.Colour, width_m: float) -> None:
            stroke = partial(self._draw_limb, image, points_px[bone], colour, width_m)
            strokes.append((near_m[bone].mean(), stroke))

        for bone in [*BODY_BONES, [THORAX, HEAD]]:
            # What the lifter had to guess is drawn faint.
            guessed = not seen[bone[1]] and bone[1] != HEAD
            colour = pen.blend(pen.JOINT_COLOURS[bone[1]], SKY, 0.6 * guessed)
            add_limb(bone, colour, LIMB_WIDTH_M.get(H36M.parts[bone[1]], OTHER_WIDTH_M))
        near_m[HEAD] = max(near_m[HEAD], near_m[[THORAX, HEAD]].mean() + 1e-3)
        add_limb([HEAD, HEAD], white, 2 * HEAD_RADIUS_M)
        add_limb([NOSE, NOSE], pen.MUTED, 0.04)
        for _, stroke in sorted(strokes, key=lambda item: item[0]):
            stroke()

    def draw(self, image: Image, rows: Ints, time_s: float, *, with_ids: bool) -> None:
        image[:] = self.backdrop
        clock_px = image.shape[1] - 3.5 * self.text_px, image.shape[0] - 1.8 * self.text_px
        pen.text(image, f"{time_s:.1f} s", clock_px, pen.MUTED, self.text_px)
        for row in rows:
            person = int(self.scene.person[row])
            if (cell := self.cell_of.get(person)) is None:
                continue
            self._draw_figure(image, row, cell)
            if with_ids:
                front_px = self.centres_px[cell] + (0, 1.28 * self.px_per_m)
                pen.badge(image, person, front_px, 0.75 * self.text_px)
