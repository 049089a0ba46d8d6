"""The layouts that a table of tiles or cards may have. Each says which column holds what."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import takewhile

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.words.files.cells import number_in
from fabgen.words.files.headings import mentions
from fabgen.words.files.reading_log import ReadingLog
from fabgen.words.files.rows import ROWS_ABOVE_HEADER, Row
from fabgen.words.letterset import BLANK, SetKind


@dataclass(frozen=True)
class Columns:
    """Counted from 0. Without a count, each row is one piece."""

    face: int
    count: int | None
    points: int | None
    width: int

    def described(self, kind: SetKind) -> str:
        roles = {"face": self.face, "count": self.count, kind.points: self.points}
        return ", ".join(f"column {index + 1} as the {role}" for role, index in roles.items() if index is not None)

    def as_option(self, kind: SetKind) -> str:
        roles = {self.face: "face", self.count: "count", self.points: kind.points}
        return f"{kind.pieces}.columns={','.join(roles.get(index, 'skip') for index in range(self.width))}"


@dataclass(frozen=True)
class TableReading:
    layout: str
    columns: Columns
    body: list[Row]
    is_stated: bool = True  # False if the columns go by their order alone.


@dataclass(frozen=True)
class Source:
    rows: list[Row]
    place: str
    kind: SetKind
    log: ReadingLog
    stated: Sequence[str] = ()  # The user's word on what each column holds.

    def unsure(self, cause: str, *readings: Columns) -> InputError:
        ways = (f"to take {each.described(self.kind)}, set {each.as_option(self.kind)}" for each in readings)
        return InputError(f"{cause}. Rename the columns, or say which is meant: {'; '.join(ways)}.", place=self.place)


def _as_stated(source: Source) -> TableReading | None:
    if not source.stated:
        return None
    at = {"points" if role in ("value", "bonus") else role: index for index, role in enumerate(source.stated)}
    columns = Columns(at["face"], at.get("count"), at.get("points"), max(len(row.cells) for row in source.rows))
    numbers = columns.points if columns.count is None else columns.count

    def is_above_the_table(row: Row) -> bool:
        return is_header(row) or (numbers is not None and number_in(row.cell(numbers)) is None)

    return TableReading(f"{source.kind.pieces}.columns says", columns, _below_titles(source, is_above_the_table))


def _headed(source: Source) -> TableReading | None:
    header = next(filter(is_header, source.rows[:ROWS_ABOVE_HEADER]), None)
    if header is None:
        return None
    _, *rows = _below_titles(source, lambda row: row != header)
    body = [row for row in rows if row.cells != header.cells]
    for row in (row for row in rows if row.cells == header.cells):
        source.log.leave_out("as a second header", f"row {row.number}")
    here = replace(source, place=f"{source.place}:{header.number}")
    return TableReading("a table with headings", _named_columns(here, header, body), body)


def _quackle(source: Source) -> TableReading | None:
    """Capital, small letter, value, count and a vowel flag, and then a row for the blank."""
    *letters, last = source.rows
    if last.cells[0] != "blank" or not letters or not all(map(_has_both_cases, letters)):
        return None
    blank = Row(last.number, [BLANK, "", *[cell for cell in last.cells[1:] if cell][:2]])
    return TableReading(
        "a Quackle alphabet", Columns(0, 3, 2, max(len(row.cells) for row in letters)), [*letters, blank]
    )


def _magpie(source: Source) -> TableReading | None:
    """Capital, small letter, count, value and a vowel flag. The first row is the blank's."""
    first, *letters = source.rows
    if first.cells[:2] != ["?", "?"] or not all(map(_has_both_cases, letters)):
        return None
    body = [Row(first.number, [BLANK, *first.cells[1:]]), *letters]
    return TableReading("MAGPIE's letter distribution", Columns(0, 2, 3, max(len(row.cells) for row in body)), body)


def _bare(source: Source) -> TableReading | None:
    """Faces with their numbers, in the order that a build writes."""
    body = _below_titles(source, lambda row: len(row.cells) == 1 and len(row.cells[0]) > limits.FACE_LENGTH)
    if not body or number_in(body[0].cell(0)) is not None:
        return None
    if _has_both_cases(body[0]):
        width = len(body[0].cells)
        raise source.unsure(
            "the count may come before the value, or after it", Columns(0, 2, 3, width), Columns(0, 3, 2, width)
        )
    if number_in(body[0].cell(1)) is None:
        return None
    if all(re.fullmatch(r".+[:=]", row.cells[0]) for row in body):
        body = [Row(row.number, [row.cells[0][:-1], *row.cells[1:]]) for row in body]
    points = 2 if any(row.cell(2) for row in body) else None
    return TableReading("a table without headings", Columns(0, 1, points, 3), body, is_stated=False)


