"""Calls the writers that `formats.py` names, each with the arguments that it asks for."""

from collections.abc import Callable
from functools import cached_property
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

import numpy as np

from vidlift.analysis.tables import angle_table, keypoint_table
from vidlift.core.scene import Scene
from vidlift.exports.clock import Clock
from vidlift.exports.csv_file import write_csv
from vidlift.results.formats import FORMATS, Output
from vidlift.results.options import ExportRequest
from vidlift.system.progress import Progress
from vidlift.video.reader import Video

MAX_EXPORTED_POSES = 8_000_000  # In one constant-rate format. A GLB can't hold many more.


def write_keypoint_table(scene: Scene, path: Path) -> None:
    write_csv(keypoint_table(scene), scene.meta["source"], path)


def write_angle_table(scene: Scene, cutoff_hz: float, path: Path) -> None:
    write_csv(angle_table(scene, cutoff_hz), scene.meta["source"], path)


class Exporter:
    def __init__(
        self, scene: Scene, request: ExportRequest, video: Video | None, progress: Progress
    ) -> None:
        self.scene, self.request, self.video, self.progress = scene, request, video, progress
        requested = (name for name in FORMATS if name in request.format_names)
        self._steady = [name for name in requested if "rate" in FORMATS[name].options]
        self._animations: dict[int, object] = {}

    @cached_property
    def clock(self) -> Clock:
        return Clock.of(self.scene, self.request.exact_rate)

    def _animation(self, person: int) -> object:
        from vidlift.exports.rig.animation import animate  # It imports SciPy's rotations.

        if person not in self._animations:
            rows = self.scene.of_person(person)
            self._animations[person] = animate(rows, self.clock, in_place=self.request.in_place)
        return self._animations[person]

    def _count_poses(self, format_name: str) -> int:
        people = self.scene.person_ids
        if FORMATS[format_name].spans_clip:
            return len(people) * len(self.clock.ticks)
        places = (self.clock.place(self.scene.of_person(person)) for person in people)
        return sum(round(at[-1] - at[0]) + 1 for at in places)

    @cached_property
    def too_large(self) -> list[str]:
        """The requested formats that are over their limit, and so are left out."""
        return [name for name in self._steady if self._count_poses(name) > MAX_EXPORTED_POSES]

    def outputs(self) -> list[Output]:
        requested = self.request.outputs(self.scene.person_ids)
        return [output for output in requested if output.format not in self.too_large]

    def warnings(self) -> list[str]:
        """The ways in which the files differ from the result."""
        scene, lines, steady = self.scene, [], ", ".join(self._steady).upper()
        if steady and len(scene.frame) and self.clock.resamples and not self.request.rate:
            fps = float(self.clock.rate)
            lines.append(f"the frame rate varies, so it is resampled to {fps:.5g} fps in {steady}")
        is_gap = (np.diff(scene.frame) > 1) & (np.diff(scene.person) == 0)
        if steady and is_gap.any():
            person = scene.person[is_gap.argmax()]
            lines.append(f"absences, such as person {person}'s, are interpolated in {steady}")
        if steady and scene.keypoints_world is None:
            lines.append("this early result has no floor, so the camera is taken to be level")
        if "gif" in self.request.format_names:
            from vidlift.render.previews import GIF_S, gif_span_s

            if scene.extent.seconds - scene.span_s[0] > GIF_S:
                start_s, end_s = gif_span_s(scene)
                lines.append(f"the GIF shows {start_s:.1f} to {end_s:.1f} s; --start moves it")
        return lines

    def write(self, output: Output, path: Path) -> None:
        """A writer asks for an argument by its name. Only what it asks for is computed."""
        scene, request = self.scene, self.request
        arguments: dict[str, Callable[[], object]] = {
            "path": lambda: path,
            "scene": lambda: scene,
            "person": lambda: scene.of_person(output.person),
            "animation": lambda: self._animation(output.person),
            "animations": lambda: {person: self._animation(person) for person in scene.person_ids},
            "clock": lambda: self.clock,
            "video": lambda: self.video,
            "progress": lambda: self.progress,
            "layout": lambda: request.layout,
            "in_place": lambda: bool(request.in_place),
            "cutoff_hz": lambda: float(request.cutoff),
        }
        writer = resolve_name(f"vidlift.{output.writer}")
        asked = signature(writer).parameters
        writer(**{name: make() for name, make in arguments.items() if name in asked})
