"""Jobs in worker processes, so that a decoder that crashes or hangs costs only its own input."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

import psutil

from vidlift.batch.plan import Job
from vidlift.batch.report import Report
from vidlift.batch.work import Work, failure
from vidlift.core.errors import VidliftError
from vidlift.models.devices import every_device
from vidlift.system.progress import Advance, Progress
from vidlift.system.shortage import low_memory_limit
from vidlift.system.threads import cores, keep_interrupts, limit_cores

WORKER_BYTES = 1.5e9
CORES_PER_WORKER, WORKERS_PER_GPU = 2, 4
NEWS_EVERY_S = 0.25
LONGEST_SILENCE_S = 3600
GRACE_S = 5
# A forked process would inherit pools whose threads are gone, and can't use CUDA.
SPAWN = multiprocessing.get_context("spawn")


class News(NamedTuple):
    title: str
    share: float | None
    """Of that step, where it is known."""


class _Messenger(Progress):
    def __init__(self, connection: Connection) -> None:
        self._connection, self._turn, self._sent_s = connection, threading.Lock(), 0.0

    def send(self, message: object) -> None:
        with self._turn:
            self._connection.send(message)

    @contextmanager
    def task(
        self, title: str, total: float | None = None, unit: str = "", done: float = 0
    ) -> Iterator[Advance]:
        def advance(done: float, note: str = "") -> None:
            if time.monotonic() > self._sent_s + NEWS_EVERY_S:
                self._sent_s = time.monotonic()
                self.send(News(title, min(done / total, 1) if total else None))

        self.send(News(title, None))
        yield advance


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_S)
        os._exit(1)


def _serve(connection: Connection, work: Work, own_cores: int) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that drafts are cleared away.
    keep_interrupts(signal.SIGTERM)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    limit_cores(own_cores)
    messenger = _Messenger(connection)
    with suppress(KeyboardInterrupt, EOFError, OSError):
        while True:
            try:
                messenger.send(work.do_among_others(connection.recv(), messenger))
            except VidliftError as error:
                messenger.send(error)
    os._exit(0)  # Nothing is left to save, and unloading the libraries takes long.


class _Worker:
    def __init__(self, work: Work, own_cores: int) -> None:
        self.arguments = work, own_cores
        self.connection, theirs = SPAWN.Pipe()
        self.process = SPAWN.Process(target=_serve, args=(theirs, *self.arguments))
        # It inherits this, so Ctrl-C reaches only the parent, which then stops it.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()

    def begin(self, job: Job) -> None:
        self.job, self.heard_s = job, time.monotonic()
        with suppress(OSError):  # If it has died, listening will tell.
            self.connection.send(job)

    def listen(self) -> News | Report | None:
        try:  # Where a worker has died, Windows raises as it polls, and others as they receive.
            message: Any = self.connection.recv() if self.connection.poll() else None
        except (EOFError, OSError):
            self.stop(GRACE_S)
            code = self.process.exitcode or 0
            how = signal.strsignal(-code) if code < 0 else f"exit status {code}"
            guess = low_memory_limit() or "it may be damaged, or too large"
            return failure(self.job, f"its process ended ({how}); {guess}")
        if message is None:
            if time.monotonic() < self.heard_s + LONGEST_SILENCE_S:
                return None
            self.stop(0)
            return failure(self.job, f"it made no progress for {LONGEST_SILENCE_S} s")
        if isinstance(message, VidliftError):
            raise message
        self.heard_s = time.monotonic()
        return message

    def stop(self, grace_s: float) -> None:
        self.process.join(grace_s)
        self.process.kill()
        self.process.join()


def usual_count(devices: list[str]) -> int:
    """Two even on two cores, since a short clip leaves much of one idle."""
    count = max(cores() // CORES_PER_WORKER, min(cores(), 2))
    if devices != ["cpu"]:
        count = max(min(count, WORKERS_PER_GPU * len(devices)), len(devices))
    return max(min(count, int(psutil.virtual_memory().available / WORKER_BYTES)), 1)


def work_locally(
    work: Work, jobs: list[Job], count: int | None, tell: Callable[[Job, News], None]
) -> Generator[tuple[Job, Report]]:
    devices = every_device(work.settings.device)
    count = min(count or usual_count(devices), len(jobs))
    waiting, busy, idle = deque(jobs), list[_Worker](), list[_Worker]()
    retried: set[Job] = set()
    try:
        for number in range(count):
            settings = replace(work.settings, device=devices[number % len(devices)])
            idle.append(
                _Worker(replace(work, settings=settings), max(cores() // count, CORES_PER_WORKER))
            )
        while waiting or busy:
            while waiting and idle:
                worker = idle.pop()
                busy.append(worker if worker.process.is_alive() else _Worker(*worker.arguments))
                busy[-1].begin(waiting.popleft())
            wait([worker.connection for worker in busy], timeout=1)
            for worker in list(busy):
                if isinstance(message := worker.listen(), News):
                    tell(worker.job, message)
                elif message:
                    busy.remove(worker)
                    idle.append(worker)
                    # A worker may be killed through no fault of its job's, as for memory.
                    if worker.process.is_alive() or worker.job in retried:
                        yield worker.job, message
                    else:
                        retried.add(worker.job)
                        waiting.append(worker.job)
    finally:
        for worker in busy + idle:
            worker.process.terminate()
        for worker in busy + idle:
            worker.stop(GRACE_S)
