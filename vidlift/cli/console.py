"""Messages and progress bars, all on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich import progress
from rich.console import Console
from rich.text import Text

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


class _RateColumn(progress.ProgressColumn):
    def render(self, task: progress.Task) -> Text:
        rate = (task.completed - task.fields["begun_at"]) / max(task.elapsed or 0, 1e-3)
        words = f"{rate:.{0 if rate >= 10 else 1}f} {task.fields['unit']}/s {task.fields['note']}"
        return Text(words.strip(), "progress.data.speed")


class ProgressBars(Progress):
    @contextmanager
    def task(
        self, title: str, total: float | None = None, unit: str = "", done: float = 0
    ) -> Iterator[Advance]:
        columns: list[progress.ProgressColumn] = [progress.TextColumn(title, markup=False)]
        if unit:
            columns += [progress.BarColumn(24), progress.TaskProgressColumn(), _RateColumn()]
            columns.append(progress.TimeRemainingColumn(compact=True, elapsed_when_finished=True))
        else:
            columns.append(progress.SpinnerColumn())
        live = console.is_interactive
        bars = progress.Progress(*columns, console=console, transient=True, disable=not live)
        task_id = bars.add_task("", True, total, int(done), unit=unit, note="", begun_at=done)
        (task,) = bars.tasks
        logged_s = 0.0

        def advance(done: float, note: str = "") -> None:
            nonlocal logged_s
            bars.update(task_id, completed=done, note=note)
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
        self._own: dict[Path, progress.TaskID] = {}

    def show(self, path: Path, title: str, fraction: float | None) -> None:
        if path not in self._own:
            self._own[path] = self.add_task("", total=1)
        words = f"{printable(path.name)}: {title.lower()}"
        # Rich would stop the clock of a task that is complete.
        self.update(self._own[path], description=words, completed=min(fraction or 0, 0.999))

    def finish(self, path: Path) -> None:
        if path in self._own:
            self.remove_task(self._own.pop(path))
        self._done += 1
        self.update(self._all, advance=1, description=f"{self._done} of {self._total} inputs")
