"""A file that a user gives us, either by its path or as an upload."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath


@dataclass(frozen=True)
class UploadedFile:
    """A file that is only in memory. Messages call it by its name, which is never used as a path."""

    name: str
    data: bytes = field(repr=False)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix

    def __str__(self) -> str:
        return self.name


UserFile = Path | UploadedFile
