"""From one result, the file for each name in `core/order.py`."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from vidlift.analysis.tables import angle_table, keypoint_table
from vidlift.core.scene import Scene
from vidlift.exports import opensim
from vidlift.exports.clock import Clock
from vidlift.exports.csv_file import write_csv
from vidlift.exports.json_file import write_json
from vidlift.exports.npz import write_npz
from vidlift.exports.trc import write_trc
from vidlift.render.overlay import write_overlay
from vidlift.results.formats import ExportRequest, Output
from vidlift.system.progress import Progress
from vidlift.video.reader import Video

if TYPE_CHECKING:
    from vidlift.exports.rig.animation import Animation

STEADY_FORMATS = ("bvh", "glb", "trc")
MAX_EXPORTED_POSES = 8_000_000  # In one of those formats. A GLB can't hold many more.


class Exporter:
    """Most runs need neither SciPy's rotations nor matplotlib, so those are imported on use."""

    def __init__(
        self, scene: Scene, order: ExportRequest, video: Video | None, progress: Progress
    ) -> None:
        self.scene, self.order, self.video, self.progress = scene, order, video, progress
        self._animations: dict[int, Animation] = {}

    @cached_property
    def clock(self) -> Clock:
        return Clock.of(self.scene, self.order.rate)

    def _animation(self, person: int) -> "Animation":
        from vidlift.exports.rig.animation import animate

        if person not in self._animations:
            rows = self.scene.of_person(person)
            self._animations[person] = animate(rows, self.clock, in_place=self.order.in_place)
        return self._animations[person]

    def _poses(self, format_name: str) -> int:
        people = self.scene.person_ids
        if format_name == "bvh":
            return len(people) * len(self.clock.ticks)
        places = (self.clock.place(self.scene.of_person(person)) for person in people)
        return sum(round(at[-1] - at[0]) + 1 for at in places)

    @cached_property
    def too_large(self) -> list[str]:
        """The ordered formats that are over their limit, and so are left out."""
        steady = (name for name in self.order.formats if name in STEADY_FORMATS)
        return [name for name in steady if self._poses(name) > MAX_EXPORTED_POSES]

    def outputs(self) -> list[Output]:
        ordered = self.order.outputs(self.scene.person_ids)
        return [output for output in ordered if output.format not in self.too_large]

    def notes(self) -> list[str]:
        """What a user should know of how the files stand to the result."""
        scene, formats, notes = self.scene, self.order.formats, []
        steady = ", ".join(name.upper() for name in STEADY_FORMATS if name in formats)
        if steady and len(scene.frame) and self.clock.resamples and not self.order.rate:
            fps = float(self.clock.rate)
            notes.append(f"the frame rate varies, so it is resampled to {fps:.5g} fps in {steady}")
        away = (np.diff(scene.frame) > 1) & (np.diff(scene.person) == 0)
        if steady and away.any():
            person = scene.person[away.argmax()]
            notes.append(f"absences, such as person {person}'s, are interpolated in {steady}")
        if steady and scene.keypoints_world is None:
            notes.append("this early result has no floor, so the camera is taken to be level")
        if "gif" in formats:
            from vidlift.render.previews import GIF_S, gif_span_s

            if scene.extent.seconds - scene.span_s[0] > GIF_S:
                start_s, end_s = gif_span_s(scene)
                notes.append(f"the GIF shows {start_s:.1f} to {end_s:.1f} s; --start moves it")
        return notes

    def write(self, output: Output, path: Path) -> None:
        scene, order, source = self.scene, self.order, self.scene.meta["source"]
        drawing = scene, self.video, order.layout, path, self.progress
        match output.template:
            case "keypoints.npz":
                write_npz(scene, path)
            case "keypoints.json":
                write_json(scene, path)
            case "keypoints.csv":
                write_csv(keypoint_table(scene), source, path)
            case "person-{id}.bvh":
                from vidlift.exports.bvh import write_bvh

                write_bvh(self._animation(output.person), self.clock, path)
            case "scene.glb":
                from vidlift.exports.glb import write_glb

                animations = {person: self._animation(person) for person in scene.person_ids}
                write_glb(animations, self.clock, path, in_place=order.in_place)
            case "person-{id}.trc":
                write_trc(scene.of_person(output.person), self.clock, path)
            case "person-{id}.scale.xml":
                opensim.write_scale_setup(scene.of_person(output.person), self.clock, path)
            case "person-{id}.ik.xml":
                opensim.write_ik_setup(scene.of_person(output.person), self.clock, path)
            case "opensim-markers.xml":
                opensim.write_marker_set(path)
            case "viewer.html":
                from vidlift.viewer.page import write_viewer

                write_viewer(scene, order.cutoff, path)
            case "angles.csv":
                write_csv(angle_table(scene, order.cutoff), source, path)
            case "angles.png":
                from vidlift.render.angle_figure import write_angle_figure

                write_angle_figure(scene, order.cutoff, path)
            case "overlay{layout}.mp4":
                write_overlay(*drawing)
            case "overlay{layout}.gif":
                from vidlift.render.previews import write_gif

                write_gif(*drawing)
            case "contact-sheet{layout}.png":
                from vidlift.render.previews import write_sheet

                write_sheet(*drawing)
