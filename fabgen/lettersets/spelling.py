"""Whether the words of a spelling list can be made from a letter set."""

from collections import Counter
from collections.abc import Iterator

from fabgen.lettersets.playable import Playable, WordLengths
from fabgen.lettersets.tokens import bag_of
from fabgen.words.language import Language, Word
from fabgen.words.letterset import LetterSet
from fabgen.words.lexicon import Lexicon


def spelling_remarks(letters: LetterSet, game: Playable, lexicon: Lexicon) -> tuple[list[str], list[str]]:
    """A note of how many favoured words can be spelt, and a warning for each cause why others cannot."""
    pieces = pieces_of(letters, lexicon.language)
    misses: dict[str, list[str]] = {}
    for word in lexicon.favoured:
        if cause := obstacle(word, pieces, game.word_lengths):
            misses.setdefault(cause, []).append("".join(word))
    title, count = game.kind.title, len(lexicon.favoured) - sum(map(len, misses.values()))
    notes = [f"{title} can spell {count} of the list's {len(lexicon.favoured)} words."] if lexicon.favoured else []
    return notes, [f"{title} cannot spell {', '.join(words)}: {cause}." for cause, words in misses.items()]


def pieces_of(letters: LetterSet, language: Language) -> Counter[Word]:
    return Counter(piece.letters for piece in bag_of(letters, language))


def obstacle(word: Word, pieces: Counter[Word], lengths: WordLengths | None) -> str | None:
    """Why the pieces cannot spell it, if they cannot."""
    fewest = min(_lengths(word, pieces), default=None)
    if lengths and (len(word) < lengths.shortest or (fewest or len(word)) > lengths.longest):
        return lengths.rule
    if fewest is None:
        short = [letter for letter, count in Counter(word).items() if pieces[letter,] < count]
        return f"the set has too few of {', '.join(short)}"
    return None


def _lengths(word: Word, pieces: Counter[Word]) -> Iterator[int]:
    """How many pieces each way of spelling it takes."""
    if not word:
        yield 0
    for length in range(len(word), 0, -1):
        if pieces[word[:length]]:
            rest = pieces - Counter([word[:length]])
            # One way for each first piece is enough, and keeps long words quick.
            if (others := next(_lengths(word[length:], rest), None)) is not None:
                yield 1 + others
