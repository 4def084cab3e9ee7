"""Working through the inputs of `run` and `lift`, and saying how each one went."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typer

from vidlift.batch import plan_jobs
from vidlift.cli.console import ProgressBars, say, say_error
from vidlift.core.errors import InputError, OutputError
from vidlift.core.order import Order
from vidlift.core.settings import Settings
from vidlift.pipeline import Pipeline, Source
from vidlift.results import Outcome, produce

MOST_LISTED = 24
SOURCES = {
    "given": "as given",
    "assumed": "assumed",
    "metadata": "by the file's metadata",
    "estimated": "by the camera's pan",
    "floor": "by the floor",
}


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _scale(meta: dict[str, Any]) -> str:
    """What the metres rest on."""
    first = meta["people"][0]
    return (
        f"focal length {meta['focal']:.0f} px, {SOURCES[meta['focal_source']]}; "
        f"person {first['id']} is {first['height']:.2f} m tall, {SOURCES[first['height_source']]}"
    )


def summarise(path: Path, outcome: Outcome, elapsed_s: float) -> None:
    scene = outcome.scene
    people = _count(len(scene.person_ids), "person", "people")
    frames = _count(len(set(scene.frame.tolist())), "frame", "frames")
    took = "keypoints already there" if outcome.reused else f"took {elapsed_s:.1f} s"
    shots = len(scene.meta.get("shots", []))
    cuts = f" of {shots} shots" if shots > 1 else ""
    say(f"{path}: {people} in {frames}{cuts}; {took}", "bold green")
    if scene.meta.get("people"):
        say(f"  {_scale(scene.meta)}")
    for warning in scene.meta["warnings"] + outcome.notes:
        say(f"  note: {warning}", "yellow")
    for written in outcome.paths[:MOST_LISTED]:
        say(f"  {written}")
    if unlisted := len(outcome.paths[MOST_LISTED:]):
        say(f"  and {_count(unlisted, 'more file', 'more files')}")


def work_through(
    inputs: list[Path],
    suffixes: frozenset[str],
    open_source: Callable[[Path], Source],
    settings: Settings,
    out: Path,
    order: Order,
    *,
    overwrite: bool,
) -> None:
    """A bad input doesn't stop the others, and all are checked before any model loads."""
    jobs, empty_folders = plan_jobs(inputs, suffixes, out)
    for folder in empty_folders:
        say_error(f"{folder}: the folder has no {', '.join(sorted(suffixes))} files")
    sources = []
    for job in jobs:
        try:
            sources.append((job, open_source(job.path)))
        except (InputError, OSError) as error:
            say_error(error)

    pipeline, done = Pipeline(settings, ProgressBars()), 0
    for number, (job, source) in enumerate(sources, start=1):
        if len(sources) > 1:
            say(f"[{number}/{len(sources)}] {job.path}", "bold")
        started_s = time.monotonic()
        try:
            outcome = produce(pipeline, source, job.folder, order, overwrite=overwrite)
        except (InputError, OutputError, OSError) as error:
            say_error(error)
        else:
            summarise(job.path, outcome, time.monotonic() - started_s)
            done += 1
    total = len(jobs) + len(empty_folders)
    if total > 1:
        say(f"{done} of {total} inputs have a result in {out}", "bold")
    if done < total:
        raise typer.Exit(1)
