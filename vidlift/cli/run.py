"""`vidlift run`, `lift`, `export` and `render`, and how they say what became of each input."""

import time
from collections import Counter
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from vidlift.batch.plan import KEYPOINTS, SUMMARY_NAME, VIDEOS, Job, plan_jobs
from vidlift.batch.work import HAS_RESULT, Report, Work, report_on, write_summary
from vidlift.cli.console import BatchBars, ProgressBars, console, say, say_error, say_kept
from vidlift.cli.options import with_options
from vidlift.core.settings import MODELS, Options, option
from vidlift.results.options import (
    ExportOptions,
    LiftOptions,
    RenderOptions,
    RunOptions,
    WriteOptions,
)
from vidlift.system.files import printable
from vidlift.system.shortage import low_memory_limit

MAX_LISTED = 24
STYLES = {"done": "green", "reused": "green", "failed": "red"}
INPUTS = typer.Argument(
    metavar="INPUT", help="Videos, folders of them, or folders of numbered images.", readable=False
)
FILES = typer.Argument(
    metavar="KEYPOINTS",
    help="NPZ, OpenPose, AlphaPose, COCO, MMPose, MediaPipe or DeepLabCut files, or folders.",
    readable=False,
)
RESULT = typer.Argument(help="A result folder, or its keypoints.npz or .json.", readable=False)


class BatchOptions(Options):
    """The API takes one input at a time, so only the commands have these."""

    jobs: int | None = option(
        None, "How many inputs are worked on at once.", MODELS, "N", "by the cores, GPUs and memory"
    )
    ray: str | None = option(
        None, "Do the work on a Ray cluster; local starts one.", MODELS, "ADDRESS"
    )


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _announce(report: Report) -> None:
    if report.status == "failed":
        say_error(f"{report.input}: {report.reason}")
    elif report.status == "skipped":
        say(f"skipped: {report.input}: {report.reason}", "yellow")
    else:
        people = _count(report.people, "person", "people")
        frames = _count(report.frames, "frame", "frames")
        is_reused = report.status == "reused"
        took = "keypoints already there" if is_reused else f"took {report.seconds:.1f} s"
        cuts = f" of {report.shots} shots" if report.shots > 1 else ""
        say(f"{report.input}: {people} in {frames}{cuts}; {took}", "bold green")


def _summarise(report: Report) -> None:
    _announce(report)
    if report.scale:
        say(f"  {report.scale}")
    for note in report.notes:
        say(f"  note: {note}", "yellow")
    for name in report.files[:MAX_LISTED]:
        say(f"  {Path(report.result or '', name)}")
    if unlisted := len(report.files[MAX_LISTED:]):
        say(f"  and {_count(unlisted, 'more file', 'more files')}")


def _show_table(reports: list[Report]) -> None:
    """Failures come last, where they stay on the screen."""
    table = Table("Input", "Status", "People", "Frames", "Reason or notes", box=None)
    for column in table.columns:
        column.overflow = "fold"
    for report in sorted(reports, key=lambda report: report.status not in HAS_RESULT):
        counts = map(str, (report.people, report.frames)) if report.result else ("", "")
        words = Text(printable(report.reason or "; ".join(report.notes)))
        status = Text(report.status, STYLES.get(report.status, "yellow"))
        table.add_row(Text(printable(report.input)), status, *counts, words)
    console.print(table, soft_wrap=False)


def _in_workers(work: Work, jobs: list[Job], batch: BatchOptions) -> Generator[tuple[Job, Report]]:
    from vidlift.batch.cluster import work_on_ray
    from vidlift.batch.local import work_locally

    with BatchBars(len(jobs)) as bars:
        if batch.ray:
            outcomes = work_on_ray(work, jobs, batch.jobs, batch.ray)
        else:
            outcomes = work_locally(work, jobs, batch.jobs, bars.show)
        with closing(outcomes):
            for job, report in outcomes:
                bars.finish(job)
                yield job, report


def _work_through(
    inputs: list[Path], options: RunOptions | LiftOptions, batch: BatchOptions
) -> None:
    work, out = Work.of(options), Path(options.out or "")
    jobs, faults = plan_jobs(inputs, KEYPOINTS if work.is_of_keypoints else VIDEOS, out)
    reports = [Report(str(path), "failed", reason=reason) for path, reason in faults]
    for report in reports:
        _announce(report)
    if len(jobs) == 1 and jobs[0].is_named and not faults and not batch.ray:
        if low_memory_limit():
            # A library that is refused memory may crash, and then only another process can say so.
            reports = [report for _, report in _in_workers(work, jobs, batch)]
        else:
            reports = [work.do(jobs[0], ProgressBars())]
        _summarise(reports[0])
    elif jobs:
        own = {job: Report(str(job.path), "unfinished", reason="the run stopped") for job in jobs}
        try:
            with closing(_in_workers(work, jobs, batch)) as outcomes:
                for job, report in outcomes:
                    own[job] = report
                    _announce(report)
        finally:
            reports += own.values()
            if any(report.status != "unfinished" for report in own.values()):
                _show_table(reports)
                say_kept(write_summary(reports, out))
                say(f"Summary: {out / SUMMARY_NAME}")
        tally = Counter(report.status for report in reports)
        done, total = tally["done"] + tally["reused"], len(reports) - tally["skipped"]
        say(f"{done} of {total} inputs have a result in {out}", "bold")
    statuses = {report.status for report in reports}
    if "failed" in statuses or statuses.isdisjoint(HAS_RESULT):
        raise typer.Exit(1)


def _write(result: Path, options: ExportOptions | RenderOptions) -> None:
    from vidlift.results.saved import Saved

    started_s = time.monotonic()
    outcome = Saved.open(result).write(WriteOptions.of(options), ProgressBars())
    _summarise(report_on(result, outcome, time.monotonic() - started_s))


@with_options
def run(inputs: Annotated[list[Path], INPUTS], options: RunOptions, batch: BatchOptions) -> None:
    """Turn videos into 3D keypoints and overlay videos."""
    _work_through(inputs, options, batch)


@with_options
def lift(inputs: Annotated[list[Path], FILES], options: LiftOptions, batch: BatchOptions) -> None:
    """Do the same from another detector's 2D keypoints. Needs no download."""
    _work_through(inputs, options, batch)


@with_options
def export(result: Annotated[Path, RESULT], options: ExportOptions) -> None:
    """Write a saved result in other formats, or a part of it. No model runs."""
    _write(result, options)


@with_options
def render(result: Annotated[Path, RESULT], options: RenderOptions) -> None:
    """Draw a saved result as an overlay video, a GIF and a contact sheet. No model runs."""
    _write(result, options)
