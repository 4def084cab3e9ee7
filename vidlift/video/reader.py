"""Frames as a player shows them, one at a time, with their true times."""

import math
import os
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition

from vidlift.core.camera import long_side_px
from vidlift.core.errors import InputError
from vidlift.core.meta import ResultWarning
from vidlift.core.video_info import VideoInfo
from vidlift.system.files import check_readable, sha256_of
from vidlift.system.limits import check_length, check_picture
from vidlift.system.threads import cores
from vidlift.video.bars import BarFinder
from vidlift.video.frame import Display, Frame
from vidlift.video.lens import focal_ratio
from vidlift.video.rate import average_fps, fraction, true_rate

SAFE_OPTIONS = {"protocol_whitelist": "file"}
PLAYLIST_FORMATS = {"concat", "dash", "hls", "imf", "rtp", "rtsp", "sdp"}
LOWER_FIELD_FIRST = {3, 5}  # FFmpeg's BB and BT.
MAX_UNTHREADED_PIXELS = 1280 * 720
SEEKABLE_FORMATS = {"mov", "matroska"}  # They have an index, and a clock that never restarts.
FRAMES_PER_SEEK = 120  # A seek decodes about this many frames, from the key frame before.
TEXT_ART_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}  # FFmpeg plays text files as these.

Decoded = tuple[float, av.VideoFrame, Display]
"""A frame's time in seconds, the frame, and how to show it."""


def local_url(path: Path) -> str:
    """FFmpeg would take a name with a colon in it for a protocol."""
    return f"file:{path.absolute()}"


def _open(path: Path) -> tuple[InputContainer, av.VideoStream]:
    try:
        container = av.open(local_url(path), options=SAFE_OPTIONS)
    except av.FFmpegError as error:
        if not os.access(path, os.R_OK):
            raise InputError(f"{path}: no permission to read it") from error
        raise InputError(f"{path}: not a video, or too damaged to open") from error
    streams = [
        stream
        for stream in container.streams.video
        if stream.codec_context and not stream.disposition & Disposition.attached_pic
    ]
    if container.format.name in PLAYLIST_FORMATS:
        container.close()
        raise InputError(f"{path}: it is a playlist; give the videos themselves")
    if not streams or container.format.name in TEXT_ART_FORMATS:
        container.close()
        raise InputError(f"{path}: the file holds no video")
    return container, max(streams, key=lambda stream: stream.cctx.width * stream.cctx.height)


@dataclass(frozen=True)
class Sound:
    path: Path
    stream: int
    lead_in_s: float
    """From the file's start to its first frame."""


