"""Finds a letter set by playing.

Swapping single tiles stalls in the noise. So each step plays a few rounds each with hundreds of sets
scattered round the current one, regresses the outcome on the counts, and moves along the gradient.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from fabgen.lettersets import tally
from fabgen.lettersets.baselines import by_frequency, letter_shares, scrabble_scaled, value_by_rarity
from fabgen.lettersets.chance import Purpose, seed_of
from fabgen.lettersets.constraints import Constraints
from fabgen.lettersets.kernel_tools import POINTS, Array
from fabgen.lettersets.playable import Playable
from fabgen.lettersets.simulation import Simulation, seeds_from, waits_of
from fabgen.lettersets.tokens import Token, Vocabulary, kinds_of
from fabgen.lettersets.values import bonuses_for, values_for
from fabgen.lettersets.variety import USUAL_TOTAL, Vector
from fabgen.settings.model import Rules
from fabgen.support.progress import Progress, silent
from fabgen.support.workers import in_threads
from fabgen.words.letterset import Entry, LetterSet
from fabgen.words.lexicon import Lexicon

_TRIALS = 500  # Sets played in one step: several for each face whose slope is to be measured.
_TRIALS_TO_A_THREAD = 20
_SCATTER = 2  # How many pieces more or fewer of a face a trial may have, in a set of the usual size.
_ABSENT_SHARE = 0.06  # A face that has dropped out is still tried in this share of the sets, so that it can return.
_RIDGE = 5  # Keeps the regression steady for faces that hardly vary.
_FIRST_STRIDE = 0.55  # Pieces that a face with a typical slope moves in the first step.
_SLOWING = 0.75  # The stride shrinks by this share over the climb, so that the counts settle.
_BIGRAMS_FIXED_AT = 22  # The step from which the letters are fitted to whole bigram tiles.
_BIGRAM_START_SHARE = 0.003  # Each candidate begins as a third of a tile, so that all get tried.
# A face's recent moves decide which way its count is rounded at the end.
_GAINS_KEPT, _GAINS_ADDED = 0.7, 0.1
_DECIMALS = 4  # Rounding hides the last bits, in which processors differ.

# Long words are the aim. The weight of words on offer rises for as long as there are too few of them.
_FIRST_OFFERS_WEIGHT, _OFFERS_WEIGHT_RATE, _MOST_OFFERS_WEIGHT = 0.1, 0.5, 1.5
_FAVOURED_WEIGHT = 0.3
_LEAST_FAVOURED_RATE = 0.3  # Scaling by a lower rate would turn a rare list's noise into the whole outcome.
_BASELINE_ROUNDS = 1500

_VALUE_LAPS = 4  # Values change what is left lying, so values and waits settle together.
_VALUE_BATCHES, _TRIALS_TO_A_VALUE_BATCH = 10, 30


def derive_set(
    game: Playable,
    constraints: Constraints,
    lexicon: Lexicon,
    seed: int,
    jobs: int | None = None,
    progress: Progress = silent,
) -> LetterSet:
    """The same arguments give the same set on any number of cores."""
    task, steps = f"Deriving the {game.kind.title} letters", game.tuning.steps
    progress(task, 0)
    climb = _Climb(game, constraints, lexicon, seed, jobs)
    for step in range(steps):
        if step == _BIGRAMS_FIXED_AT:
            climb.fix_bigrams()
        climb.step(step, pace=1 - _SLOWING * step / steps)
        progress(task, (step + 1) / (steps + 1))
    unvalued = climb.letter_set()
    points = points_for(unvalued, game, lexicon, seed, jobs)
    progress(task, 1)
    return replace(unvalued, entries=tuple(replace(entry, points=points[entry.face]) for entry in unvalued.entries))


def points_for(
    letters: LetterSet, game: Playable, lexicon: Lexicon, seed: int, jobs: int | None = None
) -> dict[str, int]:
    """Each face's value or bonus, from play."""
    simulation = _practice(game, lexicon)
    faces = [entry.face for entry in letters.entries]
    counts = np.array([entry.count for entry in letters.entries])
    kinds = simulation.trie.kind_rows(kinds_of(letters, lexicon.language))
    kinds[:, POINTS] = 1 if game.has_values else 0
    rounds = _fewer_for_a_large_set(_TRIALS_TO_A_VALUE_BATCH * game.tuning.rounds_per_trial, letters.total)
    counted: Array = np.zeros(tally.width(len(kinds)), dtype=np.int64)
    for lap in range(_VALUE_LAPS):
        seeds = seeds_from(seed_of(seed, Purpose.POINTS, lap), (_VALUE_BATCHES, rounds))
        tallies = in_threads(partial(simulation.practise, kinds, counts), list(seeds), jobs)
        counted = _faded(counted) + sum(tallies)
        waits = dict(zip(faces, waits_of(counted), strict=True))
        if not game.has_values:
            return bonuses_for(waits, letters.counts, game.kind.bonuses)
        values = values_for(waits, letters.counts, lexicon.language)
        kinds[:, POINTS] = [values[face] for face in faces]
    return values


