"""Which way text runs. It is the part of Unicode's bidirectional algorithm that a line without nesting needs."""

import unicodedata
from itertools import groupby

RIGHT_TO_LEFT_MARK, LEFT_TO_RIGHT_MARK = "\u200f", "\u200e"
_WAYS = {"R": True, "AL": True, "L": False, "EN": False, "AN": False}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(_WAYS.get(unicodedata.bidirectional(char)) for char in text)


def runs_of(line: str) -> list[tuple[str, bool]]:
    """Splits a line into runs, from left to right on the page, each with whether it runs backwards.

    The line as a whole runs the way of its first letter.
    """
    if not has_right_to_left(line):
        return [(line.replace(LEFT_TO_RIGHT_MARK, ""), False)]
    strong = [_WAYS.get(unicodedata.bidirectional(char)) for char in line]
    base = next(way for way, char in zip(strong, line, strict=True) if way is not None and not char.isdigit())
    ways, before = [], base
    for index, way in enumerate(strong):
        if way is None:
            # Spaces and punctuation go with their neighbours where those agree, and else with the line.
            after = next((each for each in strong[index:] if each is not None), base)
            ways.append(before if before == after or unicodedata.combining(line[index]) else base)
        else:
            ways.append(before := way)
    shown = ((char, way) for char, way in zip(line, ways, strict=True) if char not in "\u200e\u200f")
    runs = [("".join(char for char, _ in run), way) for way, run in groupby(shown, lambda each: each[1])]
    return runs[::-1] if base else runs
