"""Reads a user's words: a plain list, a list with counts, a table, a Hunspell dictionary or running text."""

import contextlib
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.settings.model import Settings
from fabgen.textfile import decode, read_bytes
from fabgen.words.counts import NUMBER, count_in, holds_counts, holds_numbers
from fabgen.words.language import Language
from fabgen.words.rows import TOTALS, Row, heading, is_workbook, text_rows, workbook_rows

Counted = tuple[str, float]  # A word as it was typed, and how common it is; 0 where the file does not say.

WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['’·](?=[^\W\d_]))*")
_LINE = re.compile(
    rf"""(?:[-*•–]\s*|\d{{1,7}}[.)]\s*|({NUMBER})[\s,;|]+)?"?([^\s,;:|"]+?)[."]?[\s,;:|]*(?:(?<=[\s,;:|])({NUMBER}))?"""
)
_WORD_HEADINGS = re.compile(
    r"(spelling|vocabulary|target)?(words?|wordlist)|spellings?|vocabulary|lemma|token|term|"
    r"wort|wörter|lernwörter|mots?|palabras?|parol[ae]|woord|słow[oa]|слов[оа]"
)
_COUNT_HEADINGS = re.compile(r".*(count|freq|occurrence|häufigkeit|anzahl|fréquence|frecuencia).*")
_SAMPLE = 1000


def read_words(settings: Settings, path: Path, language: Language) -> Iterator[Counted]:
    data, place, options = read_bytes(path, limits.WORD_LIST_BYTES), str(path), settings.words
    if is_workbook(data, place):
        sheet = workbook_rows(data, place, limits.WORD_LIST_ROWS, "words", _names_words)
        return _from_rows(iter(sheet), settings, place)
    is_dictionary = path.suffix.lower() == ".dic"
    encoding = options.encoding or (_affix_encoding(path, data) if is_dictionary else None)
    text = decode(data, place, letters="".join([*language.letters, *language.folds]), encoding=encoding)
    if text.count("\n") > limits.WORD_LIST_ROWS:
        raise InputError(f"more lines than the limit of {limits.WORD_LIST_ROWS:,}. Shorten the file.", place=place)
    sample = [line[:1000] for line in islice(_lines(text), _SAMPLE)]
    if is_dictionary or (sample and sample[0].isdecimal() and any("/" in line for line in sample)):
        return _from_dictionary(text, language)
    rows = partial(text_rows, text, place, limits.WORD_LIST_ROWS)
    if options.column or path.suffix.lower() in (".csv", ".tsv") or any(map(_is_header, sample[:5])):
        return _from_rows(rows(), settings, place)
    if _is_title(sample):
        text, sample = text.replace(sample[0], "", 1), sample[1:]
    if sum(bool(_LINE.fullmatch(line)) for line in sample) >= 0.6 * len(sample):
        return _from_lines(text, sample, place)
    if all("\t" in line for line in sample[1:]) and len(sample) > 1:
        return _from_rows(rows(), settings, place)
    return iter(Counter(match[0] for line in _lines(text) for match in WORD.finditer(line)).items())


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(map(str.strip, io.StringIO(text)), 1)
    return ((number, line) for number, line in lines if line and not line.startswith("#"))


def _lines(text: str) -> Iterator[str]:
    return (line for _, line in _numbered_lines(text))


def _is_header(line: str) -> bool:
    names = [heading(cell) for cell in re.split(r"[\t,;|]", line)]
    return any(map(_WORD_HEADINGS.fullmatch, names)) and any(map(_COUNT_HEADINGS.fullmatch, names))


def _is_title(lines: list[str]) -> bool:
    """Whether the first line is such as `Spelling words`, `Animals:` or `Week 3`, above a list of short lines."""
    if len(lines) < 3 or any(len(line.split()) > 4 for line in lines[1:6]):
        return False
    first, *others = (any(map(str.isdigit, line)) for line in lines[:6])
    words = WORD.findall(lines[0])
    is_heading = len(words) > 1 and any(_WORD_HEADINGS.fullmatch(heading(word)) for word in words)
    return is_heading or lines[0].endswith(":") or (first and not any(others))


def _names_words(row: Row) -> bool:
    return any(_WORD_HEADINGS.fullmatch(heading(cell)) for cell in row.cells)


def _from_lines(text: str, sample: list[str], place: str) -> Iterator[Counted]:
    found = [match for line in sample if (match := _LINE.fullmatch(line))]
    group = next((group for group in (3, 1) if holds_counts([match[group] for match in found if match[group]])), None)
    for number, line in _numbered_lines(text):
        if line.isalpha():
            yield line, 0
        elif len(line) < 200 and (match := _LINE.fullmatch(line)):
            yield match[2], count_in(match[group], place, number) if group else 0
        else:
            yield line, 0


def _affix_encoding(path: Path, data: bytes) -> str | None:
    """A dictionary's encoding stands in the .aff file beside it, unless it has been saved again as UTF-8."""
    with contextlib.suppress(UnicodeError):
        data.decode("utf-8")
        return None
    with contextlib.suppress(InputError):
        affixes = read_bytes(path.with_suffix(".aff"), limits.WORD_LIST_BYTES)
        if stated := re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?([\w-]+)", affixes):
            return None if stated[1].upper() == b"UTF-8" else stated[1].decode()
    return None


def _from_dictionary(text: str, language: Language) -> Iterator[Counted]:
    """Its stems, without their affixes. A capital marks a name, where most words have none."""
    stems = [re.split(r"[/\s]", line, maxsplit=1)[0] for line in _lines(text) if not line.isdecimal()]
    has_names = not language.capital_nouns and 2 * sum(map(str.islower, stems)) > len(stems)
    return ((stem, 0) for stem in stems if not (has_names and stem[:1].isupper()))


def _from_rows(rows: Iterator[Row], settings: Settings, place: str) -> Iterator[Counted]:
    sample = [row for row in islice(rows, _SAMPLE) if not row.cells[0].startswith("# ")]
    wanted = (settings.words.column or "").strip()
    header, body = _split_at_header(sample, wanted)
    columns = [[row.cell(index) for row in body] for index in range(min(limits.COLUMNS, _width(body)))]
    names = [heading(header.cell(index)) for index in range(len(columns))]
    if wanted.lower() == "all" or (len(body) == 1 and not header.cells):
        return ((cell, 0) for row in chain(body, rows) for cell in row.cells if cell)
    word = _word_column(header, columns, wanted, settings, f"{place}:{header.number}")
    named = [
        index for index, name in enumerate(names) if _COUNT_HEADINGS.fullmatch(name) and holds_numbers(columns[index])
    ]
    unnamed = [index for index, name in enumerate(names) if not name and holds_counts(columns[index])]
    count = next(iter(named + unnamed), None)
    filled = (row for row in chain(body, rows) if row.cell(word))
    return _without_total((row.cell(word), count_in(row.cell(count), place, row.number)) for row in filled)


def _without_total(words: Iterable[Counted]) -> Iterator[Counted]:
    """TOTAL is a word, unless its count is the sum of all above it."""
    above = 0.0
    for word, count in words:
        if not (count and math.isclose(count, above) and heading(word) in TOTALS):
            yield word, count
        above += count


def _width(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _split_at_header(sample: list[Row], wanted: str) -> tuple[Row, list[Row]]:
    for index, row in enumerate(sample[:10]):
        names = [cell.casefold() for cell in row.cells]
        is_named = wanted.casefold() in filter(None, names) and not wanted.isdecimal() and wanted.lower() != "all"
        # Below rows like it, "word" is a word; below a title, it is a heading.
        is_top = not any(
            len(above.cells) == len(row.cells) and WORD.fullmatch(above.cells[0]) for above in sample[:index]
        )
        is_title = len(row.cells) < _width(sample[index + 1 :][:3]) and len(row.cells) == 1
        has_number = any(re.fullmatch(NUMBER, cell) for cell in row.cells)
        if is_named or (_names_words(row) and is_top and not is_title and not has_number):
            return row, sample[index + 1 :]
    numbered = [any(re.fullmatch(NUMBER, cell) for cell in row.cells) for row in sample[:10]]
    if len(numbered) > 2 and not numbered[0] and all(numbered[-2:]):
        start = numbered.index(True)
        return Row(sample[start - 1].number, [""] * len(sample[start - 1].cells)), sample[start:]
    return Row(1, []), sample


def _word_column(header: Row, columns: list[list[str]], wanted: str, settings: Settings, place: str) -> int:
    names = [cell.casefold() for cell in header.cells]
    if wanted.casefold() in filter(None, names):
        return names.index(wanted.casefold())
    if wanted.isdecimal() and 1 <= int(wanted) <= len(columns):
        return int(wanted) - 1
    if wanted:
        raise settings.refusal(
            f"the list has no column {shortened(wanted)}. Give a heading, a number from 1 to {len(columns)}, or all.",
            "words.column",
        )
    named = [index for index, name in enumerate(names) if _WORD_HEADINGS.fullmatch(heading(name))]
    # Parts of speech repeat, and meanings have spaces.
    wordy = [index for index, cells in enumerate(columns) if len(set(filter(WORD.fullmatch, cells))) > 0.4 * len(cells)]
    if len(wordy) > 1 and not named:
        raise InputError(
            f"columns {' and '.join(str(index + 1) for index in wordy[:4])} all hold words. "
            "Say which with --set words.column=1, or words.column=all.",
            place=place,
        )
    return next(iter(named + wordy), 0)
