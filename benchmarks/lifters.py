"""`python -m benchmarks.lifters`: the papers' networks at full size, beside their demos' recipe.

Their weights are random, which changes no timing.
"""

import tempfile
from pathlib import Path

import numpy as np
import typer

from benchmarks.limits import published_lifting_s
from benchmarks.report import describe_machine, print_table
from tests.support import programs
from tests.support.helpers import SAMPLE_KEYPOINTS, VIDLIFT, sample_keypoints, save_keypoints
from tests.support.programs import measure
from vidlift.models.lifters.families import build_network
from vidlift.models.lifters.file import save_lifter
from vidlift.models.lifters.presets import preset_config

PRESETS = "mhformer-27", "mhformer-351", "poseformerv2-27-1-3", "poseformerv2-81-9-9"
PRESETS += "poseformerv2-243-27-27", "mhformer+-27-3-3"
REPEATS = 15  # Of the sample's four seconds.
API = "vidlift.lift(sys.argv[1], lifter=sys.argv[2], device=sys.argv[3])"


def main(device: str = "cpu") -> None:
    print(describe_machine())
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        keypoints, lifter = np.tile(sample_keypoints(), (REPEATS, 1, 1)), Path(folder, "lifter")
        minute = save_keypoints(Path(folder, "minute.npz"), keypoints)
        options = "-o", folder, "--overwrite", "--no-video", "--device", device, "--lifter", lifter
        for preset in PRESETS:
            save_lifter(build_network(preset_config(preset)), lifter, {})
            first_s, short_s, minute_s = (
                measure([*VIDLIFT, "lift", path, *options]).seconds
                for path in (SAMPLE_KEYPOINTS, SAMPLE_KEYPOINTS, minute)
            )
            demo_s = len(keypoints) * published_lifting_s(device, preset)
            rows.append(
                {
                    "Seconds": f"`{preset}`",
                    "4 s, first time": first_s,
                    "4 s": short_s,
                    "1 min": minute_s,
                    "Python API": measure(programs.python(API, minute, lifter, device)).seconds,
                    "Demo's recipe": demo_s,
                    "Speed over it": f"{demo_s / minute_s:.1f}x",
                }
            )
    print_table(rows)


if __name__ == "__main__":
    typer.run(main)
