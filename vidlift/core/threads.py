"""Overlapping one piece of work with another."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")

_most_cores = sys.maxsize


def cores() -> int:
    """Those that this process may use, which in a container or a batch job are not all."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _most_cores)


def limit_cores(count: int) -> None:
    """For one of several workers, before it loads a model."""
    global _most_cores
    _most_cores = count


def in_background(work: Callable[..., Item], *arguments: object) -> Future[Item]:
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work, *arguments)
    pool.shutdown(wait=False)
    return future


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
