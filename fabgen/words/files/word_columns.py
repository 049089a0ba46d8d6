"""Finds the words, and how common they are, among the columns of a user's table."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from fabgen import limits
from fabgen.errors import InputError, OptionError, listed, shortened
from fabgen.notices import Notice, Series
from fabgen.words.files.counts import NUMBER, Counted, count_in, holds_counts, holds_numbers
from fabgen.words.files.headings import heads_occurrences, means, plain
from fabgen.words.files.list_lines import WORD, forms_of
from fabgen.words.files.reading_log import (
    ABOVE_THE_TABLE,
    AS_A_REMARK,
    AS_A_SECOND_HEADER,
    AS_A_TOTAL,
    ReadingLog,
    in_column,
)
from fabgen.words.files.rows import Row

_SAMPLE_ROWS = 1000
_HEADER_WITHIN = 10
_DISTINCT_SHARE = 0.4  # Parts of speech repeat and meanings have spaces, so their columns have fewer distinct words.
_NO_HEADER = Row(1, [])


class _Roles(NamedTuple):
    """The columns that hold each thing, counted from 0."""

    words: list[int]
    counts: int | None
    numbering: list[int]


def names_words(row: Row) -> bool:
    return any(means(cell, "word") for cell in row.cells)


def words_in_rows(
    rows: Iterator[Row], column: str | None, place: str, log: ReadingLog, source: str
) -> Iterator[Counted]:
    """Yields a table's words. `column` is the user's choice of a heading, a number, or `all`."""
    wanted, rows = (column or "").strip(), _without_remarks(rows, log)
    sample = list(islice(rows, _SAMPLE_ROWS))
    header, body = _split_at_header(sample, wanted)
    for row in sample[: len(sample) - len(body)]:
        if row != header:
            log.leave_out(ABOVE_THE_TABLE, " ".join(row.cells))
    is_one_row_of_words = len(body) == 1 and not header.cells
    if wanted.lower() == "all" or is_one_row_of_words:
        log.layout = Notice("layout-every-cell", "{source}, with words in every cell", source=source)
        return ((word, 0) for row in chain(body, rows) for cell in row.cells if cell for word in forms_of(cell))

    width = min(limits.COLUMNS, _width(body))
    columns = [[row.cell(index) for row in body] for index in range(width)]
    words = [_wanted_column(header, width, wanted)] if wanted else _word_columns(header, columns, place)
    counts = _count_column(header, columns) if len(words) == 1 else None
    numbering = [index for index, cells in enumerate(columns) if index != counts and _numbers_rows(cells)]
    roles = _Roles(words, counts, numbering)
    log.layout = _layout(source, roles)
    return _words_below(header, chain(body, rows), roles, place, log)


def _layout(source: str, roles: _Roles) -> Notice:
    columns = listed([str(index + 1) for index in roles.words])
    uses = [Notice("column-of-words", "column {columns} as the words", columns=columns)]
    if roles.counts is not None:
        uses.append(Notice("column-of-counts", "and column {column} as their counts", column=roles.counts + 1))
    for index in roles.numbering:
        uses.append(Notice("column-of-numbering", "(column {column} only numbers them)", column=index + 1))
    return Notice("layout-columns", "{source}, with {uses}", source=source, uses=Series(tuple(uses)))


def _numbers_rows(cells: list[str]) -> bool:
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
    return len(numbers) == len(cells) > 1 and numbers == list(range(numbers[0], numbers[0] + len(cells)))


def _without_remarks(rows: Iterable[Row], log: ReadingLog) -> Iterator[Row]:
    for row in rows:
        if row.cells[0].startswith("# "):
            log.leave_out(AS_A_REMARK, row.cells[0])
        else:
            yield row


def _words_below(header: Row, rows: Iterable[Row], roles: _Roles, place: str, log: ReadingLog) -> Iterator[Counted]:
    words, counts, numbering = roles
    sum_above = 0.0
    for row in rows:
        if row.cells == header.cells:
            log.leave_out(AS_A_SECOND_HEADER, " ".join(row.cells))
            continue
        count = count_in(row.cell(counts), place, row.number) if row.cell(words[0]) else 0
        # TOTAL is a word, unless its count is the sum of all above it.
        if count > 0 and math.isclose(count, sum_above) and means(row.cell(words[0]), "total"):
            log.leave_out(AS_A_TOTAL, " ".join(row.cells))
            continue
        sum_above += count
        for index, cell in enumerate(row.cells):
            if cell and index in words:
                yield from ((word, count) for word in forms_of(cell))
            elif cell and index != counts and not (index in numbering and cell.isdecimal()):
                log.leave_out(in_column(index), cell)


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
    """Tells whether a row heads the words. Below similar rows "word" is just a word, and above wider ones a title."""
    follows_words = any(len(other.cells) == len(row.cells) and WORD.fullmatch(other.cells[0]) for other in above)
    is_title = len(row.cells) == 1 and _width(below[:3]) > 1
    return names_words(row) and not (follows_words or is_title or _has_number(row))


def _wanted_column(header: Row, width: int, wanted: str) -> int:
    names = [cell.casefold() for cell in header.cells]
    if wanted.casefold() in names:
        return names.index(wanted.casefold())
    if wanted.isdecimal() and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    template = "the list has no column {wanted}. Give a heading, a number from 1 to {width}, or all."
    raise OptionError(Notice("no-such-word-column", template, wanted=shortened(wanted), width=width), "words.column")


def _word_columns(header: Row, columns: list[list[str]], place: str) -> list[int]:
    """Finds the columns that are headed as words. Without such a heading, only one column may look like words."""
    if named := [plain(cell) for cell in header.cells if means(cell, "word")]:
        return [index for index, cell in enumerate(header.cells) if plain(cell) == named[0]]
    candidates = [index for index, cells in enumerate(columns) if _holds_words(cells)]
    if len(candidates) > 1:
        shown = [f"column {index + 1} ({shortened(next(filter(None, columns[index])))}, …)" for index in candidates[:4]]
        notice = Notice(
            "word-column-unclear",
            "the words may be in {columns}. Say which with {option:words.column={first}}, "
            "or take them all with {option:words.column=all}.",
            columns=listed(shown, "or"),
            first=candidates[0] + 1,
        )
        raise InputError(notice, place=f"{place}:{header.number}")
    return candidates or [0]


def _holds_words(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    return len(set(filter(WORD.fullmatch, filled))) > _DISTINCT_SHARE * len(filled)


def _count_column(header: Row, columns: list[list[str]]) -> int | None:
    for index, cells in enumerate(columns):
        if heads_occurrences(header.cell(index)) and holds_numbers(cells):
            return index
    for index, cells in enumerate(columns):
        if not plain(header.cell(index)) and holds_counts(cells):
            return index
    return None
