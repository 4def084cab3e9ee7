"""The thresholds for guessing what a keypoint file doesn't state."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Guesses:
    max_unit_confidence: float = 1.2  # Heat maps go a little over 1. More is rescaled,
    max_array_confidence: float = 3  # or, in a plain array, refused.
    max_normalized: float = 3  # MediaPipe's coordinates exceed 1 beyond the picture's border.
    max_world_hip_m: float = 0.02  # Hips this near the origin are world landmarks.
    max_first_frame: int = 100_000  # Higher image ids don't count from the video's start.
    max_frame_poses: int = 10  # A file with more of MediaPipe's poses holds a whole video.
    border_fraction: float = 0.02  # Detectors place joints a little beyond the picture's border.
    max_stray_fraction: float = 0.005  # So few points outside the picture need no warning,
    max_outside_fraction: float = 0.8  # and so many mean that its size is wrong.
    max_guess_ratio: float = 0.7  # Of the median confidence. Guessed joints score less.


GUESS = Guesses()
