"""Word hunts for the pieces of an earlier build."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Any

from fabgen.errors import InputError, listed, shortened
from fabgen.games.all_games import GAMES
from fabgen.games.game import GameSpec
from fabgen.lettering.typeface import Typeface
from fabgen.notices import Notice, Remarks, Series
from fabgen.paper.hunt import Hunt, hunt_pages, unscreened_warnings
from fabgen.products.games import font_for
from fabgen.settings.model import Settings
from fabgen.settings.request import Given
from fabgen.store.earlier_build import EarlierBuild
from fabgen.support.files import save_beside_earlier
from fabgen.support.user_file import UserFile
from fabgen.words.alphabet import language_for
from fabgen.words.casing import Casing
from fabgen.words.files.reading_log import ReadingLog
from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet
from fabgen.words.vocabulary import LONG_LIST, account_of, playable_among, short_list, without_words

_CHANGEABLE = ["games", "seed", "print.paper", "print.save_ink", "print.language", "words.column", "words.encoding"]


@dataclass(frozen=True)
class WordHunt:
    """A word hunt whose PDF has been written."""

    file: Path
    remarks: Remarks
    sheets: tuple[dict[str, Any], ...]  # These are as `fabgen hunt --json` prints them.
    left_out: tuple[str, ...]  # The words that no sheet hides.

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(map(str, self.remarks.notes))

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(map(str, self.remarks.warnings))


def write_hunt(build: EarlierBuild, words: UserFile, file: Path, changes: Sequence[Given]) -> WordHunt:
    for change in changes:
        if change.key not in _CHANGEABLE:
            template = "a hunt shows the pieces as they were made. It takes only {keys}."
            notice = Notice("hunt-must-match", template, keys=listed(_CHANGEABLE))
            raise InputError(notice, place=change.place, key=change.key)
    settings = build.settings([*changes, Given("words.file", words, "--words")])
    return write_hunt_for(build.letters, settings, words, file)


def write_hunt_for(sets: Mapping[str, LetterSet], settings: Settings, words: UserFile, file: Path) -> WordHunt:
    """Hides the words among the pieces of these sets, which stay as they are whatever the words."""
    if file.suffix.lower() != ".pdf":
        notice = Notice("hunt-not-pdf", "the hunt is written as PDF. Give a file name that ends in .pdf.")
        raise InputError(notice, place=str(file))
    if lacking := [GAMES[name].title for name in settings.games if name not in sets]:
        template = "this build has no {lacking}. Choose {games}."
        notice = Notice("hunt-game-lacking", template, lacking=listed(lacking, "or"), games=listed(sets, "or"))
        raise settings.refusal(notice, "games")
    log = ReadingLog()
    typed = _words_to_hide(settings, words, log)
    language = reduce(_with_faces, sets.values(), language_for(settings.word_choice))
    playable = playable_among(typed, language, log)
    account = account_of(words, playable, log)
    hunts = list(_hunts(sets, settings, playable))
    warnings = [warning for hunt in hunts for warning in _misses(hunt, playable)]
    hunts = [hunt for hunt in hunts if hunt.sheets]
    if not hunts:
        template = "{misses} {account} Is the list in this game's language?"
        notice = Notice("hunt-hides-none", template, misses=Series(tuple(warnings)), account=account)
        raise InputError(notice, place=str(words))
    warnings += unscreened_warnings(language_for(settings.word_choice))

    notes = [account, *(_summary(hunt, len(typed)) for hunt in hunts)]
    if kept := save_beside_earlier(file, hunt_pages(hunts, settings.print.for_reading).pdf("Word hunt")):
        notes.append(Notice("earlier-file-kept", "The file that was there is now {kept}.", kept=str(kept)))
    left_out = tuple(word for word in typed if not any(word in hunt.words for hunt in hunts))
    return WordHunt(file, Remarks(tuple(notes), tuple(warnings)), tuple(_sheets_as_data(hunts)), left_out)


def _words_to_hide(settings: Settings, words: UserFile, log: ReadingLog) -> list[str]:
    with settings.placing_errors():
        typed = short_list(settings.word_choice, words, log)
    if not typed:
        raise without_words(words, log)
    if len(typed) >= LONG_LIST:
        notice = Notice("hunt-too-long", "a hunt takes at most {most} words. Shorten the list.", most=LONG_LIST - 1)
        raise InputError(notice, place=str(words))
    return typed


def _summary(hunt: Hunt, typed: int) -> Notice:
    template = "{game} hides {hidden} of the {typed} words on {sheets}."
    sheets = f"{len(hunt.sheets)} sheets" if len(hunt.sheets) > 1 else "1 sheet"
    return Notice("hunt-summary", template, game=hunt.kind.title, hidden=len(hunt.words), typed=typed, sheets=sheets)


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
    """Adds the faces to the alphabet, so that an accented letter with a piece of its own is not folded away."""
    return replace(language, letters=(*language.letters, *filter(None, letters.counts)))


def _misses(hunt: Hunt, typed: Sequence[str]) -> Iterator[Notice]:
    if missed := [shortened(word) for word in typed if word not in hunt.words]:
        yield Notice(
            "hunt-misses-words",
            "These {game} {pieces} cannot spell {words}: {rule}, and the set must have enough of each letter.",
            game=hunt.kind.title,
            pieces=hunt.kind.pieces,
            words=", ".join(missed),
            rule=hunt.lengths.rule,
        )
