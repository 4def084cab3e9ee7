"""A result and its video to `overlay.mp4`, in a second streamed pass."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Ints, Plane
from vidlift.core.progress import SILENT, Advance, Progress
from vidlift.core.scene import Scene
from vidlift.core.threads import read_ahead
from vidlift.core.timeline import within
from vidlift.render import pen
from vidlift.render.picture import draw_skeleton
from vidlift.render.stage import Stage
from vidlift.video.reader import Frame, Video
from vidlift.video.writer import Frames, to_planes, write_video

# With the 3D panel beside it, a larger picture is more than many players decode.
MOST_SHORT_SIDE_PX, MOST_LONG_SIDE_PX = 1088, 2560
SHORTEST_STAGE_STEP_S = 0.027  # The 3D is lifted at 30 frames a second.
MOST_STAGE_PIXELS = 1088 * 1088  # Beside a tall picture, most of a larger panel would be empty.
FRAMES_AHEAD = 2

Sources = Iterator[tuple[int, float, Frame | None]]


class _Drawn(NamedTuple):
    frame: int
    time_s: float
    rows: Ints
    panels: list[list[Plane]]


def _even(side_px: int) -> int:
    return side_px + side_px % 2


def _on_pictures(scene: Scene, sources: Sources, width: int, height: int) -> Iterator[_Drawn]:
    scale = width / scene.meta["width"]
    by_frame = np.argsort(scene.frame, kind="stable")
    sorted_frames = scene.frame[by_frame]
    ground = np.full((height, width, 3), pen.INK, np.uint8)
    for frame, time_s, source in sources:
        image: np.ndarray = source.image() if source else ground.copy()
        if image.shape != ground.shape:
            image = cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)
        rows = by_frame[slice(*np.searchsorted(sorted_frames, [frame, frame + 1]))]
        for row in rows[::-1]:
            person = int(scene.person[row])
            draw_skeleton(image, scale * scene.keypoints_2d[row], scene.confidence[row], person)
        if height % 2 or width % 2:
            image = np.pad(image, [(0, height % 2), (0, width % 2), (0, 0)])
        yield _Drawn(frame, time_s, rows, [to_planes(image)])


def _beside_stage(
    scene: Scene, pictures: Iterator[_Drawn], width: int, height: int, advance: Advance
) -> Frames:
    stage, image = Stage(scene, width, height), np.zeros((height, width, 3), np.uint8)
    drawn_s = -np.inf
    for count, (frame, time_s, rows, panels) in enumerate(pictures, start=1):
        if time_s >= drawn_s + SHORTEST_STAGE_STEP_S or stage.is_new_shot(frame):
            stage.draw(image, rows, frame, time_s)
            drawn_s, planes = time_s, to_planes(image)
        yield time_s, [*panels, planes]
        advance(count)


def _compose(scene: Scene, sources: Sources, advance: Advance) -> Frames:
    """Decoding, each panel and encoding have a thread each."""
    size_px = scene.meta["width"], scene.meta["height"]
    scale = min(1, MOST_SHORT_SIDE_PX / min(size_px), MOST_LONG_SIDE_PX / max(size_px))
    width, height = (max(round(scale * side_px), 1) for side_px in size_px)
    pictures = _on_pictures(scene, read_ahead(sources, FRAMES_AHEAD), width, height)
    stage_px = _even(min(width, height, max(MOST_STAGE_PIXELS // height, 720))), _even(height)
    frames = _beside_stage(scene, read_ahead(pictures, FRAMES_AHEAD), *stage_px, advance)
    return read_ahead(frames, FRAMES_AHEAD)


def _frame_times_s(scene: Scene) -> Floats:
    """A result has the times of the frames with people; the others lie evenly between."""
    frames, rows = np.unique(scene.frame, return_index=True)
    count, duration_s = scene.meta["frames"], scene.meta["duration"]
    return np.interp(range(count), np.r_[0, frames, count], np.r_[0, scene.time[rows], duration_s])


def write_overlay(
    scene: Scene, video: Video | None, path: Path, progress: Progress = SILENT
) -> None:
    """Without their video, the keypoints are drawn on a plain ground."""
    settings = scene.meta["settings"]
    span_s = settings["start"] or 0.0, settings["end"] or np.inf
    sources: Sources
    if video:
        sources = ((frame.index, frame.time_s, frame) for frame in video.frames(span_s))
        total, sound = video.expected_frames(span_s), video.sound
    else:
        times_s = _frame_times_s(scene)
        frames = np.flatnonzero(within(times_s + 1e-6, span_s)).tolist()
        sources = ((frame, float(times_s[frame]), None) for frame in frames)
        total, sound = len(frames), None
    end_s = scene.meta["duration"]
    with progress.task("Drawing the overlay", total, "frames") as advance:
        write_video(path, _compose(scene, sources, advance), scene.meta["fps"], end_s, sound)
