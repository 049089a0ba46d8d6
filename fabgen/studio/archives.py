"""The studio's ZIPs."""

import io
import zipfile
import zlib
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from fabgen import limits
from fabgen.errors import InputError
from fabgen.store.manifest import MANIFEST
from fabgen.studio.project import CONFIG, Upload


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 3)
    return file.getvalue()


def unzipped(upload: Upload, names: Collection[str], key: str = "") -> dict[str, bytes]:
    """Those of the names that lie beside its config or manifest. Zipped again, a download is in a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
            entries = {PurePosixPath(name.replace("\\", "/")): name for name in archive.namelist()}
            tops = sorted({path.parent for path in entries if path.name in (CONFIG, MANIFEST)})
            top = tops[0] if tops else PurePosixPath()
            if not all(other.is_relative_to(top) for other in tops):
                raise InputError(f"{upload.name} holds several games. Zip the folder of one.", key=key)
            held = {name: entries[top / name] for name in names if top / name in entries}
            return {name: archive.open(entry).read(_most_bytes(name) + 1) for name, entry in held.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError):
        raise InputError(f"{upload.name} is not a readable ZIP. Choose one that the studio made.", key=key) from None


def _most_bytes(name: str) -> int:
    """One more is read, so that the file's own reader refuses it."""
    return limits.BUILD_FILE_BYTES if name == MANIFEST else limits.STUDIO_REQUEST_BYTES
