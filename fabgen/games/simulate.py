"""Plays many rounds with a letter set, and counts what happens."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

from fabgen.games import bookworms, ravel, tally
from fabgen.games.dice import Dice
from fabgen.games.kernels.basics import Array, Words
from fabgen.games.kernels.rounds import play_rounds
from fabgen.games.kernels.solver import best_turn, play_deals, routes_within
from fabgen.games.pieces import Piece, Vocabulary
from fabgen.parallel import cores
from fabgen.settings.model import Rules
from fabgen.settings.values import Game

DEAL_SHIFTS = 2  # Word Ravel is measured by what a person can see: two shifts, not five.

T = TypeVar("T")
U = TypeVar("U")


class Simulation:
    """One game, its rules, and players who each take the best-scoring word that they know."""

    def __init__(self, game: Game, known: Vocabulary, alphabet: Sequence[str], rules: Rules) -> None:
        self.game, self.rules = game, rules
        self.known = known.up_to(rules.longest_word) if game == "bookworms" else known
        self.words = Words.of(self.known, alphabet)
        self._initials = np.array([self.words.letters[word[0]] for word in self.known.words], dtype=np.int64)
        self._routes = routes_within(DEAL_SHIFTS).rows if game == "ravel" else None

    def play(self, kinds: Array, counts: Array, seeds: Array, *, whole: bool = True) -> Array:
        """In a kernel: one round of BookWorms, or one deal of Word Ravel, for each seed."""
        bag, known, trie = np.repeat(np.arange(len(kinds)), counts), self.known, self.words.trie
        if self._routes is None:
            return play_rounds(self.words, self._initials, kinds, bag, self.rules.players, seeds, whole)
        return play_deals(self._routes, trie, len(known.words), known.favoured, kinds, bag, seeds)

    def play_plainly(self, bag: Sequence[Piece], kinds: int, seeds: Array) -> Array:
        """BookWorms by the plain rules, which know every variant."""
        counted = np.zeros(tally.width(kinds), dtype=np.int64)
        for seed in seeds.tolist():
            game = bookworms.Round.set_up(bag, self.rules, self.known, Dice(seed))
            while not game.over:
                moves = game.moves()
                move = game.best(moves)
                counted[tally.LENGTH] += 1
                if any(game.piles):
                    self._count_turn(counted, game, moves, move)
                game.play(move)
            _count_win(counted, game.scores)
        return counted

    def _count_turn(
        self, counted: Array, game: bookworms.Round, moves: list[bookworms.Move], move: bookworms.Move | None
    ) -> None:
        words = {each.word for each in moves}
        counted[tally.TURNS] += 1
        counted[tally.OFFERS] += len(words)
        counted[tally.LONG] += any(len(word) >= bookworms.LONG_WORD for word in words)
        counted[tally.STUCK] += not words
        counted[tally.FAVOURED] += any(self.known.rank[word] < self.known.favoured for word in words)
        tops = [pile[-1] for pile in game.piles if pile]
        shown = [tile for pile in game.piles for tile in pile] if self.rules.any_pile_tile else tops
        for tile in [*game.board.values(), *shown]:
            counted[tally.SHOWN + tally.PER_KIND * tile.kind] += 1
        long = [each for each in moves if len(each.word) >= bookworms.LONG_WORD]
        for column, chosen in ((tally.USABLE, long), (tally.TAKEN, [move] if move else [])):
            cells = {cell for each in chosen for cell in each.path}
            places = {each.from_pile for each in chosen if each.from_pile}
            for tile in [*(game.board[cell] for cell in cells), *(game.piles[pile][up] for pile, up in places)]:
                counted[column + tally.PER_KIND * tile.kind] += 1

    def play_ravel_games(self, deck: Sequence[Piece], seeds: Array) -> Array:
        """Whole games, each turn the best within five shifts."""
        counted = np.zeros(tally.KINDS, dtype=np.int64)
        for seed in seeds.tolist():
            game = ravel.Game.set_up(deck, self.rules.players, self.known, Dice(seed))
            while not game.over:
                counted[tally.LENGTH] += 1
                game.play(best_turn(game.grid, self.words))
            _count_win(counted, [sum(words) for words in game.scores])
        return counted


def _count_win(counted: Array, scores: list[int]) -> None:
    counted[tally.ROUNDS] += 1
    counted[tally.FIRST_WINS] += tally.WHOLE_WIN // scores.count(max(scores)) * (scores[0] == max(scores))


def waits_of(counted: Array) -> Array:
    """How hard each kind is to use: the turns that it lies on show for each one in which it fits a long word.

    Nearly any tile fits some short word, and a high value gets even a Z taken quickly, so neither would do.
    """
    return np.asarray((counted[tally.SHOWN :: tally.PER_KIND] + 20) / (counted[tally.USABLE :: tally.PER_KIND] + 1))


def seeds_from(seed: int, shape: int | tuple[int, int]) -> Array:
    return (np.random.PCG64(seed).random_raw(shape) >> 1).astype(np.int64)


def in_threads(work: Callable[[T], U], items: Sequence[T], jobs: int | None) -> Iterator[U]:
    """In order, so that the result is the same on any number of cores. The kernels release the GIL."""
    pool = ThreadPoolExecutor(jobs or cores())
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)
