"""The rules' worked examples, made from the built set and confirmed by the engines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from fabgen.games import bookworms, ravel
from fabgen.games.dice import Dice
from fabgen.games.field import CELL_AT
from fabgen.games.pieces import Piece, Vocabulary
from fabgen.settings.model import Rules
from fabgen.words.letterset import LetterSet

WORM = (-4, 0)
TUNNEL = ((-3, 0), (-2, 0))
MOLE = (3, 0)
_PATH = ((-1, 0), (0, -1), (0, 0), (1, 0))
_BYSTANDERS = ((-2, 1), (2, -1), (2, 1), (4, -1))
_SHIFTS = (ravel.Shift(1, -1), ravel.Shift(ravel.SIDE + 1, 1))
_WORD_ROW = 2


@dataclass(frozen=True)
class Example:
    pieces: tuple[Piece, ...]  # In the word's order.
    is_word: bool  # False where the set spells none of our words, and the reader must suppose that it is one.

    @property
    def word(self) -> tuple[str, ...]:
        return tuple(letter for piece in self.pieces for letter in piece.letters)


def _bag(letters: LetterSet) -> list[Piece]:
    entries = [entry for entry in letters.entries if entry.face] or letters.entries
    return [Piece(kind, tuple(each.face), each.points) for kind, each in enumerate(entries) for _ in range(each.count)]


def _spellings(word: tuple[str, ...], bag: Counter[Piece]) -> Iterator[tuple[Piece, ...]]:
    """Bigrams and bonuses first, since they have more to show."""
    if not word:
        yield ()
    for piece in sorted(bag, key=lambda piece: (-len(piece.letters), -piece.points)):
        if piece.letters and word[: len(piece.letters)] == piece.letters:
            yield from ((piece, *rest) for rest in _spellings(word[len(piece.letters) :], bag - Counter([piece])))


def _example(letters: LetterSet, words: Sequence[str]) -> Example:
    bag = _bag(letters)
    found = [way for word in words for way in _spellings(tuple(word), Counter(bag)) if 3 <= len(way) <= ravel.SIDE]
    if letters.game == "ravel":
        found.sort(key=lambda way: not any(piece.points for piece in way))
    return Example(found[0], True) if found else Example(tuple(islice(cycle(dict.fromkeys(bag)), 3)), False)


def _others(letters: LetterSet, example: Example, count: int) -> list[Piece]:
    """Spread through the alphabet in its order, so that they spell nothing by accident."""
    rest = list((Counter(_bag(letters)) - Counter(example.pieces)).elements()) or _bag(letters)
    return [rest[index * len(rest) // count] for index in range(count)]


def bookworms_example(letters: LetterSet, words: Sequence[str]) -> tuple[Example, bookworms.Round, bookworms.Move]:
    """A tunnel, a word along the board, and its last tile from a pile."""
    example = _example(letters, words)
    *on_board, from_pile = example.pieces
    path = tuple(CELL_AT[place] for place in _PATH[: len(on_board)])
    cells = [*path, *(CELL_AT[place] for place in _BYSTANDERS), CELL_AT[MOLE]]
    board = dict(zip(cells, [*on_board, *_others(letters, example, len(_BYSTANDERS) + 1)], strict=True))
    known, piles = Vocabulary([example.word]), [[from_pile], [], [], []]
    game = bookworms.Round(Rules(), known, Dice(1), board, piles, [CELL_AT[WORM]], CELL_AT[MOLE], [[]])
    return (
        example,
        game,
        next(move for move in game.moves() if move.path == path and move.end == path[-1] and move.from_pile),
    )


def ravel_example(letters: LetterSet, words: Sequence[str]) -> tuple[Example, list[Piece], ravel.Turn, int]:
    """The grid before two shifts, the turn, and its score."""
    example = _example(letters, words)
    run = tuple(range(_WORD_ROW * ravel.SIDE, _WORD_ROW * ravel.SIDE + len(example.pieces)))
    after = _others(letters, example, ravel.SIDE**2)
    after[run[0] : run[-1] + 1] = example.pieces
    turn = ravel.Turn(_SHIFTS, run)
    before = ravel.shifted(after, *(ravel.Shift(line, -step) for line, step in reversed(_SHIFTS)))
    return example, before, turn, ravel.score_of(before, turn, Vocabulary([example.word]))