def _practice(game: Playable, lexicon: Lexicon) -> Simulation:
    known = Vocabulary(lexicon.practice, len(lexicon.favoured))
    return game.simulation(known, lexicon.language.letters, Rules())


def _fewer_for_a_large_set(rounds: int, total: int) -> int:
    """A larger set makes longer rounds, so fewer will do."""
    return max(1, min(rounds, rounds * USUAL_TOTAL // total))


def _faded(counted: Array) -> Array:
    """Earlier rounds were played with other values, so they count for half."""
    return counted // 2


class _Climb:
    """The counts, in fractions of a piece, on their way to a set that plays well."""

    def __init__(self, game: Playable, constraints: Constraints, lexicon: Lexicon, seed: int, jobs: int | None) -> None:
        self.game, self.lexicon, self.seed, self.jobs = game, lexicon, seed, jobs
        self.faces, self.bounds, self.halves = constraints.faces, constraints.bounds, constraints.halves
        self.simulation = _practice(game, lexicon)

        shares = letter_shares(lexicon.known(), lexicon.language)
        first_shares = [shares[face[0]] if len(face) == 1 else _BIGRAM_START_SHARE for face in self.faces]
        self.counts = self.bounds.nearest(np.array(first_shares) * self.bounds.total)
        self.gains = np.zeros(len(self.faces))

        tokens = []
        for kind, face in enumerate(self.faces):
            value = sum(value_by_rarity(shares[letter]) for letter in face) if game.has_values else 0
            tokens.append(Token(kind, face, value))
        self.kinds = self.simulation.trie.kind_rows(tokens)
        self.counted = np.zeros(tally.width(len(tokens)), dtype=np.int64)

        self.wanted_offers = self._wanted_offers()
        self.offers_weight = _FIRST_OFFERS_WEIGHT

    def _wanted_offers(self) -> float:
        language = self.lexicon.language
        baseline = scrabble_scaled(language, self.game, USUAL_TOTAL)
        baseline = baseline or by_frequency(self.lexicon.known(), language, self.game, USUAL_TOTAL)
        kinds = self.simulation.trie.kind_rows(kinds_of(baseline, language))
        counts = np.array([entry.count for entry in baseline.entries])
        seeds = seeds_from(seed_of(self.seed, Purpose.BASELINE), _BASELINE_ROUNDS)
        played = self.simulation.practise(kinds, counts, seeds)
        return float(self.game.tuning.offers_aim * max(played[tally.OFFERS], 1) / played[tally.TURNS])

    @property
    def _is_free(self) -> Array:
        return self.bounds.low < self.bounds.high

    def step(self, number: int, pace: float) -> None:
        trials = self._scattered_sets(number)
        tallies = self._play(trials, number)
        move = self._uphill(trials, self._merits(tallies))
        self.gains = (_GAINS_KEPT * self.gains + _GAINS_ADDED * move).round(_DECIMALS)
        stride = _FIRST_STRIDE * pace * self.bounds.total / USUAL_TOTAL
        self.counts = self.bounds.nearest(self.counts + stride * move)
        if self.game.has_values:
            self._revalue(tallies)

    def _scattered_sets(self, step: int) -> Array:
        """A row of whole counts for each trial."""
        chance = np.random.Generator(np.random.PCG64(seed_of(self.seed, Purpose.SCATTER, step)))
        noise, rounding = chance.random((2, _TRIALS, len(self.counts)))
        # Scattering no further than zero keeps each face's mean where it is.
        reach = np.minimum(self.counts, _SCATTER * self.bounds.total / USUAL_TOTAL) * self._is_free
        is_absent = (self.counts < _ABSENT_SHARE) & (self.bounds.high > 0)
        scattered = self.counts + _ABSENT_SHARE * is_absent + reach * (2 * noise - 1)
        return np.asarray(np.floor(scattered + rounding), dtype=np.int64)

    def _play(self, trials: Array, step: int) -> Array:
        """A tally for each trial."""
        rounds = _fewer_for_a_large_set(self.game.tuning.rounds_per_trial, self.bounds.total * self.halves)
        seeds = seeds_from(seed_of(self.seed, Purpose.TRIALS, step), (_TRIALS, rounds))

        def play_from(first: int) -> list[Array]:
            some = range(first, first + _TRIALS_TO_A_THREAD)
            return [self.simulation.practise(self.kinds, trials[index] * self.halves, seeds[index]) for index in some]

        return np.concatenate(in_threads(play_from, range(0, _TRIALS, _TRIALS_TO_A_THREAD), self.jobs))

    def _merits(self, tallies: Array) -> Vector:
        """How well each trial played."""
        per_turn = tallies[:, : tally.KINDS] / np.maximum(tallies[:, tally.TURNS, None], 1)
        offers = per_turn[:, tally.OFFERS] / self.wanted_offers
        weight = self.offers_weight + _OFFERS_WEIGHT_RATE * (1 - offers.mean())
        self.offers_weight = round(float(np.clip(weight, 0, _MOST_OFFERS_WEIGHT)), _DECIMALS)
        favoured = per_turn[:, tally.FAVOURED]
        merits: Vector = per_turn[:, tally.LONG] + self.offers_weight * offers - per_turn[:, tally.STUCK]
        merits += _FAVOURED_WEIGHT * favoured / max(favoured.mean(), _LEAST_FAVOURED_RATE)
        return merits

    def _uphill(self, trials: Array, merits: Vector) -> Vector:
        """How each count should change: by 1 for a typical slope, and by nothing in sum."""
        free = self._is_free
        if not free.any():
            return np.zeros(len(self.counts))
        spread = trials - trials.mean(axis=0)
        steadied = spread.T @ spread + _RIDGE * np.eye(len(self.counts))
        slopes = np.linalg.solve(steadied, spread.T @ (merits - merits.mean()))
        slopes = (slopes - slopes[free].mean()) * free
        typical = max(np.abs(slopes[free]).mean(), 1e-9)
        return np.asarray((slopes / typical).round(_DECIMALS))

    def _revalue(self, tallies: Array) -> None:
        self.counted = _faded(self.counted) + tallies.sum(axis=0)
        names = ["".join(face) for face in self.faces]
        waits = dict(zip(names, waits_of(self.counted), strict=True))
        counts = dict(zip(names, self.counts.tolist(), strict=True))
        values = values_for(waits, counts, self.lexicon.language)
        self.kinds[:, POINTS] = [values[name] for name in names]

    def fix_bigrams(self) -> None:
        whole = self.bounds.whole(self.counts, self.gains)
        is_bigram = np.array([len(face) > 1 for face in self.faces])
        low, high = np.where(is_bigram, whole, self.bounds.low), np.where(is_bigram, whole, self.bounds.high)
        self.bounds = replace(self.bounds, low=low, high=high)
        self.counts = self.bounds.nearest(self.counts)

    def letter_set(self) -> LetterSet:
        """In whole pieces and the alphabet's order, without points."""
        counts = self.bounds.whole(self.counts, self.gains).astype(int) * self.halves
        entries = [Entry("".join(face), int(count), 0) for face, count in zip(self.faces, counts, strict=True) if count]
        entries.sort(key=lambda entry: self.lexicon.language.order(entry.face))
        return LetterSet(self.game.kind.game, tuple(entries))
