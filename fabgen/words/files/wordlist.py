"""Reads a user's words. Each layout is a row of one table, and the first that knows the file reads it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from fabgen import limits
from fabgen.errors import InputError
from fabgen.notices import Notice
from fabgen.settings.model import Words
from fabgen.support.text import decode, encoding_of, read_bytes
from fabgen.support.user_file import UserFile
from fabgen.words.files.counts import Counted
from fabgen.words.files.headings import heads_occurrences, means
from fabgen.words.files.list_lines import WORD, Line, has_title, is_list, lines_of_text, listed_words
from fabgen.words.files.nested_words import nested_word_rows
from fabgen.words.files.reading_log import (
    AS_A_TITLE,
    ReadingLog,
)
from fabgen.words.files.rows import is_markdown, is_workbook, text_rows, workbook_rows
from fabgen.words.files.word_columns import names_words, words_in_rows
from fabgen.words.language import Language

_SAMPLE = 1000  # The layout is judged by this many lines, and this many characters of each.
DICTIONARY = Notice("layout-dictionary", "a Hunspell dictionary, of which only the stems are used")


@dataclass(frozen=True)
class _File:
    text: str
    path: UserFile
    options: Words
    language: Language
    log: ReadingLog

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @cached_property
    def first_lines(self) -> list[str]:
        return [line.text[:_SAMPLE] for line in islice(lines_of_text(self.text, ReadingLog()), _SAMPLE)]

    @cached_property
    def sample(self) -> list[str]:
        return self.first_lines[has_title(self.first_lines) :]

    def lines(self) -> Iterator[Line]:
        """Yields the lines below the title, if there is one."""
        lines = lines_of_text(self.text, self.log)
        if has_title(self.first_lines):
            self.log.leave_out(AS_A_TITLE, next(lines).text)
        return lines


def _is_dictionary(file: _File) -> bool:
    """A Hunspell dictionary begins with the number of stems, and puts a slash before each stem's flags."""
    lines = file.first_lines
    return file.suffix == ".dic" or (bool(lines) and lines[0].isdecimal() and any("/" in line for line in lines))


def _stems(file: _File) -> Iterator[Counted]:
    """Yields a dictionary's stems. Where most are in small letters, one with a capital is a name and is left out."""
    file.log.layout = DICTIONARY
    lines = (line.text for line in lines_of_text(file.text, file.log))
    stems = [re.split(r"[/\s]", line, maxsplit=1)[0] for line in lines if not line.isdecimal()]
    has_names = 2 * sum(map(str.islower, stems)) > len(stems) and not file.language.capital_nouns
    for stem in stems:
        if has_names and stem[:1].isupper():
            file.log.leave_out(Notice("left-out-name", "as a name"), stem)
        else:
            yield stem, 0


def _is_json(file: _File) -> bool:
    return file.suffix == ".json" or bool(re.match(r'\s*[\[{]\s*["\[{]', file.text))


def _is_nested(file: _File) -> bool:
    return _is_json(file) or file.suffix in (".yaml", ".yml")


def _nested_words(file: _File) -> Iterator[Counted]:
    rows = nested_word_rows(file.text, _is_json(file), str(file.path), file.log)
    return words_in_rows(rows, file.options.column, str(file.path), file.log, "JSON" if _is_json(file) else "YAML")


def _is_table(file: _File) -> bool:
    def is_header(line: str) -> bool:
        cells = re.split(r"[\t,;|]", line)
        return any(means(cell, "word") for cell in cells) and any(map(heads_occurrences, cells))

    is_named = bool(file.options.column) or file.suffix in (".csv", ".tsv")
    return is_named or is_markdown(file.text) or any(map(is_header, file.first_lines[:5]))


def _is_tab_separated(file: _File) -> bool:
    return len(file.sample) > 1 and all("\t" in line for line in file.sample[1:])


def _table_words(file: _File) -> Iterator[Counted]:
    rows = text_rows(file.text, str(file.path), limits.WORD_LIST_ROWS)
    return words_in_rows(rows, file.options.column, str(file.path), file.log, "a table")


def _list_words(file: _File) -> Iterator[Counted]:
    return listed_words(file.lines(), file.sample, str(file.path), file.log)


def _running_words(file: _File) -> Iterator[Counted]:
    file.log.layout = Notice("layout-running-text", "running text, of which every word is used")
    return iter(Counter(word for line in file.lines() for word in WORD.findall(line.text)).items())


_LAYOUTS: tuple[tuple[Callable[[_File], bool], Callable[[_File], Iterator[Counted]]], ...] = (
    (_is_dictionary, _stems),
    (_is_nested, _nested_words),
    (_is_table, _table_words),
    (lambda file: is_list(file.sample), _list_words),
    (_is_tab_separated, _table_words),
    (lambda file: True, _running_words),
)


def read_words(
    path: UserFile, options: Words, language: Language, code_pages: Sequence[str], log: ReadingLog
) -> Iterator[Counted]:
    """Yields the file's words with their counts. The log is complete once all of them have been taken."""
    data, place = read_bytes(path, limits.WORD_LIST_BYTES), str(path)
    if is_workbook(data, place):
        sheet = workbook_rows(data, place, limits.WORD_LIST_ROWS, "words", names_words, log)
        return words_in_rows(iter(sheet), options.column, place, log, "a workbook")
    encoding = options.encoding or encoding_of(data, code_pages)
    file = _File(decode(data, place, encoding), path, options, language, log)
    if file.text.count("\n") > limits.WORD_LIST_ROWS:
        template = "more lines than the limit of {limit:,}. Shorten the file."
        raise InputError(Notice("too-many-lines", template, limit=limits.WORD_LIST_ROWS), place=place)
    return next(read for knows, read in _LAYOUTS if knows(file))(file)
