"""Videos to time, made from any clip of one person."""

import math
from pathlib import Path

import numpy as np
import typer

import vidlift
from tests.support.helpers import ffmpeg
from vidlift.video.reader import Video

LONGEST_PART_S = 14  # ffmpeg holds all of it in memory to reverse it.
ENCODING = "-an", "-preset", "veryfast", "-crf", 20, "-pix_fmt", "yuv420p"


def videos_with_truth(folder: Path) -> list[Path]:
    videos = sorted(v for v in folder.glob("*.mp4") if v.with_suffix(".truth.npz").exists())
    if not videos:
        raise typer.BadParameter(f"{folder} has no NAME.mp4 beside a NAME.truth.npz")
    return videos


def _to_and_fro(source: Path, path: Path, filters: str, seconds: float) -> Path:
    """Played forwards and backwards, a clip gets as long as is wanted without a cut."""
    graph = f"{filters},split[a][b];[b]reverse[b];[a][b]concat"
    once = path.with_suffix(".once.mp4")
    ffmpeg("-t", min(seconds, LONGEST_PART_S), "-i", source, "-vf", graph, *ENCODING, once)
    return ffmpeg("-stream_loop", -1, "-i", once, "-t", seconds, "-c", "copy", path)


def resampled(source: Path, folder: Path, short_side_px: int, fps: int, seconds: float) -> Path:
    size = f"'if(gt(a,1),-2,{short_side_px})':'if(gt(a,1),{short_side_px},-2)'"
    path = folder / f"{source.stem} {short_side_px}p{fps}, {seconds:g} s.mp4"
    return _to_and_fro(source, path, f"fps={fps},scale={size}", seconds)


def crowd(source: Path, folder: Path, columns: int, rows: int, seconds: float) -> Path:
    """At 1080p and 30 fps, the person over and over, each a frame behind the last."""
    video, points_px = Video(source), vidlift.run(source, people="main").keypoints_2d
    low_px, high_px = np.percentile(points_px, [0.1, 99.9], axis=(0, 1))
    margin_px = 0.1 * (high_px - low_px).max()
    left, top = (low_px - margin_px).clip(0).astype(int)
    right, bottom = np.minimum(high_px + margin_px, (video.width_px, video.height_px)).astype(int)
    cell = f"{math.floor(960 / columns) * 2}:{math.floor(540 / rows) * 2}"
    filters = [
        f"fps=30,crop={right - left}:{bottom - top}:{left}:{top}",
        f"scale={cell}:force_original_aspect_ratio=decrease:force_divisible_by=2,pad={cell}:-1:-1",
        f"tile={columns}x{rows}:overlap={columns * rows - 1},pad=1920:1080,setsar=1",
        "setpts=N/30/TB",
    ]
    return _to_and_fro(source, folder / f"{columns * rows} people.mp4", ",".join(filters), seconds)
