"""Cores, background threads and interrupts."""

import math
import os
import signal
import sys
from _thread import interrupt_main
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from threading import Timer
from typing import Any, TypeVar

Item = TypeVar("Item")

CGROUP = Path("/sys/fs/cgroup")  # A container sees its own there.
QUOTA_FILES = ("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us")  # Versions 2 and 1.
FINALISER_S = 0.01

_max_cores = sys.maxsize
_unfinished: set[Future[Any]] = set()


def _quota_cores() -> int:
    """`docker run --cpus` and Kubernetes limit the time, and leave every core visible."""
    for names in QUOTA_FILES:
        with suppress(OSError, ValueError):  # No limit is written "max" or -1.
            words = (word for name in names for word in (CGROUP / name).read_text().split())
            quota_us, period_us = map(int, words)
            if quota_us > 0:
                return math.ceil(quota_us / period_us)
    return sys.maxsize


def cores() -> int:
    """How many cores this process may use. A container or a batch job may allow only some."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _quota_cores(), _max_cores)


def limit_cores(count: int) -> None:
    """Each of several workers calls this before it loads a model."""
    global _max_cores
    _max_cores = count


def at_fork(**hooks: Callable[[], object]) -> None:
    if sys.platform != "win32":
        os.register_at_fork(**hooks)


def keep_interrupts(number: signal.Signals) -> None:
    """Python prints and drops an interrupt that lands in a finaliser, so it is sent again."""
    report = sys.unraisablehook

    def hook(unraisable: "sys.UnraisableHookArgs") -> None:
        if unraisable.exc_type is KeyboardInterrupt:
            Timer(FINALISER_S, interrupt_main, [number]).start()
        else:
            report(unraisable)

    sys.unraisablehook = hook


def in_background(work: Callable[..., Item], *arguments: object) -> Future[Item]:
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work, *arguments)
    pool.shutdown(wait=False)
    _unfinished.add(future)
    future.add_done_callback(_unfinished.discard)
    return future


# A forked process has none of the threads, so it would wait for ever for a lock that one held.
at_fork(before=lambda: wait(_unfinished.copy()), after_in_child=_unfinished.clear)


def read_ahead(items: Iterable[Item], count: int) -> Iterator[Item]:
    """The same items, made in another thread, at most `count` early. None may not be an item."""
    source = iter(items)
    pool = ThreadPoolExecutor(1)
    try:
        pending = deque(pool.submit(next, source, None) for _ in range(count))
        while (item := pending.popleft().result()) is not None:
            pending.append(pool.submit(next, source, None))
            yield item
    finally:
        pool.shutdown(cancel_futures=True)
