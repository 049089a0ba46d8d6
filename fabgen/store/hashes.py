"""The hashes in a build's manifest, by which a later build tells its own files from the user's."""

import contextlib
import hashlib
import json
from pathlib import Path
from typing import Any

from fabgen import limits
from fabgen.errors import InputError
from fabgen.support.files import file_hash, file_names, is_inside, write_whole
from fabgen.support.text import read_bytes

MANIFEST = "manifest.json"


def seal(draft: Path, manifest: dict[str, Any]) -> None:
    """Writes the manifest with a hash of each file, and of itself."""
    listed = manifest | {"files": {name: file_hash(draft / name) for name in file_names(draft)}}
    write_whole(draft / MANIFEST, _as_json(listed | {"digest": _digest(listed)}))


def earlier_manifest(folder: Path) -> dict[str, Any]:
    """Empty unless the folder holds a build."""
    with contextlib.suppress(InputError, ValueError, RecursionError):
        manifest = json.loads(read_bytes(folder / MANIFEST, limits.BUILD_FILE_BYTES))
        if isinstance(manifest, dict) and isinstance(manifest.get("files"), dict) and "sheets" in manifest:
            return manifest
    return {}


def earlier_files(folder: Path) -> tuple[list[str], list[str]]:
    """The earlier build's files: those that are as fabgen wrote them, and those that are not."""
    manifest = earlier_manifest(folder)
    found = {name: file_hash(folder / name) for name in manifest.get("files", ()) if is_inside(name)}
    ours = [name for name, digest in found.items() if digest and digest == manifest["files"][name]]
    edited = [name for name, digest in found.items() if digest and name not in ours]
    if manifest.pop("digest", None) == _digest(manifest):
        ours.append(MANIFEST)
    return ours, edited


def _digest(manifest: dict[str, Any]) -> str:
    return hashlib.sha256(_as_json(manifest)).hexdigest()


def _as_json(value: Any) -> bytes:
    return (json.dumps(value, indent=1) + "\n").encode()
