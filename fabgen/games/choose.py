"""The one seam between letter sets and everything that is made from them.

The engines are imported late: a shipped or cached set needs no numba.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from fabgen.cache import cached, digest
from fabgen.errors import shortened
from fabgen.games.chosen import ENGINE, ChosenSet, shipped_set
from fabgen.games.spelling import spelling_remarks
from fabgen.progress import Progress, silent
from fabgen.settings.model import PIECES_KEY, Pieces, Settings
from fabgen.settings.values import Game
from fabgen.words.alphabet import language_for
from fabgen.words.letterset import POINTS_COLUMN, Entry, LetterSet
from fabgen.words.lexicon import Lexicon, lexicon_for
from fabgen.words.table import Table, read_table

_WISHES = {"total", "pin", "ban"}
_FEWEST_PLAYED = 30


def choose_letters(settings: Settings, game: Game, progress: Progress = silent, *, rated: bool = True) -> ChosenSet:
    """The user's table, or else the derived set. A preview can do without a table's rating."""
    path = settings.pieces(game).file
    chosen = _from_table(settings, game, path, progress, rated) if path else derived_set(settings, game, progress)
    return with_remarks(chosen, settings)


def with_remarks(chosen: ChosenSet, settings: Settings) -> ChosenSet:
    """With what users should know of their word list."""
    if not settings.words.file:
        return chosen
    lexicon = lexicon_for(settings)
    notes, warnings = spelling_remarks(chosen.letters, lexicon)
    return replace(chosen, notes=(*lexicon.notes, *notes, *chosen.notes), warnings=(*chosen.warnings, *warnings))


def shipped_for(settings: Settings, game: Game) -> ChosenSet | None:
    """The shipped set, if it is the one that these settings would derive."""
    if settings.words.file or settings.words.alphabet or _wishes(settings, game):
        return None
    shipped = shipped_set(language_for(settings).code, game)
    return shipped if shipped and shipped.origin["seed"] == settings.seed else None


def derived_set(settings: Settings, game: Game, progress: Progress = silent) -> ChosenSet:
    """Shipped, cached, or derived now."""
    if shipped := shipped_for(settings, game):
        return shipped
    key = [game, _origin(settings, game, lexicon_for(settings))]
    return ChosenSet.from_data(cached("set", key, lambda: derive_afresh(settings, game, progress).as_data()), "cache")


def usual_set(settings: Settings, game: Game, progress: Progress = silent) -> ChosenSet:
    """The derived set without the user's pins, bans or total: what their own is compared with."""
    return derived_set(settings.model_copy(update={PIECES_KEY[game]: Pieces()}), game, progress)


def derive_afresh(settings: Settings, game: Game, progress: Progress = silent, jobs: int | None = None) -> ChosenSet:
    from fabgen.games.brief import brief_for

    lexicon = lexicon_for(settings)
    brief = brief_for(settings, game, lexicon)
    from fabgen.games.derive import derive_set
    from fabgen.games.rating import Trial, rate_set, usual_rounds

    letters = derive_set(brief, jobs, progress)
    evidence, _ = rate_set(letters, lexicon, Trial(usual_rounds(letters), jobs=jobs))
    return ChosenSet(letters, _origin(settings, game, lexicon), evidence)


def _wishes(settings: Settings, game: Game) -> dict[str, Any]:
    options, usual = settings.pieces(game).model_dump(mode="json"), Pieces().model_dump(mode="json")
    return {name: options[name] for name in sorted(_WISHES) if options[name] != usual[name]}


def _origin(settings: Settings, game: Game, lexicon: Lexicon) -> dict[str, Any]:
    """All that a derivation depends on."""
    language = lexicon.language
    inputs = [language.letters, language.bigrams, dict(language.worth), lexicon.words, lexicon.favoured]
    return {
        "kind": "derived",
        "language": language.code,
        "seed": settings.seed,
        "engine": ENGINE,
        "words": lexicon.source,
        "words_digest": digest(inputs)[:16],
        **_wishes(settings, game),
    }


