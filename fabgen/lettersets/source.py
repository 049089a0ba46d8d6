"""Where a game's letter set comes from: the user's table, the shipped sets, the cache, or a derivation.

The engines are imported late: a shipped or cached set needs no numba.
"""

from dataclasses import dataclass, replace
from typing import Any

from fabgen.errors import OptionError, listed
from fabgen.lettersets.constraints import constraints_for
from fabgen.lettersets.levels import Level
from fabgen.lettersets.playable import Playable
from fabgen.lettersets.rating import FullRating, Rating
from fabgen.lettersets.sourced_set import ENGINE, SourcedSet, shipped_set
from fabgen.lettersets.spelling import spelling_remarks
from fabgen.lettersets.swaps import with_swaps
from fabgen.settings.model import Pieces, Rules, WordChoice, Words
from fabgen.support.cache import cached, digest
from fabgen.support.progress import Progress, silent
from fabgen.support.user_file import UserFile
from fabgen.words.alphabet import language_for
from fabgen.words.files.tile_table import Table, read_table
from fabgen.words.letterset import LetterSet
from fabgen.words.lexicon import Lexicon
from fabgen.words.vocabulary import lexicon_for

_WISHES = ("ban", "pin", "total")  # The options that steer a derivation.
_EXAMPLE_WORDS = 200
_FEWEST_PLAYED = 30  # Fewer pieces do not fill a deal.


class NeedsDeriving(Exception):
    """The set is neither shipped nor cached, and the request has no time to derive it."""


@dataclass(frozen=True)
class SetRequest:
    """All that decides a game's letter set."""

    game: Playable
    level: Level
    options: Pieces
    words: WordChoice
    seed: int
    may_derive: bool = True

    @property
    def wishes(self) -> dict[str, Any]:
        given, usual = self.options.model_dump(mode="json"), Pieces().model_dump(mode="json")
        return {name: given[name] for name in _WISHES if given[name] != usual[name]}


def letters_for(request: SetRequest, progress: Progress = silent, *, rated: bool = True) -> SourcedSet:
    """The user's table, or else the derived set. A preview can do without a new rating."""
    path = request.options.file
    sourced = _from_table(request, path, progress, rated) if path else _derived(request, progress, rated)
    return _with_remarks(sourced, request)


def derived_afresh(request: SetRequest, progress: Progress = silent, jobs: int | None = None) -> SourcedSet:
    """Always by playing, even where the set is shipped or cached."""
    if request.options.file:
        group = request.game.kind.pieces
        raise OptionError(
            f"a derivation takes no table. Leave it out, or keep counts with {group}.pin.", f"{group}.file"
        )
    if usual := _without_short_list(request):
        return _with_remarks(_for_short_list(_derive(usual, progress, jobs), request, rated=True), request)
    return _with_remarks(_derive(request, progress, jobs), request)


def full_rating(
    request: SetRequest,
    rules: Rules,
    *,
    rounds: int | None = None,
    seed: int = 1,
    progress: Progress = silent,
    jobs: int | None = None,
) -> FullRating:
    """Of the set that a build would cut, played by the user's rules."""
    game, group = request.game, request.game.kind.pieces
    if rules.players > game.most_players:
        most = game.most_players
        raise OptionError(f"{game.kind.title} takes {most} players at most. Use {most} or fewer.", "rules.players")
    sourced = letters_for(request, progress)
    if sourced.rating is None:
        raise OptionError(f"{sourced.letters.total} {group} are too few to play with. Add more.", f"{group}.file")
    from fabgen.lettersets.trial import Trial, rate_set

    usual = _without_wishes(request, progress).letters
    trial = Trial(rounds, rules, seed, with_whole_games=True, jobs=jobs, level=request.level)
    rating, seconds = rate_set(sourced.letters, game, lexicon_for(request.words), trial, usual, progress)
    remarks = {"notes": list(sourced.notes), "warnings": list(sourced.warnings)}
    return FullRating(**dict(rating), seconds=round(seconds, 6), **remarks)


