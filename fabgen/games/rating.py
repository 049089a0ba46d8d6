"""Measures how a letter set plays, beside the baselines. The result is plain data (docs/reference.md)."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from fabgen.games import tally
from fabgen.games.baselines import by_frequency, letter_shares, scrabble_scaled
from fabgen.games.dice import seed_of
from fabgen.games.kernels.basics import Array
from fabgen.games.pieces import Vocabulary, bag_of, kinds_of
from fabgen.games.simulate import Simulation, in_threads, seeds_from, waits_of
from fabgen.games.values import rank_correlation
from fabgen.games.variety import USUAL_TOTAL
from fabgen.games.verdict import verdict
from fabgen.progress import Progress, silent
from fabgen.settings.model import Rules
from fabgen.settings.values import TITLES, Game
from fabgen.words.letterset import LetterSet
from fabgen.words.lexicon import Lexicon

_BATCHES = 40
_RATING = 9  # Marks these seeds apart from a derivation's.
_PLAIN_ROUNDS = 40
_YARDSTICK = Rules()


@dataclass(frozen=True)
class Trial:
    """How sets are tried. `whole_games` of Word Ravel are slow, and give only length and first player."""

    rounds: int
    rules: Rules = _YARDSTICK
    seed: int = 1
    whole_games: int = 0
    jobs: int | None = None


def usual_rounds(letters: LetterSet, rules: Rules = _YARDSTICK) -> int:
    """Enough for about ±1 point, unless the slow, plain rules must play."""
    if letters.game == "ravel":
        return 10_000
    return _PLAIN_ROUNDS if _is_variant(rules) else 2000 // max(1, letters.total // USUAL_TOTAL)


def _is_variant(rules: Rules) -> bool:
    return rules.scrambled or rules.any_pile_tile


def rate_set(
    letters: LetterSet, lexicon: Lexicon, trial: Trial, derived: LetterSet | None = None, progress: Progress = silent
) -> tuple[dict[str, Any], float]:
    """The rating, and the seconds that this set's own rounds took."""
    language, game, task = lexicon.language, letters.game, f"Playing {TITLES[letters.game]}"
    known = lexicon.known(trial.rules.vocabulary)
    sets = {
        "this": letters,
        "derived": derived if derived != letters else None,
        "scrabble": scrabble_scaled(language, game, USUAL_TOTAL),
        "frequency": by_frequency(known, language, game, USUAL_TOTAL),
    }
    played = {}
    for index, (name, each) in enumerate(sets.items()):
        progress(task, index / len(sets))
        if each:
            played[name] = _played(each, lexicon, trial)
    progress(task, 1)
    own, _, seconds = played["this"]
    waits = waits_of(own.sum(axis=0)).tolist()
    rating = {
        "game": game,
        "language": language.name,
        "rounds": trial.rounds,
        "seed": trial.seed,
        "players": trial.rules.players,
        "vocabulary": len(known),
        "sets": {name: _figures(turns, games, trial.rules.players) for name, (turns, games, _) in played.items()},
        "faces": _faces(letters, own, waits),
        "value_correlation": rank_correlation([entry.points for entry in letters.entries], waits),
    }
    return rating | verdict(rating, letters, language, letter_shares(known, language)), seconds


@lru_cache(maxsize=4)
def _simulation(game: Game, lexicon: Lexicon, rules: Rules) -> Simulation:
    known = Vocabulary(lexicon.known(rules.vocabulary), len(lexicon.favoured))
    return Simulation(game, known, lexicon.language.letters, rules)


@lru_cache(maxsize=32)
def _played(letters: LetterSet, lexicon: Lexicon, trial: Trial) -> tuple[Array, Array, float]:
    """Tallies of turns and of whole games, a row for each batch, and the seconds that the turns took."""
    simulation, language = _simulation(letters.game, lexicon, trial.rules), lexicon.language
    kinds, bag = simulation.words.kind_rows(kinds_of(letters, language)), bag_of(letters, language)
    counts = np.array([entry.count for entry in letters.entries])

    def batches(count: int) -> list[Array]:
        return np.array_split(seeds_from(seed_of(trial.seed, _RATING), count), min(count, _BATCHES))

    def play(seeds: Array) -> Array:
        if letters.game == "bookworms" and _is_variant(trial.rules):
            return simulation.play_plainly(bag, len(kinds), seeds)
        return simulation.play(kinds, counts, seeds)

    play(seeds_from(0, 0))  # Compiles, or loads, the kernel before the clock starts.
    start = time.perf_counter()
    turns = games = np.array(list(in_threads(play, batches(trial.rounds), trial.jobs)))
    seconds = time.perf_counter() - start
    if letters.game == "ravel" and trial.whole_games:
        whole = in_threads(lambda seeds: simulation.play_ravel_games(bag, seeds), batches(trial.whole_games), 1)
        games = np.array(list(whole))
    return turns, games, seconds


def _ratio(tops: Array, bottoms: Array, offset: float = 0) -> dict[str, float | None] | None:
    """With the half-width of its 95% interval, from the spread between batches: turns are not independent."""
    if not bottoms.sum():
        return None
    mean, batches = tops.sum() / bottoms.sum(), len(tops)
    margin = None
    if batches > 1:
        error = (tops - mean * bottoms).std(ddof=1) / bottoms.mean() / batches**0.5
        # Student's t, to within 1% from three batches up.
        margin = round(float((1.96 + 2.4 / (batches - 1) + 4.4 / (batches - 1) ** 2) * error), 4)
    return {"mean": round(float(mean + offset), 4), "margin": margin}


def _figures(turns: Array, games: Array, players: int) -> Mapping[str, Any]:
    per_turn = {"words_on_offer": tally.OFFERS, "long_turns": tally.LONG, "stuck_turns": tally.STUCK}
    return {
        **{name: _ratio(turns[:, column], turns[:, tally.TURNS]) for name, column in per_turn.items()},
        "round_length": _ratio(games[:, tally.LENGTH], games[:, tally.ROUNDS]),
        "first_player_advantage": _ratio(
            games[:, tally.FIRST_WINS], tally.WHOLE_WIN * games[:, tally.ROUNDS], -1 / players
        ),
        "favoured_turns": _ratio(turns[:, tally.FAVOURED], turns[:, tally.TURNS]),
    }


def _faces(letters: LetterSet, turns: Array, waits: list[float]) -> list[dict[str, Any]]:
    shown, usable, taken = (turns[:, first :: tally.PER_KIND].T for first in (tally.SHOWN, tally.USABLE, tally.TAKEN))
    return [
        {
            "face": entry.face,
            "count": entry.count,
            "points": entry.points,
            "usable": _ratio(usable[kind], shown[kind]),
            "taken": _ratio(taken[kind], shown[kind]),
            "wait": round(waits[kind], 1),
        }
        for kind, entry in enumerate(letters.entries)
    ]
