"""`python -m benchmarks.gpu VIDEO`: frames a second on a long 1080p video of one person."""

import tempfile
from pathlib import Path

import torch
import typer

import vidlift
from benchmarks.clips import resampled
from benchmarks.limits import time_parts
from benchmarks.report import describe_machine, print_table
from tests.support import programs
from tests.support.detector_copy import provide_detector
from tests.support.helpers import mean_mm
from vidlift.models.devices import resolve_device

CHECKED_S = 20


def time_rate(video: Path, frames: int, device: str, scratch: Path) -> dict[str, object]:
    commands = {
        "`--no-video`": programs.run(video, scratch, device, "--no-video"),
        "`best`": programs.run(video, scratch, device, "--no-video", "--quality", "best"),
        "No landmarks": programs.run(video, scratch, device, "--no-video", "--landmarks", "none"),
        "With overlay": programs.run(video, scratch, device),
        "Stock loop": programs.stock_loop(video, device),
    }
    times_s = {name: cost.seconds for name, cost in programs.measure_all(commands, 1).items()}
    times_s |= time_parts(video, device)
    here, on_cpu = (
        vidlift.run(video, device=name, end=CHECKED_S, people="main") for name in (device, "cpu")
    )
    return (
        {"Frames/s": video.stem}
        | {name: round(frames / time_s) for name, time_s in times_s.items()}
        | {"From the CPU's result, mm": float(mean_mm(here.keypoints_3d, on_cpu.keypoints_3d))}
    )


def main(video: Path, device: str = "cuda", seconds: int = 240) -> None:
    provide_detector()
    device = resolve_device(device)
    name = torch.cuda.get_device_name(device) if device.startswith("cuda") else device
    print(f"{name}; {describe_machine()}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        programs.measure(programs.run(video.absolute(), scratch, device, "--end", 1))  # Warms up.
        clips = {fps: resampled(video, scratch, 1080, fps, seconds) for fps in (30, 60)}
        print_table(
            [time_rate(clip, fps * seconds, device, scratch) for fps, clip in clips.items()]
        )


typer.run(main)