def rough_rating(request: SetRequest) -> Rating | None:
    """From a twentieth of the rounds, for someone who is editing a set."""
    from fabgen.lettersets.trial import Trial, rate_set

    letters, usual = letters_for(request, rated=False).letters, _without_wishes(request, silent).letters
    if letters.total < _FEWEST_PLAYED:
        return None
    trial = Trial(request.game.usual_rounds(letters.total, Rules()) // 20, level=request.level)
    return rate_set(letters, request.game, lexicon_for(request.words), trial, usual)[0]


def _with_remarks(sourced: SourcedSet, request: SetRequest) -> SourcedSet:
    """With what users should know of their word list."""
    sourced = replace(sourced, title=request.game.kind.title)
    if not request.words.options.file:
        return sourced
    lexicon = lexicon_for(request.words)
    notes, warnings = spelling_remarks(sourced.letters, request.game, lexicon)
    return replace(
        sourced,
        notes=(*lexicon.notes, *notes, *sourced.notes),
        warnings=(*lexicon.warnings, *sourced.warnings, *warnings),
        short_list=lexicon.as_typed,
        users_words=lexicon.as_typed or tuple("".join(word) for word in lexicon.words[:_EXAMPLE_WORDS]),
    )


def _shipped(request: SetRequest) -> SourcedSet | None:
    """The shipped set, if it is the one that this request would derive."""
    if request.words.options.file or request.words.options.alphabet or request.wishes:
        return None
    shipped = shipped_set(language_for(request.words).code, request.game.kind.game, request.level)
    return shipped if shipped and shipped.origin["seed"] == request.seed else None


def _without_short_list(request: SetRequest) -> SetRequest | None:
    """None unless it has a short list, which is met by swapping pieces of the usual set."""
    words = request.words
    if not words.options.file or not lexicon_for(words).favoured:
        return None
    return replace(request, words=replace(words, options=Words(alphabet=words.options.alphabet)))


def _for_short_list(usual: SourcedSet, request: SetRequest, rated: bool) -> SourcedSet:
    game, lexicon = request.game, lexicon_for(request.words)
    fixed = {lexicon.language.fold(face) for face in (*request.options.pin, *request.options.ban)}
    letters, swaps = with_swaps(usual.letters, game, lexicon, fixed)
    if not swaps:
        return replace(usual, notes=(f"The usual {game.kind.title} {game.kind.pieces} need no swap for this list.",))

    def rating() -> dict[str, Any]:
        from fabgen.lettersets.trial import Trial, rate_set

        return rate_set(letters, game, lexicon, Trial(level=request.level), usual.letters)[0].model_dump()

    key = [letters.game, letters.rows, _origin(request, lexicon)]
    return SourcedSet(
        letters,
        usual.origin | {"swaps": [list(swap) for swap in swaps]},
        Rating.model_validate(cached("rating", key, rating)) if rated else None,
        notes=(f"For this list, {game.kind.title} swaps {listed([f'{old} for {new}' for old, new in swaps])}.",),
    )


def _derived(request: SetRequest, progress: Progress, rated: bool = False) -> SourcedSet:
    """Shipped, cached, or derived now."""
    if usual := _without_short_list(request):
        return _for_short_list(_derived(usual, progress), request, rated)
    if shipped := _shipped(request):
        return shipped
    key = [request.game.kind.game, _origin(request, lexicon_for(request.words))]
    return SourcedSet.from_data(cached("set", key, lambda: _derive(request, progress).as_data()), "cache")


def _without_wishes(request: SetRequest, progress: Progress, rated: bool = False) -> SourcedSet:
    """The derived set without the user's pins, bans or total: what their own is compared with."""
    return _derived(replace(request, options=Pieces()), progress, rated)


def _derive(request: SetRequest, progress: Progress, jobs: int | None = None) -> SourcedSet:
    game, lexicon = request.game, lexicon_for(request.words)
    constraints = constraints_for(game, request.level, request.options, lexicon)
    if not request.may_derive:
        raise NeedsDeriving
    from fabgen.lettersets.derivation import derive_set
    from fabgen.lettersets.trial import Trial, rate_set

    letters = derive_set(game, request.level, constraints, lexicon, request.seed, jobs, progress)
    rating, _ = rate_set(letters, game, lexicon, Trial(jobs=jobs, level=request.level))
    return SourcedSet(letters, _origin(request, lexicon), rating)


def _origin(request: SetRequest, lexicon: Lexicon) -> dict[str, Any]:
    """All that a derivation depends on."""
    language = lexicon.language
    inputs = [language.letters, language.bigrams, dict(language.worth), lexicon.words, lexicon.favoured]
    level = {}
    if request.level.is_for_children:
        level = {"level": request.level.name}
        inputs += [language.always_taught, language.also_taught]
    return {
        "kind": "derived",
        "language": language.code,
        "seed": request.seed,
        "engine": ENGINE,
        "words": lexicon.source,
        "words_digest": digest(inputs)[:16],
        **level,
        **request.wishes,
    }


def _from_table(request: SetRequest, path: UserFile, progress: Progress, rated: bool) -> SourcedSet:
    kind, language = request.game.kind, language_for(request.words)
    if request.words.options.file or not language.letters:
        language = lexicon_for(request.words).language
    table = read_table(path, kind, language, request.options.columns, request.options.encoding)
    if not rated and not table.unvalued:
        origin = {"kind": "table", "language": language.code}
        return SourcedSet(table.letters, origin, None, (table.note,), table.warnings)

    warnings = [*table.warnings]
    warnings += [f"{kind.pieces}.{name} has no effect: {path.name} is cut as given." for name in request.wishes]
    derived = _without_wishes(request, progress)
    if not table.unvalued and set(table.letters.entries) == set(derived.letters.entries):
        return replace(_without_wishes(request, progress, rated), notes=(table.note,), warnings=tuple(warnings))

    key = [kind.game, table.letters.rows, sorted(table.unvalued), derived.origin, language.name]
    data = cached("table", key, lambda: _valued_and_rated(table, derived.letters, request, progress).as_data())
    notes = [table.note]
    if table.unvalued:
        faces = " ".join(face for face in table.letters.counts if face in table.unvalued)
        notes.append(f"{path.name}: the missing {kind.points} is derived for {faces}.")
    if (total := table.letters.total) < _FEWEST_PLAYED:
        warnings.append(f"{path.name}: {total} {kind.pieces} are too few for a game, so they are not rated.")
    return replace(SourcedSet.from_data(data, "cache"), notes=tuple(notes), warnings=tuple(warnings))


def _valued_and_rated(table: Table, derived: LetterSet, request: SetRequest, progress: Progress) -> SourcedSet:
    from fabgen.lettersets.derivation import points_for
    from fabgen.lettersets.trial import Trial, rate_set

    letters, lexicon, rating = table.letters, lexicon_for(request.words), None
    if table.unvalued:
        points = points_for(_enough_to_play(letters, derived), request.game, request.level, lexicon, request.seed)
        entries = (
            replace(entry, points=points[entry.face]) if entry.face in table.unvalued and entry.face else entry
            for entry in letters.entries
        )
        letters = replace(letters, entries=tuple(entries))
    if letters.total >= _FEWEST_PLAYED:
        rating, _ = rate_set(letters, request.game, lexicon, Trial(level=request.level), derived, progress)
    return SourcedSet(letters, {"kind": "table", "language": lexicon.language.code}, rating)


def _enough_to_play(letters: LetterSet, derived: LetterSet) -> LetterSet:
    """A handful of pieces cannot be played alone, so the derived set's other faces join them."""
    if letters.total < _FEWEST_PLAYED:
        others = (entry for entry in derived.entries if entry.face not in letters.counts)
        letters = replace(letters, entries=(*letters.entries, *others))
    if letters.total < _FEWEST_PLAYED:
        letters = replace(letters, entries=tuple(replace(entry, count=10 * entry.count) for entry in letters.entries))
    return letters
