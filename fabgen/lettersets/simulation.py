"""A simulation plays many rounds of a game with a letter set, and counts what happens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from fabgen.lettersets import tally
from fabgen.lettersets.kernel_tools import Array, WordTrie
from fabgen.lettersets.tokens import Token, Vocabulary
from fabgen.settings.model import Rules

# As if each kind had once fitted a long word in 20 turns on show, so that a rare one's wait is not all chance.
_PRIOR_WAIT = 20


class Simulation(ABC):
    """One game, its rules, and players who each take the best-scoring word that they know.

    Each method plays one round for each seed, and returns a tally of them all.
    """

    def __init__(self, known: Vocabulary, alphabet: Sequence[str], rules: Rules) -> None:
        self.known, self.rules = known, rules
        self.trie = WordTrie.of(known, alphabet)

    @abstractmethod
    def practise(self, kinds: Array, counts: Array, seeds: Array) -> Array:
        """Plays quickly for a derivation, and only as far as turns count. `kinds` are from `WordTrie.kind_rows`."""

    def play(self, kinds: Sequence[Token], counts: Array, seeds: Array) -> Array:
        """Plays a round for each seed by the chosen rules, for a rating."""
        return self.practise(self.trie.kind_rows(kinds), counts, seeds)

    def whole_games_for(self, rounds: int) -> int:
        """Says how many whole games a full rating needs besides its rounds, to learn their length and winner."""
        return 0

    def play_whole_games(self, kinds: Sequence[Token], counts: Array, seeds: Array) -> Array:
        return self.play(kinds, counts, seeds)


def kinds_in_bag(counts: Array) -> Array:
    """Lists every piece in the bag by its kind, which is its row in the letter set."""
    return np.repeat(np.arange(len(counts)), counts)


def count_win(counted: Array, scores: list[int]) -> None:
    counted[tally.ROUNDS] += 1
    if scores[0] == max(scores):
        counted[tally.FIRST_WINS] += tally.WHOLE_WIN // scores.count(scores[0])


def waits_of(counted: Array) -> list[float]:
    """Measures how hard each kind is to use, as its turns on show for each turn in which it fits a long word.

    Nearly any tile fits some short word, and a high value gets even a Z taken quickly, so neither would do.
    """
    shown, usable = counted[tally.SHOWN :: tally.PER_KIND], counted[tally.USABLE :: tally.PER_KIND]
    waits: list[float] = ((shown + _PRIOR_WAIT) / (usable + 1)).tolist()
    return waits


def seeds_from(seed: int, shape: int | tuple[int, int]) -> Array:
    return (np.random.PCG64(seed).random_raw(shape) >> 1).astype(np.int64)
