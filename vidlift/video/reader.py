"""Frames as a player shows them, one at a time, with their true times."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.sidedata.sidedata import Type as SideDataType
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from vidlift.core.arrays import Image
from vidlift.core.errors import InputError
from vidlift.core.files import check_readable
from vidlift.core.motion import Footage
from vidlift.video.lens import focal_share
from vidlift.video.picture import PLANAR_FORMATS, Orientation, Picture

MOST_PIXELS = 8192 * 8192
LIGHT_PIXELS = 1280 * 720
SEEKABLE_FORMATS = {"mov", "matroska"}  # They have an index, and a clock that never restarts.
TEXT_ART_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}  # FFmpeg plays text files as these.


def local_url(path: Path) -> str:
    """FFmpeg would take a name with a colon in it for a protocol."""
    return f"file:{path.absolute()}"


def _open(path: Path) -> tuple[InputContainer, av.VideoStream]:
    try:
        container = av.open(local_url(path), options={"protocol_whitelist": "file"})
    except PermissionError as error:
        raise InputError(f"{path}: no permission to read it") from error
    except av.FFmpegError as error:
        raise InputError(f"{path}: not a video, or too damaged to open") from error
    streams = [
        stream
        for stream in container.streams.video
        if stream.codec_context and not stream.disposition & Disposition.attached_pic
    ]
    if not streams or container.format.name in TEXT_ART_FORMATS:
        container.close()
        raise InputError(f"{path}: the file holds no video")
    return container, max(streams, key=lambda stream: stream.cctx.width * stream.cctx.height)


def _fraction(ratio: av.AVRational | None, unknown: int) -> Fraction:
    return Fraction(ratio.num, ratio.den) if ratio else Fraction(unknown)


@dataclass(frozen=True)
class _Display:
    """How to turn a decoded frame into what a player shows."""

    size_px: tuple[int, int]
    orientation: Orientation
    reformatter: VideoReformatter

    @classmethod
    def of(cls, frame: av.VideoFrame, pixel_aspect: Fraction) -> "_Display":
        tag = frame.side_data.get(SideDataType.DISPLAYMATRIX)
        # FFmpeg's matrix takes the stored (x, y) to the shown (a x + c y, b x + d y).
        a, b, _, c, d = np.frombuffer(bytes(tag), np.int32)[:5].tolist() if tag else (1, 0, 0, 0, 1)
        transpose = abs(b) > abs(a)
        turn = Orientation(transpose, (c < 0, b < 0) if transpose else (a < 0, d < 0))
        size_px = turn.stored_size(round(frame.width * pixel_aspect), frame.height)
        return cls(size_px, turn, VideoReformatter())

    def picture(self, frame: av.VideoFrame) -> Picture:
        if frame.format.name not in PLANAR_FORMATS:
            frame = self.reformatter.reformat(frame, format="yuv420p", threads=1)
        return Picture.of(frame, self.size_px, self.orientation)

    def image(self, frame: av.VideoFrame) -> Image:
        turn = self.orientation
        if turn.transpose and frame.format.name in PLANAR_FORMATS:
            frame, turn = turn.show_planes(frame), Orientation()
        coloured = self.reformatter.reformat(
            frame, *turn.stored_size(*self.size_px), "bgr24", threads=1
        )
        return turn.show(coloured.to_ndarray())


@dataclass(frozen=True)
class Frame:
    """Nothing is converted until it is asked for, since the detector skips most frames."""

    index: int
    time_s: float
    _decoded: av.VideoFrame
    _display: _Display

    def picture(self) -> Picture:
        return self._display.picture(self._decoded)

    def image(self) -> Image:
        return self._display.image(self._decoded)


@dataclass(frozen=True)
class Sound:
    path: Path
    stream: int
    lead_in_s: float
    """From the file's start to its first frame."""


