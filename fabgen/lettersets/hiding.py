"""Shares a list's words out among set-ups of a game, each of which has the whole set to spell with."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from fabgen.lettersets.playable import WordLengths
from fabgen.lettersets.screening import Screen, row_ways
from fabgen.lettersets.tokens import Token, face_of_token
from fabgen.words.language import Language, Word
from fabgen.words.letterset import LetterSet

SetUp = TypeVar("SetUp")

_FEWEST_PIECES = 2  # In any game.


class Spelt(NamedTuple):
    typed: str
    pieces: tuple[Token, ...]

    @property
    def word(self) -> Word:
        return tuple(letter for piece in self.pieces for letter in piece.letters)


@dataclass(frozen=True)
class OwnedPieces:
    """The pieces that a class owns. They spell character by character, as they would on the table."""

    letters: LetterSet
    language: Language
    lengths: WordLengths

    @property
    def pieces(self) -> Counter[Token]:
        entries = enumerate(self.letters.entries)
        return Counter(
            {Token(kind, tuple(self.language.fold(each.face)), each.points): each.count for kind, each in entries}
        )

    def spelt(self, typed: str, left: Counter[Token]) -> Spelt | None:
        word, lengths = tuple(self.language.fold(typed)), self.lengths
        ways = spellings(word, left, lengths.longest) if len(word) >= lengths.shortest else ()
        return next((Spelt(typed, way) for way in ways if len(way) >= _FEWEST_PIECES and self._is_clean(way)), None)

    def _is_clean(self, pieces: tuple[Token, ...]) -> bool:
        """Tells whether these pieces show no unfit word. Read backwards, bigram tiles may spell a new one."""
        places = tuple(range(len(pieces)))
        return Screen(self.language, face_of_token, row_ways(len(pieces)), [places]).is_clean(pieces)


def spellings(word: Word, bag: Counter[Token], most_pieces: int) -> Iterator[tuple[Token, ...]]:
    """Yields the ways to spell a word, those with bigrams and bonuses first.

    Of pieces that differ only in their points, just one is tried.
    """
    if not word:
        yield ()
    elif most_pieces and set(word) <= {letter for piece in bag for letter in piece.letters}:
        fitting = [piece for piece in bag if piece.letters and word[: len(piece.letters)] == piece.letters]
        best = {piece.letters: piece for piece in sorted(fitting, key=lambda piece: piece.points)}
        for letters in sorted(best, key=len, reverse=True):
            rests = spellings(word[len(letters) :], bag - Counter([best[letters]]), most_pieces - 1)
            yield from ((best[letters], *rest) for rest in rests)


def shared_out(
    words: Sequence[str], box: OwnedPieces, most_words: int, laid_out: Callable[[list[Spelt]], SetUp | None]
) -> list[SetUp]:
    """Shares the words evenly among set-ups. No piece serves two words, so that every word can be taken.

    A word that cannot be spelt, or cannot be laid out even alone, is left out.
    """
    waiting, set_ups = [word for word in words if box.spelt(word, box.pieces)], []
    while waiting:
        fair_share = math.ceil(len(waiting) / math.ceil(len(waiting) / most_words))
        chosen, left = list[Spelt](), box.pieces
        for word in waiting:
            if len(chosen) < fair_share and (spelt := box.spelt(word, left)):
                chosen.append(spelt)
                left -= Counter(spelt.pieces)
        while (set_up := laid_out(chosen)) is None and len(chosen) > 1:
            chosen.pop()
        if set_up is not None:
            set_ups.append(set_up)
        waiting = [word for word in waiting if word not in {each.typed for each in chosen}]
    return set_ups
