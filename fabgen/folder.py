"""Replaces a build in its folder all at once, and never at the cost of a user's file.

New files are drafted in a work folder inside it. Putting them in place is a list of renames, written
to a journal first: if they are cut short, this run or the next undoes them.
"""

import contextlib
import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from filelock import FileLock

from fabgen import limits
from fabgen.errors import InputError
from fabgen.textfile import read_bytes

MANIFEST = "manifest.json"
_WORK = ".fabgen-work"
_LOCK = ".fabgen.lock"


def is_inside(name: object) -> bool:
    """Whether a path from a manifest or a journal stays within its folder, on any system."""
    if not isinstance(name, str) or not name or "\0" in name:
        return False
    path = PureWindowsPath(name)
    return not path.anchor and ".." not in path.parts and bool(path.parts)


@contextlib.contextmanager
def claimed(folder: Path) -> Iterator[Path]:
    """Waits for any other fabgen to leave the folder, and gives an empty one to draft files in."""
    created: list[Path] = []
    try:
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK):
            _undo(folder)
            try:
                (folder / _WORK / "new").mkdir(parents=True)
                yield folder / _WORK / "new"
            finally:
                _undo(folder)
                # While it is still held: FileLock sees that a lock file has gone, and makes a new one.
                with contextlib.suppress(OSError):
                    (folder / _LOCK).unlink()
    except OSError as error:
        raise InputError(
            f"cannot be written ({error.strerror or error}). Any earlier build is as it was. "
            "Make room, close its files in other programs, or choose another folder with -o.",
            place=str(folder),
        ) from None
    finally:
        for path in created:
            with contextlib.suppress(OSError):
                path.rmdir()


def settle(folder: Path) -> None:
    """Waits for a running build, or undoes one that was killed."""
    if os.path.exists(folder / _WORK):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        with claimed(folder):
            pass


def write_draft(draft: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        _write(draft / name, data)


def seal(draft: Path, manifest: dict[str, Any]) -> None:
    """Writes the manifest with a hash of each file, and of itself, by which a later build knows its own."""
    listed = manifest | {"files": {name: _hash(draft / name) for name in _names(draft)}}
    _write(draft / MANIFEST, _as_json(listed | {"digest": hashlib.sha256(_as_json(listed)).hexdigest()}))


def _names(draft: Path) -> list[str]:
    return sorted(path.relative_to(draft).as_posix() for path in draft.rglob("*") if path.is_file())


def earlier_manifest(folder: Path) -> dict[str, Any]:
    """Empty unless the folder holds a build."""
    with contextlib.suppress(InputError, ValueError, RecursionError):
        manifest = json.loads(read_bytes(folder / MANIFEST, limits.BUILD_FILE_BYTES))
        if isinstance(manifest, dict) and isinstance(manifest.get("files"), dict) and "sheets" in manifest:
            return manifest
    return {}


def publish(draft: Path, folder: Path) -> list[str]:
    """Puts the draft in place, and says what became of files that were the user's."""
    new = _names(draft)
    ours, edited = _earlier_files(folder)
    moves = [(name, f"{_WORK}/old/{name}") for name in ours]
    notes = [
        f"{name} is no longer part of the build. You had changed it, so it stays." for name in edited if name not in new
    ]
    for name in (name for name in new if name not in ours and os.path.lexists(folder / name)):
        if _hash(folder / name) == _hash(draft / name):
            moves.append((name, f"{_WORK}/old/{name}"))
        else:
            moves.append((name, _free_name(folder, name)))
            notes.append(f"{name} was edited or not written by fabgen. Your version is now {moves[-1][1]}.")
    moves += [(f"{_WORK}/new/{name}", name) for name in new]
    for _, target in moves:
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
    journal = folder / _WORK / "journal"
    _write(journal, _as_json(moves))
    for source, target in moves:
        (folder / source).replace(folder / target)
    journal.unlink()
    for parent in sorted({parent for name in ours for parent in Path(name).parents[:-1]}, reverse=True):
        with contextlib.suppress(OSError):
            (folder / parent).rmdir()
    return notes


def create_file(path: Path, data: bytes) -> None:
    if os.path.lexists(path):
        raise InputError("this already exists, and stays as it is. Choose another name.", place=str(path))
    _replace_file(path, data)


def save_beside_earlier(path: Path, data: bytes) -> Path | None:
    """Writes a file. One that was there with other content is kept, and its new path returned."""
    kept = None
    with contextlib.suppress(InputError):
        if (earlier := read_bytes(path, limits.BUILD_FILE_BYTES)) != data:
            kept = path.parent / _free_name(path.parent, path.name)
    if kept:
        _replace_file(kept, earlier)
    elif os.path.lexists(path) and _hash(path) != hashlib.sha256(data).hexdigest():
        raise InputError("something else has this name, and stays as it is. Choose another.", place=str(path))
    _replace_file(path, data)
    return kept


def _replace_file(path: Path, data: bytes) -> None:
    """Writes one file whole or not at all."""
    draft = path.parent / f".fabgen-{os.getpid()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write(draft, data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"cannot be written ({error.strerror}). Choose another name or folder.", place=str(path)
        ) from None


def _earlier_files(folder: Path) -> tuple[list[str], list[str]]:
    """The earlier build's files: those that are as fabgen wrote them, and those that are not."""
    manifest = earlier_manifest(folder)
    found = {name: _hash(folder / name) for name in manifest.get("files", ()) if is_inside(name)}
    ours = [name for name, digest in found.items() if digest and digest == manifest["files"][name]]
    edited = [name for name, digest in found.items() if digest and name not in ours]
    if manifest.pop("digest", None) == hashlib.sha256(_as_json(manifest)).hexdigest():
        ours.append(MANIFEST)
    return ours, edited


def _undo(folder: Path) -> None:
    journal = folder / _WORK / "journal"
    moves = []
    # A journal that is missing or torn was never acted on.
    with contextlib.suppress(FileNotFoundError, ValueError, TypeError):
        moves = [(source, target) for source, target in json.loads(journal.read_bytes())]
    for source, target in reversed(moves):
        happened = is_inside(source) and is_inside(target) and os.path.lexists(folder / target)
        if happened and not os.path.lexists(folder / source):
            (folder / target).replace(folder / source)
    # The journal goes first: with the drafts gone, it would take every file for a new one.
    journal.unlink(missing_ok=True)
    shutil.rmtree(folder / _WORK, ignore_errors=True)


def _free_name(folder: Path, name: str) -> str:
    path = PurePosixPath(name)
    names = (str(path.with_stem(f"{path.stem}.yours-{number}")) for number in count(1))
    return next(name for name in names if not os.path.lexists(folder / name))


def _hash(path: Path) -> str | None:
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _as_json(value: Any) -> bytes:
    return (json.dumps(value, indent=1) + "\n").encode()


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        # Some disks only admit to being full here.
        os.fsync(file.fileno())
