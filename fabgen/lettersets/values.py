"""Values and bonuses, from how hard each face is to use."""

from collections.abc import Mapping, Sequence
from statistics import StatisticsError, correlation

from fabgen.words.language import Language

HIGHEST_VALUE = 10
_BEND = 4  # The power that a face's place among the others is raised to.
# The hardest letters bear the bonuses. From the highest down: the share of the deck that has that bonus or more.
_BONUS_SHARES = (0.06, 0.13, 0.23)


def values_for(waits: Mapping[str, float], counts: Mapping[str, float], language: Language) -> dict[str, int]:
    """From 1 to 10, by the share of the tiles that are easier to use.

    The scale is steep, since that pays players to clear awkward tiles, which keeps the board playable.
    """
    total = sum(counts.values())
    easier = {face: sum(counts[other] for other in waits if waits[other] < waits[face]) / total for face in waits}
    hardest = max(easier.values()) or 1

    def scaled(bend: float) -> dict[str, int]:
        return {face: 1 + round((HIGHEST_VALUE - 1) * (share / hardest) ** bend) for face, share in easier.items()}

    def misses(values: Mapping[str, int]) -> dict[str, int]:
        fixed = {word: worth for word, worth in language.worth.items() if set(word) <= values.keys()}
        return {word: worth - sum(values[letter] for letter in word) for word, worth in fixed.items()}

    # Bending the scale keeps the order of the faces, and brings a word such as WIDE to its published worth.
    bends = sorted((step / 10 for step in range(15, 100)), key=lambda bend: abs(bend - _BEND))
    values = min(map(scaled, bends), key=lambda values: sum(map(abs, misses(values).values())))
    for word, miss in misses(values).items():
        values[max(word, key=waits.__getitem__)] += miss
    return {face: max(1, value) for face, value in values.items()}


def bonuses_for(waits: Mapping[str, float], counts: Mapping[str, int], bonuses: Sequence[int]) -> dict[str, int]:
    """Each bonus goes to at least one face, and to more while its share of the deck allows."""
    points, cards_with_bonus = dict.fromkeys(waits, 0), 0
    hardest_last = sorted(waits, key=waits.__getitem__)
    for bonus, share in zip(sorted(bonuses, reverse=True), _BONUS_SHARES, strict=False):
        most_cards = share * sum(counts.values())
        while hardest_last:
            face = hardest_last[-1]
            if bonus in points.values() and cards_with_bonus + counts[face] > most_cards:
                break
            points[hardest_last.pop()] = bonus
            cards_with_bonus += counts[face]
    return points


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's, with ties sharing their ranks. None if either side is all alike."""

    def ranks(numbers: Sequence[float]) -> list[float]:
        return [sum(other < number for other in numbers) + numbers.count(number) / 2 for number in numbers]

    try:
        return round(correlation(ranks(first), ranks(second)), 3)
    except StatisticsError:
        return None
