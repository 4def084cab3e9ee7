"""`vidlift run` and `vidlift lift`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from vidlift.cli import options
from vidlift.core.errors import OptionError
from vidlift.core.quality import DEFAULT_QUALITY
from vidlift.core.settings import (
    DEFAULT_CUTOFF_HZ,
    DEFAULT_DETECTOR,
    DEFAULT_FORMATS,
    DEFAULT_LIFTER,
    Settings,
)
from vidlift.results.formats import DEFAULT_LAYOUT, ExportRequest

DEFAULT_OUT = Path("vidlift-out")


def run(
    inputs: Annotated[
        list[Path],
        typer.Argument(
            metavar="INPUT",
            help="Videos, folders of them, or folders of numbered images.",
            readable=False,
        ),
    ],
    out: options.Out = DEFAULT_OUT,
    formats: options.Formats = DEFAULT_FORMATS,
    no_video: options.NoVideo = False,
    people: options.People = "all",
    overwrite: options.Overwrite = False,
    hypotheses: options.Hypotheses = False,
    raw: options.Raw = False,
    rate: options.Rate = None,
    in_place: options.InPlace = False,
    cutoff: options.Cutoff = DEFAULT_CUTOFF_HZ,
    layout: options.Layout = DEFAULT_LAYOUT,
    device: options.Device = "auto",
    quality: options.Quality = DEFAULT_QUALITY,
    detector: options.Detector = DEFAULT_DETECTOR,
    landmarks: options.Landmarks = None,
    lifter: options.Lifter = DEFAULT_LIFTER,
    focal: options.Focal = None,
    height: options.Height = None,
    fps: options.Fps = None,
    start: options.Start = None,
    end: options.End = None,
    jobs: options.Jobs = None,
    ray: options.Ray = None,
) -> None:
    """Turn videos into 3D keypoints and overlay videos."""
    from vidlift.batch.work import Work
    from vidlift.cli.jobs import work_through

    settings = Settings(
        people,
        device,
        detector,
        lifter,
        focal,
        start,
        end,
        quality,
        hypotheses,
        raw,
        height,
        fps,
        landmarks=landmarks,
    )
    order = ExportRequest.of(formats, rate, in_place, cutoff, layout, video=not no_video)
    work_through(inputs, Work(False, settings, order, overwrite), out, jobs, ray)


def _size_px(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([1-9][0-9]*)[xX]([1-9][0-9]*)", text)):
        raise OptionError(f"--size takes a width and a height, such as 1920x1080; not {text!r}")
    return int(match[1]), int(match[2])


def lift(
    inputs: Annotated[
        list[Path],
        typer.Argument(
            metavar="KEYPOINTS",
            help="NPZ, OpenPose, AlphaPose, COCO, MMPose, MediaPipe or DeepLabCut files, "
            "or folders.",
            readable=False,
        ),
    ],
    out: options.Out = DEFAULT_OUT,
    formats: options.Formats = DEFAULT_FORMATS,
    no_video: options.NoVideo = False,
    people: options.People = "all",
    overwrite: options.Overwrite = False,
    hypotheses: options.Hypotheses = False,
    raw: options.Raw = False,
    rate: options.Rate = None,
    in_place: options.InPlace = False,
    cutoff: options.Cutoff = DEFAULT_CUTOFF_HZ,
    layout: options.Layout = DEFAULT_LAYOUT,
    device: options.Device = "auto",
    lifter: options.Lifter = DEFAULT_LIFTER,
    size: Annotated[
        str | None,
        typer.Option(
            metavar="WxH",
            help="The picture's size, in place of the file's.",
            rich_help_panel=options.INPUT,
        ),
    ] = None,
    focal: options.Focal = None,
    height: options.Height = None,
    fps: options.Fps = None,
    start: options.Start = None,
    end: options.End = None,
    jobs: options.Jobs = None,
    ray: options.Ray = None,
) -> None:
    """Do the same from another detector's 2D keypoints. Needs no download."""
    from vidlift.batch.work import Work
    from vidlift.cli.jobs import work_through

    settings = Settings(
        people,
        device,
        lifter=lifter,
        focal=focal,
        start=start,
        end=end,
        hypotheses=hypotheses,
        raw=raw,
        height=height,
        fps=fps,
        size=None if size is None else _size_px(size),
    )
    order = ExportRequest.of(formats, rate, in_place, cutoff, layout, video=not no_video)
    work_through(inputs, Work(True, settings, order, overwrite), out, jobs, ray)
