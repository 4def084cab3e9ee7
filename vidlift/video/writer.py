"""Frames to an MP4 that browsers play: encoded here, and piped to ffmpeg to join their sound."""

import os
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import IO

import av
import cv2
import imageio_ffmpeg
import numpy as np

from vidlift.core.arrays import Image, Plane
from vidlift.core.errors import OutputError
from vidlift.video.picture import planes_of
from vidlift.video.reader import Sound, local_url

TICK_S = Fraction(1, 120_000)  # Exact for the usual rates, NTSC's too.
# With a fixed quantiser, x264 needs no look ahead, which would take a third of its time.
ENCODER_OPTIONS = {
    "preset": "ultrafast",
    "qp": "23",
    "colorspace": "smpte170m",  # OpenCV converts with BT.601.
    "color_range": "tv",
}
STEREO = "-c:a", "aac", "-ac", "2"
TRIAL_S = 0.3

Frames = Iterable[tuple[float, list[list[Plane]]]]  # A time, and panels that go side by side.


def _command(path: Path, sound: Sound | None, start_s: float, duration_s: float) -> list[str]:
    ffmpeg = imageio_ffmpeg.get_ffmpeg_exe()
    command = [ffmpeg, "-v", "error", "-f", "nut", "-i", "pipe:0"]
    if sound:
        source = ["-ss", f"{sound.lead_in_s + start_s:.6f}", "-protocol_whitelist", "file"]
        source += ["-i", local_url(sound.path), *STEREO]
        # Sound that can't be decoded, or mixed to stereo, must not cost the result.
        trial = [ffmpeg, "-nostdin", "-t", str(TRIAL_S), *source, "-map", f"0:{sound.stream}"]
        if subprocess.run([*trial, "-f", "null", "-"], capture_output=True).returncode == 0:
            command += ["-t", f"{duration_s:.6f}", *source, "-max_error_rate", "1"]
            command += ["-map", "0:v", "-map", f"1:{sound.stream}"]
    # The source's metadata is not copied, since it may say where the video was filmed.
    command += ["-c:v", "copy", "-map_metadata", "-1", "-map_chapters", "-1"]
    return [*command, "-movflags", "+faststart", "-f", "mp4", local_url(path)]


def to_planes(image: Image) -> list[Plane]:
    """Brightness and two colour differences, of an image whose sides are even."""
    height, width = image.shape[:2]
    packed = np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2YUV_I420), np.uint8)
    return [packed[:height], *packed[height:].reshape(2, height // 2, width // 2)]


def _encode(frames: Frames, start_s: float, fps: float, pipe: IO[bytes]) -> None:
    """As H.264 in NUT, which can be streamed and gives each frame its own time."""
    with av.open(pipe, "w", format="nut") as container:
        rate = Fraction(fps).limit_denominator(1001)
        stream = container.add_stream("libx264", rate, ENCODER_OPTIONS, time_base=TICK_S)
        assert isinstance(stream, av.VideoStream)
        stream.cctx.thread_type, tick = "SLICE", -1
        for time_s, panels in frames:
            if tick < 0:
                size = sum(planes[0].shape[1] for planes in panels), len(panels[0][0])
                stream.cctx.width, stream.cctx.height = size
                frame = av.VideoFrame(*size)  # One will do, since x264 copies it at once.
            for plane, *parts in zip(planes_of(frame), *panels, strict=True):
                np.concatenate(parts, axis=1, out=plane)
            frame.pts = tick = max(round((time_s - start_s) / TICK_S), tick + 1)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def write_video(path: Path, frames: Frames, fps: float, end_s: float, sound: Sound | None) -> None:
    """Encode the frames, and the sound that goes with them."""
    frames = iter(frames)
    first = next(frames)
    start_s = first[0]
    command = _command(path, sound, start_s, end_s - start_s)
    reading, writing = os.pipe()  # A log file would be empty when the disk is full.
    with open(reading, errors="replace") as log, ThreadPoolExecutor(1) as reader:
        with open(writing, "wb") as stderr:
            ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=stderr)
        lines = reader.submit(log.readlines)
        # Either means that ffmpeg has failed, and its log says why.
        with suppress(BrokenPipeError, av.error.PyAVCallbackError), ffmpeg:
            assert ffmpeg.stdin
            _encode(chain([first], frames), start_s, fps, ffmpeg.stdin)
        if ffmpeg.wait():
            cause = "".join(lines.result()[:1]).strip() or "ffmpeg was stopped"
            raise OutputError(f"{path.name} can't be written: {cause}")
