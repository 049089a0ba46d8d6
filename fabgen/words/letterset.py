"""A letter set: faces, each with a count and its points."""

import re
from collections import Counter
from dataclasses import dataclass

FORMAT = 1
BLANK = "BLANK"  # How tables spell the empty face.
_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True)
class SetKind:
    """What one game calls its lettered pieces, and which points they can bear."""

    game: str
    title: str
    pieces: str  # Such as "tiles". It is also their group of options.
    points: str  # Such as "value".
    # If there are any, these are the only points, and some copies of a face may bear one while others do not.
    bonuses: tuple[int, ...] = ()

    @property
    def table_name(self) -> str:
        return f"{self.pieces}.csv"


@dataclass(frozen=True)
class Entry:
    """One row of a letter set. `points` is a tile's value or a card's bonus. An empty face is a blank."""

    face: str
    count: int
    points: int


@dataclass(frozen=True)
class LetterSet:
    game: str
    entries: tuple[Entry, ...]

    @property
    def total(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def counts(self) -> Counter[str]:
        """The number of pieces with each face, whatever their points."""
        counts: Counter[str] = Counter()
        for entry in self.entries:
            counts[entry.face] += entry.count
        return counts

    @property
    def rows(self) -> list[tuple[str, int, int]]:
        return [(entry.face, entry.count, entry.points) for entry in self.entries]


def face_as_cell(face: str) -> str:
    """Writes a face for a table. An apostrophe in front keeps spreadsheets from running =A as a formula."""
    return f"'{face}" if _FORMULA.match(face) else face or BLANK


def cell_as_face(cell: str) -> str:
    if cell.strip("()").upper() == BLANK:
        return ""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell[1:]) else cell
