"""Frames as a player shows them, one at a time, with their true times."""

import math
import os
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition

from vidlift.core.camera import long_side_px
from vidlift.core.errors import InputError
from vidlift.core.inputs import VideoInfo
from vidlift.core.meta import ResultWarning
from vidlift.core.settings import FPS_RANGE
from vidlift.system.files import check_readable, sha256_of
from vidlift.system.limits import check_length, check_picture
from vidlift.system.threads import cores
from vidlift.video.bars import BarFinder
from vidlift.video.frame import Display, Frame
from vidlift.video.lens import focal_ratio

SAFE_OPTIONS = {"protocol_whitelist": "file"}
PLAYLIST_FORMATS = {"concat", "dash", "hls", "imf", "rtp", "rtsp", "sdp"}
LOWER_FIELD_FIRST = {3, 5}  # FFmpeg's BB and BT.
MAX_UNTHREADED_PIXELS = 1280 * 720
SEEKABLE_FORMATS = {"mov", "matroska"}  # They have an index, and a clock that never restarts.
FRAMES_PER_SEEK = 120  # A seek decodes about this many frames, from the key frame before.
TEXT_ART_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}  # FFmpeg plays text files as these.
CAPTURE_RATE_TAG = "com.android.capture.fps"  # Ordinary recordings carry it too.
MIN_SLOWDOWN = 1.5  # Captured over played rate. Less is only dropped frames.
MAX_ORDINARY_FPS = 65  # Up to this rate, a phone slows its capture in dim light,
MAX_DIM_SLOWDOWN = 3.5  # by at most this factor.
RATE_TOLERANCE = 0.05  # Rates that differ by a smaller fraction count as the same.
MAX_JITTER = 1.75  # A multiple of the shortest steps. A dropped frame doubles one.

Decoded = tuple[float, av.VideoFrame, Display]  # The float is the time in seconds.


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


def _fraction(ratio: av.AVRational | None, unknown: int) -> Fraction:
    return Fraction(ratio.num, ratio.den) if ratio else Fraction(unknown)


def _full_fps(path: Path, fps: Fraction) -> Fraction:
    """The playback rate in the parts of the video where no frame was dropped."""
    container, stream = _open(path)
    tick_s, ticks = _fraction(stream.time_base, 0), []
    nominal = _fraction(stream.guessed_rate, 0)  # Free of the timestamps' rounding.
    with container, suppress(av.FFmpegError):  # Decoding reports the damage.
        for packet in container.demux(stream):
            ticks.append(packet.dts if container.format.name == "avi" else packet.pts)
    steps = np.diff(np.unique([tick for tick in ticks if tick is not None]))
    if len(steps) and tick_s:
        steps = steps[steps < MAX_JITTER * np.percentile(steps, 5)]
        fps = len(steps) / (int(steps.sum()) * tick_s)
    return nominal if abs(nominal / fps - 1) < RATE_TOLERANCE else fps


class Sound(NamedTuple):
    path: Path
    stream: int
    lead_in_s: float  # From the file's start to its first frame.


class Video:
    """A video file. Opening it decodes one frame, so a bad file is refused at once."""

    sound: Sound | None = None
    _focal_ratio: float | None = None
    _warnings: tuple[ResultWarning, ...] = ()
    _time_scale = 1.0  # Real seconds for each second of the file.
    _can_seek = _damaged = False
    _times_s: Sequence[float] = ()
    _bars: BarFinder | None = None

    def __init__(self, path: Path, fps: float | None = None) -> None:
        """`fps` is the rate that it was filmed at."""
        check_readable(path)
        self.path = path
        container, stream = _open(path)
        with container:
            pixel_aspect = _fraction(stream.sample_aspect_ratio, 1)
            width_px = stream.cctx.width
            check_picture(path, max(width_px, round(width_px * pixel_aspect)), stream.cctx.height)
            self.fps = self._file_fps = _fraction(stream.average_rate or stream.guessed_rate, 25)
            first = next(self._decode(container, stream), None)
            if first is None:
                raise InputError(f"{path}: none of its frames can be decoded")
            # From the duration: the stored count includes frames that an edit list hides.
            length_s = (stream.duration or 0) * _fraction(stream.time_base, 0)
            whole_s = (container.duration or 0) / av.time_base
            self.declared_frames = round((length_s or whole_s) * self._file_fps)
            field = int(stream.cctx.field_order in LOWER_FIELD_FIRST)
            self._display = Display.of(first, pixel_aspect, field)
            self._focal_ratio = focal_ratio(path, container.metadata | stream.metadata)
            self._origin_s = _clock_s(container, first) or 0.0
            self._find_rate(container, fps)
            if self._time_scale == 1:  # Sound that was slowed or sped up is dropped.
                lead_in_s = max((first.time or 0) - (container.start_time or 0) / av.time_base, 0)
                sounds = (sound.index for sound in container.streams.audio if sound.codec_context)
                self.sound = next((Sound(path, index, lead_in_s) for index in sounds), None)
                self._can_seek = not SEEKABLE_FORMATS.isdisjoint(container.format.name.split(","))
        self.width_px, self.height_px = self._display.size_px
        check_picture(path, self.width_px, self.height_px)

    def _find_rate(self, container: InputContainer, given: float | None) -> None:
        """The rate of filming, which for slow motion is not the one that the video plays at."""
        average, captured = self._file_fps, 0.0
        if given:
            played = _full_fps(self.path, average)
            if abs(average - given) < min(abs(played - given), RATE_TOLERANCE * given):
                played = average  # That is the rate that players show, so it may be the one given.
            self.fps, self._time_scale = Fraction(given), float(played / given)
            return
        with suppress(ValueError):
            captured = float(container.metadata.get(CAPTURE_RATE_TAG, ""))
        if not MIN_SLOWDOWN * average <= captured <= FPS_RANGE[1]:
            return
        if (slowdown := captured / (played := _full_fps(self.path, average))) < MIN_SLOWDOWN:
            return
        text = f"the file says that it was filmed at {captured:g} fps"
        is_high_speed = captured > MAX_ORDINARY_FPS >= played
        if is_high_speed or (slowdown > MAX_DIM_SLOWDOWN and not container.streams.audio):
            self.fps, self._time_scale = Fraction(captured), 1 / slowdown
            self._warnings = (ResultWarning("slow_motion", text),)
            return
        caveat = f"but it holds {float(played):.3g} frames a second, as after filming in dim light"
        text += f", {caveat}; if it is slow motion, give --fps {captured:g}"
        self._warnings = (ResultWarning("possible_slow_motion", text),)

    @cached_property
    def sha256(self) -> str:
        return sha256_of(self.path)

    def _decode(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
        """Every frame that decodes, skipping those that don't."""
        self._damaged, reached_s, size_bytes = False, 0.0, container.size or 0
        try:
            for packet in container.demux():
                if packet.pts is not None and packet.time_base:
                    length_s = float((packet.duration or 0) * packet.time_base)
                    start_s = float(packet.pts * packet.time_base)
                    reached_s = max(reached_s, start_s + (length_s or 1 / self._file_fps))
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


def _clock_s(container: InputContainer, frame: av.VideoFrame) -> float | None:
    # AVI stores no presentation times, and FFmpeg's guesses at them come out of order.
    ticks = frame.dts if container.format.name == "avi" else frame.pts
    return None if ticks is None or not frame.time_base else float(ticks * frame.time_base)
