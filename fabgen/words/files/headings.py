"""What a heading means. The words themselves are in data/headings.yaml."""

import re
from functools import cache

from fabgen.support.resources import catalogue

_MOST_WORDS = 4


def plain(cell: str) -> str:
    """Without case, spaces, punctuation or a remark in brackets."""
    return "".join(filter(str.isalpha, re.split(r"(?<=.)[(\[]", cell.casefold())[0]))


@cache
def _words_for(meaning: str) -> frozenset[str]:
    return frozenset(
        word.casefold() + ending for word in catalogue("headings")[meaning].split() for ending in ("", "s")
    )


def means(cell: str, meaning: str) -> bool:
    return plain(cell) in _words_for(meaning)


def mentions(cell: str, meaning: str) -> bool:
    """As `Point value` does a value, and `Number of tiles` a number."""
    return any(means(word, meaning) for word in [cell, *re.split(r"[\s_-]+", cell)[:_MOST_WORDS]])


def is_article(word: str) -> bool:
    return word.casefold() in catalogue("headings")["article"].split()


def heads_occurrences(cell: str) -> bool:
    return any(word in plain(cell) for word in _words_for("occurrences"))
