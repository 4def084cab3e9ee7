"""Train every family small, on an equal budget, and write the comparison in docs/models.md.

    python -m benchmarks.families MOCAP_FOLDER

The same command resumes a stopped run.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Each worker has one core.

import multiprocessing
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import typer

from benchmarks.contenders import CONTENDERS, open_lifter, train_and_score
from benchmarks.families_report import write_report
from vidlift.evaluation.scoring import FPS, film_clips
from vidlift.models.devices import resolve_device
from vidlift.system.threads import cores
from vidlift.training.datasets.mocap import Mocap, load_mocap
from vidlift.training.recipe import Recipe
from vidlift.training.trainer import LIFTER_NAME

DOCS = Path(__file__).parents[1] / "docs"
LEARNING_RATE = 5e-3
TIMED_CLIPS, TIMINGS = 20, 5


def frames_per_s(path: Path, device: str, unseen: Mocap) -> float:
    """Lifting a minute as a run does, with the mirror image. The first time only warms it up."""
    lifter, takes = (
        open_lifter(path, device, centre_only=False),
        film_clips(unseen, TIMED_CLIPS).takes,
    )
    rays, confidence = (
        np.concatenate([getattr(t, n) for t in takes]) for n in ("rays", "confidence")
    )
    times_s, seconds = np.arange(len(rays)) / FPS, []
    for _ in range(1 + TIMINGS):
        started_s = time.perf_counter()
        lifter.lift(times_s, rays, confidence, times_s)
        seconds.append(time.perf_counter() - started_s)
    return len(rays) / float(np.median(seconds[1:]))


def main(
    data: Path,
    out: Path = Path("vidlift-training/families"),
    docs: Path = DOCS,
    steps: int = 1000,
    batch: int = 32,
    seeds: int = 3,
    device: str = "auto",
) -> None:
    known, unseen = (load_mocap(data, held_out=held_out) for held_out in (False, True))
    device, runs = resolve_device(device), []
    folders = {name: out / re.sub(r"[ ,]+", "-", name.lower()) for name in CONTENDERS}
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        jobs = {}
        for seed in range(seeds):
            for name, config in CONTENDERS.items():
                work = Recipe(config, steps, batch, LEARNING_RATE, seed), folders[name] / str(seed)
                jobs[name, seed] = pool.submit(train_and_score, *work, device, known, unseen)
        for (name, seed), job in jobs.items():
            runs.append(
                {"name": name, "window_frames": CONTENDERS[name].window_frames} | job.result()
            )
            print(f"{name}, seed {seed}: {runs[-1]['mpjpe_mm']:.1f} mm", file=sys.stderr)
    speeds = {
        name: frames_per_s(folder / "0" / LIFTER_NAME, device, unseen)
        for name, folder in folders.items()
    }
    write_report(runs, speeds, f"{steps:,} steps of {batch} windows", device, docs)


if __name__ == "__main__":
    typer.run(main)
