"""Reads a user's table of tiles or cards."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from itertools import dropwhile
from pathlib import Path
from typing import Any

from fabgen import limits
from fabgen.errors import InputError, listed, require_format, shortened
from fabgen.support.text import UNICODE, decode, encoding_of, read_bytes
from fabgen.support.yaml_text import KeyPath, parse_yaml
from fabgen.words.language import Language, unsupported_script
from fabgen.words.letterset import BLANK, FORMAT, Entry, LetterSet, SetKind, cell_as_face
from fabgen.words.rows import ROWS_ABOVE_HEADER, TOTALS, Row, heading, is_workbook, text_rows, workbook_rows

_HEADINGS = {
    "face": "face letter tile card character symbol buchstabe zeichen lettre letra lettera litera буква",
    "count": "count quantity qty number copy copies amount howmany anzahl menge nombre quantité cantidad liczba ilość",
    "value": "value point pts score worth wert punkte valeur valor punto punti wartość punkty",
    "bonus": "bonus bonuses",
}
_ROLES = {name + plural: role for role, names in _HEADINGS.items() for name in names.split() for plural in ("", "s")}
_COMMENT = re.compile(r"#(?!NAME\?|REF!|VALUE!)(.*\s|.{4})")  # A short cell such as #1 is a face.
_NUMBER = re.compile(r"""(?:="|')?([-+]?\d{1,12}(?:[.,]\d{0,20})?(?:e[-+]?\d{1,2})?)"?""", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """`unvalued` names the faces whose points are still to be derived."""

    letters: LetterSet
    unvalued: frozenset[str]
    warnings: tuple[str, ...]


def read_table(path: Path, kind: SetKind, language: Language) -> Table:
    data, place = read_bytes(path, limits.TABLE_BYTES), str(path)
    is_in_code_page = False
    if is_workbook(data, place):
        rows = workbook_rows(data, place, limits.TABLE_ROWS, kind.pieces, _is_header)
    else:
        encoding = encoding_of(data, language.code_pages("tables"))
        text = decode(data, place, encoding)
        is_in_code_page = encoding not in UNICODE
        is_yaml = path.suffix.lower() in (".yaml", ".yml", ".json")
        rows = _yaml_rows(text, place, kind) if is_yaml else list(text_rows(text, place, limits.TABLE_ROWS))
    rows = [row for row in rows if not _COMMENT.match(row.cells[0])]
    columns, unused, body = _layout(rows, place, kind)
    entries = _entries(_without_total(body, columns), columns, place, kind, language)
    if kind.bonuses and any(points is not None for _, _, points in entries):
        # People leave the cell empty where a card has no bonus.
        entries = [(face, count, points or 0) for face, count, points in entries]
    letters = LetterSet(kind.game, tuple(Entry(face, count, points or 0) for face, count, points in entries))
    _require_size(letters, place)
    if is_in_code_page and language.letters:
        _require_own_letters(letters, language, place)
    warnings = [f"{path.name}: the column {shortened(name)} is not used." for name in unused]
    return Table(letters, frozenset(face for face, _, points in entries if points is None), tuple(warnings))


def _layout(rows: list[Row], place: str, kind: SetKind) -> tuple[dict[str, int], list[str], list[Row]]:
    """The column of each role, the headings that have none, and the rows below the header."""
    for index, row in enumerate(rows[:ROWS_ABOVE_HEADER]):
        if _is_header(row):
            unused = [cell for cell in row.cells if cell and not _role(cell)]
            body = [each for each in rows[index + 1 :] if each.cells != row.cells]
            return _columns(row, f"{place}:{row.number}", kind), unused, body
    # Without a header, the columns are those that a build writes. Single cells above them are a title.
    body = list(dropwhile(lambda row: len(row.cells) == 1 and len(row.cells[0]) > limits.FACE_LENGTH, rows))
    if body and _decimal(body[0].cell(0)) is None and _decimal(body[0].cell(1)) is not None:
        return {"face": 0, "count": 1, "points": 2}, [], body
    raise InputError(
        f"no row names the columns. Begin the table with the row face,count,{kind.points}.",
        place=f"{place}:{rows[0].number if rows else 1}",
    )


def _role(cell: str) -> str | None:
    """`Point value` and `Number of tiles` go by their most telling word."""
    named = {_ROLES.get(heading(word)) for word in [cell, *re.split(r"[\s_-]+", cell)[:4]]}
    return next((role for role in ("bonus", "value", "count", "face") if role in named), None)


def _is_header(row: Row) -> bool:
    return len(set(map(_role, row.cells)) - {None}) > 1


def _columns(header: Row, place: str, kind: SetKind) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, cell in enumerate(header.cells):
        role = _role(cell)
        if role and columns.setdefault(role, index) != index:
            other = shortened(header.cells[columns[role]])
            raise InputError(f"{other} and {shortened(cell)} both name the {role}. Rename one.", place=place)
    wanted = kind.points
    if not kind.bonuses and "bonus" in columns and "value" not in columns:
        raise InputError("this table has bonuses, as cards do. Use --cards, or name the column value.", place=place)
    for role in ("face", "count", wanted):
        misspelt = get_close_matches(role, [cell.lower() for cell in header.cells if not _role(cell)], 1, 0.75)
        if role not in columns and (misspelt or role != wanted):
            hint = f"Is {shortened(misspelt[0])} meant to be it?" if misspelt else "Add one, with that heading."
            raise InputError(f"there is no {role} column. {hint}", place=place)
    points = columns.get(wanted, columns.get("value"))
    known = {"face": columns["face"], "count": columns["count"], "last": len(header.cells) - 1}
    return known if points is None else known | {"points": points}


def _without_total(rows: list[Row], columns: dict[str, int]) -> list[Row]:
    """A spreadsheet often ends in a row that adds up the counts."""
    if len(rows) < 3 or heading(face := rows[-1].cell(columns["face"])) not in ("", *TOTALS):
        return rows
    *counts, last = (_decimal(row.cell(columns["count"])) for row in rows)
    is_sum = last == sum(count or 0 for count in counts) and (not face or bool(heading(face)))
    return rows[:-1] if is_sum or len(heading(face)) > limits.FACE_LENGTH else rows


def _entries(
    rows: list[Row], columns: dict[str, int], file: str, kind: SetKind, language: Language
) -> list[tuple[str, int, int | None]]:
    entries: list[tuple[str, int, int | None]] = []
    seen: dict[tuple[str, int], int] = {}
    for row in rows:
        place = f"{file}:{row.number}"
        if len(row.cells) > max(columns.values()) + 1:
            raise InputError("this row has more cells than the table has columns. Remove the rest.", place=place)
        face = _face(row.cell(columns["face"]), place, language)
        count = _whole(row.cell(columns["count"]), place, "count", limits.PIECES)
        cell = row.cell(columns.get("points"))
        points = None if cell in ("", "-", "–") else _whole(cell, place, kind.points, limits.VALUE)
        if points and not face:
            raise InputError("a blank shows nothing, so it is worth nothing. Write 0.", place=place)
        if kind.bonuses and points and points not in kind.bonuses:
            choices = listed(map(str, (0, *kind.bonuses)), "or")
            raise InputError(f"no symbol is worth {points}. Write {choices}.", place=place, key=kind.points)
        # Only some of a letter's cards may bear a bonus, but a tile has one value.
        first = seen.setdefault((face, (points or 0) if kind.bonuses else 0), len(entries))
        if first != len(entries):
            raise InputError(
                f"{shortened(face or BLANK)} already stands in row {rows[first].number}. Make the two rows one.",
                place=place,
            )
        if not face:
            # A blank's 0 must not count as a stated bonus, or the others would not be derived.
            points = None if kind.bonuses else 0
        entries.append((face, count, points))
    return [entry for entry in entries if entry[1]]


def _face(cell: str, place: str, language: Language) -> str:
    face = language.upper(cell_as_face(cell))
    if not cell:
        cause = f"it is missing. For a blank piece, write {BLANK}."
    elif cell.upper() in ("#NAME?", "#REF!", "#VALUE!"):
        cause = f"a spreadsheet has replaced it with {cell}. Type it again with ' in front."
    elif len(face) > limits.FACE_LENGTH:
        cause = f"{shortened(cell)} is longer than the limit of {limits.FACE_LENGTH} characters. Shorten it."
    elif not face.isprintable() or " " in face or "\ufffd" in face:
        cause = f"{shortened(cell)} holds a space or a damaged character. Type it again."
    elif script := unsupported_script(face):
        cause = f"{script} script cannot be lettered correctly. Use Latin, Greek or Cyrillic letters."
    else:
        return face
    raise InputError(cause, place=place, key="face")


def _decimal(cell: str) -> Decimal | None:
    digits = unicodedata.normalize("NFKC", cell).replace(" ", "").replace("−", "-")
    # No count has a fraction, so 1,200 and 1.200 can only be thousands.
    match = _NUMBER.fullmatch(re.sub(r"^([1-9])[.,'](?!000)(\d{3})$", r"\1\2", digits))
    return Decimal(match[1].replace(",", ".")) if match else None


def _whole(cell: str, place: str, name: str, most: int) -> int:
    number = _decimal(cell)
    if number is None or number != number.to_integral_value():
        cause = f"{shortened(cell)} is not a whole number. Write one in digits." if cell else "it is missing. Add it."
    elif not 0 <= number <= most:
        cause = f"{shortened(cell)} is out of range. Use 0 to {most:,}."
    elif re.fullmatch(r"[1-9][.,]000", cell) and 1000 * number <= most:
        cause = f"{cell} may be {number:.0f} or {1000 * number:.0f}. Write it without the mark."
    else:
        return int(number)
    raise InputError(cause, place=place, key=name)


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


def _yaml_rows(text: str, place: str, kind: SetKind) -> list[Row]:
    """From a list of rows, or from `face: count`, `face: [count, value]` or `face: {count: 2}`."""
    document = parse_yaml(text, place, null_is_text=True)
    value, path = document.value, KeyPath()
    if isinstance(value, dict):
        version = value.pop("format", FORMAT)
        require_format(version, FORMAT, f"{place}:{document.lines.get(('format',), 1)}")
        wrapper = next((key for key in value if key.lower() in (kind.pieces, "entries", "faces")), None)
        value, path = (value[wrapper], (wrapper,)) if wrapper else (value, path)
    if not isinstance(value, dict | list):
        raise InputError("a YAML table is lines such as `E: [12, 1]`: face, count and value.", place=f"{place}:1")
    names = ["face", "count", kind.points]

    def rows() -> Iterator[Row]:
        yield Row(1, names)
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            line = document.lines.get((*path, key), 1)
            cells = _yaml_cells(item, [key] if isinstance(value, dict) else [], names, f"{place}:{line}")
            yield Row(line, cells)

    return list(rows())


def _yaml_cells(item: Any, face: list[Any], names: list[str], place: str) -> list[str]:
    if isinstance(item, dict):
        roles = {_role(name): cell for name, cell in item.items()}
        if unknown := [name for name in item if _role(name) not in (*names, "value")]:
            raise InputError(f"{shortened(unknown[0])} is none of {', '.join(names)}. Rename it.", place=place)
        cells = [*(face or [roles.get("face")]), roles.get("count"), roles.get(names[2], roles.get("value"))]
    else:
        cells = face + (item if isinstance(item, list) else [item])
    if not cells or not all(isinstance(cell, str | None) for cell in cells):
        raise InputError(f"a row is {', '.join(names)}, each one plain value. Simplify it.", place=place)
    return [cell or "" for cell in cells]
