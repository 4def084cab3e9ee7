"""The sizes past which an input is refused. `docs/inputs.md` lists them."""

from pathlib import Path

from vidlift.core.errors import InputError

MOST_PIXELS = 8192 * 8192
MOST_HOURS = 12
MOST_FRAMES = 3_000_000
MOST_PEOPLE_AT_ONCE = 200
MOST_POSES = 5_000_000
MOST_TEXT_BYTES = 1 << 30  # Read, it takes several times as much memory.


def check_picture(path: Path, width_px: int, height_px: int) -> None:
    if width_px * height_px > MOST_PIXELS:
        raise InputError(
            f"{path}: its {width_px}x{height_px} picture is over the limit of 8192x8192"
        )


def check_length(path: Path, frames: float, seconds: float) -> None:
    if frames > MOST_FRAMES or seconds > 3600 * MOST_HOURS:
        limit = f"{MOST_HOURS} hours or {MOST_FRAMES:,} frames"
        raise InputError(f"{path}: it is over the limit of {limit}; split it")


def check_poses(path: Path, count: int) -> None:
    if count > MOST_POSES:
        raise InputError(f"{path}: it is over the limit of {MOST_POSES:,} poses; split it")


def check_text(path: Path, size_bytes: int) -> None:
    if size_bytes > MOST_TEXT_BYTES:
        raise InputError(f"{path}: it is over the limit of 1 GiB of text")
