"""Runs independent tasks on several cores, where that is safe and costs no second start-up."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from fabgen.errors import InputError

T = TypeVar("T")
Item = TypeVar("Item")

_MOST_WORKERS = 4  # Each holds a sheet in memory, and few builds have more sheets.
_WORTH_A_START = 0.15  # In seconds: what workers cost to start, and their results to send back.
_tasks: Sequence[Callable[[], Any]] = ()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(work: Callable[[Item], T], items: Sequence[Item], jobs: int | None) -> list[T]:
    """For work that releases the GIL. In order, so that the result is the same on any number of cores."""
    pool = ThreadPoolExecutor(jobs or cores())
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(cancel_futures=True)


def results_of(tasks: Sequence[Callable[[], T]], meanwhile: Callable[[], None] = lambda: None) -> list[T]:
    """In the order of the tasks. `meanwhile` runs in this process, so what it caches is kept."""
    workers = min(cores(), len(tasks), _MOST_WORKERS)
    # Forking is only safe on Linux, and with no other thread running.
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and not multiprocessing.parent_process()
    pool = _pool(workers, tasks) if can_fork and workers > 1 else None
    if pool is None:
        meanwhile()
        return [task() for task in tasks]
    try:
        with _ctrl_c_put_off():
            futures = [pool.submit(_run, index) for index in range(len(tasks))]
        meanwhile()
        return [future.result() for future in futures]
    except BrokenProcessPool:
        raise InputError(
            "A worker process was killed, perhaps for lack of memory. Any earlier build is as it was. "
            "Close other programs or build fewer copies, and try again."
        ) from None
    finally:
        with _ctrl_c_put_off():
            pool.shutdown(cancel_futures=True)


def results_of_mostly_cached(tasks: Sequence[Callable[[], T]]) -> list[T]:
    """Starts workers only for the tasks that are left once these prove slow."""
    results: list[T] = []
    deadline = time.monotonic() + _WORTH_A_START
    while len(results) < len(tasks) and time.monotonic() < deadline:
        results.append(tasks[len(results)]())
    return results + results_of(tasks[len(results) :])


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Python drops a KeyboardInterrupt that is raised during a fork, and a half-started pool never ends."""
    received = []
    usual = signal.signal(signal.SIGINT, lambda number, _: received.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if received:
            signal.raise_signal(signal.SIGINT)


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
