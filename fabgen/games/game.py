"""All that the rest of fabgen knows of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from fabgen.geometry.drawing import Drawing
from fabgen.geometry.part import Load, Part, PartGroup
from fabgen.lettering.dedication import NO_DEDICATION, Dedication
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.levels import level_of
from fabgen.lettersets.playable import Playable
from fabgen.lettersets.source import SetRequest
from fabgen.paper.hunt import Hunt, hunt_pages
from fabgen.paper.printouts import Document, Printout
from fabgen.paper.wording import Wording, wording_for
from fabgen.settings.model import Settings
from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet, SetKind


@dataclass(frozen=True)
class GameSpec:
    """What is to be made of a game. Its makers take from the settings the options that they need."""

    settings: Settings
    language: Language
    letters: LetterSet
    made: LetterSet  # The set, or just its lost pieces, with any blank spares.
    typeface: Typeface
    short_list: tuple[str, ...] = ()  # Words to hide in a hunt, as the user typed them.
    dedication: Dedication = NO_DEDICATION
    is_whole: bool = True  # False if only lost pieces are made.
    users_words: tuple[str, ...] = ()

    @property
    def wording(self) -> Wording:
        return wording_for(self.settings.print.language or self.language.code)

    @property
    def example_words(self) -> tuple[str, ...]:
        """Never from a vocabulary of ours, which is not clean enough to print from."""
        return (*self.language.examples, *self.users_words)


GroupMaker = Callable[[GameSpec], Iterable[PartGroup]]
GroupsByName = Mapping[str, Sequence[PartGroup]]  # Several, where their materials may differ.


@dataclass(frozen=True)
class Game:
    playable: Playable
    lettered: GroupMaker
    preview: Callable[[GameSpec, GroupsByName], Drawing]  # On the table.
    others: tuple[GroupMaker, ...] = ()  # Left out when only lost pieces are made.
    refuse_early: Callable[[Settings], None] = lambda settings: None  # What cannot be made, before letters are derived.
    resolved: Callable[[GameSpec], Settings] = lambda spec: spec.settings  # With the game's own auto options.
    warnings: Callable[[GameSpec], Iterable[str]] = lambda spec: ()  # About its cut parts.
    advice: Callable[[GameSpec], Iterable[str]] = lambda spec: ()  # How a whole game could take less material.
    loads: Callable[[GameSpec, GroupsByName], Iterable[Load]] = lambda spec, groups: ()  # What a box must hold.
    ornaments: Callable[[GameSpec], Sequence[Part]] = lambda spec: ()  # To draw on its lid.
    printouts: Callable[[GameSpec], Iterable[Printout]] = lambda spec: ()
    hunt: Callable[[GameSpec], Hunt] | None = None  # Hides the order's short list in set-ups of the game.
    manifest_entries: Callable[[Settings], dict[str, Any]] = lambda settings: {}
    report: Path | None = None  # A template whose macros fill the game's places in the report.
    views: Mapping[str, tuple[str, Callable[[GameSpec], Drawing]]] = field(default_factory=dict)  # More, with titles.

    @property
    def kind(self) -> SetKind:
        return self.playable.kind

    @property
    def name(self) -> str:
        return self.kind.game

    @property
    def title(self) -> str:
        return self.kind.title

    def groups(self, spec: GameSpec) -> list[PartGroup]:
        makers = (self.lettered, *self.others) if spec.is_whole else (self.lettered,)
        return [group for make in makers for group in make(spec)]

    @property
    def hunt_file(self) -> str:
        return f"print/{self.name}-hunt.pdf"

    def all_printouts(self, spec: GameSpec) -> list[Printout]:
        printouts = list(self.printouts(spec))
        if self.hunt and spec.short_list and spec.is_whole and (hunt := self.hunt(spec)).sheets:
            pages = partial(hunt_pages, [hunt], spec.settings.print.for_reading)
            printouts.append(Document(self.hunt_file, f"{self.title} word hunt", pages))
        return printouts

    def set_request(self, settings: Settings, *, may_derive: bool = True) -> SetRequest:
        options = settings.pieces(self.name)
        level = level_of(options)
        words = replace(settings.word_choice, is_for_school=level.is_for_children)
        return SetRequest(self.playable, level, options, words, settings.seed, may_derive)
