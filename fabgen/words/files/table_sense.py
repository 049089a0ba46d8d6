"""Whether a table, as it was read, could be what its writer meant."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import StatisticsError, correlation

from fabgen.errors import listed, shortened
from fabgen.support.resources import catalogue
from fabgen.words.language import Language
from fabgen.words.letterset import Entry

_FEWEST_FACES = 4  # With fewer, anything can happen by chance.
_CLEARLY = 0.4  # As a correlation.
_LIKE_THE_LANGUAGE = 0.75  # Shuffled letters do not reach this by chance, given most of an alphabet.
_MOST_OF_AN_ALPHABET = 20
_MOST_NAMED = 8


def looks_swapped(entries: Sequence[Entry], language: Language) -> bool:
    """Common letters are many and cheap. Here they are few and dear."""
    usual = (catalogue("scrabble").get(language.code) or catalogue("scrabble")["en"])["tiles"]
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


def likelier_code_page(counts: Mapping[str, int], language: Language, encoding: str) -> str | None:
    """Cyrillic code pages hold the same letters in other orders, so only the counts can show a wrong one."""
    usual = catalogue("scrabble").get(language.code, {}).get("tiles", {})

    def fit(page: str) -> float:
        faces = (language.upper(face.encode(encoding, "replace").decode(page, "replace")) for face in counts)
        try:
            return correlation([usual[face][0] if face in usual else 0 for face in faces], list(counts.values()))
        except StatisticsError:
            return 0

    best = max([encoding, *language.code_pages("lists")], key=fit)
    is_clear = len(counts) >= _MOST_OF_AN_ALPHABET and fit(best) > max(_LIKE_THE_LANGUAGE, fit(encoding) + _CLEARLY)
    return best if is_clear else None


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
