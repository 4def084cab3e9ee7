"""The rate that a video was filmed at, which for slow motion is not the one that it plays at."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

import av
import numpy as np
from av.container import InputContainer

from vidlift.core.meta import ResultWarning
from vidlift.core.settings import FPS_RANGE
from vidlift.video.tuning import RATE

CAPTURE_RATE_TAG = "com.android.capture.fps"  # Ordinary recordings carry it too.

Reopen = Callable[[], tuple[InputContainer, av.VideoStream]]


@dataclass(frozen=True)
class Rate:
    fps: Fraction
    time_scale: float = 1.0
    """Real seconds for each second of the file."""
    warnings: tuple[ResultWarning, ...] = ()


def fraction(ratio: av.AVRational | None, unknown: int) -> Fraction:
    return Fraction(ratio.num, ratio.den) if ratio else Fraction(unknown)


def average_fps(stream: av.VideoStream) -> Fraction:
    return fraction(stream.average_rate or stream.guessed_rate, 25)


def _full_fps(reopen: Reopen) -> Fraction:
    """The playback rate in the parts of the video where no frame was dropped."""
    container, stream = reopen()
    fps, tick_s, ticks = average_fps(stream), fraction(stream.time_base, 0), []
    nominal = fraction(stream.guessed_rate, 0)  # Free of the timestamps' rounding.
    with container, suppress(av.FFmpegError):  # Decoding reports the damage.
        for packet in container.demux(stream):
            ticks.append(packet.dts if container.format.name == "avi" else packet.pts)
    steps = np.diff(np.unique([tick for tick in ticks if tick is not None]))
    if len(steps) and tick_s:
        steps = steps[steps < RATE.max_jitter * np.percentile(steps, 5)]
        fps = len(steps) / (int(steps.sum()) * tick_s)
    return nominal if abs(nominal / fps - 1) < RATE.tolerance else fps


def _captured_fps(container: InputContainer) -> float:
    with suppress(ValueError):
        if (captured := float(container.metadata.get(CAPTURE_RATE_TAG, ""))) <= FPS_RANGE[1]:
            return captured
    return 0


def true_rate(
    container: InputContainer, stream: av.VideoStream, given: float | None, reopen: Reopen
) -> Rate:
    average = average_fps(stream)
    if given:
        played = _full_fps(reopen)
        if abs(average - given) < min(abs(played - given), RATE.tolerance * given):
            played = average  # That is the rate that players show, so it may be the one given.
        return Rate(Fraction(given), float(played / given))
    if (captured := _captured_fps(container)) < RATE.min_slowdown * average:
        return Rate(average)
    played = _full_fps(reopen)
    if (slowdown := captured / played) < RATE.min_slowdown:
        return Rate(average)
    text = f"the file says that it was filmed at {captured:g} fps"
    is_high_speed = captured > RATE.max_ordinary_fps >= played
    if is_high_speed or (slowdown > RATE.max_dim_slowdown and not container.streams.audio):
        return Rate(Fraction(captured), 1 / slowdown, (ResultWarning("slow_motion", text),))
    caveat = f"but it holds {float(played):.3g} frames a second, as after filming in dim light"
    text += f", {caveat}; if it is slow motion, give --fps {captured:g}"
    return Rate(average, warnings=(ResultWarning("possible_slow_motion", text),))
