"""How long jobs tell whoever is watching how far they are."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol


class Advance(Protocol):
    def __call__(self, done: float, note: str = "") -> None: ...


class Progress:
    """Shows nothing. The command line has one that draws bars."""

    @contextmanager
    def task(
        self, title: str, total: float | None = None, unit: str = "", done: float = 0
    ) -> Iterator[Advance]:
        yield lambda done, note="": None


SILENT = Progress()
