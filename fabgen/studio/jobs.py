"""Starts, watches and stops the studio's long work, such as deriving letters and building with the check."""

import contextlib
import json
import subprocess
import sys
import threading
import uuid
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from fabgen import limits

JobKind = Literal["build", "coupon", "recut", "hunt", "derive", "times"]
ARCHIVE, REQUEST = "game.zip", "project.json"
_KEPT = 8  # The files of this many finished jobs stay ready to be downloaded.


class Busy(Exception):
    """No job can start, because the limit of running jobs is reached."""


class Job:
    """A worker process and its temporary folder. `status` holds all that the worker has reported."""

    def __init__(self, kind: JobKind, request: str, is_for_download: bool) -> None:
        self.is_for_download = is_for_download
        self._scratch = TemporaryDirectory(prefix="fabgen-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        self.status: dict[str, Any] = {"state": "running", "task": "Getting ready", "done": 0}
        (self.folder / REQUEST).write_bytes(request.encode())
        command = [sys.executable, "-P", "-m", "fabgen.studio.worker", kind, str(self.folder)]
        # Detached from the terminal, so that Ctrl-C reaches the studio alone.
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        self._overdue = threading.Timer(limits.STUDIO_JOB_SECONDS, self._time_out)
        self._overdue.daemon = True
        self._overdue.start()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return bool(self.status["state"] == "running")

    def document(self, name: str) -> Path | None:
        """Returns the path of a PDF, but only of one that the job itself has reported."""
        return self.folder / "build" / name if name in self.status.get("documents", ()) else None

    def _listen(self) -> None:
        with self._process:
            for line in self._process.stdout or ():
                with contextlib.suppress(ValueError):
                    news = json.loads(line)
                    if self.is_running:
                        self.status = self.status | news
        self._overdue.cancel()
        self._end("failed", "The job stopped unexpectedly. Press “Try again”.")

    def _time_out(self) -> None:
        minutes = limits.STUDIO_JOB_SECONDS // 60
        way_out = "Ask for less at a time, such as fewer copies, one game or a shorter word list."
        self._end("failed", f"This takes longer than the studio's limit of {minutes} minutes. {way_out}")
        self._process.kill()

    def _end(self, state: str, message: str) -> None:
        if self.is_running:
            self.status = {"state": state, "message": message, "key": ""}

    def discard(self) -> None:
        self._end("cancelled", "Cancelled.")
        self._process.kill()
        self._process.wait()
        self._scratch.cleanup()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, kind: JobKind, request: str, is_for_download: bool) -> str:
        """Downloads have a limit of their own, so that no tab's background work can keep one waiting."""
        with self._lock:
            alike = [job for job in self._jobs.values() if job.is_for_download == is_for_download]
            if sum(job.is_running for job in alike) >= limits.STUDIO_JOBS:
                raise Busy(f"{limits.STUDIO_JOBS} jobs are running, which is the limit. Wait for one, or cancel it.")
            finished = [name for name, job in self._jobs.items() if not job.is_running]
            for name in finished[:-_KEPT]:
                self._jobs.pop(name).discard()
            name = uuid.uuid4().hex
            self._jobs[name] = Job(kind, request, is_for_download)
        return name

    def get(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def discard(self, *names: str) -> None:
        with self._lock:
            for name in self._jobs.keys() & names:
                self._jobs.pop(name).discard()

    def discard_all(self) -> None:
        self.discard(*self._jobs)
