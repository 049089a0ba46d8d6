"""Reads rows of text cells from CSV, TSV and XLSX files, however they were saved."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from fabgen import limits
from fabgen.errors import InputError
from fabgen.notices import Notice
from fabgen.support.text import tidied
from fabgen.words.files.headings import plain
from fabgen.words.files.reading_log import (
    ReadingLog,
)

_SEPARATORS = "\t;|, "  # The first wins a tie: a comma may also be a decimal mark.
_SAMPLE = 200
ROWS_ABOVE_HEADER = 30
_MARKDOWN_RULE = re.compile(r"(?m)^ *\|? *:?-{2,}:? *(\| *:?-{2,}:? *)*\| *(:?-{2,}:? *)?$")


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def is_workbook(data: bytes, place: str) -> bool:
    """Tells a workbook by its content, since a file's name can be wrong."""
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        notice = Notice("file-kind-unreadable", "this kind of file cannot be read. Save it as CSV, XLSX or plain text.")
        raise InputError(notice, place=place)
    return data.startswith(b"PK\x03\x04")


def text_rows(text: str, place: str, most: int) -> Iterator[Row]:
    """Yields the rows of a CSV, TSV or Markdown table that are not empty."""
    if is_markdown(text):
        return _filled(_markdown_rows(text), place, most)
    stated = re.match(r'"?sep=(.)"?\n', text)
    text = "\n" + text[stated.end() :] if stated else text
    separator = stated[1] if stated and stated[1] in _SEPARATORS else _separator(text)
    lines: Iterable[str] = io.StringIO(text)
    if _has_lone_quotes(text, separator):
        lines = (_with_plain_quotes(line, separator) for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)

    def numbered() -> Iterator[Row]:
        number = 1
        try:
            for cells in reader:
                yield Row(number, cells)
                number = reader.line_num + 1
        except csv.Error:
            notice = Notice("cell-too-long", "a cell is far too long. Close its quotes.")
            raise InputError(notice, place=f"{place}:{number}") from None

    return _filled(numbered(), place, most)


def is_markdown(text: str) -> bool:
    return bool(_MARKDOWN_RULE.search(text[:50_000]))


def _markdown_rows(text: str) -> Iterator[Row]:
    """Yields the rows of Markdown tables. A line outside them becomes a remark."""
    for number, line in enumerate(map(str.strip, io.StringIO(text)), 1):
        if "|" not in line:
            yield Row(number, [f"# {line.lstrip('# ')}"] if line else [])
        elif not _MARKDOWN_RULE.fullmatch(line):
            yield Row(number, [cell.strip(" *`") for cell in line.removeprefix("|").split("|")])


def _has_lone_quotes(text: str, separator: str) -> bool:
    """Tells whether quotes are plain characters. They are if one never closes, or if each line is a whole row."""
    if '"' not in text:
        return False
    lines = [line for line in text.split("\n") if line.strip()]
    if not any(line.count('"') % 2 for line in lines):
        return False
    return text.count('"') % 2 == 1 or len({line.count(separator) for line in lines}) == 1


def _with_plain_quotes(line: str, separator: str) -> str:
    if line.count('"') % 2 == 0:
        return line
    cells = (cell.replace('"', '""') for cell in line.rstrip("\n").split(separator))
    return separator.join(f'"{cell}"' for cell in cells)


def _separator(text: str) -> str:
    """Finds the separator that splits the most lines into the same number of cells."""
    lines = [re.sub(r'"[^"]*"', "x", line.strip(" ")) for line in text[:50_000].split("\n") if line.strip()][:_SAMPLE]

    def agreeing(separator: str) -> float:
        widths = Counter(len(line.split(separator if separator != " " else None)) for line in lines)
        # Rows may leave out their last cells, so any split counts for something.
        split = [count for width, count in widths.items() if width > 1]
        return (max(split, default=0) + sum(split)) / 2 * (0.6 if separator == " " else 1)

    best = max(_SEPARATORS, key=agreeing)
    return best if agreeing(best) > 0.3 * len(lines) else ","


def workbook_rows(
    data: bytes, place: str, most: int, sheet_name: str, is_header: Callable[[Row], bool], log: ReadingLog
) -> list[Row]:
    """Reads the first sheet with a header, or else the first that is not empty. `sheet_name` is tried first."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(entry.file_size for entry in archive.infolist()) > limits.XLSX_UNPACKED_BYTES:
                limit = limits.XLSX_UNPACKED_BYTES // limits.MB
                template = "it unpacks past the limit of {limit} MB. Save the one sheet as CSV."
                raise InputError(Notice("workbook-too-large", template, limit=limit), place=place)
            sheets = {name: list(_filled(rows, place, most)) for name, rows in _sheets(data, sheet_name)}
    except InputError:
        raise
    # openpyxl raises errors of every kind on a damaged file.
    except Exception:
        notice = Notice("workbook-unreadable", "this is not a readable XLSX workbook. Save it as XLSX or CSV.")
        raise InputError(notice, place=place) from None
    filled = [name for name, rows in sheets.items() if rows]
    headed = [name for name in filled if any(map(is_header, sheets[name][:ROWS_ABOVE_HEADER]))]
    taken = next(iter(headed or filled), "")
    for name in (name for name in filled if name != taken):
        log.leave_out(Notice("left-out-sheet", "as another sheet"), name)
    return sheets.get(taken, [])


def _sheets(data: bytes, sheet_name: str) -> list[tuple[str, Iterator[Row]]]:
    from openpyxl import load_workbook

    results, typed = (load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False))

    def rows(name: str) -> Iterator[Row]:
        both = results[name], typed[name]
        for sheet in both:
            sheet.reset_dimensions()  # Some programs state a wrong size, or the largest there is.
        pairs = zip(*(sheet.iter_rows(max_col=limits.COLUMNS, values_only=True) for sheet in both), strict=True)
        for number, (values, formulas) in enumerate(islice(pairs, limits.XLSX_ROWS), 1):
            if formulas.count(None) < len(formulas):
                yield Row(number, [_as_text(*cell) for cell in zip(values, formulas, strict=True)])

    visible = [sheet.title for sheet in typed.worksheets if sheet.sheet_state == "visible"]
    named_first = sorted(visible, key=lambda name: plain(name) != sheet_name)
    return [(name, rows(name)) for name in named_first[: limits.XLSX_SHEETS]]


def _as_text(value: Any, formula: Any) -> str:
    """Gives a cell as text. A face such as =A has no result or an error, so there the typed formula is used."""
    if value is None or value == "#NAME?":
        value = formula
    return "" if value is None else tidied(f"{value:.12g}" if isinstance(value, float) else str(value))


def _filled(rows: Iterable[Row], place: str, most: int) -> Iterator[Row]:
    kept = 0
    for number, raw in rows:
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept += 1
            if kept > most:
                template = "more rows than the limit of {limit:,}. Shorten the file."
                raise InputError(Notice("too-many-rows", template, limit=most), place=place)
            yield Row(number, cells)