class Video:
    """A video file. Opening it decodes one frame, so a bad file is refused at once."""

    def __init__(self, path: Path) -> None:
        check_readable(path)
        self.path = path
        self._times_s: list[float] = []
        container, stream = _open(path)
        with container:
            pixel_aspect = _fraction(stream.sample_aspect_ratio, 1)
            shown_width_px = round(stream.cctx.width * pixel_aspect)
            if max(stream.cctx.width, shown_width_px) * stream.cctx.height > MOST_PIXELS:
                size = f"{shown_width_px}x{stream.cctx.height}"
                raise InputError(f"{path}: its {size} picture is over the limit of 8192x8192")
            self.fps = _fraction(stream.average_rate or stream.guessed_rate, 25)
            first = next(self._decode(container, stream), None)
            if first is None:
                raise InputError(f"{path}: none of its frames can be decoded")
            self.declared_frames = _declared_frames(container, stream, self.fps)
            self._display = _Display.of(first, pixel_aspect)
            self._focal_share = focal_share(path, container.metadata | stream.metadata)
            self._origin_s = _clock_s(container, first) or 0.0
            lead_in_s = max((first.time or 0) - (container.start_time or 0) / av.time_base, 0)
            playable = (sound for sound in container.streams.audio if sound.codec_context)
            self.sound = next((Sound(path, sound.index, lead_in_s) for sound in playable), None)
        self.width_px, self.height_px = self._display.size_px

    def _decode(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
        """Every frame that decodes, skipping those that don't."""
        self._damaged, reached_s = False, 0.0
        try:
            for packet in container.demux():
                if packet.pts is not None and packet.time_base:
                    length_s = float((packet.duration or 0) * packet.time_base) or 1 / self.fps
                    reached_s = max(reached_s, float(packet.pts * packet.time_base) + length_s)
                if packet.stream is not stream:
                    continue
                self._damaged |= packet.is_corrupt
                try:
                    yield from stream.decode(packet)
                except av.FFmpegError:
                    self._damaged = True
        except av.FFmpegError:
            self._damaged = True
        # A cut-off file just ends. Sound may outlast the picture, so every stream counts.
        self._damaged |= 0 < reached_s < (container.duration or 0) / av.time_base - 0.5

    def frames(
        self, span_s: tuple[float, float] = (0, math.inf), *, rough: bool = False
    ) -> Iterator[Frame]:
        """The frames within a span. Their indices and times count from the video's start."""
        # Timestamps are rounded, so a frame that is meant to be at an edge may be just before it.
        start_s, end_s = (edge_s - 1e-6 for edge_s in span_s)
        times_s = self._times_s = []
        origin_s = self._origin_s
        container, stream = _open(self.path)
        with container:
            # Threads cost half as much again, so they pay only with cores to spare or large frames.
            threaded = (os.cpu_count() or 1) > 2 or self.width_px * self.height_px > LIGHT_PIXELS
            stream.cctx.thread_type = "AUTO" if threaded else "NONE"
            if rough:
                stream.cctx.options = {"skip_loop_filter": "all"}
            for index, decoded in enumerate(self._decode(container, stream)):
                clock_s = _clock_s(container, decoded)
                time_s = -math.inf if clock_s is None else clock_s - origin_s
                if time_s <= (times_s[-1] if times_s else -math.inf):
                    # Raw streams have no clock, and joined files restart theirs.
                    time_s = times_s[-1] + 1 / self.fps if times_s else 0.0
                    origin_s = origin_s if clock_s is None else clock_s - time_s
                if time_s >= end_s:
                    break
                times_s.append(time_s)
                if time_s >= start_s:
                    yield Frame(index, time_s, decoded, self._display)
        if not times_s or times_s[-1] < start_s:
            raise InputError(f"{self.path}: it has no frames between --start and --end")

    def _seek(self, index: int, time_s: float) -> Frame | None:
        container, stream = _open(self.path)
        with container, suppress(av.FFmpegError):
            if SEEKABLE_FORMATS.isdisjoint(container.format.name.split(",")):
                return None
            container.seek(round((self._origin_s + time_s) * av.time_base))
            for decoded in container.decode(stream):
                if (late_s := (decoded.time or 0) - self._origin_s - time_s) > -1e-5:
                    return Frame(index, time_s, decoded, self._display) if late_s < 1e-5 else None
        return None

    def frames_at(self, times_s: dict[int, float]) -> list[Frame]:
        """A few frames, by index and time. Only where seeking misses is everything decoded."""
        sought = [frame for item in times_s.items() if (frame := self._seek(*item))]
        if len(sought) == len(times_s):
            return sought
        frames = islice(self.frames(), max(times_s) + 1)
        return [frame for frame in frames if frame.index in times_s]

    def footage(self) -> Footage:
        """What the latest pass through `frames` read."""
        times_s = np.array(self._times_s)
        damage = (
            f"the file is damaged or cut off: {len(times_s)} frames were decoded, "
            f"and it declares {self.declared_frames or 'no count'}"
        )
        warnings = (damage,) if self._damaged else ()
        focal_px = self._focal_share and self._focal_share * max(self.width_px, self.height_px)
        return Footage(self.width_px, self.height_px, float(self.fps), times_s, warnings, focal_px)

    def expected_frames(self, span_s: tuple[float, float]) -> int | None:
        """An estimate, for progress bars."""
        if not self.declared_frames:
            return None
        start, end = (edge_s * self.fps for edge_s in span_s)
        return max(round(min(end, self.declared_frames) - start), 1)


def _declared_frames(container: InputContainer, stream: av.VideoStream, fps: Fraction) -> int:
    """From the duration: the stored count includes frames that an edit list hides."""
    if stream.duration and stream.time_base:
        return round(stream.duration * stream.time_base * fps)
    return round((container.duration or 0) / av.time_base * fps)


def _clock_s(container: InputContainer, frame: av.VideoFrame) -> float | None:
    # AVI stores no presentation times, and FFmpeg's guesses at them come out of order.
    ticks = frame.dts if container.format.name == "avi" else frame.pts
    return None if ticks is None or not frame.time_base else float(ticks * frame.time_base)
