"""Clocks and scales. Memory is read from /proc, so it needs Linux."""

import contextlib
import os
import re
import statistics
import subprocess
import time
from pathlib import Path


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(commands, folder, times):
    """Times the commands in turn, so that a machine's changing load falls on all of them alike."""

    def once(command):
        return seconds(lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True))

    laps = [[once(command) for command in commands] for _ in range(times)]
    return [statistics.median(column) for column in zip(*laps, strict=True)]


def _kilobytes(pid):
    with contextlib.suppress(OSError, TypeError):
        own = int(re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1])
        return own + sum(map(_kilobytes, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))
    return 0


def seconds_and_megabytes(command, folder, **env):
    """Runs a command, and returns its time and the peak memory of it and its children together."""
    start, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, env=os.environ | env, **quiet) as process:
        while process.poll() is None:
            peak = max(peak, _kilobytes(process.pid))
            time.sleep(0.1)
    assert process.returncode == 0, command
    return time.perf_counter() - start, peak / 1024
