"""The steady frame rate of the formats that need one. Tick 0 is the video's first frame."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.scene import Scene
from vidlift.core.settings import NTSC
from vidlift.exports.tuning import TUNING


def _standard_rate(fps: float) -> Fraction:
    whole = max(round(fps), 1)
    rates = [Fraction(whole), whole * NTSC] if whole % 6 == 0 else [Fraction(whole)]
    return min(rates, key=lambda rate: abs(rate - fps))


def _own_rate(scene: Scene) -> tuple[Fraction, bool]:
    """The video's rate, and whether it is steady. A stated rate often counts hidden frames."""
    frames, rows = np.unique(scene.frame, return_index=True)
    times_s, stated = scene.time[rows], Fraction(scene.meta["fps"]).limit_denominator(1001)
    if not times_s.any():
        return stated, True
    mean_fps = float(frames[-1] / times_s[-1])
    jitter = TUNING.max_jitter_ticks
    for rate, tolerance in (
        (stated, min(TUNING.max_rounding_s * mean_fps, jitter)),
        (_standard_rate(mean_fps), jitter),
        (Fraction(mean_fps).limit_denominator(1001), jitter),
    ):
        if np.abs(times_s * float(rate) - frames).max() <= tolerance:
            return rate, True
    steps_s = np.diff(times_s, prepend=0)[frames > 0] / np.diff(frames, prepend=0)[frames > 0]
    deviations = np.abs(steps_s / np.percentile(steps_s, 25, method="lower") - 1)
    return _standard_rate(1 / steps_s[deviations < TUNING.typical_step_fraction].mean()), False


class Clock(NamedTuple):
    rate: Fraction
    ticks: range  # Those of the part of the video that the result covers.
    resamples: bool  # If not, the ticks are the video's own frames.

    @classmethod
    def of(cls, scene: Scene, rate: Fraction | None = None) -> "Clock":
        """By default at the video's own rate, or at its commonest fast rate if that varies."""
        own_rate, is_steady = _own_rate(scene)
        rate = rate or own_rate
        first = math.ceil(scene.span_s[0] * rate - 1e-3)
        frames, duration_s = scene.extent
        if is_steady and rate == own_rate and abs(duration_s * rate - frames) < 1:
            return cls(rate, range(int(scene.frame.min(initial=first)), frames), False)
        return cls(rate, range(first, max(round(duration_s * rate), first + 1)), True)

    def place(self, person: Scene) -> Floats:
        """Each row's time, in ticks."""
        return person.time * float(self.rate) if self.resamples else person.frame.astype(float)

    def run_ticks(self, person: Scene) -> tuple[Ints, Ints]:
        """The first and the last tick of each of a person's runs."""
        at = self.place(person)
        ends = np.array([(at[run.start], at[run.stop - 1]) for run in person.runs])
        firsts, lasts = ends.round().clip(self.ticks[0], self.ticks[-1]).astype(int).T
        # A faster clock has ticks between the two frames at a cut, and nobody is away in them.
        follows = np.diff(person.frame)[[run.stop - 1 for run in person.runs[:-1]]] == 1
        lasts[:-1][follows] = np.maximum(firsts[1:] - 1, lasts[:-1])[follows]
        return firsts, lasts

    def cover(self, person: Scene) -> tuple[Ints, Mask]:
        """The ticks from a person's first row to their last, and their presence at each."""
        firsts, lasts = self.run_ticks(person)
        ticks = np.arange(firsts[0], lasts[-1] + 1)
        return ticks, ticks <= lasts[np.searchsorted(firsts, ticks, side="right") - 1]
