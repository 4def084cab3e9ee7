"""The tunable numbers for reading video."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BarTuning:
    sample_step_s: float = 0.25  # Bars don't move, so a few frames a second are enough,
    scan_lines: int = 64  # and so are a few rows and columns of each.
    max_black: int = 20  # Grey levels, of 255. Bars encoded with the wrong range are at 16.
    max_noise: int = 3  # Grey levels that compression adds within a bar.
    min_contrast: int = 8  # Grey levels above black at which the picture begins.
    min_flat_fraction: float = 0.8  # Of a bar. The rest may be a logo or subtitles.
    blur_px: int = 3  # Scaling and compression smear a bar's edge this far.
    max_asymmetry: float = 0.01  # Of the frame's side. Unequal bars need more evidence.
    min_picture_fraction: float = 0.2  # Anything narrower is a light in a dark scene.


@dataclass(frozen=True)
class RateTuning:
    min_slowdown: float = 1.5  # Captured over played rate. Less is only dropped frames.
    max_ordinary_fps: float = 65  # Up to this rate, a phone slows its capture in dim light,
    max_dim_slowdown: float = 3.5  # by at most this factor.
    tolerance: float = 0.05  # Rates that differ by a smaller fraction count as the same.
    max_jitter: float = 1.75  # A multiple of the shortest steps. A dropped frame doubles one.


BARS = BarTuning()
RATE = RateTuning()
