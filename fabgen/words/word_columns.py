"""Finds the words, and how common they are, among the columns of a user's table."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from fabgen import limits
from fabgen.errors import InputError, OptionError, shortened
from fabgen.words.counts import NUMBER, Counted, count_in, holds_counts, holds_numbers
from fabgen.words.rows import TOTALS, Row, heading

WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['’·](?=[^\W\d_]))*")
_WORD_HEADINGS = re.compile(
    r"(spelling|vocabulary|target)?(words?|wordlist)|spellings?|vocabulary|lemma|token|term|"
    r"wort|wörter|lernwörter|mots?|palabras?|parol[ae]|woord|słow[oa]|слов[оа]"
)
_COUNT_HEADINGS = re.compile(r".*(count|freq|occurrence|häufigkeit|anzahl|fréquence|frecuencia).*")
_SAMPLE_ROWS = 1000
_HEADER_WITHIN = 10
_DISTINCT_SHARE = 0.4  # Parts of speech repeat and meanings have spaces, so their columns have fewer distinct words.
_NO_HEADER = Row(1, [])


def is_word_heading(cell: str) -> bool:
    return bool(_WORD_HEADINGS.fullmatch(heading(cell)))


def is_count_heading(cell: str) -> bool:
    return bool(_COUNT_HEADINGS.fullmatch(heading(cell)))


def names_words(row: Row) -> bool:
    return any(map(is_word_heading, row.cells))


def words_in_rows(rows: Iterator[Row], column: str | None, place: str) -> Iterator[Counted]:
    """`column` is the user's choice: a heading, a number, or `all`."""
    wanted = (column or "").strip()
    sample = [row for row in islice(rows, _SAMPLE_ROWS) if not row.cells[0].startswith("# ")]
    header, body = _split_at_header(sample, wanted)
    is_one_row_of_words = len(body) == 1 and not header.cells
    if wanted.lower() == "all" or is_one_row_of_words:
        return ((cell, 0) for row in chain(body, rows) for cell in row.cells if cell)

    width = min(limits.COLUMNS, _width(body))
    columns = [[row.cell(index) for row in body] for index in range(width)]
    words = _wanted_column(header, width, wanted) if wanted else _word_column(header, columns, place)
    counts = _count_column(header, columns)
    filled = (row for row in chain(body, rows) if row.cell(words))
    return _without_total((row.cell(words), count_in(row.cell(counts), place, row.number)) for row in filled)


def _width(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _has_number(row: Row) -> bool:
    return any(re.fullmatch(NUMBER, cell) for cell in row.cells)


def _split_at_header(sample: list[Row], wanted: str) -> tuple[Row, list[Row]]:
    top = sample[:_HEADER_WITHIN]
    is_heading_wanted = wanted != "" and not wanted.isdecimal() and wanted.lower() != "all"
    for index, row in enumerate(top):
        has_wanted = is_heading_wanted and wanted.casefold() in map(str.casefold, row.cells)
        if has_wanted or _is_header(row, above=sample[:index], below=sample[index + 1 :]):
            return row, sample[index + 1 :]
    # Headings that we do not know still stand out, by having no number above rows that do.
    numbered = [_has_number(row) for row in top]
    if len(numbered) > 2 and not numbered[0] and all(numbered[-2:]):
        start = numbered.index(True)
        unknown = sample[start - 1]
        return Row(unknown.number, [""] * len(unknown.cells)), sample[start:]
    return _NO_HEADER, sample


def _is_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Below rows like it, "word" is a word. Alone above wider rows, it is a title."""
    follows_words = any(len(other.cells) == len(row.cells) and WORD.fullmatch(other.cells[0]) for other in above)
    is_title = len(row.cells) == 1 and _width(below[:3]) > 1
    return names_words(row) and not (follows_words or is_title or _has_number(row))


def _wanted_column(header: Row, width: int, wanted: str) -> int:
    names = [cell.casefold() for cell in header.cells]
    if wanted.casefold() in names:
        return names.index(wanted.casefold())
    if wanted.isdecimal() and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    raise OptionError(
        f"the list has no column {shortened(wanted)}. Give a heading, a number from 1 to {width}, or all.",
        "words.column",
    )


def _word_column(header: Row, columns: list[list[str]], place: str) -> int:
    for index, cell in enumerate(header.cells):
        if is_word_heading(cell):
            return index
    candidates = [index for index, cells in enumerate(columns) if _holds_words(cells)]
    if len(candidates) > 1:
        raise InputError(
            f"columns {' and '.join(str(index + 1) for index in candidates[:4])} all hold words. "
            "Say which with --set words.column=1, or words.column=all.",
            place=f"{place}:{header.number}",
        )
    return candidates[0] if candidates else 0


def _holds_words(cells: list[str]) -> bool:
    distinct_words = set(filter(WORD.fullmatch, cells))
    return len(distinct_words) > _DISTINCT_SHARE * len(cells)


def _count_column(header: Row, columns: list[list[str]]) -> int | None:
    for index, cells in enumerate(columns):
        if is_count_heading(header.cell(index)) and holds_numbers(cells):
            return index
    for index, cells in enumerate(columns):
        if not heading(header.cell(index)) and holds_counts(cells):
            return index
    return None


def _without_total(words: Iterable[Counted]) -> Iterator[Counted]:
    """TOTAL is a word, unless its count is the sum of all above it."""
    sum_above = 0.0
    for word, count in words:
        is_total = count > 0 and math.isclose(count, sum_above) and heading(word) in TOTALS
        if not is_total:
            yield word, count
        sum_above += count
