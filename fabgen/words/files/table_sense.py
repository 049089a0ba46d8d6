"""Judges whether a table, as it was read, could be what its writer meant."""

from collections.abc import Iterator, Sequence
from statistics import StatisticsError, correlation

from fabgen.errors import listed, shortened
from fabgen.notices import Notice
from fabgen.support.language_folder import language_folders
from fabgen.words.language import Language
from fabgen.words.letterset import Entry

_FEWEST_FACES = 4  # With fewer, anything can happen by chance.
_CLEARLY = 0.4  # As a correlation.
_MOST_NAMED = 8


def looks_swapped(entries: Sequence[Entry], language: Language) -> bool:
    """Tells whether common letters have low counts and high points, as they do when those columns are swapped."""
    usual = language.scrabble_tiles or language_folders()["en"].facts.scrabble.tiles
    known = [entry for entry in entries if entry.face in usual]
    if len(known) < _FEWEST_FACES:
        return False
    commonness = [usual[entry.face][0] for entry in known]
    try:
        with_counts = correlation(commonness, [entry.count for entry in known])
        with_points = correlation(commonness, [entry.points for entry in known])
    except StatisticsError:
        return False
    return with_counts < 0 and with_points > _CLEARLY


def doubts(entries: Sequence[Entry], language: Language) -> Iterator[Notice]:
    """Yields a warning for each thing in the table that is allowed, but is probably a slip."""
    faces = list(dict.fromkeys(entry.face for entry in entries if entry.face))
    foreign = [face for face in faces if language.letters and not language.spell(language.fold(face))]
    if marked := [face for face in faces if not face.isalnum() and (face in foreign or not language.letters)]:
        yield Notice("faces-with-punctuation", "{faces} would be cut with punctuation.", faces=_some(marked))
    if others := [face for face in foreign if face not in marked]:
        template = "{faces} cannot be spelt in {language}. If that is not its language, name the right one."
        yield Notice("faces-not-of-language", template, faces=_some(others), language=language.name)
    total = sum(entry.count for entry in entries)
    for entry in entries:
        if len(entries) > _FEWEST_FACES and 2 * entry.count == total:
            template = "there are as many of {face} as of all others together. Is that row a total?"
            yield Notice("face-like-a-total", template, face=shortened(entry.face))


def _some(faces: Sequence[str]) -> str:
    more = [f"{len(faces) - _MOST_NAMED} more"] if len(faces) > _MOST_NAMED else []
    return listed([*map(shortened, faces[:_MOST_NAMED]), *more])
