"""All that the rest of fabgen knows of a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fabgen.geometry.drawing import Drawing
from fabgen.geometry.part import PartGroup
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.playable import Playable
from fabgen.lettersets.source import SetRequest
from fabgen.paper.printouts import Printout
from fabgen.settings.model import Settings
from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet, SetKind


@dataclass(frozen=True)
class Order:
    """What is to be made of a game. Its makers take from the settings the options that they need."""

    settings: Settings
    language: Language
    letters: LetterSet
    made: LetterSet  # The set, or just its lost pieces, with any blank spares.
    typeface: Typeface

    @property
    def is_whole(self) -> bool:
        """False if only lost pieces are made."""
        return not self.settings.pieces(self.letters.game).only


GroupMaker = Callable[[Order], PartGroup]


@dataclass(frozen=True)
class Game:
    playable: Playable
    lettered: GroupMaker
    preview: Callable[[Order, Mapping[str, PartGroup]], Drawing]  # On the table, from its groups by name.
    others: tuple[GroupMaker, ...] = ()  # Left out when only lost pieces are made.
    # Refuses what cannot be made before letters are derived, and resolves the game's own auto options.
    prepare: Callable[[Settings], Settings] = lambda settings: settings
    printouts: Callable[[Order], Iterable[Printout]] = lambda order: ()
    manifest_entries: Callable[[Settings], dict[str, Any]] = lambda settings: {}
    report: Path | None = None  # A template whose macros fill the game's places in the report.
    views: Mapping[str, tuple[str, Callable[[Order], Drawing]]] = field(default_factory=dict)  # More, with titles.

    @property
    def kind(self) -> SetKind:
        return self.playable.kind

    @property
    def name(self) -> str:
        return self.kind.game

    @property
    def title(self) -> str:
        return self.kind.title

    def groups(self, order: Order) -> list[PartGroup]:
        makers = (self.lettered, *self.others) if order.is_whole else (self.lettered,)
        return [make(order) for make in makers]

    def set_request(self, settings: Settings, *, may_derive: bool = True) -> SetRequest:
        return SetRequest(self.playable, settings.pieces(self.name), settings.word_choice, settings.seed, may_derive)
