"""The rules' worked example, which the engine confirms."""

from collections.abc import Sequence

from fabgen.games.ravel.rules import SIDE, Shift, Turn, score_of, shifted
from fabgen.lettersets.tokens import Token, Vocabulary
from fabgen.paper.examples import Example, bystanders, example_for
from fabgen.words.letterset import LetterSet

_SHIFTS = (Shift(1, -1), Shift(SIDE + 1, 1))
_WORD_ROW = 2


def worked_turn(letters: LetterSet, words: Sequence[str]) -> tuple[Example, list[Token], Turn, int]:
    """The grid before two shifts, the turn, and its score."""
    example = example_for(letters, words)
    first, after_last = _WORD_ROW * SIDE, _WORD_ROW * SIDE + len(example.pieces)
    after = bystanders(letters, example, SIDE**2)
    after[first:after_last] = example.pieces
    turn = Turn(_SHIFTS, tuple(range(first, after_last)))
    before = shifted(after, *(Shift(line, -step) for line, step in reversed(_SHIFTS)))
    return example, before, turn, score_of(before, turn, Vocabulary([example.word]))
