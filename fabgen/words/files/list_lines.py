"""Reads a typed list line by line, and settles what one line alone cannot tell: titles, counts and running text."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from fabgen.errors import InputError, shortened
from fabgen.notices import Notice
from fabgen.words.files.counts import NUMBER, Counted, count_in, holds_counts
from fabgen.words.files.entries import (
    MARKER,
    PERHAPS_A_MEANING,
    WORD,
    LineCutter,
    Piece,
    is_title,
    phrases_among,
    squeezed,
    words_among,
)
from fabgen.words.files.headings import is_title_word, means
from fabgen.words.files.reading_log import (
    AS_A_REMARK,
    AS_A_SENTENCE,
    AS_A_TITLE,
    AS_SEVERAL_WORDS,
    BESIDE_A_WORD,
    ReadingLog,
)

SAMPLE_LINES = 1000  # A file's layout is judged by its first lines, and by this many characters of each.
_COUNTED = {
    "after": re.compile(rf"(?P<entry>[^\s,;:|]+)[\s,;:|]+(?P<count>{NUMBER})[\s,;|]*"),
    "before": re.compile(r"(?P<count>\d[\d.,]*(?<=\d))[\s,;|]+(?P<entry>[^\s,;:|]+)"),  # As `uniq -c` writes it.
}
_LIST_SHARE = 0.3  # Running text has fewer lines of one word than this, and a list with sentences has more.
_LONG_TEXT = 300  # So many words in phrases are running text, even without full stops.
_WEEKLY_LIST = 500  # In a list of fewer lines than this, every word matters enough to ask about it.


class Line(NamedTuple):
    number: int
    text: str


def lines_of_text(text: str, log: ReadingLog) -> Iterator[Line]:
    """Yields the lines that are not empty. Remarks are left out."""
    for number, line in enumerate(map(str.strip, io.StringIO(text)), 1):
        if line.startswith(("#", "//")):
            log.leave_out(AS_A_REMARK, line)
        elif line:
            yield Line(number, line if line.isalpha() else squeezed(line))


def listed_words(lines: Iterator[Line], cutter: LineCutter, place: str, log: ReadingLog) -> Iterator[Counted]:
    """Yields the words of a list or of running text."""
    sample = list(islice(lines, SAMPLE_LINES))
    cut = [cutter.pieces(line.text[:SAMPLE_LINES]) for line in sample]
    titles, unsure = _one_word_titles(sample, cut, cutter.facts.nouns_have_capitals, log)
    body = (pieces for line, pieces in zip(sample, cut, strict=True) if line not in titles)
    kinds = Counter(piece.reason for pieces in body for piece in pieces)
    has_few_words = kinds[None] < kinds[AS_SEVERAL_WORDS] + kinds[AS_A_SENTENCE]
    is_long = sum(len(line.text.split(maxsplit=_LONG_TEXT)) for line in sample) > _LONG_TEXT
    is_one_word = [[piece.reason for piece in pieces] == [None] for pieces in cut]
    may_be_prose = has_few_words and sum(is_one_word) < _LIST_SHARE * len(sample)
    if may_be_prose and (is_long or kinds[AS_A_SENTENCE] > kinds[AS_SEVERAL_WORDS]):
        yield from _running_words(chain(sample, lines), log)
        return

    for line, pieces in zip(sample, cut, strict=True):
        question = _question_about(line, pieces, cutter, line in unsure, has_meanings=kinds[BESIDE_A_WORD] > 0)
        if question and len(sample) < _WEEKLY_LIST:
            raise InputError(question, place=f"{place}:{line.number}")
    is_in_small_letters = 2 * sum(line.text.islower() for line in sample) >= len(sample)
    side = _side_of_counts(sample)
    if side:
        log.layout = Notice("layout-counted-list", "a list, with each word's count {side} it", side=side)
    for line in chain(sample, lines):
        text, count = line.text, 0.0
        counted = _COUNTED[side].fullmatch(text) if side else None
        if counted and not (line == sample[0] and text[0].isupper() and is_title(text)):
            text, count = counted["entry"], count_in(counted["count"], place, line.number)
        for piece in [Piece(text, AS_A_TITLE)] if line in titles else cutter.pieces(text):
            is_row = piece.reason == AS_SEVERAL_WORDS and (has_few_words or _is_long_row(piece.text))
            if is_row and not _belongs_together(piece.text, cutter, is_in_small_letters):
                yield from taken(cutter.spaced_words(piece.text), count, log)
            else:
                yield from taken([piece], count, log)


def taken(pieces: Iterable[Piece], count: float, log: ReadingLog) -> Iterator[Counted]:
    """Yields each piece that is a word, and logs each piece that is not."""
    for text, reason in pieces:
        if reason:
            log.leave_out(reason, text)
        else:
            yield text, count


def _question_about(
    line: Line, pieces: list[Piece], cutter: LineCutter, may_be_title: bool, has_meanings: bool
) -> Notice | None:
    """Says how to settle a line that can be read in two ways, if it is one."""
    if may_be_title:
        template = "{text} may be a title or a word. Put a colon after a title, and write a word in small letters."
        return Notice("title-or-word", template, text=shortened(line.text))
    if pieces and pieces[-1].reason == PERHAPS_A_MEANING and not has_meanings:
        template = "{text} may be a meaning, or words to learn. Put a dash before a meaning, and commas between words."
        return Notice("meaning-or-words", template, text=shortened(pieces[-1].text))
    if words_among(pieces) and phrases_among(pieces) == 1 and pieces[0].reason == AS_SEVERAL_WORDS:
        # A series that begins like a sentence, as "Go over rain, tail" does, may hide its first word.
        first, *_, last = (phrase := pieces[0].text).split()
        is_name = last[0].isupper() and not cutter.facts.nouns_have_capitals
        if line.text.startswith(first) and not (first[0].islower() or is_name or cutter.is_set_phrase(phrase)):
            template = "{last} may be a word to learn, or part of {text}. Put a colon before it, or remove the phrase."
            return Notice("phrase-or-word", template, text=shortened(phrase), last=shortened(last))
    return None


def _is_long_row(text: str) -> bool:
    """Tells whether text is a row of words, which unlike a phrase is long, and unlike a sentence has no capital."""
    return len(text.split()) > 3 and text.islower()


def _belongs_together(text: str, cutter: LineCutter, is_in_small_letters: bool) -> bool:
    """Tells whether spaced words are a set phrase, a title, or joined by a sign as in `hop + ing = hopping`."""
    has_sign = bool(re.search(r"\+|\s\W\s", text))
    return has_sign or cutter.is_set_phrase(text) or (is_in_small_letters and text[0].isupper())


def _running_words(lines: Iterable[Line], log: ReadingLog) -> Iterator[Counted]:
    log.layout = Notice("layout-running-text", "running text, of which every word is used")
    return iter(Counter(word for line in lines for word in WORD.findall(line.text)).items())


def _side_of_counts(sample: list[Line]) -> str | None:
    """Tells whether the lines have a count before or after their word. Numbers that only number them are no counts."""
    for side, pattern in _COUNTED.items():
        matches = (pattern.fullmatch(line.text) for line in sample if len(line.text) < SAMPLE_LINES)
        counts = [match["count"] for match in matches if match]
        if 2 * len(counts) > len(sample) and holds_counts(counts):
            return side
    return None


def _is_numbered_title(text: str, word: str) -> bool:
    """Tells whether a word and its number read as a title, as `Animals 2`, `2. Klasse` and `2 класс` do."""
    if re.fullmatch(r"\d+\.? \w+" if word[0].isupper() else r"\d+ \w+", text):
        return is_title_word(word) or means(word, "form")
    return word[0].isupper() and bool(re.fullmatch(r"\w+ \d+", text))


def _one_word_titles(
    sample: list[Line], cut: list[list[Piece]], capital_nouns: bool, log: ReadingLog
) -> tuple[set[Line], set[Line]]:
    """Finds the lines of one word that head the lines below them, and those that may, since only capitals mark them."""
    worded = [(line, words) for line, pieces in zip(sample, cut, strict=True) if (words := words_among(pieces))]
    filled = {line.number for line in sample}
    if len(sample) > 1 and all(re.fullmatch(NUMBER, line.text) for line in sample[1:]) and sample[0].text.isalpha():
        return {sample[0]}, set()  # It heads a column of numbers.
    is_mostly_small = 2 * sum(words[0].islower() for _, words in worded) >= len(worded)
    titles, unsure = set[Line](), set[Line]()
    for index, ((line, (word, *_)), (below, words_below)) in enumerate(pairwise(worded)):
        is_first, has_capital = index == len(titles), word[0].isupper()
        if is_first and _is_numbered_title(line.text, word) and not re.search(r"\d", below.text):
            titles.add(line)
        if line.text.strip('*_"') != word:
            continue
        has_gap_above, has_gap_below = line.number - 1 not in filled, line.number + 1 not in filled
        opens_group = is_first or (has_gap_above and not has_gap_below)
        # Where nouns have capitals, it is the articles before them that are small.
        is_among_small = below.text[0].islower() and words_below[0].istitle() if capital_nouns else is_mostly_small
        stands_out = (has_capital and is_among_small) or (word.isupper() and not words_below[0].isupper())
        is_heading = means(word, "word") or (is_title_word(word) and word.upper() == word.lower())
        heads_words = is_heading and (index == 0 or (is_first and has_capital))
        signs = (
            heads_words,
            (is_first or has_capital) and bool(MARKER.match(below.text)),
            (is_first or has_gap_above) and has_capital and len(words_below) > 2 and ":" not in below.text,
            stands_out and (means(word, "group") or ((is_first or has_gap_above) and is_title_word(word))),
            is_first and has_capital and has_gap_below and below.number + 1 in filled,
            line.text.startswith("**") and not below.text.startswith("**"),
        )
        if any(signs):
            titles.add(line)
        elif stands_out and opens_group and len(word) > 1:
            unsure.add(line)
        if heads_words and not has_capital:
            template = "If {text} is a word to learn and no heading, move it down the list."
            log.doubts.append(Notice("perhaps-a-word", template, text=shortened(word)))
    return titles, unsure
