"""Options that several commands share."""

import re
from pathlib import Path
from typing import Annotated

import typer

OUTPUT, FILES, MODELS, INPUT = "Output", "Formats", "Models", "Input"


def seconds(text: str) -> float:
    if not re.fullmatch(r"([0-9]+:){0,2}([0-9]+\.?[0-9]*|\.[0-9]+)", text):
        raise typer.BadParameter("give seconds, or M:SS, or H:MM:SS")
    return sum(float(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))


Out = Annotated[
    Path,
    typer.Option(
        "--out",
        "-o",
        metavar="DIR",
        help="Results go to DIR/<input's stem>/.",
        rich_help_panel=OUTPUT,
    ),
]
Formats = Annotated[
    str,
    typer.Option(
        metavar="LIST",
        help="Of npz, json, csv, bvh, glb, trc, html and angles. keypoints.npz is always written.",
        rich_help_panel=OUTPUT,
    ),
]
NoVideo = Annotated[
    bool, typer.Option("--no-video", help="Skip overlay.mp4.", rich_help_panel=OUTPUT)
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace an existing result.", rich_help_panel=OUTPUT)
]
People = Annotated[
    str,
    typer.Option(
        metavar="all|main|ID,ID",
        help="Who is in the result. main is the most prominent person.",
        rich_help_panel=OUTPUT,
    ),
]
Hypotheses = Annotated[
    bool,
    typer.Option(
        "--hypotheses", help="Also save the lifter's separate hypotheses.", rich_help_panel=OUTPUT
    ),
]
Raw = Annotated[
    bool,
    typer.Option("--raw", help="Also save its poses before any clean-up.", rich_help_panel=OUTPUT),
]
Rate = Annotated[
    str | None,
    typer.Option(
        metavar="FPS",
        help="The frame rate of BVH, glTF and TRC, such as 24 or 29.97.",
        show_default="the video's",
        rich_help_panel=FILES,
    ),
]
InPlace = Annotated[
    bool,
    typer.Option(
        "--in-place", help="Keep the hips over one spot in BVH and glTF.", rich_help_panel=FILES
    ),
]
Cutoff = Annotated[
    float,
    typer.Option(
        metavar="HZ", help="The low-pass cut-off of joint angles; 0 is none.", rich_help_panel=FILES
    ),
]
Layout = Annotated[
    str,
    typer.Option(
        metavar="side|overlay|3d",
        help="What is drawn: the video and the 3D view side by side, or one of them.",
        rich_help_panel=FILES,
    ),
]
Quality = Annotated[
    str,
    typer.Option(
        metavar="fast|balanced|best",
        help="The trade of speed for accuracy.",
        rich_help_panel=MODELS,
    ),
]
Device = Annotated[
    str,
    typer.Option(
        metavar="auto|cpu|cuda[:N]|mps", help="Where the models run.", rich_help_panel=MODELS
    ),
]
Detector = Annotated[
    str, typer.Option(metavar="NAME|PATH", help="A YOLO pose model.", rich_help_panel=MODELS)
]
Landmarks = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|PATH|none",
        help="The network that gives each person's 2D points: lite, full or heavy. "
        "none keeps the detector's own.",
        show_default="by --quality",
        rich_help_panel=MODELS,
    ),
]
Lifter = Annotated[
    str,
    typer.Option(
        metavar="NAME|PATH",
        help="From vidlift train, or from the papers' authors.",
        rich_help_panel=MODELS,
    ),
]
Focal = Annotated[
    str | None,
    typer.Option(
        metavar="PIXELS|26mm",
        help="The focal length, in pixels or as a 35 mm equivalent.",
        show_default="the file's, or 0.8 of the long side",
        rich_help_panel=INPUT,
    ),
]
Height = Annotated[
    float | None,
    typer.Option(
        metavar="METRES",
        help="The main person's height, which sets the scale.",
        show_default="an adult's, about 1.7",
        rich_help_panel=INPUT,
    ),
]
Fps = Annotated[
    float | None,
    typer.Option(
        help="The rate that it was filmed at: for slow motion, images and keypoints.",
        show_default="the file's",
        rich_help_panel=INPUT,
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="N",
        help="How many inputs are worked on at once.",
        show_default="by the cores, GPUs and memory",
        rich_help_panel=MODELS,
    ),
]
Ray = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="Do the work on a Ray cluster; local starts one.",
        rich_help_panel=MODELS,
    ),
]
Start = Annotated[
    float | None,
    typer.Option(
        parser=seconds, metavar="TIME", help="Begin here: seconds, or M:SS.", rich_help_panel=INPUT
    ),
]
End = Annotated[
    float | None,
    typer.Option(parser=seconds, metavar="TIME", help="Stop here.", rich_help_panel=INPUT),
]
