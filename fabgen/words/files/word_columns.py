"""Finds the words, and how common they are, among the columns of a user's table."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from fabgen import limits
from fabgen.errors import InputError, OptionError, listed, shortened
from fabgen.notices import Notice, Series
from fabgen.words.common import share_in_dictionary
from fabgen.words.files.counts import NUMBER, Counted, count_in, holds_counts, holds_numbers
from fabgen.words.files.entries import WORD, LineCutter, Piece, is_title, without_marker, words_among
from fabgen.words.files.headings import heads_occurrences, is_title_word, language_named_by, means, mentions, plain
from fabgen.words.files.list_lines import SAMPLE_LINES, Line, listed_words, taken
from fabgen.words.files.reading_log import (
    ABOVE_THE_TABLE,
    AS_A_HEADING,
    AS_A_REMARK,
    AS_A_SECOND_HEADER,
    AS_A_TOTAL,
    ReadingLog,
    in_column,
)
from fabgen.words.files.rows import Row
from fabgen.words.language import Language

_HEADER_WITHIN = 10
_DISTINCT_SHARE = 0.4  # Parts of speech repeat and meanings have spaces, so their columns have fewer distinct words.
_OF_THE_LANGUAGE, _OF_ANOTHER = 0.75, 0.5  # Shares of a column's words that the language's dictionary knows.
_NO_HEADER = Row(1, [])


class _Roles(NamedTuple):
    """The columns that hold each thing, counted from 0."""

    words: list[int]
    counts: int | None
    numbering: list[int]


def names_words(row: Row) -> bool:
    """Tells whether a row has headings that a table of words may have."""
    is_grid = sum(means(cell, "practice") for cell in row.cells) > 2
    has_heading = any(mentions(cell, "word") or language_named_by(cell) for cell in row.cells if len(cell.split()) < 3)
    return is_grid or has_heading or any(means(cell, "meaning") for cell in row.cells[1:])


@dataclass(frozen=True)
class WordTable:
    """Reads the words of a table. `wanted` is the user's choice of a column: a heading, a number, `all` or nothing."""

    wanted: str
    language: Language
    cutter: LineCutter
    place: str
    log: ReadingLog

    def words(self, rows: Iterator[Row], source: str, header: Row | None = None) -> Iterator[Counted]:
        """Yields the words with their counts. The header is looked for among the rows, unless it is given."""
        rows = self._without_remarks(rows)
        body = list(islice(rows, SAMPLE_LINES))
        if header is None and not self.wanted and all(sum(map(bool, row.cells)) == 1 for row in body):
            return listed_words(_as_lines(chain(body, rows)), self.cutter, self.place, self.log)
        if header is None:
            header, body = self._split_at_header(body)
        width = min(limits.COLUMNS, _width(body))
        full_rows = [row for row in body if len(row.cells) > 1 or WORD.fullmatch(row.cells[0])] or body
        columns = [[row.cell(index) for row in full_rows] for index in range(width)]
        is_one_row_of_words = len(body) == 1 and not header.cells and not self.wanted
        if self.wanted.lower() == "all" or is_one_row_of_words:
            words = list(range(width))
        else:
            words = [self._wanted_column(header, width)] if self.wanted else self._word_columns(header, columns)
        counts = _count_column(header, columns) if len(words) == 1 else None
        wide_rows = [row for row in body if len(row.cells) > 1] or body
        others = (index for index in range(width) if index != counts)
        numbering = [index for index in others if _numbers_rows([row.cell(index) for row in wide_rows])]
        roles = _Roles([index for index in words if index not in numbering] or words or [0], counts, numbering)
        self.log.layout = _layout(source, roles)
        return self._words_below(header, chain(body, rows), roles)

    def _without_remarks(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if row.cells[0].startswith(("# ", "```", "~~~")):
                self.log.leave_out(AS_A_REMARK, _as_text(row))
            else:
                yield row

    def _split_at_header(self, sample: list[Row]) -> tuple[Row, list[Row]]:
        """Returns the header and the rows below it, and logs the header and all above it."""
        index = self._header_index(sample)
        if index is None:
            has_title = len(sample) > 1 and len(sample[0].cells) == 1 and sample[0].cells[0][0].isupper()
            if has_title and all(len(row.cells) > 1 for row in sample[1:4]) and ":" not in sample[0].cells[0]:
                self.log.leave_out(ABOVE_THE_TABLE, _as_text(sample[0]))
                return _NO_HEADER, sample[1:]
            return _NO_HEADER, sample
        for row in sample[:index]:
            self.log.leave_out(ABOVE_THE_TABLE, _as_text(row))
        for cell in filter(None, sample[index].cells):
            self.log.leave_out(AS_A_HEADING, cell)
        return sample[index], sample[index + 1 :]

    def _header_index(self, sample: list[Row]) -> int | None:
        top = sample[:_HEADER_WITHIN]
        is_heading_wanted = self.wanted != "" and not self.wanted.isdecimal() and self.wanted.lower() != "all"
        for index, row in enumerate(top):
            has_wanted = is_heading_wanted and self.wanted.casefold() in map(str.casefold, row.cells)
            if has_wanted or _is_header(row, above=sample[:index], below=sample[index + 1 :]):
                return index
        # Headings that we do not know still stand out, by having no number above rows that do.
        numbered = [_has_number(row) for row in top]
        if len(numbered) > 2 and not numbered[0] and all(numbered[-2:]):
            index = numbered.index(True) - 1
            return index if len(top[index].cells) > 1 else None
        return None

    def _wanted_column(self, header: Row, width: int) -> int:
        names = [cell.casefold() for cell in header.cells]
        if self.wanted.casefold() in names:
            return names.index(self.wanted.casefold())
        if self.wanted.isdecimal() and 1 <= int(self.wanted) <= width:
            return int(self.wanted) - 1
        template = "the list has no column {wanted}. Give a heading, a number from 1 to {width}, or all."
        notice = Notice("no-such-word-column", template, wanted=shortened(self.wanted), width=width)
        raise OptionError(notice, "words.column")

    def _word_columns(self, header: Row, columns: list[list[str]]) -> list[int]:
        """Finds the columns of words: by their heading, or else as the only one that is in the game's language."""
        headings = list(enumerate(header.cells))
        if named := [index for index, cell in headings if language_named_by(cell) == self.language.code]:
            return named
        if names := [plain(cell) for cell in header.cells if means(cell, "word")]:
            return [index for index, cell in headings if plain(cell) == names[0]]
        words = {index: self._words_of(cells) for index, cells in enumerate(columns)}
        candidates = [index for index in words if words[index] and not means(header.cell(index), "meaning")]
        # A grid for practice repeats the same words in each column.
        candidates = [each for each in candidates if each == candidates[0] or words[each] - words[candidates[0]]]
        if len(candidates) < 2:
            return candidates or [0]
        shares = {index: share_in_dictionary(words[index], self.language.code) for index in candidates}
        best, second, *_ = sorted(candidates, key=lambda index: -shares[index])
        if shares[best] >= _OF_THE_LANGUAGE and shares[second] <= _OF_ANOTHER:
            return [best]
        shown = [f"column {index + 1} ({shortened(next(filter(None, columns[index])))}, …)" for index in candidates[:4]]
        notice = Notice(
            "word-column-unclear",
            "the words may be in {columns}. Say which with {option:words.column={first}}, "
            "or take them all with {option:words.column=all}.",
            columns=listed(shown, "or"),
            first=candidates[0] + 1,
        )
        raise InputError(notice, place=f"{self.place}:{header.number}")

    def _words_of(self, cells: list[str]) -> set[str]:
        """Returns a column's words, or none if it mostly holds something else."""
        filled = list(filter(None, cells))
        found = (words_among(self.cutter.pieces(cell.partition("/")[0])) for cell in filled)
        words = {each[0] for each in found if len(each) == 1 and WORD.fullmatch(each[0]) and len(each[0]) > 1}
        return words if len(words) > _DISTINCT_SHARE * len(filled) else set()

    def _words_below(self, header: Row, rows: Iterable[Row], roles: _Roles) -> Iterator[Counted]:
        words, counts, numbering = roles
        sum_above = 0.0
        for row in rows:
            if row.cells == header.cells:
                self.log.leave_out(AS_A_SECOND_HEADER, _as_text(row))
                continue
            if len(row.cells) == 1 and (0 in numbering or ":" in row.cells[0] or is_title(row.cells[0])):
                yield from taken(self.cutter.pieces(row.cells[0]), 0, self.log)
                continue
            count = count_in(row.cell(counts), self.place, row.number) if row.cell(words[0]) else 0
            # TOTAL is a word, unless its count is the sum of all above it.
            if count > 0 and math.isclose(count, sum_above) and means(row.cell(words[0]), "total"):
                self.log.leave_out(AS_A_TOTAL, _as_text(row))
                continue
            sum_above += count
            for index, cell in enumerate(row.cells):
                is_number = (index == counts or index in numbering) and (count or not WORD.search(cell))
                if cell and (index in words or not is_number):
                    pieces = self.cutter.pieces(cell) if index in words else [Piece(cell, in_column(index))]
                    yield from taken(pieces, count, self.log)


def _as_lines(rows: Iterable[Row]) -> Iterator[Line]:
    """Turns a table of one column into the lines of a typed list."""
    for row in rows:
        yield from (Line(row.number, text.strip()) for text in "\n".join(row.cells).split("\n") if text.strip())


def _as_text(row: Row) -> str:
    return " ".join(filter(None, row.cells))


def _layout(source: str, roles: _Roles) -> Notice:
    columns = listed([str(index + 1) for index in roles.words])
    uses = [Notice("column-of-words", "column {columns} as the words", columns=columns)]
    if roles.counts is not None:
        uses.append(Notice("column-of-counts", "and column {column} as their counts", column=roles.counts + 1))
    for index in roles.numbering:
        uses.append(Notice("column-of-numbering", "(column {column} only numbers them)", column=index + 1))
    return Notice("layout-columns", "{source}, with {uses}", source=source, uses=Series(tuple(uses)))


def _numbers_rows(cells: list[str]) -> bool:
    """Tells whether a column holds only bullets, or numbers that go up by one."""
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
    counts_up = len(numbers) == len(cells) > 1 and numbers == list(range(numbers[0], numbers[0] + len(cells)))
    return counts_up or all(cell and not without_marker(cell) for cell in cells)


def _width(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _has_number(row: Row) -> bool:
    return any(re.fullmatch(NUMBER, cell) for cell in row.cells)


def _is_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Tells whether a row heads the words. Below similar rows "word" is just a word, and above wider ones a title."""
    follows_words = any(len(other.cells) == len(row.cells) and WORD.fullmatch(other.cells[0]) for other in above)
    is_a_title = len(row.cells) == 1 and _width(below[:3]) > 1
    return names_words(row) and not (follows_words or is_a_title or _has_number(row))


def _count_column(header: Row, columns: list[list[str]]) -> int | None:
    """Finds the column of counts. Numbers below a heading such as `Week` or `Lesson` are none."""
    for index, cells in enumerate(columns):
        if heads_occurrences(header.cell(index)) and holds_numbers(cells):
            return index
    is_header_known = names_words(header)
    for index, cells in enumerate(columns):
        heading = header.cell(index)
        if not (plain(heading) and is_header_known) and not is_title_word(heading) and holds_counts(cells):
            return index
    return None
