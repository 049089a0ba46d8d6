"""The layouts that a table of tiles or cards may have. Each says which column holds what."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import takewhile

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.notices import Notice, Series
from fabgen.words.files.counts import number_in
from fabgen.words.files.headings import mentions
from fabgen.words.files.reading_log import ReadingLog
from fabgen.words.files.rows import ROWS_ABOVE_HEADER, Row, without_second_headers, without_titles
from fabgen.words.letterset import BLANK, SetKind


@dataclass(frozen=True)
class Columns:
    """Which column holds what, counted from 0. Without a column of counts, each row is one piece."""

    face: int
    count: int | None
    points: int | None
    width: int

    def described(self, kind: SetKind) -> Series:
        roles = {"face": self.face, "count": self.count, kind.points: self.points}
        uses = (
            Notice("column-role", "column {column} as the {role}", column=index + 1, role=role)
            for role, index in roles.items()
            if index is not None
        )
        return Series(tuple(uses), ", ")

    def as_option(self, kind: SetKind) -> Notice:
        """Names the option, with its value, that asks for these columns."""
        roles = {self.face: "face", self.count: "count", self.points: kind.points}
        value = ",".join(roles.get(index, "skip") for index in range(self.width))
        return Notice("columns-option", "{option:{pieces}.columns={value}}", pieces=kind.pieces, value=value)


@dataclass(frozen=True)
class TableReading:
    """One way to read a table: its layout, its columns, and the rows that hold pieces."""

    layout: Notice
    columns: Columns
    body: list[Row]
    is_stated: bool = True  # False if the columns go by their order alone.


@dataclass(frozen=True)
class Source:
    """The rows of a user's table, with all that a layout needs in order to read them."""

    rows: list[Row]
    place: str
    kind: SetKind
    log: ReadingLog
    stated: Sequence[str] = ()  # What the user says that each column holds.

    def unsure(self, cause: Notice, *readings: Columns) -> InputError:
        """Makes the error for a table that can be read in several ways, which says how to ask for each."""
        ways = tuple(
            Notice(
                "columns-way",
                "to take {uses}, set {setting}",
                uses=each.described(self.kind),
                setting=each.as_option(self.kind),
            )
            for each in readings
        )
        template = "{cause}. Rename the columns, or say which is meant: {ways}."
        return InputError(Notice("columns-unclear", template, cause=cause, ways=Series(ways, "; ")), place=self.place)


def _as_stated(source: Source) -> TableReading | None:
    if not source.stated:
        return None
    at = {"points" if role in ("value", "bonus") else role: index for index, role in enumerate(source.stated)}
    columns = Columns(at["face"], at.get("count"), at.get("points"), max(len(row.cells) for row in source.rows))
    numbers = columns.points if columns.count is None else columns.count

    def is_above_the_table(row: Row) -> bool:
        return is_header(row) or (numbers is not None and number_in(row.cell(numbers)) is None)

    layout = Notice("layout-as-stated", "{option:{pieces}.columns} says", pieces=source.kind.pieces)
    return TableReading(layout, columns, _below_titles(source, is_above_the_table))


def _headed(source: Source) -> TableReading | None:
    header = next(filter(is_header, source.rows[:ROWS_ABOVE_HEADER]), None)
    if header is None:
        return None
    _, *rows = _below_titles(source, lambda row: row != header)
    body = list(without_second_headers(rows, header, source.log))
    here = replace(source, place=f"{source.place}:{header.number}")
    layout = Notice("layout-headed", "a table with headings")
    return TableReading(layout, _named_columns(here, header, body), body)


def _in_both_cases(source: Source) -> TableReading | None:
    """Reads rows of a capital, a small letter and numbers. The blank's row tells Quackle's order from MAGPIE's."""
    rows, first, last = source.rows, source.rows[0], source.rows[-1]
    width = max(len(row.cells) for row in rows)
    count_first, value_first = Columns(0, 2, 3, width), Columns(0, 3, 2, width)
    if first.cells[:2] == ["?", "?"] and all(map(_has_both_cases, rows[1:])):
        blank = Row(first.number, [BLANK, *first.cells[1:]])
        return TableReading(Notice("layout-magpie", "MAGPIE's letter distribution"), count_first, [blank, *rows[1:]])
    if not _has_both_cases(first):
        return None
    if last.cells[0] == "blank":
        blank = Row(last.number, [BLANK, "", *[cell for cell in last.cells[1:] if cell][:2]])
        return TableReading(Notice("layout-quackle", "a Quackle alphabet"), value_first, [*rows[:-1], blank])
    cause = Notice("count-or-value-first", "the count may come before the value, or after it")
    raise source.unsure(cause, count_first, value_first)


