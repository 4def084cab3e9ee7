"""A result and its video to `overlay.mp4`, in a second streamed pass."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from vidlift.core.arrays import Plane
from vidlift.core.scene import Scene
from vidlift.render.panels import Moment, Panels, moments
from vidlift.system.progress import Advance, Progress
from vidlift.system.threads import read_ahead
from vidlift.video.reader import Video
from vidlift.video.sampling import MIN_STEP_S
from vidlift.video.writer import Frames, to_planes, write_video

# With the 3D panel beside it, a larger picture is more than many players decode.
MAX_LONG_SIDE_PX, MAX_SHORT_SIDE_PX = 2560, 1088
FRAMES_AHEAD = 2

Pictures = Iterator[tuple[Moment, list[list[Plane]]]]


def _pictures(panels: Panels, shown: Iterator[Moment]) -> Pictures:
    for moment in shown:
        yield moment, [to_planes(panels.draw_picture(moment))] if panels.has_picture else []


def _with_stage(panels: Panels, pictures: Pictures, advance: Advance) -> Frames:
    step_s = MIN_STEP_S if panels.has_picture else 0
    drawn_s, stage = -np.inf, []
    for count, (moment, picture) in enumerate(pictures, start=1):
        is_due = moment.time_s >= drawn_s + step_s or panels.stage.is_new_shot(moment.frame)
        if panels.has_stage and is_due:
            drawn_s, stage = moment.time_s, [to_planes(panels.draw_stage(moment))]
        yield moment.time_s, picture + stage
        advance(count)


def write_overlay(
    scene: Scene, video: Video | None, layout: str, path: Path, progress: Progress
) -> None:
    """Decoding, each panel and encoding have a thread each."""
    panels = Panels(scene, layout, MAX_LONG_SIDE_PX, MAX_SHORT_SIDE_PX)
    shown = moments(scene, video if panels.has_picture else None, scene.span_s)
    sound = video.sound if video else None
    total = len(scene.frames_within(scene.span_s))
    with progress.task("Drawing the overlay", total, "frames") as advance:
        pictures = read_ahead(_pictures(panels, read_ahead(shown, FRAMES_AHEAD)), FRAMES_AHEAD)
        frames = read_ahead(_with_stage(panels, pictures, advance), FRAMES_AHEAD)
        write_video(path, frames, scene.meta["fps"], scene.extent.seconds, sound)
