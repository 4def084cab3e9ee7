"""`python -m benchmarks.world MOCAP_FOLDER`: paths, up, floor and feet, against known answers."""

from pathlib import Path

import typer

from benchmarks.report import print_table
from tests.support.staging import KINDS
from tests.support.worlds import HILLS, measure_world
from vidlift.core.settings import DEFAULT_LIFTER, Settings
from vidlift.pipeline import Pipeline
from vidlift.training.datasets.mocap import load_mocap

ACTS = 40


def main(data: Path, lifter: str = DEFAULT_LIFTER) -> None:
    pipeline, mocap = Pipeline(Settings(lifter=lifter)), load_mocap(data, held_out=True)
    kinds = [*KINDS, *HILLS]
    print_table([{"": kind} | measure_world(pipeline, mocap, kind, ACTS) for kind in kinds])


if __name__ == "__main__":
    typer.run(main)
