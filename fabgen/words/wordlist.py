"""Reads a user's words: a plain list, a list with counts, a table, a Hunspell dictionary or running text."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from fabgen import limits
from fabgen.errors import InputError
from fabgen.settings.model import Words
from fabgen.support.text import decode, encoding_of, read_bytes
from fabgen.words.counts import NUMBER, Counted, count_in, holds_counts
from fabgen.words.language import Language
from fabgen.words.rows import is_workbook, text_rows, workbook_rows
from fabgen.words.word_columns import WORD, is_count_heading, is_word_heading, names_words, words_in_rows

_LIST_LINE = re.compile(
    rf"""
    (?: [-*•–]\s*                               # a bullet,
      | \d{{1,7}}[.)]\s*                        # the line's number,
      | (?P<count_before>{NUMBER})[\s,;|]+ )?   # or a count, as `uniq -c` writes it
    "?(?P<word>[^\s,;:|"]+?)[."]?
    [\s,;:|]*
    (?: (?<=[\s,;:|])(?P<count_after>{NUMBER}) )?
    """,
    re.VERBOSE,
)
_SAMPLE_LINES = 1000  # The layout is judged by this many lines, and this many characters of each.
_LONGEST_LIST_LINE = 200  # Longer lines hold no single word, and are slow to match.
_LIST_SHARE = 0.6  # A list may have titles and remarks among its words; running text has few lines of one word.
_MOST_WORDS_IN_A_SHORT_LINE = 4


def read_words(path: Path, options: Words, language: Language, code_pages: Sequence[str]) -> Iterator[Counted]:
    data, place = read_bytes(path, limits.WORD_LIST_BYTES), str(path)
    if is_workbook(data, place):
        sheet = workbook_rows(data, place, limits.WORD_LIST_ROWS, "words", names_words)
        return words_in_rows(iter(sheet), options.column, place)

    suffix = path.suffix.lower()
    if suffix == ".dic":
        code_pages = _affix_code_pages(path) or code_pages
    try:
        encoding = options.encoding or encoding_of(data, code_pages)
    except ValueError:
        raise InputError(
            f"its .aff file names the unknown encoding {code_pages[0]}. Give the right one as words.encoding.",
            place=place,
        ) from None
    text = decode(data, place, encoding)
    if text.count("\n") > limits.WORD_LIST_ROWS:
        raise InputError(f"more lines than the limit of {limits.WORD_LIST_ROWS:,}. Shorten the file.", place=place)

    sample = [line[:_SAMPLE_LINES] for line in islice(_lines(text), _SAMPLE_LINES)]
    if suffix == ".dic" or _is_dictionary(sample):
        return _stems(text, language)
    if _is_table(sample, suffix, options):
        return words_in_rows(text_rows(text, place, limits.WORD_LIST_ROWS), options.column, place)
    without_title = text
    if _has_title(sample):
        without_title, sample = text.replace(sample[0], "", 1), sample[1:]
    if _is_list(sample):
        return _listed_words(without_title, sample, place)
    if _is_tab_separated(sample):
        return words_in_rows(text_rows(text, place, limits.WORD_LIST_ROWS), options.column, place)
    return _running_words(without_title)


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Without empty lines and remarks."""
    lines = enumerate(map(str.strip, io.StringIO(text)), 1)
    return ((number, line) for number, line in lines if line and not line.startswith("#"))


def _lines(text: str) -> Iterator[str]:
    return (line for _, line in _numbered_lines(text))


def _is_dictionary(sample: list[str]) -> bool:
    """Hunspell's begin with the number of stems, and put a slash before each stem's flags."""
    return bool(sample) and sample[0].isdecimal() and any("/" in line for line in sample)


def _is_table(sample: list[str], suffix: str, options: Words) -> bool:
    return bool(options.column) or suffix in (".csv", ".tsv") or any(map(_is_header, sample[:5]))


def _is_header(line: str) -> bool:
    cells = re.split(r"[\t,;|]", line)
    return any(map(is_word_heading, cells)) and any(map(is_count_heading, cells))


def _is_list(sample: list[str]) -> bool:
    list_lines = [line for line in sample if _LIST_LINE.fullmatch(line)]
    return len(list_lines) >= _LIST_SHARE * len(sample)


def _is_tab_separated(sample: list[str]) -> bool:
    return len(sample) > 1 and all("\t" in line for line in sample[1:])


def _has_title(sample: list[str]) -> bool:
    """Whether the first line is such as `Spelling words`, `Animals:` or `Week 3`, above a list of short lines."""
    if len(sample) < 3:
        return False
    first, below = sample[0], sample[1:6]
    if any(len(line.split()) > _MOST_WORDS_IN_A_SHORT_LINE for line in below):
        return False
    words = WORD.findall(first)
    speaks_of_words = len(words) > 1 and any(map(is_word_heading, words))
    alone_has_digits = _has_digits(first) and not any(map(_has_digits, below))
    return speaks_of_words or first.endswith(":") or alone_has_digits


def _has_digits(line: str) -> bool:
    return any(char.isdigit() for char in line)


def _listed_words(text: str, sample: list[str], place: str) -> Iterator[Counted]:
    """A line that is no list line is passed on whole, to be reported as dropped."""
    count_group = _group_with_counts(sample)
    for number, line in _numbered_lines(text):
        needs_parsing = not line.isalpha() and len(line) < _LONGEST_LIST_LINE
        match = _LIST_LINE.fullmatch(line) if needs_parsing else None
        if match is None:
            yield line, 0
        elif count_group is None:
            yield match["word"], 0
        else:
            yield match["word"], count_in(match[count_group], place, number)


def _group_with_counts(sample: list[str]) -> str | None:
    matches = list(filter(None, map(_LIST_LINE.fullmatch, sample)))
    for group in ("count_after", "count_before"):
        if holds_counts([match[group] for match in matches if match[group]]):
            return group
    return None


def _running_words(text: str) -> Iterator[Counted]:
    counts = Counter(word for line in _lines(text) for word in WORD.findall(line))
    return iter(counts.items())


def _affix_code_pages(dictionary: Path) -> list[str]:
    """What the .aff file beside a dictionary states. The dictionary may since have been saved as Unicode."""
    affixes = dictionary.with_suffix(".aff")
    if not affixes.is_file():
        return []
    stated = re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?([\w-]+)", read_bytes(affixes, limits.WORD_LIST_BYTES))
    if stated is None or stated[1].upper() == b"UTF-8":
        return []
    return [stated[1].decode()]


def _stems(text: str, language: Language) -> Iterator[Counted]:
    """A dictionary's words without their affixes. A capital marks a name, where most words have none."""
    stems = [re.split(r"[/\s]", line, maxsplit=1)[0] for line in _lines(text) if not line.isdecimal()]
    is_mostly_lower_case = 2 * sum(map(str.islower, stems)) > len(stems)
    if is_mostly_lower_case and not language.capital_nouns:
        stems = [stem for stem in stems if not stem[:1].isupper()]
    return ((stem, 0) for stem in stems)
