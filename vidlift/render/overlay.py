"""A result and its video to `overlay.mp4`: skeletons on the picture, and the 3D panel beside it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from vidlift.core.arrays import Floats, Image, Ints
from vidlift.core.bones import HEAD
from vidlift.core.colours import joint_colours, person_colour
from vidlift.core.scene import Scene
from vidlift.core.skeleton import BODY
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.render import pen
from vidlift.render.stage import FACE, Stage, bones_of
from vidlift.system.progress import Advance, Progress
from vidlift.system.threads import read_ahead
from vidlift.video.frame import Frame
from vidlift.video.reader import Video
from vidlift.video.sampling import MIN_STEP_S
from vidlift.video.writer import Frames, to_planes, write_video

MIN_WIDTH_PX = 2  # A thinner line is lost in its dark edge.
MAX_STAGE_PIXELS = 1088 * 1088  # Beside a tall picture, most of a larger panel would be empty.
LONE_STAGE_PX = 1280, 720
MAX_PX = 2560, 1088  # With the 3D panel beside it, a larger picture is more than players decode.
FRAMES_AHEAD = 2

Sides = tuple[int, int]  # The long one and the short one.


def _draw_skeleton(image: Image, points_px: Floats, confidence: Floats, person: int) -> None:
    """Only what was seen is drawn, and nothing over the face."""
    seen = confidence >= SEEN_CONFIDENCE
    if not seen.any():
        return
    short_side_px = min(image.shape[:2])
    size_px = np.ptp(points_px[: len(BODY)], axis=0).max()
    width_px = float(np.clip(size_px / 90, short_side_px / 300, short_side_px / 110))
    width_px = max(width_px, MIN_WIDTH_PX)
    colours, bones = joint_colours(person_colour(person)), bones_of(points_px)
    bones = bones[seen[bones].all(1)]
    dotted = np.setdiff1d(np.flatnonzero(seen[: len(BODY)]), FACE)  # Dots would hide a small foot.
    dots = np.c_[dotted, dotted]  # A line of no length is a disc.
    pen.lines(image, points_px[bones], pen.INK, width_px + 2)
    for colour in dict.fromkeys(colours):
        chosen = np.array([own == colour for own in colours])
        pen.lines(image, points_px[bones[chosen[bones[:, 1]]]], colour, width_px)
        pen.lines(image, points_px[dots[chosen[dotted]]], colour, 2.3 * width_px)
    pen.lines(image, points_px[dots], pen.WHITE, 1.2 * width_px)
    radius_px = max(short_side_px / 55, 8)
    centre_px = points_px[HEAD] - (0, 0.05 * size_px + 1.5 * radius_px)
    inside_px = centre_px.clip(radius_px, np.array(image.shape[1::-1]) - radius_px)
    pen.badge(image, person, inside_px, radius_px)


class Moment(NamedTuple):
    frame: int
    time_s: float
    source: Frame | None


class Panels:
    """Each panel has even sides, as H.264 needs, and both have the same height."""

    def __init__(self, scene: Scene, video: Video | None, layout: str, max_px: Sides) -> None:
        self.has_picture, self.has_stage = layout != "3d", layout != "overlay"
        self.scene, self.video = scene, video if self.has_picture else None
        size_px = (scene.meta["width"], scene.meta["height"]) if self.has_picture else LONE_STAGE_PX
        scale = min(1, max_px[0] / max(size_px), max_px[1] / min(size_px))
        width, height = (max(round(scale * side_px), 1) for side_px in size_px)
        self._ground = np.full((height, width, 3), pen.INK, np.uint8)
        if self.has_picture:
            width = min(width, height, max(MAX_STAGE_PIXELS // height, 720))
        self.stage = Stage(scene, width + width % 2, height + height % 2)
        self._points_px, self._confidence = scene.points("keypoints_2d"), scene.points("confidence")
        self._by_frame = np.argsort(scene.frame, kind="stable")
        self._sorted_frames = scene.frame[self._by_frame]

    def moments(self, span_s: tuple[float, float]) -> Iterator[Moment]:
        """Without their video, the keypoints are drawn on a plain ground."""
        if self.video:
            return (Moment(frame.index, frame.time_s, frame) for frame in self.video.frames(span_s))
        times_s, frames = self.scene.frame_times_s, self.scene.frames_within(span_s).tolist()
        return (Moment(frame, float(times_s[frame]), None) for frame in frames)

    def _rows(self, frame: int) -> Ints:
        return self._by_frame[slice(*np.searchsorted(self._sorted_frames, [frame, frame + 1]))]

    def draw_picture(self, moment: Moment) -> Image:
        scene, (height, width, _) = self.scene, self._ground.shape
        image: np.ndarray = moment.source.image() if moment.source else self._ground.copy()
        if image.shape != self._ground.shape:
            image = cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)
        for row in self._rows(moment.frame)[::-1]:
            points_px = width / scene.meta["width"] * self._points_px[row]
            _draw_skeleton(image, points_px, self._confidence[row], int(scene.person[row]))
        if height % 2 or width % 2:
            image = np.pad(image, [(0, height % 2), (0, width % 2), (0, 0)])
        return image

    def draw_stage(self, moment: Moment) -> Image:
        return self.stage.draw(self._rows(moment.frame), moment.frame, moment.time_s)

    def draw(self, moment: Moment) -> Image:
        painters = [self.draw_picture] * self.has_picture + [self.draw_stage] * self.has_stage
        return np.hstack([paint(moment) for paint in painters])


def _frames(panels: Panels, advance: Advance) -> Frames:
    """Decoding and each panel have a thread, and so has the caller's encoding."""
    pictures = (
        (moment, [to_planes(panels.draw_picture(moment))] if panels.has_picture else [])
        for moment in read_ahead(panels.moments(panels.scene.span_s), FRAMES_AHEAD)
    )
    drawn_s, stage, step_s = -np.inf, [], MIN_STEP_S if panels.has_picture else 0
    for count, (moment, picture) in enumerate(read_ahead(pictures, FRAMES_AHEAD), start=1):
        is_due = moment.time_s >= drawn_s + step_s or panels.stage.is_new_shot(moment.frame)
        if panels.has_stage and is_due:
            drawn_s, stage = moment.time_s, [to_planes(panels.draw_stage(moment))]
        yield moment.time_s, picture + stage
        advance(count)


def write_overlay(
    scene: Scene, video: Video | None, layout: str, path: Path, progress: Progress
) -> None:
    panels, total = Panels(scene, video, layout, MAX_PX), len(scene.frames_within(scene.span_s))
    with progress.task("Drawing the overlay", total, "frames") as advance:
        frames = read_ahead(_frames(panels, advance), FRAMES_AHEAD)
        sound = video.sound if video else None
        write_video(path, frames, scene.meta["fps"], scene.extent.seconds, sound)
