"""Finds a letter set by playing.

Swapping single tiles stalls in the noise. So each step plays a few rounds each with hundreds of sets
scattered round the current one, regresses the outcome on the counts, and moves along the gradient.
"""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from fabgen.games import tally
from fabgen.games.baselines import by_frequency, letter_shares, scrabble_scaled, value_by_rarity
from fabgen.games.brief import Brief
from fabgen.games.dice import seed_of
from fabgen.games.kernels.basics import POINTS, Array
from fabgen.games.pieces import Piece, Vocabulary, kinds_of
from fabgen.games.simulate import Simulation, in_threads, seeds_from, waits_of
from fabgen.games.values import bonuses_for, values_for
from fabgen.games.variety import USUAL_TOTAL, Bounds, Vector
from fabgen.progress import Progress, silent
from fabgen.settings.model import Rules
from fabgen.settings.values import TITLES, Game
from fabgen.words.letterset import Entry, LetterSet
from fabgen.words.lexicon import Lexicon

_SETS = 500
_ROUNDS = {"bookworms": 8, "ravel": 40}
_STEPS = {"bookworms": 30, "ravel": 18}
_BIGRAMS_CHOSEN_AT = 22
# The aim for words on offer, as a multiple of the baseline's.
_MORE_OFFERS = {"bookworms": 1.08, "ravel": 1.0}
_FAVOUR = 0.3


def derive_set(brief: Brief, jobs: int | None = None, progress: Progress = silent) -> LetterSet:
    """The same brief gives the same set on any number of cores."""
    task, steps = f"Deriving the {TITLES[brief.game]} letters", _STEPS[brief.game]
    progress(task, 0)
    climb = _Climb.start(brief, jobs)
    for step in range(steps):
        if step == _BIGRAMS_CHOSEN_AT:
            climb.choose_bigrams()
        climb.step(step, 1 - 0.75 * step / steps)
        progress(task, (step + 1) / (steps + 1))
    counts = climb.bounds.whole(climb.counts, climb.gains).astype(int) * brief.times
    language = brief.lexicon.language
    entries = [Entry("".join(face), int(count), 0) for face, count in zip(brief.faces, counts, strict=True) if count]
    entries.sort(key=lambda entry: language.order(entry.face))
    points = points_for(LetterSet(brief.game, tuple(entries)), brief.lexicon, brief.seed, jobs)
    progress(task, 1)
    return LetterSet(brief.game, tuple(replace(entry, points=points[entry.face]) for entry in entries))


def points_for(letters: LetterSet, lexicon: Lexicon, seed: int, jobs: int | None = None) -> dict[str, int]:
    """Each face's value or bonus, from play."""
    language, faces = lexicon.language, [entry.face for entry in letters.entries]
    simulation, counts = _practice(letters.game, lexicon), np.array([entry.count for entry in letters.entries])
    kinds = simulation.words.kind_rows(kinds_of(letters, language))
    kinds[:, POINTS] = letters.game == "bookworms"
    counted = np.zeros(tally.width(len(kinds)), dtype=np.int64)
    # Values change what is left lying, so values and waits settle together.
    for lap in range(4):
        seeds = seeds_from(seed_of(seed, 1, lap), (10, _scaled(30 * _ROUNDS[letters.game], letters.total)))
        play = partial(simulation.play, kinds, counts, whole=False)
        counted = counted // 2 + sum(in_threads(play, list(seeds), jobs))
        waits = dict(zip(faces, waits_of(counted).tolist(), strict=True))
        if letters.game == "ravel":
            return bonuses_for(waits, letters.counts)
        values = values_for(waits, letters.counts, language)
        kinds[:, POINTS] = [values[face] for face in faces]
    return values


def _practice(game: Game, lexicon: Lexicon) -> Simulation:
    return Simulation(game, Vocabulary(lexicon.practice, len(lexicon.favoured)), lexicon.language.letters, Rules())


