"""Starting grids in which each of a list's words is two shifts away at most. The plain rules confirm each one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from fabgen.games.ravel.rules import SIDE, Shift, Turn, score_of, shifted
from fabgen.lettersets.chance import Chance
from fabgen.lettersets.hiding import OwnedPieces, Spelt, shared_out
from fabgen.lettersets.tokens import Token, Vocabulary

_SHIFTED_COLUMNS = 2


@dataclass(frozen=True)
class Deal:
    """The same shifts line up every word, each in a row of its own."""

    grid: list[Token]
    shifts: tuple[Shift, ...]
    runs: dict[Spelt, tuple[int, ...]]


def deals_for(words: Sequence[str], box: OwnedPieces) -> list[Deal]:
    return shared_out(words, box, SIDE, partial(_deal, box.pieces, Chance(1)))


def _deal(cards: Counter[Token], chance: Chance, words: list[Spelt]) -> Deal:
    rows, columns = list(range(SIDE)), list(range(SIDE))
    others = list((cards - Counter(card for word in words for card in word.pieces)).elements())
    for each in (rows, columns, others):
        chance.shuffle(each)
    runs, placed = {}, dict[int, Token]()
    for word, row in zip(words, rows, strict=False):
        first = row * SIDE + chance.below(SIDE - len(word.pieces) + 1)
        runs[word] = tuple(range(first, first + len(word.pieces)))
        placed |= zip(runs[word], word.pieces, strict=True)
    solved = [placed.get(place) or others.pop() for place in range(SIDE**2)]
    shifts = tuple(Shift(SIDE + column, 1 - 2 * chance.below(2)) for column in sorted(columns[:_SHIFTED_COLUMNS]))
    grid = shifted(solved, *(Shift(line, -step) for line, step in shifts))
    for word, run in runs.items():
        score_of(grid, Turn(shifts, run), Vocabulary([word.word]))  # It raises unless the turn is legal.
    return Deal(grid, shifts, runs)
