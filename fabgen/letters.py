"""Deriving and rating a letter set on its own, without cutting it."""

from typing import Any

from fabgen.games.choose import choose_letters, derive_afresh, usual_set, with_remarks
from fabgen.games.chosen import ChosenSet
from fabgen.games.field import WORM_STARTS
from fabgen.progress import Progress, silent
from fabgen.settings.model import PIECES_KEY, Settings
from fabgen.settings.values import Game
from fabgen.words.lexicon import lexicon_for

_DEALS_TO_A_GAME = 200  # A whole game of Word Ravel costs about as much as a thousand deals.


def _one_game(settings: Settings) -> Game:
    """BookWorms, unless the settings speak of Word Ravel alone."""
    is_ravel = settings.games == ("ravel",) or (
        len(settings.games) > 1 and settings.cards.file and not settings.tiles.file
    )
    return "ravel" if is_ravel else "bookworms"


def derive_letters(settings: Settings, *, progress: Progress = silent, jobs: int | None = None) -> ChosenSet:
    """Always by playing, even where the set is shipped or cached."""
    game = _one_game(settings)
    if settings.pieces(game).file:
        key = PIECES_KEY[game]
        raise settings.refusal(
            f"a derivation takes no table. Leave it out, or keep counts with {key}.pin.", f"{key}.file"
        )
    return with_remarks(derive_afresh(settings, game, progress, jobs), settings)


def rate_letters(
    settings: Settings,
    *,
    rounds: int | None = None,
    seed: int = 1,
    progress: Progress = silent,
    jobs: int | None = None,
) -> dict[str, Any]:
    """What `fabgen rate --json` prints, for the set that a build with these settings would cut.

    `seed` chooses the rounds that are played; the seed in the settings chooses the set.
    """
    game = _one_game(settings)
    key = PIECES_KEY[game]
    if game == "bookworms" and settings.rules.players > len(WORM_STARTS):
        raise settings.refusal("BookWorms has five worms. Use 5 or fewer.", "rules.players")
    chosen = choose_letters(settings, game, progress)
    if not chosen.evidence:
        raise settings.refusal(f"{chosen.letters.total} {key} are too few to play with. Add more.", f"{key}.file")
    from fabgen.games.rating import Trial, rate_set, usual_rounds

    derived = usual_set(settings, game, progress).letters
    rounds = rounds or usual_rounds(chosen.letters, settings.rules)
    whole_games = max(4, rounds // _DEALS_TO_A_GAME) if game == "ravel" else 0
    trial = Trial(rounds, settings.rules, seed, whole_games, jobs)
    rating, seconds = rate_set(chosen.letters, lexicon_for(settings), trial, derived, progress)
    return rating | {"seconds": round(seconds, 6), "notes": list(chosen.notes), "warnings": list(chosen.warnings)}