def _scaled(rounds: int, total: int) -> int:
    """A larger set makes longer rounds, so fewer will do."""
    return max(1, min(rounds, rounds * USUAL_TOTAL // total))


@dataclass
class _Climb:
    brief: Brief
    jobs: int | None
    simulation: Simulation
    kinds: Array
    bounds: Bounds
    counts: Vector
    gains: Vector
    wanted_offers: float
    counted: Array
    offers_weight: float = 0.1

    @classmethod
    def start(cls, brief: Brief, jobs: int | None) -> "_Climb":
        lexicon, simulation = brief.lexicon, _practice(brief.game, brief.lexicon)
        shares = letter_shares(lexicon.known(), lexicon.language)
        values = [sum(value_by_rarity(shares[letter]) for letter in face) for face in brief.faces]
        pieces = [
            Piece(kind, face, values[kind] * (brief.game == "bookworms")) for kind, face in enumerate(brief.faces)
        ]
        start = np.array([shares[face[0]] if len(face) == 1 else 0.003 for face in brief.faces]) * brief.bounds.total
        baseline = scrabble_scaled(lexicon.language, brief.game, USUAL_TOTAL)
        baseline = baseline or by_frequency(lexicon.known(), lexicon.language, brief.game, USUAL_TOTAL)
        played = simulation.play(
            simulation.words.kind_rows(kinds_of(baseline, lexicon.language)),
            np.array([entry.count for entry in baseline.entries]),
            seeds_from(seed_of(brief.seed, 2), 1500),
            whole=False,
        )
        offers = _MORE_OFFERS[brief.game] * max(played[tally.OFFERS], 1) / played[tally.TURNS]
        counted = np.zeros(tally.width(len(pieces)), dtype=np.int64)
        return cls(
            brief,
            jobs,
            simulation,
            simulation.words.kind_rows(pieces),
            brief.bounds,
            brief.bounds.nearest(start),
            0 * start,
            offers,
            counted,
        )

    def step(self, number: int, pace: float) -> None:
        trials, played = self._trials(number)
        rates = played[:, : tally.KINDS] / np.maximum(played[:, tally.TURNS, None], 1)
        offers = rates[:, tally.OFFERS] / self.wanted_offers
        # Long words are the aim; the weight of words on offer rises until there are enough of them.
        self.offers_weight = round(float(np.clip(self.offers_weight + 0.5 * (1 - offers.mean()), 0, 1.5)), 4)
        merit = rates[:, tally.LONG] + self.offers_weight * offers - rates[:, tally.STUCK]
        merit += _FAVOUR * rates[:, tally.FAVOURED] / max(rates[:, tally.FAVOURED].mean(), 0.3)
        spread = trials - trials.mean(axis=0)
        slope = np.linalg.solve(spread.T @ spread + 5 * np.eye(len(self.counts)), spread.T @ (merit - merit.mean()))
        free = self.bounds.low < self.bounds.high
        slope = (slope - slope[free].mean()) * free if free.any() else 0 * slope
        move = (slope / max(np.abs(slope[free]).mean() if free.any() else 0, 1e-9)).round(4)
        self.gains = (0.7 * self.gains + 0.1 * move).round(4)
        stride = 0.55 * pace * self.bounds.total / USUAL_TOTAL
        self.counts = self.bounds.nearest(self.counts + stride * move)
        if self.brief.game == "bookworms":
            self.counted = self.counted // 2 + played.sum(axis=0)
            waits = dict(zip(map("".join, self.brief.faces), waits_of(self.counted).tolist(), strict=True))
            counts = dict(zip(waits, self.counts.tolist(), strict=True))
            self.kinds[:, POINTS] = list(values_for(waits, counts, self.brief.lexicon.language).values())

    def _trials(self, number: int) -> tuple[Array, Array]:
        """Sets scattered round the current one, and a tally for each."""
        brief, total = self.brief, self.bounds.total * self.brief.times
        chance = np.random.Generator(np.random.PCG64(seed_of(brief.seed, 3, number)))
        noise, rounding = chance.random((2, _SETS, len(self.counts)))
        # Scattering no further than zero keeps each face's mean where it is.
        reach = np.minimum(self.counts, 2 * self.bounds.total / USUAL_TOTAL) * (self.bounds.low < self.bounds.high)
        absent = 0.06 * (self.counts < 0.06) * (self.bounds.high > 0)
        trials = np.floor(self.counts + absent + reach * (2 * noise - 1) + rounding).astype(np.int64)
        seeds = seeds_from(seed_of(brief.seed, 4, number), (_SETS, _scaled(_ROUNDS[brief.game], total)))

        def play(some: range) -> list[Array]:
            return [
                self.simulation.play(self.kinds, trials[index] * brief.times, seeds[index], whole=False)
                for index in some
            ]

        shares = [range(first, first + 20) for first in range(0, _SETS, 20)]
        return trials, np.concatenate(list(in_threads(play, shares, self.jobs)))

    def choose_bigrams(self) -> None:
        """Fixes the bigrams, so that the last steps fit the letters to them."""
        whole, is_bigram = (
            self.bounds.whole(self.counts, self.gains),
            np.array([len(face) > 1 for face in self.brief.faces]),
        )
        low, high = (np.where(is_bigram, whole, edge) for edge in (self.bounds.low, self.bounds.high))
        self.bounds = replace(self.bounds, low=low, high=high)
        self.counts = self.bounds.nearest(self.counts)
