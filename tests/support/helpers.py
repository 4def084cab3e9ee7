import subprocess
import sys
from pathlib import Path

import av
import imageio_ffmpeg
import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from vidlift.cli.app import app

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "samples" / "park.mp4"
SAMPLE_KEYPOINTS = ROOT / "samples" / "park_2d.npz"
SHARED = ROOT.parent / "shared"
EVERY_FORMAT = "npz,json,csv,bvh,glb,trc,html,angles"
VIDLIFT = [sys.executable, "-m", "vidlift"]

needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="needs the reference data in ../shared, which is not distributed"
)


def cli(*arguments, **options):
    return subprocess.run(
        [*VIDLIFT, *map(str, arguments)], capture_output=True, text=True, **options
    )


def cli_here(*arguments):
    """In this process, which saves importing torch again. It must succeed; gives its output."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def ffmpeg(*arguments):
    """Run ffmpeg, and return its last argument: the file that it made."""
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-v", "error", "-y", *map(str, arguments)]
    subprocess.run(command, check=True)
    return arguments[-1]


def pattern(path, *options, size="160x120", seconds=1, rate=10):
    return ffmpeg("-f", "lavfi", "-i", f"testsrc=s={size}:d={seconds}:r={rate}", *options, path)


def decode(path):
    """A video's times and BGR frames."""
    with av.open(str(path)) as container:
        frames = list(container.decode(video=0))
    return np.array([frame.time for frame in frames]), [
        f.to_ndarray(format="bgr24") for f in frames
    ]


def sample_keypoints():
    return np.load(SAMPLE_KEYPOINTS)["keypoints"]


def save_keypoints(path, keypoints, **scalars):
    np.savez(path, keypoints=keypoints, **{"fps": 30, "width": 1280, "height": 720} | scalars)
    return path


def recipe(heading):
    """The Python under that heading of the manual."""
    section = (ROOT / "docs" / "exports.md").read_text().split(f"\n## {heading}\n")[1]
    return section.split("```python\n")[1].split("```")[0]


def mean_mm(first_m, second_m):
    return 1000 * np.linalg.norm(first_m - second_m, axis=-1).mean()


def not_met(reason):
    """For what users need and vidlift doesn't give yet. It fails once that is met."""
    return pytest.mark.xfail(strict=True, raises=AssertionError, reason=reason)
