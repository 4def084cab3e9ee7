"""Frames piped to ffmpeg, which makes an MP4 that browsers play."""

import io
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import cv2
import imageio_ffmpeg

from vidlift.core.arrays import Image
from vidlift.core.errors import OutputError
from vidlift.video.reader import Sound, local_url

TICK_S = Fraction(1, 120_000)  # Exact for the usual rates, NTSC's too.


def _command(path: Path, sound: Sound | None, start_s: float, duration_s: float) -> list[str]:
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-v", "error", "-f", "nut", "-i", "pipe:0"]
    if sound:
        command += ["-ss", f"{sound.lead_in_s + start_s:.6f}", "-t", f"{duration_s:.6f}"]
        command += ["-protocol_whitelist", "file", "-i", local_url(sound.path)]
        command += ["-map", "0:v", "-map", f"1:{sound.stream}", "-c:a", "aac", "-ac", "2"]
    # OpenCV converts with BT.601, so say so. The source's tags, its place among them, stay behind.
    command += ["-vf", "setparams=colorspace=smpte170m:range=tv", "-map_metadata", "-1"]
    command += ["-map_chapters", "-1", "-fps_mode", "passthrough", "-enc_time_base:v", "demux"]
    command += ["-c:v", "libx264", "-preset", "superfast", "-crf", "22", "-bf", "0"]
    return [*command, "-movflags", "+faststart", "-f", "mp4", local_url(path)]


def _as_nut(frames: Iterable[tuple[float, Image]], start_s: float, fps: float) -> Iterator[bytes]:
    """Raw video has no clock, so wrap it in NUT, which gives each frame its own time."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="nut") as container:
        stream = container.add_stream("rawvideo", Fraction(fps).limit_denominator(1001))
        assert isinstance(stream, av.VideoStream)
        stream.pix_fmt, stream.time_base = "yuv420p", TICK_S
        tick = -1
        for time_s, image in frames:
            if tick < 0:
                stream.height, stream.width = image.shape[:2]
            tick = max(round((time_s - start_s) / TICK_S), tick + 1)
            packet = av.Packet(cv2.cvtColor(image, cv2.COLOR_BGR2YUV_I420).tobytes())
            packet.stream, packet.time_base, packet.is_keyframe = stream, TICK_S, True
            packet.pts = packet.dts = tick
            container.mux(packet)
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def write_video(
    path: Path, frames: Iterable[tuple[float, Image]], fps: float, end_s: float, sound: Sound | None
) -> None:
    """Encode (time, image) pairs, whose sides must be even, and the sound that goes with them."""
    frames = iter(frames)
    first = next(frames)
    start_s = first[0]
    command = _command(path, sound, start_s, end_s - start_s)
    with tempfile.TemporaryFile(dir=path.parent) as log:
        with (
            suppress(BrokenPipeError),  # ffmpeg has failed, and its log says why.
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as ffmpeg,
        ):
            assert ffmpeg.stdin
            ffmpeg.stdin.writelines(_as_nut(chain([first], frames), start_s, fps))
        if ffmpeg.returncode:
            log.seek(0)
            cause = log.readline().decode(errors="replace").strip() or "ffmpeg was stopped"
            raise OutputError(f"{path.name} can't be written: {cause}")
