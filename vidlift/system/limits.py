"""The sizes past which an input is refused. `docs/inputs.md` lists them."""

from pathlib import Path

from vidlift.core.errors import InputError

MAX_PIXELS = 8192 * 8192
MAX_HOURS = 12
MAX_FRAMES = 3_000_000
MAX_PEOPLE_AT_ONCE = 200
MAX_POSES = 5_000_000
MAX_TEXT_BYTES = 1 << 30  # Once parsed, text takes several times as much memory.


def check_picture(path: Path, width_px: int, height_px: int) -> None:
    if width_px * height_px > MAX_PIXELS:
        raise InputError(
            f"{path}: its {width_px}x{height_px} picture is over the limit of 8192x8192"
        )


def check_length(path: Path, frames: float, seconds: float) -> None:
    if frames > MAX_FRAMES or seconds > 3600 * MAX_HOURS:
        limit = f"{MAX_HOURS} hours or {MAX_FRAMES:,} frames"
        raise InputError(f"{path}: it is over the limit of {limit}; split it")


def check_poses(path: Path, count: int) -> None:
    if count > MAX_POSES:
        raise InputError(f"{path}: it is over the limit of {MAX_POSES:,} poses; split it")


def check_text(path: Path, size_bytes: int) -> None:
    if size_bytes > MAX_TEXT_BYTES:
        raise InputError(f"{path}: it is over the limit of 1 GiB of text")
