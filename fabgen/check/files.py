"""Checks that every file of a build is there and can be opened. An edited one is judged like the others."""

import io
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from fabgen import limits
from fabgen.check.findings import Code, Finding, Unusable
from fabgen.errors import InputError
from fabgen.store.manifest import Manifest
from fabgen.support.files import file_hash
from fabgen.support.text import read_bytes


def read_file(folder: Path, name: str) -> bytes:
    try:
        return read_bytes(folder / name, limits.BUILD_FILE_BYTES)
    except InputError as error:
        raise Unusable(Code.UNREADABLE, error.message) from None


def changed_files(folder: Path, manifest: Manifest) -> list[str]:
    return [name for name, digest in manifest.files.items() if file_hash(folder / name) not in (None, digest)]


def file_findings(folder: Path, manifest: Manifest) -> Iterator[Finding]:
    for name, digest in manifest.files.items():
        try:
            if file_hash(folder / name) != digest:
                _require_readable(name, read_file(folder, name))
        except Unusable as error:
            yield error.finding(name)


def _require_readable(name: str, data: bytes) -> None:
    """Refuses an empty file, and a broken page or picture. The other files have readers of their own."""
    if not data.strip():
        raise Unusable(Code.UNREADABLE, "it is empty")
    if name.endswith(".html") and b"</html>" not in data.lower():
        raise Unusable(Code.UNREADABLE, "this is no longer a whole page")
    if name.endswith(".png"):
        try:
            Image.open(io.BytesIO(data)).load()
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            raise Unusable(Code.UNREADABLE, "this is no longer a whole picture") from None
