"""A letter set together with where it came from, and the sets that ship with fabgen."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fabgen.errors import require_format
from fabgen.resources import DATA
from fabgen.settings.values import TITLES, Game
from fabgen.words.letterset import FORMAT, Entry, LetterSet

ENGINE = 1  # Goes up whenever the same seed and words would derive or rate a set differently.


@dataclass(frozen=True)
class ChosenSet:
    """`origin` and `evidence` are plain data, as they stand in the manifest."""

    letters: LetterSet
    origin: dict[str, Any]
    evidence: dict[str, Any] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def all_warnings(self) -> tuple[str, ...]:
        """With a word on how it plays, for wherever the rating itself is not in view."""
        if not self.evidence.get("plays_badly"):
            return self.warnings
        return *self.warnings, f"This {TITLES[self.letters.game]} set plays badly. {' '.join(self.evidence['faults'])}"

    def as_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.letters.game,
            "origin": self.origin,
            "entries": [[entry.face, entry.count, entry.points] for entry in self.letters.entries],
            "evidence": self.evidence,
        }

    @classmethod
    def from_data(cls, data: dict[str, Any], place: str) -> "ChosenSet":
        require_format(data["format"], FORMAT, place)
        letters = LetterSet(data["game"], tuple(Entry(*row) for row in data["entries"]))
        return cls(letters, data["origin"], data["evidence"])


def shipped_path(code: str, game: Game) -> Path:
    return DATA / "sets" / f"{code}-{game}.json"


def shipped_set(code: str, game: Game) -> ChosenSet | None:
    path = shipped_path(code, game)
    if not (code.isascii() and code.isalpha() and path.is_file()):
        return None
    return ChosenSet.from_data(json.loads(path.read_bytes()), path.name)
