"""Slow results, kept between runs. A cache that is damaged or cannot be written only costs time."""

import contextlib
import hashlib
import json
import os
import time
import uuid
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

_DRAWINGS = "drawings"
_DRAWING_BYTES = 100_000_000  # About 17 different builds.


def cache_folder() -> Path:
    return Path(os.environ.get("FABGEN_CACHE") or user_cache_path("fabgen"))


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


@cache
def code_digest(*packages: str) -> str:
    """Of these packages of ours, for results that any change to them may outdate."""
    modules = sorted(path for name in packages for path in (Path(__file__).parents[1] / name).glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in modules)).hexdigest()


def cached_drawing(name: str, key: Any, compute: Callable[[], Any]) -> Any:
    """Each new kerf or size adds drawings, and they are soon made again, so only the newest are kept."""

    def compute_and_make_room() -> Any:
        _trim(cache_folder() / _DRAWINGS, minute=int(time.time() / 60))
        return compute()

    return cached(f"{_DRAWINGS}/{name}", key, compute_and_make_room)


@lru_cache(maxsize=1)
def _trim(folder: Path, minute: int) -> None:
    """At most once in each `minute`."""
    with contextlib.suppress(OSError):
        files = {file: file.stat() for file in folder.glob("*.json")}
        total = 0
        for file in sorted(files, key=lambda file: -files[file].st_mtime):
            total += files[file].st_size
            if total > _DRAWING_BYTES:
                file.unlink(missing_ok=True)


def cached(name: str, key: Any, compute: Callable[[], Any]) -> Any:
    """`compute()`, which returns plain JSON data, or what it returned for this key before."""
    path = cache_folder() / f"{name}-{digest(key)[:20]}.json"
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        stored = json.loads(path.read_bytes())
        if stored["digest"] == digest([key, stored["value"]]):
            return stored["value"]
    # Through JSON, so that a fresh result and a stored one are alike to the last tuple.
    value = json.loads(json.dumps(compute()))
    draft = path.with_suffix(f".{uuid.uuid4().hex}")
    with contextlib.suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps({"digest": digest([key, value]), "value": value}), encoding="ascii")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return value
