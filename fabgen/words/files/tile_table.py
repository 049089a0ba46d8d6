"""Reads a user's table of tiles or cards."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fabgen import limits
from fabgen.errors import InputError, listed, shortened
from fabgen.support.text import UNICODE, decode, encoding_of, read_bytes
from fabgen.support.user_file import UserFile
from fabgen.words.files.cells import face_in, number_in, whole_in
from fabgen.words.files.headings import means
from fabgen.words.files.nested_table import nested_rows
from fabgen.words.files.reading_log import ReadingLog
from fabgen.words.files.rows import Row, is_workbook, text_rows, workbook_rows
from fabgen.words.files.table_layouts import Columns, Source, TableReading, is_header, reading_of
from fabgen.words.files.table_sense import doubts, looks_swapped
from fabgen.words.language import Language
from fabgen.words.letterset import BLANK, Entry, LetterSet, SetKind

_COMMENT = re.compile(r"#(?!NAME\?|REF!|VALUE!)(.*\s|.{4})")  # A short cell such as #1 is a face.

Typed = tuple[str, int, int | None]  # A face, its count, and its points if they are given.


@dataclass(frozen=True)
class Table:
    """`unvalued` names the faces whose points are still to be derived."""

    letters: LetterSet
    unvalued: frozenset[str]
    note: str  # How it was read.
    warnings: tuple[str, ...]


def read_table(
    path: UserFile, kind: SetKind, language: Language, columns: Sequence[str] = (), encoding: str | None = None
) -> Table:
    """`columns` is the user's word on what each holds."""
    log, place = ReadingLog(), str(path)
    rows, read_in = _rows(path, kind, language, log, encoding)
    for row in (row for row in rows if _COMMENT.match(row.cells[0])):
        log.leave_out("as a remark", row.cells[0])
    source = Source([row for row in rows if not _COMMENT.match(row.cells[0])], place, kind, log, columns)
    reading = reading_of(source)
    _log_other_columns(reading, log)
    typed = _typed(_without_totals(reading, source), reading.columns, source, language)
    if kind.bonuses and any(points is not None for _, _, points in typed):
        # People leave the cell empty where a card has no bonus.
        typed = [(face, count, points or 0) for face, count, points in typed]
    letters = LetterSet(kind.game, tuple(Entry(face, count, points or 0) for face, count, points in typed))
    _require_size(letters, place)
    if not encoding and read_in not in UNICODE and language.letters:
        _require_own_letters(letters, language, place)

    warnings = list(doubts(letters.entries, language))
    if not columns and looks_swapped(letters.entries, language):
        cause, usual = (
            f"the common letters are few and dear, as if count and {kind.points} were swapped",
            reading.columns,
        )
        if not reading.is_stated:
            raise source.unsure(cause, replace(usual, count=usual.points, points=usual.count), usual)
        warnings.append(f"{cause}.")
    found = f"{len(letters.counts)} face{'s' * (len(letters.counts) != 1)}, {letters.total} {kind.pieces}"
    left_out = f" Left out: {log.left_out(10)}." if log.counts else ""
    note = f"{path.name} was read as {reading.layout}: {reading.columns.described(kind)}; {found}.{left_out}"
    unvalued = frozenset(face for face, _, points in typed if points is None)
    return Table(letters, unvalued, note, tuple(f"{path.name}: {warning}" for warning in warnings))


def _rows(
    path: UserFile, kind: SetKind, language: Language, log: ReadingLog, stated_encoding: str | None
) -> tuple[list[Row], str]:
    """And the encoding that they were read in."""
    data, place = read_bytes(path, limits.TABLE_BYTES), str(path)
    if is_workbook(data, place):
        return workbook_rows(data, place, limits.TABLE_ROWS, kind.pieces, is_header, log), "utf-8"
    encoding = stated_encoding or encoding_of(data, language.encodings.usual)
    text = decode(data, place, encoding)
    is_nested = path.suffix.lower() in (".yaml", ".yml", ".json")
    rows = nested_rows(text, place, kind, log) if is_nested else list(text_rows(text, place, limits.TABLE_ROWS))
    return rows, encoding


