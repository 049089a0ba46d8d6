"""Reads a table of tiles or cards in YAML or JSON as rows below a header."""

import re
from typing import Any

from fabgen import limits
from fabgen.errors import InputError, require_format
from fabgen.notices import Notice
from fabgen.support.yaml_text import KeyPath, parse_yaml
from fabgen.words.files.reading_log import ReadingLog
from fabgen.words.files.rows import Row, is_json
from fabgen.words.files.table_layouts import role_of
from fabgen.words.letterset import BLANK, FORMAT, SetKind


def is_nested(text: str) -> bool:
    """Tells whether a table is JSON or YAML, in which most lines have a dash or a key before at most one number."""
    lines = [line for line in map(str.strip, text.split("\n")) if line and not line.startswith("#")]
    nested = [line for line in lines if re.match(r"---|- |[\[{&]\w|[^,;\t]+:(?:$|\s(?!\s*\d+[\s,;]+\d))", line)]
    return is_json(text) or 2 * len(nested) > len(lines)


def nested_rows(text: str, place: str, kind: SetKind, log: ReadingLog) -> list[Row]:
    """Reads a list of rows, or lines of `face: count`, `face: [count, value]` or `face: {count: 2}`."""
    document = parse_yaml(text, place, null_is_text=True)
    value, path = document.value, KeyPath()
    if isinstance(value, dict):
        require_format(value.pop("format", FORMAT), FORMAT, f"{place}:{document.lines.get(('format',), 1)}")
        if wrapper := _wrapper(value, kind):
            for key in (key for key in value if key != wrapper):
                log.leave_out(Notice("left-out-beside-key", "beside {name!r}", name=wrapper), key)
            value, path = value[wrapper], (wrapper,)
    if not isinstance(value, dict | list):
        template = "a YAML table is lines such as `E: [12, 1]`: face, count and value."
        raise InputError(Notice("yaml-not-a-table", template), place=f"{place}:1")

    records = []
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        line, face = document.lines.get((*path, key), 1), [key] if isinstance(value, dict) else []
        records.append((line, _record(item, face, kind, f"{place}:{line}")))
    headings = list(dict.fromkeys(["face", "count", *(name for _, record in records for name in record)]))
    return [Row(1, headings), *(Row(line, [record.get(name) or "" for name in headings]) for line, record in records)]


def _wrapper(document: dict[str, Any], kind: SetKind) -> str | None:
    """Finds the key that the whole table stands under. It has a usual name, or is the only one that holds rows."""

    def holds_rows(key: str) -> bool:
        inner = document[key]
        if isinstance(inner, dict):
            is_one_row = any(role_of(name) for name in inner if len(name) > 2)
            return len(key) > limits.FACE_LENGTH and key.upper() != BLANK and not is_one_row
        return isinstance(inner, list) and any(isinstance(item, dict | list) for item in inner)

    named = [key for key in document if key.lower() in (kind.pieces, "entries", "faces", "bag")]
    holding = list(filter(holds_rows, document))
    return next(iter(named), holding[0] if len(holding) == 1 else None)


def _record(item: Any, face: list[Any], kind: SetKind, place: str) -> dict[str, Any]:
    """Returns one row's cells by their headings. Different words for one role become the same heading."""
    names = ["face", "count", kind.points]
    if isinstance(item, dict):
        usual = {"number": "count"} | ({} if kind.points in map(role_of, item) else {"value": kind.points})
        by_role = {role_of(name) or name: cell for name, cell in item.items()}
        record = dict(zip(names, face, strict=False)) | {usual.get(role, role): cell for role, cell in by_role.items()}
    else:
        cells = face + (item if isinstance(item, list) else [item])
        record = dict(zip(names, cells, strict=False)) if len(cells) <= len(names) else {}
    if not record or not all(isinstance(cell, str | None) for cell in record.values()):
        template = "a row is {names}, each one plain value. Simplify it."
        raise InputError(Notice("yaml-row-not-plain", template, names=", ".join(names)), place=place)
    return record
