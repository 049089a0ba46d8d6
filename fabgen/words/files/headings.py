"""Tells what a heading means. A file may be headed in any of fabgen's languages, whichever it is for."""

import re
from functools import cache

from fabgen.support.language_folder import language_folders

_MOST_WORDS = 4


def plain(cell: str) -> str:
    """Reduces a heading to its letters, without case or any remark in brackets."""
    return "".join(filter(str.isalpha, re.split(r"(?<=.)[(\[]", cell.casefold())[0]))


@cache
def _words_for(meaning: str) -> frozenset[str]:
    words = (word for folder in language_folders().values() for word in getattr(folder.facts.headings, meaning))
    return frozenset(word.casefold() + ending for word in words for ending in ("", "s"))


@cache
def _articles() -> frozenset[str]:
    return frozenset(word for folder in language_folders().values() for word in folder.facts.articles)


def means(cell: str, meaning: str) -> bool:
    return plain(cell) in _words_for(meaning)


def mentions(cell: str, meaning: str) -> bool:
    """Tells whether any word of a heading has this meaning. `Point value` mentions a value."""
    return any(means(word, meaning) for word in [cell, *re.split(r"[\s_-]+", cell)[:_MOST_WORDS]])


def is_article(word: str) -> bool:
    return word.casefold() in _articles()


def heads_occurrences(cell: str) -> bool:
    return any(word in plain(cell) for word in _words_for("occurrences"))
