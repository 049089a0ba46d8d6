"""Reads a user's table of tiles or cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fabgen import limits
from fabgen.errors import InputError, listed, shortened
from fabgen.notices import Notice
from fabgen.support.text import UNICODE, decode, encoding_of, read_bytes
from fabgen.support.user_file import UserFile
from fabgen.words.files.cells import face_in, whole_in
from fabgen.words.files.counts import number_in
from fabgen.words.files.headings import means
from fabgen.words.files.nested_table import is_nested, nested_rows
from fabgen.words.files.reading_log import AS_A_TOTAL, ReadingLog, in_column
from fabgen.words.files.rows import Row, text_rows, without_remarks
from fabgen.words.files.table_layouts import Columns, Source, TableReading, is_header, reading_of
from fabgen.words.files.table_sense import doubts, looks_swapped
from fabgen.words.files.workbooks import is_workbook, workbook_rows
from fabgen.words.language import Language
from fabgen.words.letterset import BLANK, Entry, LetterSet, SetKind

Typed = tuple[str, int, int | None]  # A face, its count, and its points if they are given.


class BadCell(InputError):
    """A table's layout is clear, but a cell is wrong. It holds every row's face, count and points as they are typed."""

    def __init__(self, error: InputError, cells: list[tuple[str, str, str]]) -> None:
        super().__init__(error.notice)
        self.cells = cells


@dataclass(frozen=True)
class Table:
    """A user's table as it was read. `unvalued` names the faces whose points are still to be derived."""

    letters: LetterSet
    unvalued: frozenset[str]
    note: Notice  # This says how it was read.
    warnings: tuple[Notice, ...]


def read_table(
    path: UserFile, kind: SetKind, language: Language, columns: Sequence[str] = (), encoding: str | None = None
) -> Table:
    """Reads a table. `columns` and `encoding` are what the user says of it, and are worked out where not given."""
    log, place = ReadingLog(), str(path)
    rows, read_in = _rows(path, kind, language, log, encoding)
    source = Source(list(without_remarks(rows, log)), place, kind, log, columns)
    reading = reading_of(source)
    typed = _typed_or_bad_cell(_without_totals(reading, source), reading.columns, source, language)
    if kind.bonuses and any(points is not None for _, _, points in typed):
        # People leave the cell empty where a card has no bonus.
        typed = [(face, count, points or 0) for face, count, points in typed]
    letters = LetterSet(kind.game, tuple(Entry(face, count, points or 0) for face, count, points in typed))
    _require_size(letters, place)
    warnings = list(doubts(letters.entries, language))
    if not encoding and read_in not in UNICODE:
        warnings += _encoding_doubts(letters, source, language, read_in)
    if not columns and looks_swapped(letters.entries, language):
        warnings.append(_swap_warning(reading, source))
    unvalued = frozenset(face for face, _, points in typed if points is None)
    note = _account(path.name, reading, letters, source)
    return Table(letters, unvalued, note, tuple(warning.at(path.name) for warning in warnings))


def _swap_warning(reading: TableReading, source: Source) -> Notice:
    """Warns that counts and points look swapped. A table without headings is refused instead."""
    template = "the common letters are few and dear, as if count and {points} were swapped"
    cause, usual = Notice("columns-look-swapped", template, points=source.kind.points), reading.columns
    if not reading.is_stated:
        raise source.unsure(cause, replace(usual, count=usual.points, points=usual.count), usual)
    return Notice("table-looks-swapped", "{cause}.", cause=cause)


def _account(name: str, reading: TableReading, letters: LetterSet, source: Source) -> Notice:
    """Says which column was taken for what, how many pieces were found, and what was left out."""
    faces = len(letters.counts)
    return Notice(
        "table-read",
        "{file} was read as {layout}: {uses}; {faces} {noun}, {total} {pieces}.{left_out}",
        file=name,
        layout=reading.layout,
        uses=reading.columns.described(source.kind),
        faces=faces,
        noun="face" if faces == 1 else "faces",
        total=letters.total,
        pieces=source.kind.pieces,
        left_out=source.log.as_last_sentence(10),
    )


def _rows(
    path: UserFile, kind: SetKind, language: Language, log: ReadingLog, stated_encoding: str | None
) -> tuple[list[Row], str]:
    """Returns the table's rows, and the encoding that they were read in."""
    data, place = read_bytes(path, limits.TABLE_BYTES), str(path)
    if is_workbook(data, place):
        return workbook_rows(data, place, limits.TABLE_ROWS, kind.pieces, is_header, log), "utf-8"
    encoding = stated_encoding or encoding_of(data, language.encodings.usual)
    text = decode(data, place, encoding)
    rows = nested_rows(text, place, kind, log) if is_nested(text) else list(text_rows(text, place, limits.TABLE_ROWS))
    return rows, encoding


