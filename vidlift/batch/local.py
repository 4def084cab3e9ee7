"""Jobs in worker processes, so that a decoder that crashes or hangs costs only its own input."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

import psutil

from vidlift.batch.plan import Job
from vidlift.batch.tuning import WORKERS
from vidlift.batch.work import Report, Work, failure
from vidlift.core.errors import VidliftError
from vidlift.models.devices import every_device
from vidlift.system.progress import Advance, Progress
from vidlift.system.shortage import low_memory_limit
from vidlift.system.threads import cores, keep_interrupts, limit_cores

# A forked process would inherit pools whose threads are gone, and can't use CUDA.
SPAWN = multiprocessing.get_context("spawn")

Update = tuple[str, float]
"""The title of a worker's step, and the fraction of it that is known to be done."""


class _ProgressSender(Progress):
    def __init__(self, connection: Connection) -> None:
        self._connection, self._lock, self._sent_s = connection, threading.Lock(), 0.0

    def send(self, message: object) -> None:
        with self._lock:
            self._connection.send(message)

    @contextmanager
    def task(
        self, title: str, total: float | None = None, unit: str = "", done: float = 0
    ) -> Iterator[Advance]:
        def advance(done: float, note: str = "") -> None:
            if time.monotonic() > self._sent_s + WORKERS.progress_interval_s:
                self._sent_s = time.monotonic()
                self.send((title, done / total if total else 0))

        self.send((title, 0))
        yield advance


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(WORKERS.grace_s)
        os._exit(1)


def _serve(connection: Connection, work: Work, own_cores: int) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that drafts are cleared away.
    keep_interrupts(signal.SIGTERM)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    limit_cores(own_cores)
    sender = _ProgressSender(connection)
    with suppress(KeyboardInterrupt, EOFError, OSError):
        while True:
            sender.send(work.do_among_others(connection.recv(), sender))
    os._exit(0)  # Nothing is left to save, and unloading the libraries takes long.


class _Worker:
    def __init__(self, work: Work, own_cores: int) -> None:
        self.arguments = work, own_cores
        self.connection, theirs = SPAWN.Pipe()
        self.process = SPAWN.Process(target=_serve, args=(theirs, *self.arguments))
        # The worker inherits this, so Ctrl-C reaches only the parent, which then stops it.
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

    def listen(self) -> Update | Report | None:
        try:  # Where a worker has died, Windows raises as it polls, and others as they receive.
            message: Any = self.connection.recv() if self.connection.poll() else None
        except (EOFError, OSError):
            self.stop(WORKERS.grace_s)
            code = self.process.exitcode or 0
            how = signal.strsignal(-code) if code < 0 else f"exit status {code}"
            guess = low_memory_limit() or "it may be damaged, or too large"
            return failure(self.job, f"its process ended ({how}); {guess}")
        if message is None:
            if time.monotonic() < self.heard_s + WORKERS.max_silence_s:
                return None
            self.stop(0)
            return failure(self.job, f"it made no progress for {WORKERS.max_silence_s} s")
        if isinstance(message, VidliftError):
            raise message
        self.heard_s = time.monotonic()
        return message

    def stop(self, grace_s: float) -> None:
        self.process.join(grace_s)
        self.process.kill()
        self.process.join()


def default_count(devices: list[str]) -> int:
    """Two workers start even on two cores, since a short clip leaves much of one idle."""
    count = max(cores() // WORKERS.cores, min(cores(), 2))
    if devices != ["cpu"]:
        count = max(min(count, WORKERS.per_gpu * len(devices)), len(devices))
    return max(min(count, int(psutil.virtual_memory().available / WORKERS.memory_bytes)), 1)


def work_locally(
    work: Work, jobs: list[Job], count: int | None, on_update: Callable[[Job, str, float], None]
) -> Generator[tuple[Job, Report]]:
    devices = every_device(work.settings.device)
    count = min(count or default_count(devices), len(jobs))
    waiting, busy, idle = deque(jobs), list[_Worker](), list[_Worker]()
    retried: set[Job] = set()
    try:
        for number in range(count):
            on_device = work.with_settings(device=devices[number % len(devices)])
            idle.append(_Worker(on_device, max(cores() // count, WORKERS.cores)))
        while waiting or busy:
            while waiting and idle:
                worker = idle.pop()
                busy.append(worker if worker.process.is_alive() else _Worker(*worker.arguments))
                busy[-1].begin(waiting.popleft())
            wait([worker.connection for worker in busy], timeout=1)
            for worker in list(busy):
                if isinstance(message := worker.listen(), tuple):
                    on_update(worker.job, *message)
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
            worker.stop(WORKERS.grace_s)
