"""What a result says about itself."""

from typing import Literal, NamedTuple

WarningCode = Literal[
    "damaged_file",
    "slow_motion",
    "possible_slow_motion",
    "size_swapped",
    "points_outside_picture",
    "fallback_model",
    "model_file_kept",
    "motionless_figure",
    "upside_down",
    "head_down",
]


class ResultWarning(NamedTuple):
    code: WarningCode
    """It never changes, so scripts can rely on it."""
    text: str
