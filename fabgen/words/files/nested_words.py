"""Reads words in JSON or YAML as the rows of a table."""

import json
from collections.abc import Iterator
from typing import Any

from fabgen.errors import InputError
from fabgen.notices import Notice
from fabgen.support.yaml_text import parse_yaml, require_depth
from fabgen.words.files.headings import means
from fabgen.words.files.reading_log import AS_A_HEADING, ReadingLog
from fabgen.words.files.rows import Row, is_json


def nested_word_rows(text: str, place: str, log: ReadingLog) -> tuple[Row, Iterator[Row]]:
    """Returns a header and rows. Records become rows; otherwise the words are those in lists, or the keys of counts."""
    value = _json(text, place) if is_json(text) else parse_yaml(text, place, null_is_text=True).value
    while isinstance(value, dict) and len(value) == 1 and isinstance(inner := next(iter(value.values())), dict | list):
        log.leave_out(AS_A_HEADING, next(iter(value)))
        value = inner
    if isinstance(value, list) and value and all(map(_is_record, value)):
        headings = list(dict.fromkeys(key for record in value for key in record))
        rows = [[_text(record.get(key)) for key in headings] for record in value]
        for heading in headings:
            log.leave_out(AS_A_HEADING, heading)
    elif isinstance(value, dict) and all(map(_is_plain, value.values())):
        headings, rows = ["word", "count"], [[word, _text(count)] for word, count in value.items()]
    else:
        headings, rows = ["word"], [[word] for word in _in_lists(value, "", log, place, 0)]
    return Row(1, headings), (Row(number, cells) for number, cells in enumerate(rows, 1) if any(cells))


def _json(text: str, place: str) -> Any:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        message = "this JSON is broken here. Check its commas, and that brackets and quotes are closed."
        raise InputError(Notice("json-broken", message), place=f"{place}:{getattr(error, 'lineno', 1)}") from None


def _is_plain(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _is_record(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    return all(map(_is_plain, value.values())) or any(means(key, "word") and _is_plain(value[key]) for key in value)


def _text(value: Any) -> str:
    return "" if value is None else str(value).strip()


def _in_lists(value: Any, key: str, log: ReadingLog, place: str, depth: int) -> Iterator[str]:
    require_depth(depth, place)
    if isinstance(value, list):
        for item in value:
            yield from [_text(item)] if _is_plain(item) else _in_lists(item, key, log, place, depth + 1)
    elif isinstance(value, dict):
        for name, item in value.items():
            if not _is_plain(item):
                log.leave_out(AS_A_HEADING, name)
            yield from _in_lists(item, name, log, place, depth + 1)
    elif means(key, "word"):
        yield _text(value)
    elif value is not None:
        log.leave_out(Notice("left-out-in-no-list", "in no list"), f"{key}: {value}")
