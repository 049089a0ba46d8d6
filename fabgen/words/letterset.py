"""A letter set: faces, each with a count and its points."""

import re
from collections import Counter
from dataclasses import dataclass

from fabgen.settings.values import Game

FORMAT = 1
POINTS_COLUMN = {"bookworms": "value", "ravel": "bonus"}
TABLE_NAME = {"bookworms": "tiles.csv", "ravel": "cards.csv"}
BONUSES = (2, 4, 6)
BLANK = "BLANK"  # How tables spell the empty face.
_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True)
class Entry:
    """`points` is a tile's value or a card's bonus. An empty face is a blank."""

    face: str
    count: int
    points: int


@dataclass(frozen=True)
class LetterSet:
    game: Game
    entries: tuple[Entry, ...]

    @property
    def total(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def counts(self) -> Counter[str]:
        """Copies of each face, whatever their points."""
        counts: Counter[str] = Counter()
        for entry in self.entries:
            counts[entry.face] += entry.count
        return counts

    @property
    def points(self) -> dict[str, int]:
        """Each face's points; the highest, where its copies differ."""
        return {entry.face: entry.points for entry in sorted(self.entries, key=lambda entry: entry.points)}


def face_as_cell(face: str) -> str:
    """A leading apostrophe keeps spreadsheets from running a face such as =A as a formula."""
    return f"'{face}" if _FORMULA.match(face) else face or BLANK


def cell_as_face(cell: str) -> str:
    if cell.strip("()").upper() == BLANK:
        return ""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell[1:]) else cell
