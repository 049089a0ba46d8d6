"""Word hunts for the pieces of an earlier build."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fabgen.errors import InputError, listed, shortened
from fabgen.games.all_games import GAMES
from fabgen.games.game import GameSpec
from fabgen.lettering.typeface import Typeface
from fabgen.paper.hunt import Hunt, hunt_pages, unscreened_warnings
from fabgen.products.games import font_for
from fabgen.settings.model import Settings
from fabgen.settings.request import Given
from fabgen.store.earlier_build import EarlierBuild
from fabgen.support.files import save_beside_earlier
from fabgen.support.user_file import UserFile
from fabgen.words.alphabet import language_for
from fabgen.words.casing import Casing
from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet
from fabgen.words.vocabulary import LONG_LIST, short_list

_CHANGEABLE = ["games", "seed", "print.paper", "print.save_ink", "print.language", "words.column", "words.encoding"]


@dataclass(frozen=True)
class WordHunt:
    """A PDF that is written."""

    file: Path
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    sheets: tuple[dict[str, Any], ...]  # As `fabgen hunt --json` prints them.
    left_out: tuple[str, ...]  # The words that no sheet hides.


def write_hunt(build: EarlierBuild, words: UserFile, file: Path, changes: Sequence[Given]) -> WordHunt:
    for change in changes:
        if change.key not in _CHANGEABLE:
            message = f"a hunt shows the pieces as they were made. It takes only {listed(_CHANGEABLE)}."
            raise InputError(message, place=change.place, key=change.key)
    settings = build.settings([*changes, Given("words.file", words, "--words")])
    return write_hunt_for(build.letters, settings, words, file)


def write_hunt_for(sets: Mapping[str, LetterSet], settings: Settings, words: UserFile, file: Path) -> WordHunt:
    """The sets stay as they are, whatever the words."""
    if file.suffix.lower() != ".pdf":
        raise InputError("the hunt is written as PDF. Give a file name that ends in .pdf.", place=str(file))
    if lacking := [GAMES[name].title for name in settings.games if name not in sets]:
        raise settings.refusal(f"this build has no {listed(lacking, 'or')}. Choose {listed(sets, 'or')}.", "games")
    with settings.placing_errors():
        typed = short_list(settings.word_choice, words)
    if not typed:
        raise InputError("there are no words in this file. Write one on each line.", place=str(words))
    if len(typed) >= LONG_LIST:
        raise InputError(f"a hunt takes at most {LONG_LIST - 1} words. Shorten the list.", place=str(words))
    hunts = list(_hunts(sets, settings, typed))
    warnings = [warning for hunt in hunts for warning in _misses(hunt, typed)]
    hunts = [hunt for hunt in hunts if hunt.sheets]
    if not hunts:
        raise InputError(f"{' '.join(warnings)} Is the list in this game's language?", place=str(words))
    warnings += map(str, unscreened_warnings(language_for(settings.word_choice)))
    kept = save_beside_earlier(file, hunt_pages(hunts, settings.print.for_reading).pdf("Word hunt"))
    notes = [
        f"{hunt.kind.title} hides {len(hunt.words)} of the {len(typed)} words on "
        f"{len(hunt.sheets)} sheet{'s' * (len(hunt.sheets) > 1)}."
        for hunt in hunts
    ]
    notes += [f"The file that was there is now {kept}."] if kept else []
    left_out = tuple(word for word in typed if not any(word in hunt.words for hunt in hunts))
    return WordHunt(file, tuple(notes), tuple(warnings), tuple(_sheets_as_data(hunts)), left_out)


def _sheets_as_data(hunts: Sequence[Hunt]) -> Iterator[dict[str, Any]]:
    for hunt in hunts:
        for sheet in hunt.sheets:
            pieces = [{"face": piece.face, "at": list(piece.at)} for piece in sheet.pieces]
            yield {"game": hunt.kind.game, "words": list(sheet.words), "pieces": pieces}


def _hunts(sets: Mapping[str, LetterSet], settings: Settings, typed: Sequence[str]) -> Iterator[Hunt]:
    font = font_for(settings)
    for name, letters in sets.items():
        game = GAMES[name]
        if name in settings.games:
            language = _with_faces(language_for(game.set_request(settings).words), letters)
            typeface = Typeface.of(font, filter(None, letters.counts), Casing.of(settings))
            yield game.hunt(GameSpec(settings, language, letters, letters, typeface, tuple(typed)))


def _with_faces(language: Language, letters: LetterSet) -> Language:
    """An accented letter that has a piece of its own is not folded away."""
    return replace(language, letters=(*language.letters, *filter(None, letters.counts)))


def _misses(hunt: Hunt, typed: Sequence[str]) -> Iterator[str]:
    if missed := [shortened(word) for word in typed if word not in hunt.words]:
        cause = f"{hunt.lengths.rule}, and the set must have enough of each letter"
        yield f"These {hunt.kind.title} {hunt.kind.pieces} cannot spell {', '.join(missed)}: {cause}."