def _without_totals(reading: TableReading, source: Source) -> list[Row]:
    """Leaves out the rows that add up the others.

    Such a row is named as a total, or has no face. Its sum may be out of date, but is larger than any count above it.
    """
    kept: list[Row] = []
    largest = above = 0
    for row in reading.body:
        face, count = row.cell(reading.columns.face), int(number_in(row.cell(reading.columns.count)) or 0)
        is_sum = len(kept) > 1 and count == above
        is_named = means(face, "total") and (len(face) > limits.FACE_LENGTH or (len(kept) > 1 and count > largest))
        if is_named or (is_sum and not face and row.cell(reading.columns.points) != "0"):
            source.log.leave_out(AS_A_TOTAL, f"row {row.number}: {face} {count}")
            continue
        if is_sum and len(kept) > 2 and len(face) > 2 and face.isalpha() and not source.stated:
            notice = Notice(
                "face-or-total",
                "{face} may be a face, or the total of the rows above it. Remove the row, or set {setting} to cut it.",
                face=shortened(face),
                setting=reading.columns.as_option(source.kind),
            )
            raise InputError(notice, place=f"{source.place}:{row.number}")
        kept.append(row)
        largest, above = max(largest, count), above + count
    return kept


def _typed_or_bad_cell(rows: list[Row], columns: Columns, source: Source, language: Language) -> list[Typed]:
    try:
        return _typed(rows, columns, source, language)
    except InputError as error:
        if columns.count is None or any(len(row.cells) > columns.width for row in rows):
            raise
        cells = [(row.cell(columns.face), row.cell(columns.count), row.cell(columns.points)) for row in rows]
        raise BadCell(error, cells) from None


def _typed(rows: list[Row], columns: Columns, source: Source, language: Language) -> list[Typed]:
    kind, first_rows = source.kind, dict[tuple[str, int], Row]()
    counts = Counter[tuple[str, int | None]]()
    for row in rows:
        place = f"{source.place}:{row.number}"
        face, count, points = _one_row(row, columns, place, kind, language)
        for index, cell in enumerate(row.cells):
            if cell and index not in (columns.face, columns.count, columns.points):
                source.log.leave_out(in_column(index), cell)
        # Only some of a letter's cards may bear a bonus, but a tile has one value.
        first = first_rows.setdefault((face, (points or 0) if kind.bonuses else 0), row)
        is_one_more = columns.count is None and (face, points) in counts
        if first is not row and not is_one_more:
            template = "{face} already stands in row {row}. Make the two rows one."
            notice = Notice("face-in-two-rows", template, face=shortened(face or BLANK), row=first.number)
            raise InputError(notice, place=place)
        if not count:
            source.log.leave_out(Notice("left-out-count-of-0", "with a count of 0"), face)
        counts[face, points] += count
    return [(face, count, points) for (face, points), count in counts.items() if count]


def _one_row(row: Row, columns: Columns, place: str, kind: SetKind, language: Language) -> Typed:
    if len(row.cells) > columns.width:
        notice = Notice("row-too-wide", "this row has more cells than the table has columns. Remove the rest.")
        raise InputError(notice, place=place)
    cell = row.cell(columns.points)
    is_blank = not row.cell(columns.face) and number_in(cell) == 0
    face = "" if is_blank else face_in(row.cell(columns.face), place, language)
    count = 1 if columns.count is None else whole_in(row.cell(columns.count), place, "count", limits.PIECES)
    points = None if cell in ("", "-", "–") else whole_in(cell, place, kind.points, limits.VALUE)
    if points and not face:
        notice = Notice("blank-with-points", "a blank shows nothing, so it is worth nothing. Write 0.")
        raise InputError(notice, place=place)
    if kind.bonuses and points and points not in kind.bonuses:
        choices = listed(map(str, (0, *kind.bonuses)), "or")
        notice = Notice(
            "no-such-bonus", "no symbol is worth {points}. Write {choices}.", points=points, choices=choices
        )
        raise InputError(notice, place=place, key=kind.points)
    if not face:
        # A blank's 0 must not count as a stated bonus, or the others would not be derived.
        points = None if kind.bonuses else 0
    return face, count, points


def _encoding_doubts(letters: LetterSet, source: Source, language: Language, encoding: str) -> list[Notice]:
    """Refuses letters that show a guessed code page to be wrong, and otherwise shows the letters that rest on it."""
    pieces = source.kind.pieces
    for face in letters.counts:
        if language.letters and not face.isascii() and not language.spell(language.fold(face)):
            notice = Notice(
                "table-encoding-misread",
                "{face} is not {language}, so the file's encoding may be misread. Save it as UTF-8, "
                "or name its encoding with {option:{pieces}.encoding}, or its language with {option:language}.",
                face=shortened(face),
                language=language.name,
                pieces=pieces,
            )
            raise InputError(notice, place=source.place)
    # Code pages hold some of the same letters in other places, so a wrong one can give a table that looks sound.
    guessed = [f"{face}×{count}" for face, count in letters.counts.items() if not face.isascii()]
    template = (
        "it is not Unicode, and was read as {encoding}, which gives {faces}. If that is wrong, save it as UTF-8, "
        "or name its encoding with {option:{pieces}.encoding}."
    )
    notice = Notice("table-encoding-guessed", template, encoding=encoding, faces=" ".join(guessed), pieces=pieces)
    return [notice] if guessed else []


def _require_size(letters: LetterSet, place: str) -> None:
    if not letters.total:
        notice = Notice("table-empty", "the table has no pieces. Add a row for each face, with its count.")
        raise InputError(notice, place=place)
    sizes = ((letters.total, limits.PIECES, "pieces"), (len(letters.entries), limits.FACES, "faces"))
    for found, most, name in sizes:
        if found > most:
            template = "it has {found:,} {things}, and the limit is {most:,}. Use fewer."
            raise InputError(Notice("table-too-large", template, found=found, things=name, most=most), place=place)