class Video:
    """A video file. Opening it decodes one frame, so a bad file is refused at once."""

    sound: Sound | None = None
    _focal_ratio: float | None = None
    _warnings: tuple[ResultWarning, ...] = ()
    _can_seek = _damaged = False
    _times_s: Sequence[float] = ()
    _bars: BarFinder | None = None

    def __init__(self, path: Path, fps: float | None = None) -> None:
        """`fps` is the rate that it was filmed at."""
        check_readable(path)
        self.path = path
        container, stream = _open(path)
        with container:
            pixel_aspect = fraction(stream.sample_aspect_ratio, 1)
            width_px = stream.cctx.width
            check_picture(path, max(width_px, round(width_px * pixel_aspect)), stream.cctx.height)
            self._file_fps = average_fps(stream)
            first = next(self._decode(container, stream), None)
            if first is None:
                raise InputError(f"{path}: none of its frames can be decoded")
            self.declared_frames = _declared_frames(container, stream, self._file_fps)
            field = int(stream.cctx.field_order in LOWER_FIELD_FIRST)
            self._display = Display.of(first, pixel_aspect, field)
            self._focal_ratio = focal_ratio(path, container.metadata | stream.metadata)
            self._origin_s = _clock_s(container, first) or 0.0
            rate = true_rate(container, stream, fps, partial(_open, path))
            self.fps, self._time_scale, self._warnings = rate.fps, rate.time_scale, rate.warnings
            if rate.time_scale == 1:  # Sound that was slowed or sped up is dropped.
                self.sound = _first_sound(path, container, first)
                self._can_seek = not SEEKABLE_FORMATS.isdisjoint(container.format.name.split(","))
        self.width_px, self.height_px = self._display.size_px
        check_picture(path, self.width_px, self.height_px)

    @cached_property
    def sha256(self) -> str:
        return sha256_of(self.path)

    def _decode(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
        """Every frame that decodes, skipping those that don't."""
        self._damaged, reached_s, size_bytes = False, 0.0, container.size or 0
        try:
            for packet in container.demux():
                if packet.pts is not None and packet.time_base:
                    length_s = (
                        float((packet.duration or 0) * packet.time_base) or 1 / self._file_fps
                    )
                    reached_s = max(reached_s, float(packet.pts * packet.time_base) + length_s)
                if packet.stream is not stream:
                    continue
                self._damaged |= packet.is_corrupt
                # With threads, the error from a truncated packet would lose earlier frames too.
                if packet.is_corrupt and (packet.pos or 0) + packet.size >= size_bytes:
                    continue
                try:
                    yield from stream.decode(packet)
                except av.FFmpegError:
                    self._damaged = True
        except av.FFmpegError:
            self._damaged = True
            with suppress(av.FFmpegError):
                yield from stream.decode(None)
        # A cut-off file just ends. Sound may outlast the picture, so every stream counts.
        self._damaged |= 0 < reached_s < (container.duration or 0) / av.time_base - 0.5

    def _timed(self, rough: bool) -> Iterator[Decoded]:
        origin_s, last_s = self._origin_s, -math.inf
        container, stream = _open(self.path)
        with container:
            # Threads cost 50% more CPU time, so they pay only with spare cores or large frames.
            threaded = cores() > 2 or self.width_px * self.height_px > MAX_UNTHREADED_PIXELS
            stream.cctx.thread_type = "AUTO" if threaded else "NONE"
            if rough:
                stream.cctx.options = {"skip_loop_filter": "all"}
            for index, decoded in enumerate(self._decode(container, stream)):
                clock_s = _clock_s(container, decoded)
                time_s = -math.inf if clock_s is None else clock_s - origin_s
                if not index or time_s <= last_s:
                    # Raw streams have no clock, and joined files restart theirs.
                    time_s = last_s + 1 / self._file_fps if index else 0.0
                    origin_s = origin_s if clock_s is None else clock_s - time_s
                last_s = time_s
                yield self._time_scale * time_s, decoded, self._display

    def frames(
        self, span_s: tuple[float, float] = (0, math.inf), *, rough: bool = False
    ) -> Iterator[Frame]:
        """The frames within a span. Their indices and times count from the video's start."""
        # Timestamps are rounded, so a frame that is meant to be at an edge may be just before it.
        start_s, end_s = (edge_s - 1e-6 for edge_s in span_s)
        self._times_s, self._damaged = (times_s := array("d")), False
        self._bars = bars = BarFinder()
        for index, (time_s, decoded, display) in enumerate(self._timed(rough)):
            if time_s >= end_s:
                break
            check_length(self.path, index + 1, time_s)  # A file may understate its length.
            times_s.append(time_s)
            if time_s >= start_s:
                bars.add(time_s, decoded, display)
                yield Frame(index, time_s, decoded, display)
        if not times_s or times_s[-1] < start_s:
            raise InputError(f"{self.path}: it has no frames between --start and --end")

    def check_length(self, end_s: float) -> None:
        frames = min(self.declared_frames, end_s * self.fps)
        check_length(self.path, frames, frames / self.fps)

    def _seek(self, index: int, time_s: float) -> Frame | None:
        container, stream = _open(self.path)
        with container, suppress(av.FFmpegError):
            container.seek(round((self._origin_s + time_s) * av.time_base))
            for decoded in container.decode(stream):
                if (late_s := (decoded.time or 0) - self._origin_s - time_s) > -1e-5:
                    return Frame(index, time_s, decoded, self._display) if late_s < 1e-5 else None
        return None

    def frames_at(self, times_s: dict[int, float]) -> list[Frame]:
        """A few frames, by index and time. It seeks if that is quicker and finds them exactly."""
        seeks = self._can_seek and max(times_s) > FRAMES_PER_SEEK * len(times_s)
        sought = [frame for item in times_s.items() if seeks and (frame := self._seek(*item))]
        if len(sought) == len(times_s):
            return sought
        frames = islice(self.frames(), max(times_s) + 1)
        return [frame for frame in frames if frame.index in times_s]

    def video_info(self) -> VideoInfo:
        """What the latest pass through `frames` read."""
        times_s = np.array(self._times_s)
        damage = (
            f"the file is damaged or cut off: {len(times_s)} frames were decoded, "
            f"and it declares {self.declared_frames or 'no count'}"
        )
        warnings = self._warnings + (ResultWarning("damaged_file", damage),) * self._damaged
        size_px = self.width_px, self.height_px
        picture_px = self._bars.picture_px() if self._bars else None
        focal_px = self._focal_ratio and self._focal_ratio * long_side_px(*size_px, picture_px)
        return VideoInfo(*size_px, float(self.fps), times_s, warnings, focal_px, picture_px)

    def expected_frames(self, span_s: tuple[float, float]) -> int | None:
        """An estimate, for progress bars."""
        if not self.declared_frames:
            return None
        start, end = (edge_s * self.fps for edge_s in span_s)
        return max(round(min(end, self.declared_frames) - start), 1)


def _first_sound(path: Path, container: InputContainer, first: av.VideoFrame) -> Sound | None:
    lead_in_s = max((first.time or 0) - (container.start_time or 0) / av.time_base, 0)
    playable = (sound for sound in container.streams.audio if sound.codec_context)
    return next((Sound(path, sound.index, lead_in_s) for sound in playable), None)


def _declared_frames(container: InputContainer, stream: av.VideoStream, fps: Fraction) -> int:
    """From the duration: the stored count includes frames that an edit list hides."""
    if stream.duration and stream.time_base:
        return round(stream.duration * stream.time_base * fps)
    return round((container.duration or 0) / av.time_base * fps)


def _clock_s(container: InputContainer, frame: av.VideoFrame) -> float | None:
    # AVI stores no presentation times, and FFmpeg's guesses at them come out of order.
    ticks = frame.dts if container.format.name == "avi" else frame.pts
    return None if ticks is None or not frame.time_base else float(ticks * frame.time_base)
