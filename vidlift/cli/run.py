"""`vidlift run` and `vidlift lift`."""

from pathlib import Path
from typing import Annotated

import typer

from vidlift.cli.options import with_options
from vidlift.core.settings import MODELS, Options, option
from vidlift.results.options import LiftOptions, RunOptions


class BatchOptions(Options):
    """The API takes one input at a time, so only the commands have these."""

    jobs: int | None = option(
        None, "How many inputs are worked on at once.", MODELS, "N", "by the cores, GPUs and memory"
    )
    ray: str | None = option(
        None, "Do the work on a Ray cluster; local starts one.", MODELS, "ADDRESS"
    )


VIDEOS = typer.Argument(
    metavar="INPUT", help="Videos, folders of them, or folders of numbered images.", readable=False
)
KEYPOINTS = typer.Argument(
    metavar="KEYPOINTS",
    help="NPZ, OpenPose, AlphaPose, COCO, MMPose, MediaPipe or DeepLabCut files, or folders.",
    readable=False,
)


@with_options
def run(inputs: Annotated[list[Path], VIDEOS], options: RunOptions, batch: BatchOptions) -> None:
    """Turn videos into 3D keypoints and overlay videos."""
    from vidlift.cli.jobs import work_through

    work_through(inputs, options, batch.jobs, batch.ray)


@with_options
def lift(
    inputs: Annotated[list[Path], KEYPOINTS], options: LiftOptions, batch: BatchOptions
) -> None:
    """Do the same from another detector's 2D keypoints. Needs no download."""
    from vidlift.cli.jobs import work_through

    work_through(inputs, options, batch.jobs, batch.ray)
