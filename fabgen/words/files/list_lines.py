"""Reads a list with a word on each line, as teachers and programs write it."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fabgen.notices import Notice
from fabgen.words.files.counts import NUMBER, Counted, count_in, holds_counts
from fabgen.words.files.headings import is_article, means
from fabgen.words.files.reading_log import (
    AS_A_REMARK,
    AS_A_TITLE,
    PLAIN_LIST,
    ReadingLog,
)

WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0591-\u05c7\u064b-\u0670\u200c]|['’·](?=[^\W\d_]))*")

_MARKER = r"(?:[-*•–]\s*|\d{1,7}[.)](?!\d)\s*)"  # A bullet, or the line's number.
_ENTRY = re.compile(
    rf"""
    (?: (?P<marker>{_MARKER}) | (?P<before>{NUMBER})[\s,;|]+ )?         # a count, as `uniq -c` writes it
    (?: (?P<article>[^\W\d_]{{1,4}})[ ] )??
    "?(?P<word>[^\s,;:|"]+?)[."]?
    (?: [\s,;:|]+ (?P<after>{NUMBER})
      | (?P<note> \s+[-–—=]\s.* | :\s+\D.* | \s+[(\[].*[)\]] | ,\s*[-–¨].* )  # a meaning, or an ending
    )?
    [\s,;:|]*
    """,
    re.VERBOSE,
)
_NEXT_NUMBER = re.compile(r"\s+(?=\d{1,3}[.)]\s)")
_OPTIONAL_ENDING = re.compile(r"(\w+)\((\w+)\)")
_LONGEST_LINE = 200  # Longer lines hold no single word, and are slow to match.
_LIST_SHARE = 0.6  # A list may have titles among its words; running text has few lines of one word.
_TITLE_WITHIN = 5


class Line(NamedTuple):
    number: int
    text: str


def lines_of_text(text: str, log: ReadingLog) -> Iterator[Line]:
    """Yields the lines that are neither empty nor remarks."""
    for number, line in enumerate(map(str.strip, io.StringIO(text)), 1):
        if line.startswith("#"):
            log.leave_out(AS_A_REMARK, line)
        elif line:
            yield Line(number, line)


def _entries(line: str) -> list[re.Match[str]]:
    """Finds a line's entry, or its several numbered ones. A line that holds anything else has none."""
    parts = _NEXT_NUMBER.split(line) if re.match(_MARKER, line) else [line]
    matches = [_ENTRY.fullmatch(part) for part in parts] if len(line) < _LONGEST_LINE else [None]
    entries = [each for each in matches if each and (not each["article"] or is_article(each["article"]))]
    return entries if len(entries) == len(matches) else []


def is_list(sample: Sequence[str]) -> bool:
    return sum(bool(_entries(line)) for line in sample) >= _LIST_SHARE * len(sample)


def has_title(sample: Sequence[str]) -> bool:
    """Tells whether the first line is a title, such as `Spelling words`, `Animals:` or `Week 3`, above short lines."""
    below = sample[1 : 1 + _TITLE_WITHIN]
    if len(below) < 2 or any(len(line.split()) > 4 and not _entries(line) for line in below):
        return False
    first, words = sample[0], WORD.findall(sample[0])
    speaks_of_words = len(words) > 1 and any(means(word, "word") for word in words)
    alone_has_digits = bool(re.search(r"\d", first)) and not any(re.search(r"\d", line) for line in below)
    return speaks_of_words or first.endswith(":") or alone_has_digits


def listed_words(lines: Iterator[Line], sample: Sequence[str], place: str, log: ReadingLog) -> Iterator[Counted]:
    """Yields a list's words. Where most lines have a number or a bullet, the others are titles."""
    entries = [entry for line in sample for entry in _entries(line)]
    is_marked = sum(bool(entry["marker"]) for entry in entries) >= _LIST_SHARE * len(entries)
    entries = [entry for entry in entries if entry["marker"] or not is_marked]
    counted = next((side for side in ("after", "before") if holds_counts([e[side] for e in entries if e[side]])), None)
    log.layout = PLAIN_LIST
    if counted:
        log.layout = Notice("layout-counted-list", "a list, with each word's count {side} it", side=counted)
    for number, text in lines:
        if is_marked and not re.match(_MARKER, text):
            log.leave_out(AS_A_TITLE, text)
        elif text.isalpha():
            yield text, 0
        elif found := _entries(text):
            for entry in found:
                count = count_in(entry[counted], place, number) if counted else 0
                for part in ("article", "note", "before", "after"):
                    if entry[part] and part != counted:
                        log.leave_out(Notice("left-out-beside-word", "beside a word"), entry[part].strip(" ,:"))
                yield from ((word, count) for word in forms_of(entry["word"]))
        else:
            several = re.split(r"[,;]\s*", re.sub(f"^{_MARKER}", "", text).rstrip(",;"))
            yield from ((word, 0) for word in (several if all(map(WORD.fullmatch, several)) else [text]))


def forms_of(entry: str) -> list[str]:
    """Lists the words in one entry. `sudden(ly)` and `goose/geese` each hold two."""
    if entry.isalpha():
        return [entry]
    if ending := _OPTIONAL_ENDING.fullmatch(entry):
        return [ending[1], ending[1] + ending[2]]
    forms = entry.split("/")
    return forms if all(map(WORD.fullmatch, forms)) else [entry]
