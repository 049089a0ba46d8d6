"""Runs independent tasks on several cores, where that is safe and costs no second start-up."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_WORKERS = 4  # Each holds a sheet in memory, and few builds have more sheets.
_tasks: Sequence[Callable[[], Any]] = ()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results_of(tasks: Sequence[Callable[[], T]]) -> Iterator[T]:
    """In the order of the tasks. Forking is only safe on Linux, and with no other thread running."""
    workers = min(cores(), len(tasks), _MOST_WORKERS)
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and not multiprocessing.parent_process()
    pool = _pool(workers, tasks) if can_fork and workers > 1 else None
    if pool is None:
        yield from (task() for task in tasks)
        return
    try:
        yield from pool.map(_run, range(len(tasks)))
    finally:
        pool.shutdown(cancel_futures=True)


def _pool(workers: int, tasks: Sequence[Callable[[], Any]]) -> ProcessPoolExecutor | None:
    try:
        return ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (tasks,))
    except (OSError, NotImplementedError):  # Some containers have no semaphores.
        return None


def _start_worker(tasks: Sequence[Callable[[], Any]]) -> None:
    global _tasks
    _tasks = tasks
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker that outlived a killed build would hold its folder's lock for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)


def _run(index: int) -> Any:
    return _tasks[index]()