def _from_table(settings: Settings, game: Game, path: Path, progress: Progress, rated: bool) -> ChosenSet:
    language = language_for(settings)
    if settings.words.file or not language.letters:
        language = lexicon_for(settings).language
    table, key = read_table(path, game, language), PIECES_KEY[game]
    warnings = [f"{key}.{name} has no effect: {path.name} is cut as given." for name in _wishes(settings, game)]
    if not rated and not table.unvalued:
        return ChosenSet(table.letters, {"kind": "table", "language": language.code})
    derived = usual_set(settings, game, progress)
    if not table.unvalued and set(table.letters.entries) == set(derived.letters.entries):
        return replace(derived, warnings=(*table.warnings, *warnings))
    lexicon = lexicon_for(settings)
    entries = [[entry.face, entry.count, entry.points] for entry in table.letters.entries]
    inputs = [game, entries, sorted(table.unvalued), derived.origin, lexicon.language.name]
    data = cached("table", inputs, lambda: _rated(table, derived.letters, lexicon, settings, progress).as_data())
    notes = []
    if table.unvalued:
        faces = " ".join(face for face in table.letters.counts if face in table.unvalued)
        notes.append(f"{path.name}: the missing {POINTS_COLUMN[game]} is derived by play for {faces}.")
    if table.letters.total < _FEWEST_PLAYED:
        warnings.append(f"{path.name}: {table.letters.total} {key} are too few for a game, so they are not rated.")
    return replace(ChosenSet.from_data(data, "cache"), notes=tuple(notes), warnings=(*table.warnings, *warnings))


def _rated(table: Table, derived: LetterSet, lexicon: Lexicon, settings: Settings, progress: Progress) -> ChosenSet:
    from fabgen.games.derive import points_for
    from fabgen.games.rating import Trial, rate_set, usual_rounds

    letters, evidence = table.letters, dict[str, Any]()
    if table.unvalued:
        # A handful of pieces cannot be played alone, so they join the derived set.
        others = (entry for entry in derived.entries if entry.face not in letters.counts)
        played = letters if letters.total >= _FEWEST_PLAYED else replace(letters, entries=(*letters.entries, *others))
        played = played if played.total >= _FEWEST_PLAYED else _tenfold(played)
        points = points_for(played, lexicon, settings.seed)
        entries = (
            replace(entry, points=points[entry.face]) if entry.face in table.unvalued and entry.face else entry
            for entry in letters.entries
        )
        letters = replace(letters, entries=tuple(entries))
    if letters.total >= _FEWEST_PLAYED:
        evidence, _ = rate_set(letters, lexicon, Trial(usual_rounds(letters)), derived, progress)
    return ChosenSet(letters, {"kind": "table", "language": lexicon.language.code}, evidence)


def _tenfold(letters: LetterSet) -> LetterSet:
    return replace(letters, entries=tuple(replace(entry, count=10 * entry.count) for entry in letters.entries))


def pieces_to_make(settings: Settings, letters: LetterSet) -> LetterSet:
    """The whole set or just its lost pieces, and any blank spares."""
    options = settings.pieces(letters.game)
    lost = [replace(_lost(name, letters, settings), count=count) for name, count in options.only.items()]
    spares = [Entry("", options.blanks, 0)] * bool(options.blanks)
    return replace(letters, entries=(*(lost or letters.entries), *spares))


def _lost(name: str, letters: LetterSet, settings: Settings) -> Entry:
    """By its face, or as E+2 where cards of one face differ."""
    wanted, key = language_for(settings).upper(name), f"{PIECES_KEY[letters.game]}.only"
    found = [
        entry for entry in letters.entries if entry.face and wanted in (entry.face, f"{entry.face}+{entry.points}")
    ]
    if len(found) == 1:
        return found[0]
    if found:
        choices = " or ".join(f"{entry.face}+{entry.points}" for entry in found)
        raise settings.refusal(f"cards with {wanted} differ in their bonus. Write {choices}.", key)
    raise settings.refusal(f"the set has no {shortened(name)}. Choose from: {' '.join(letters.counts)}.", key)