_LAYOUTS: tuple[Callable[[Source], TableReading | None], ...] = (_as_stated, _headed, _quackle, _magpie, _bare)


def reading_of(source: Source) -> TableReading:
    for layout in _LAYOUTS if source.rows else ():
        if reading := layout(source):
            return reading
    raise InputError(
        f"no row names the columns. Begin the table with the row face,count,{source.kind.points}, "
        "and give each face a row of its own, such as E,12,2.",
        place=f"{source.place}:{source.rows[0].number if source.rows else 1}",
    )


def _has_both_cases(row: Row) -> bool:
    is_pair = row.cell(0).isalpha() and row.cell(0).casefold() == row.cell(1).casefold()
    return (is_pair or row.cells[:2] in (["I", "ı"], ["İ", "i"])) and number_in(row.cell(3)) is not None


def _below_titles(source: Source, is_title: Callable[[Row], bool]) -> list[Row]:
    titles = list(takewhile(is_title, source.rows))
    for row in titles:
        source.log.leave_out("above the table", " ".join(row.cells))
    return source.rows[len(titles) :]


def role_of(heading: str) -> str | None:
    """By its most telling word. A column of totals has none."""
    if mentions(heading, "total") and (mentions(heading, "value") or mentions(heading, "bonus")):
        return None
    return next((role for role in ("bonus", "value", "count", "number", "face") if mentions(heading, role)), None)


def is_header(row: Row) -> bool:
    """Faces such as N and NO are no headings, since a number stands beside them."""
    has_number = any(number_in(cell) is not None for cell in row.cells)
    return not has_number and len(set(map(role_of, row.cells)) - {None}) > 1


def _named_columns(source: Source, header: Row, body: list[Row]) -> Columns:
    kind, at = source.kind, _roles(source, header)
    if not kind.bonuses and "bonus" in at and "value" not in at:
        message = "this table has bonuses, as cards do. Use --cards, or name the column value."
        raise InputError(message, place=source.place)
    points, count = at.get(kind.points, at.get("value")), at.get("count", at.get("number"))
    unknown = [index for index, cell in enumerate(header.cells) if not role_of(cell)]
    for role, index in (("face", at.get("face")), ("count", count), (kind.points, points)):
        misspelt = get_close_matches(role, [header.cells[each].lower() for each in unknown], 1, 0.75)
        if index is None and (misspelt or role != kind.points):
            hint = f"Is {shortened(misspelt[0])} meant to be it?" if misspelt else "Add one, with that heading."
            other_way = f"Or say what each column holds, with {kind.pieces}.columns."
            raise InputError(f"there is no {role} column. {hint} {other_way}", place=source.place)

    columns = Columns(at["face"], count, points, len(header.cells))
    numbers = [number_in(row.cell(count)) for row in body]
    if "count" not in at and len(body) > 1 and numbers == list(range(1, len(body) + 1)):
        cause = f"{shortened(header.cell(count))} may count the pieces, or only number the rows"
        raise source.unsure(cause, columns, replace(columns, count=None))
    for index in unknown if points is None else ():
        cells = [row.cell(index) for row in body if row.cell(index)]
        is_total = mentions(header.cells[index], "total")
        if cells and header.cells[index] and not is_total and None not in map(number_in, cells):
            cause = f"{shortened(header.cells[index])} may be the {kind.points}"
            raise source.unsure(cause, replace(columns, points=index), columns)
    return columns


def _roles(source: Source, header: Row) -> dict[str, int]:
    at: dict[str, int] = {}
    for index, cell in enumerate(header.cells):
        role = role_of(cell)
        if role and at.setdefault(role, index) != index:
            other, option = shortened(header.cells[at[role]]), f"{source.kind.pieces}.columns"
            message = f"{other} and {shortened(cell)} both name the {role}. Rename one, or set {option}."
            raise InputError(message, place=source.place)
    return at
