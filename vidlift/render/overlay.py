"""A result and its video to `overlay.mp4`, in a second streamed pass."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image
from vidlift.core.progress import SILENT, Advance, Progress
from vidlift.core.scene import Scene
from vidlift.core.timeline import within
from vidlift.render import pen
from vidlift.render.picture import draw_skeleton
from vidlift.render.stage import Stage
from vidlift.video.reader import Video
from vidlift.video.writer import write_video

# With the 3D panel beside it, a larger picture is more than many players decode.
MOST_SHORT_SIDE_PX, MOST_LONG_SIDE_PX = 1088, 2560

Pictures = Iterator[tuple[int, float, Image | None]]


def _even(side_px: int) -> int:
    return side_px + side_px % 2


def _compose(scene: Scene, pictures: Pictures, advance: Advance) -> Iterator[tuple[float, Image]]:
    size_px = scene.meta["width"], scene.meta["height"]
    scale = min(1, MOST_SHORT_SIDE_PX / min(size_px), MOST_LONG_SIDE_PX / max(size_px))
    width, height = (max(round(scale * side_px), 1) for side_px in size_px)
    panel_width = _even(min(width, height))
    stage = Stage(scene, panel_width, _even(height))
    canvas = np.zeros((_even(height), _even(width) + panel_width, 3), np.uint8)
    left, right = canvas[:height, :width], canvas[:, _even(width) :]

    by_frame = np.argsort(scene.frame, kind="stable")
    sorted_frames = scene.frame[by_frame]
    for count, (frame, time_s, picture) in enumerate(pictures, start=1):
        if picture is not None and scale < 1:
            picture = np.asarray(cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA))
        left[:] = pen.INK if picture is None else picture
        rows = by_frame[slice(*np.searchsorted(sorted_frames, [frame, frame + 1]))]
        for row in rows[::-1]:
            person = int(scene.person[row])
            draw_skeleton(left, scale * scene.keypoints_2d[row], scene.confidence[row], person)
        stage.draw(right, rows, frame, time_s)
        yield time_s, canvas
        advance(count)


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
    pictures: Pictures
    if video:
        pictures = ((frame.index, frame.time_s, frame.image()) for frame in video.frames(span_s))
        total, sound = video.expected_frames(span_s), video.sound
    else:
        times_s = _frame_times_s(scene)
        frames = np.flatnonzero(within(times_s + 1e-6, span_s)).tolist()
        pictures = ((frame, float(times_s[frame]), None) for frame in frames)
        total, sound = len(frames), None
    end_s = scene.meta["duration"]
    with progress.task("Drawing the overlay", total, "frames") as advance:
        write_video(path, _compose(scene, pictures, advance), scene.meta["fps"], end_s, sound)
