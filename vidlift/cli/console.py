"""Messages and progress bars, all on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress
from rich.console import Console
from rich.text import Text

from vidlift.batch.plan import Job
from vidlift.system.files import Kept, describe_kept, printable
from vidlift.system.progress import Advance, Progress

console = Console(stderr=True, soft_wrap=True)
LOG_EVERY_S = 60


def say(message: str, style: str = "") -> None:
    """One line. File names in it are never read as markup or terminal codes."""
    console.print(Text(printable(message), style))


def say_error(message: str) -> None:
    say(f"error: {message}", "red")


def say_kept(kept: Kept) -> None:
    for line in describe_kept(kept):
        say(f"note: {line}", "yellow")


class ProgressBars(Progress):
    @contextmanager
    def task(
        self, title: str, total: float | None = None, unit: str = "", done: float = 0
    ) -> Iterator[Advance]:
        columns: list[progress.ProgressColumn] = [progress.TextColumn(title, markup=False)]
        if unit:
            rate = progress.TextColumn("{task.description}", "progress.data.speed", markup=False)
            columns += [progress.BarColumn(24), progress.TaskProgressColumn(), rate]
            columns.append(progress.TimeRemainingColumn(compact=True, elapsed_when_finished=True))
        else:
            columns.append(progress.SpinnerColumn())
        live = console.is_interactive
        bars = progress.Progress(*columns, console=console, transient=True, disable=not live)
        task_id = bars.add_task("", True, total, int(done))
        (task,), begun_at, logged_s = bars.tasks, done, 0.0

        def advance(done: float, note: str = "") -> None:
            nonlocal logged_s
            speed = (done - begun_at) / max(task.elapsed or 0, 1e-3)
            words = f"{speed:.{0 if speed >= 10 else 1}f} {unit}/s {note}"
            bars.update(task_id, completed=done, description=words.strip())
            # A log file gets no live bar, and a long job would leave it blank.
            if not live and (task.elapsed or 0) > logged_s + LOG_EVERY_S:
                logged_s += LOG_EVERY_S
                console.print(bars.get_renderable())

        with bars:
            yield advance
        bars.update(task_id, total=task.completed)  # The total was only an estimate.
        console.print(bars.get_renderable())


class BatchBars(progress.Progress):
    """One bar for all the inputs, and one under it for each that is being worked on."""

    def __init__(self, total: int) -> None:
        super().__init__(
            progress.BarColumn(24),
            progress.TaskProgressColumn(),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            disable=not console.is_interactive,
        )
        self._total, self._done = total, 0
        self._all = self.add_task(f"0 of {total} inputs", total=total)
        self._own: dict[Job, progress.TaskID] = {}

    def show(self, job: Job, title: str, fraction: float) -> None:
        if job not in self._own:
            self._own[job] = self.add_task("", total=1)
        words = f"{printable(job.path.name)}: {title.lower()}"
        # Rich would stop the clock of a task that is complete.
        self.update(self._own[job], description=words, completed=min(fraction, 0.999))

    def finish(self, job: Job) -> None:
        if job in self._own:
            self.remove_task(self._own.pop(job))
        self._done += 1
        self.update(self._all, advance=1, description=f"{self._done} of {self._total} inputs")