def _log_other_columns(reading: TableReading, log: ReadingLog) -> None:
    columns = reading.columns
    for row in reading.body:
        for index, cell in enumerate(row.cells[: columns.width]):
            if cell and index not in (columns.face, columns.count, columns.points):
                log.leave_out(f"in column {index + 1}", cell)


def _without_totals(reading: TableReading, source: Source) -> list[Row]:
    """A total has a name for it, or none. One that is stale is still at least as large as any count above it."""
    kept: list[Row] = []
    largest = above = 0
    for row in reading.body:
        face, count = row.cell(reading.columns.face), int(number_in(row.cell(reading.columns.count)) or 0)
        is_sum = len(kept) > 1 and count == above
        is_named = means(face, "total") and (len(face) > limits.FACE_LENGTH or (len(kept) > 1 and count > largest))
        if is_named or (is_sum and not face and row.cell(reading.columns.points) != "0"):
            source.log.leave_out("as a total", f"row {row.number}: {face} {count}")
            continue
        if is_sum and len(kept) > 2 and len(face) > 2 and face.isalpha() and not source.stated:
            cause = f"{shortened(face)} may be a face, or the total of the rows above it"
            way_out = f"Remove the row, or set {reading.columns.as_option(source.kind)} to cut it."
            raise InputError(f"{cause}. {way_out}", place=f"{source.place}:{row.number}")
        kept.append(row)
        largest, above = max(largest, count), above + count
    return kept


def _typed(rows: list[Row], columns: Columns, source: Source, language: Language) -> list[Typed]:
    kind, first_rows = source.kind, dict[tuple[str, int], Row]()
    counts = Counter[tuple[str, int | None]]()
    for row in rows:
        place = f"{source.place}:{row.number}"
        face, count, points = _one_row(row, columns, place, kind, language)
        # Only some of a letter's cards may bear a bonus, but a tile has one value.
        first = first_rows.setdefault((face, (points or 0) if kind.bonuses else 0), row)
        is_one_more = columns.count is None and (face, points) in counts
        if first is not row and not is_one_more:
            message = f"{shortened(face or BLANK)} already stands in row {first.number}. Make the two rows one."
            raise InputError(message, place=place)
        if not count:
            source.log.leave_out("with a count of 0", face)
        counts[face, points] += count
    return [(face, count, points) for (face, points), count in counts.items() if count]


def _one_row(row: Row, columns: Columns, place: str, kind: SetKind, language: Language) -> Typed:
    if len(row.cells) > columns.width:
        raise InputError("this row has more cells than the table has columns. Remove the rest.", place=place)
    cell = row.cell(columns.points)
    is_blank = not row.cell(columns.face) and number_in(cell) == 0
    face = "" if is_blank else face_in(row.cell(columns.face), place, language)
    count = 1 if columns.count is None else whole_in(row.cell(columns.count), place, "count", limits.PIECES)
    points = None if cell in ("", "-", "–") else whole_in(cell, place, kind.points, limits.VALUE)
    if points and not face:
        raise InputError("a blank shows nothing, so it is worth nothing. Write 0.", place=place)
    if kind.bonuses and points and points not in kind.bonuses:
        choices = listed(map(str, (0, *kind.bonuses)), "or")
        raise InputError(f"no symbol is worth {points}. Write {choices}.", place=place, key=kind.points)
    if not face:
        # A blank's 0 must not count as a stated bonus, or the others would not be derived.
        points = None if kind.bonuses else 0
    return face, count, points


def _require_own_letters(letters: LetterSet, language: Language, place: str) -> None:
    """In another code page than the language's, Ä would be cut as €."""
    for face in letters.counts:
        if not face.isascii() and not language.spell(language.fold(face)):
            raise InputError(
                f"{shortened(face)} is not {language.name}, so the file's encoding may be misread. "
                "Save it as UTF-8, or name its language with --language.",
                place=place,
            )


def _require_size(letters: LetterSet, place: str) -> None:
    if not letters.total:
        raise InputError("the table has no pieces. Add a row for each face, with its count.", place=place)
    sizes = ((letters.total, limits.PIECES, "pieces"), (len(letters.entries), limits.FACES, "faces"))
    for found, most, name in sizes:
        if found > most:
            raise InputError(f"it has {found:,} {name}, and the limit is {most:,}. Use fewer.", place=place)
