"""Working through the inputs of `run` and `lift`, and saying how each one went."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

import typer
from rich.table import Table
from rich.text import Text

from vidlift.batch.plan import KEYPOINTS, SUMMARY_NAME, VIDEOS, Job, plan_jobs
from vidlift.batch.report import HAS_RESULT, Report, write_summary
from vidlift.batch.work import Work
from vidlift.cli.console import BatchBars, ProgressBars, console, say, say_error, say_kept
from vidlift.results.options import LiftOptions, RunOptions
from vidlift.system.files import printable
from vidlift.system.shortage import low_memory_limit

MAX_LISTED = 24
STYLES = {"done": "green", "reused": "green", "failed": "red"}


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


def summarise(report: Report) -> None:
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


def _in_workers(
    work: Work, jobs: list[Job], count: int | None, ray: str | None
) -> Generator[tuple[Job, Report]]:
    from vidlift.batch.cluster import work_on_ray
    from vidlift.batch.local import work_locally

    with BatchBars(len(jobs)) as bars:
        outcomes = (
            work_on_ray(work, jobs, count, ray)
            if ray
            else work_locally(work, jobs, count, lambda job, update: bars.show(job.path, *update))
        )
        with closing(outcomes):
            for job, report in outcomes:
                bars.finish(job.path)
                yield job, report


def _work_on_one(work: Work, job: Job) -> Report:
    if not low_memory_limit():
        return work.do(job, ProgressBars())
    # A library that is refused memory may crash, and then only another process can say so.
    ((_, report),) = _in_workers(work, [job], 1, None)
    return report


def work_through(
    inputs: list[Path], options: RunOptions | LiftOptions, count: int | None, ray: str | None
) -> None:
    work, out = Work.of(options), Path(options.out or "")
    jobs, faults = plan_jobs(inputs, KEYPOINTS if work.is_of_keypoints else VIDEOS, out)
    reports = [Report(str(path), "failed", reason=reason) for path, reason in faults]
    for report in reports:
        _announce(report)
    if len(jobs) == 1 and jobs[0].is_named and not faults and not ray:
        reports.append(_work_on_one(work, jobs[0]))
        summarise(reports[0])
    elif jobs:
        own = {job: Report(str(job.path), "unfinished", reason="the run stopped") for job in jobs}
        try:
            with closing(_in_workers(work, jobs, count, ray)) as outcomes:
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
