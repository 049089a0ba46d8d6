"""Whether a table, as it was read, could be what its writer meant."""

from collections.abc import Iterator, Sequence
from statistics import StatisticsError, correlation

from fabgen.errors import listed, shortened
from fabgen.support.language_folder import language_folders
from fabgen.words.language import Language
from fabgen.words.letterset import Entry

_FEWEST_FACES = 4  # With fewer, anything can happen by chance.
_CLEARLY = 0.4  # As a correlation.
_MOST_NAMED = 8


def looks_swapped(entries: Sequence[Entry], language: Language) -> bool:
    """Common letters are many and cheap. Here they are few and dear."""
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


def doubts(entries: Sequence[Entry], language: Language) -> Iterator[str]:
    faces = list(dict.fromkeys(entry.face for entry in entries if entry.face))
    foreign = [face for face in faces if language.letters and not language.spell(language.fold(face))]
    if marked := [face for face in faces if not face.isalnum() and (face in foreign or not language.letters)]:
        yield f"{_some(marked)} would be cut with punctuation."
    if others := [face for face in foreign if face not in marked]:
        yield f"{_some(others)} cannot be spelt in {language.name}. If that is not its language, name the right one."
    total = sum(entry.count for entry in entries)
    for entry in entries if len(entries) > _FEWEST_FACES else ():
        if 2 * entry.count == total:
            yield f"there are as many of {shortened(entry.face)} as of all others together. Is that row a total?"


def _some(faces: Sequence[str]) -> str:
    more = [f"{len(faces) - _MOST_NAMED} more"] if len(faces) > _MOST_NAMED else []
    return listed([*map(shortened, faces[:_MOST_NAMED]), *more])