def _bare(source: Source) -> TableReading | None:
    """Reads a table without headings, whose columns are in the order that a build writes."""
    body = _below_titles(source, lambda row: len(row.cells) == 1 and len(row.cells[0]) > limits.FACE_LENGTH)
    if not body or number_in(body[0].cell(0)) is not None or number_in(body[0].cell(1)) is None:
        return None
    if all(re.fullmatch(r".+[:=]", row.cells[0]) for row in body):
        body = [Row(row.number, [row.cells[0][:-1], *row.cells[1:]]) for row in body]
    points = 2 if any(row.cell(2) for row in body) else None
    layout = Notice("layout-bare", "a table without headings")
    return TableReading(layout, Columns(0, 1, points, 3), body, is_stated=False)


def reading_of(source: Source) -> TableReading:
    """Reads a table by the first layout that knows it."""
    for layout in (_as_stated, _headed, _in_both_cases, _bare) if source.rows else ():
        if reading := layout(source):
            return reading
    notice = Notice(
        "table-without-header",
        "no row names the columns. Begin the table with the row face,count,{points}, "
        "and give each face a row of its own, such as E,12,2.",
        points=source.kind.points,
    )
    raise InputError(notice, place=f"{source.place}:{source.rows[0].number if source.rows else 1}")


def _has_both_cases(row: Row) -> bool:
    is_pair = row.cell(0).isalpha() and row.cell(0).casefold() == row.cell(1).casefold()
    return (is_pair or row.cells[:2] in (["I", "ı"], ["İ", "i"])) and number_in(row.cell(3)) is not None


def _below_titles(source: Source, is_title: Callable[[Row], bool]) -> list[Row]:
    return without_titles(source.rows, len(list(takewhile(is_title, source.rows))), source.log)


def role_of(heading: str) -> str | None:
    """Names what a column holds, by the most telling word of its heading. A column of totals has no role."""
    if mentions(heading, "total") and (mentions(heading, "value") or mentions(heading, "bonus")):
        return None
    return next((role for role in ("bonus", "value", "count", "number", "face") if mentions(heading, role)), None)


def is_header(row: Row) -> bool:
    """Tells whether a row names the columns. A row with a number does not, since N and NO may be faces."""
    has_number = any(number_in(cell) is not None for cell in row.cells)
    return not has_number and len(set(map(role_of, row.cells)) - {None}) > 1


def _named_columns(source: Source, header: Row, body: list[Row]) -> Columns:
    kind, at = source.kind, _roles(source, header)
    if not kind.bonuses and "bonus" in at and "value" not in at:
        template = "this table has bonuses, as cards do. Give it as {option:cards.file}, or name the column value."
        raise InputError(Notice("table-is-for-cards", template), place=source.place)
    points, count = at.get(kind.points, at.get("value")), at.get("count", at.get("number"))
    unknown = [index for index, cell in enumerate(header.cells) if not role_of(cell)]
    for role, index in (("face", at.get("face")), ("count", count), (kind.points, points)):
        misspelt = get_close_matches(role, [header.cells[each].lower() for each in unknown], 1, 0.75)
        if index is None and (misspelt or role != kind.points):
            raise _missing_column(source, role, misspelt)

    columns = Columns(at["face"], count, points, len(header.cells))
    numbers = [number_in(row.cell(count)) for row in body]
    if "count" not in at and len(body) > 1 and numbers == list(range(1, len(body) + 1)):
        template = "{heading} may count the pieces, or only number the rows"
        cause = Notice("count-or-numbering", template, heading=shortened(header.cell(count)))
        raise source.unsure(cause, columns, replace(columns, count=None))
    for index in unknown if points is None else ():
        cells = [row.cell(index) for row in body if row.cell(index)]
        is_total = mentions(header.cells[index], "total")
        if cells and header.cells[index] and not is_total and None not in map(number_in, cells):
            heading = shortened(header.cells[index])
            cause = Notice("perhaps-points", "{heading} may be the {points}", heading=heading, points=kind.points)
            raise source.unsure(cause, replace(columns, points=index), columns)
    return columns


def _missing_column(source: Source, role: str, misspelt: Sequence[str]) -> InputError:
    hint = Notice("add-column", "Add one, with that heading.")
    if misspelt:
        hint = Notice("heading-misspelt", "Is {heading} meant to be it?", heading=shortened(misspelt[0]))
    template = "there is no {role} column. {hint} Or say what each column holds, with {option:{pieces}.columns}."
    notice = Notice("column-missing", template, role=role, hint=hint, pieces=source.kind.pieces)
    return InputError(notice, place=source.place)


def _roles(source: Source, header: Row) -> dict[str, int]:
    at: dict[str, int] = {}
    for index, cell in enumerate(header.cells):
        role = role_of(cell)
        if role and at.setdefault(role, index) != index:
            notice = Notice(
                "column-named-twice",
                "{first} and {second} both name the {role}. Rename one, or set {option:{pieces}.columns}.",
                first=shortened(header.cells[at[role]]),
                second=shortened(cell),
                role=role,
                pieces=source.kind.pieces,
            )
            raise InputError(notice, place=source.place)
    return at
