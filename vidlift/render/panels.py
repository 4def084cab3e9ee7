"""The two panels of a frame, at a chosen size: the video with its skeletons, and the 3D view."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from vidlift.core.arrays import Image, Ints
from vidlift.core.scene import Scene
from vidlift.render import pen
from vidlift.render.picture import draw_skeleton
from vidlift.render.stage import Stage
from vidlift.video.frame import Frame
from vidlift.video.reader import Video

MAX_STAGE_PIXELS = 1088 * 1088  # Beside a tall picture, most of a larger panel would be empty.
LONE_STAGE_PX = 1280, 720


class Moment(NamedTuple):
    frame: int
    time_s: float
    source: Frame | None


def moments(scene: Scene, video: Video | None, span_s: tuple[float, float]) -> Iterator[Moment]:
    """Without their video, the keypoints are drawn on a plain ground."""
    if video:
        return (Moment(frame.index, frame.time_s, frame) for frame in video.frames(span_s))
    times_s = scene.frame_times_s
    frames = scene.frames_within(span_s).tolist()
    return (Moment(frame, float(times_s[frame]), None) for frame in frames)


def _even(side_px: int) -> int:
    return side_px + side_px % 2


class Panels:
    """Each panel has even sides, as H.264 needs, and both have the same height."""

    def __init__(self, scene: Scene, layout: str, max_long_px: int, max_short_px: int) -> None:
        self.scene = scene
        self.has_picture, self.has_stage = layout != "3d", layout != "overlay"
        size_px = (scene.meta["width"], scene.meta["height"]) if self.has_picture else LONE_STAGE_PX
        scale = min(1, max_short_px / min(size_px), max_long_px / max(size_px))
        width, height = (max(round(scale * side_px), 1) for side_px in size_px)
        self._ground = np.full((height, width, 3), pen.INK, np.uint8)
        if self.has_picture:
            width = min(width, height, max(MAX_STAGE_PIXELS // height, 720))
        self.stage = Stage(scene, _even(width), _even(height))
        self._stage_shape = _even(height), _even(width), 3
        self._points_px, self._confidence = scene.points("keypoints_2d"), scene.points("confidence")
        self._by_frame = np.argsort(scene.frame, kind="stable")
        self._sorted_frames = scene.frame[self._by_frame]

    def _rows(self, frame: int) -> Ints:
        return self._by_frame[slice(*np.searchsorted(self._sorted_frames, [frame, frame + 1]))]

    def draw_picture(self, moment: Moment) -> Image:
        scene, (height, width, _) = self.scene, self._ground.shape
        image: np.ndarray = moment.source.image() if moment.source else self._ground.copy()
        if image.shape != self._ground.shape:
            image = cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)
        for row in self._rows(moment.frame)[::-1]:
            points_px = width / scene.meta["width"] * self._points_px[row]
            draw_skeleton(image, points_px, self._confidence[row], int(scene.person[row]))
        if height % 2 or width % 2:
            image = np.pad(image, [(0, height % 2), (0, width % 2), (0, 0)])
        return image

    def draw_stage(self, moment: Moment) -> Image:
        image = np.empty(self._stage_shape, np.uint8)
        self.stage.draw(image, self._rows(moment.frame), moment.frame, moment.time_s)
        return image

    def draw(self, moment: Moment) -> Image:
        painters = [self.draw_picture] * self.has_picture + [self.draw_stage] * self.has_stage
        return np.hstack([paint(moment) for paint in painters])
