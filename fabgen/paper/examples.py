"""The word for a rules' worked example, spelt with pieces of the built set."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from fabgen.lettersets.hiding import spellings
from fabgen.lettersets.tokens import Token
from fabgen.words.language import Word
from fabgen.words.letterset import LetterSet

_FEWEST_PIECES, _MOST_PIECES = 3, 5  # What the diagrams have room for.


@dataclass(frozen=True)
class Example:
    pieces: tuple[Token, ...]  # In the word's order.
    is_word: bool  # False where the set spells none of our words, and the reader must suppose that it is one.

    @property
    def word(self) -> Word:
        return tuple(letter for piece in self.pieces for letter in piece.letters)


def example_for(letters: LetterSet, words: Sequence[str]) -> Example:
    """The first word that the set spells, and if it can be, one that has points to add up."""
    bag = _bag(letters)
    ways = [way for word in words for way in spellings(tuple(word), Counter(bag), _MOST_PIECES)]
    fitting = [way for way in ways if len(way) >= _FEWEST_PIECES]
    with_points = [way for way in fitting if any(piece.points for piece in way)]
    if fitting:
        return Example((with_points or fitting)[0], is_word=True)
    return Example(tuple(islice(cycle(dict.fromkeys(bag)), _FEWEST_PIECES)), is_word=False)


def bystanders(letters: LetterSet, example: Example, count: int) -> list[Token]:
    """Other pieces, spread through the alphabet in its order, so that they spell nothing by accident."""
    rest = list((Counter(_bag(letters)) - Counter(example.pieces)).elements()) or _bag(letters)
    return [rest[index * len(rest) // count] for index in range(count)]


def _bag(letters: LetterSet) -> list[Token]:
    """Without blanks, unless there is nothing else."""
    entries = enumerate(letters.entries)
    bag = [Token(kind, tuple(each.face), each.points) for kind, each in entries for _ in range(each.count)]
    return [piece for piece in bag if piece.letters] or bag
