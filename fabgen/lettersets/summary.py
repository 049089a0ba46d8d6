"""A rating in plain words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from fabgen.errors import listed
from fabgen.lettersets.playable import Playable, Terms
from fabgen.lettersets.rating import Measure, Rating, SetMeasures
from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet

SET_NAMES = {
    "this": "This set",
    "derived": "Derived set",
    "scrabble": "Scrabble scaled",
    "bigrams": "With our bigrams",
    "frequency": "Letter frequency",
}
_OWNERS = {
    "derived": "the derived set",
    "scrabble": "Scrabble's letters",
    "bigrams": "those and this set's bigram tiles",
    "frequency": "plain letter frequency",
}
_MOST_NAMED = 6
# A set plays badly only when it is well below the baseline: a teacher's small edits should not be scolded.
_LEAST_LONG_SHARE, _LEAST_OFFERS_SHARE, _HARMLESS_STUCK_SHARE = 0.85, 0.7, 0.02
_LEAST_CORRELATION = 0.3
_COUNTS = ("words_on_offer", "words_of_three", "words_met", "round_length")  # The other measures are shares.


def measure_titles(rating: Rating, terms: Terms) -> dict[str, str]:
    """The measures of a set that people are shown, in order."""
    turns = terms.turns.capitalize()
    of_the_level = {
        "long_turns": f"{turns} with a word of five letters or more{terms.reach}",
        "words_on_offer": f"Words on offer{terms.reach}",
    }
    if rating.is_for_children:
        of_the_level = {
            "words_of_three": "Words of three letters or more on offer",
            "turns_with_four": f"{turns} with a word of four letters or more",
            "words_met": f"Different words met in ten {terms.rounds}",
        }
    return of_the_level | {
        "stuck_turns": f"{turns} with no word{terms.reach}",
        "round_length": f"Turns in a {terms.whole}",
        "first_player_advantage": "First player's wins above a fair share",
    }


def as_text(name: str, measure: Measure | None) -> str:
    """A measure with its 95% interval."""
    if measure is None:
        return "–"
    scale, unit = (1, "") if name in _COUNTS else (100, "%")
    digits = 2 if name == "stuck_turns" else 1
    margin = "" if measure.margin is None else f" ± {scale * measure.margin:.{digits}f}"
    return f"{scale * measure.mean:.{digits}f}{unit}{margin}"


def with_summary(
    rating: Rating, letters: LetterSet, game: Playable, language: Language, shares: Mapping[str, float]
) -> Rating:
    summary = _summary(rating, game.terms.turns)
    symptoms = list(_symptoms(rating, game.terms.turns))
    causes = list(_imbalances(letters, language, shares)) if symptoms else []
    faults = [*symptoms, *causes, *_foreign_faces(letters, language)]
    correlation = rating.value_correlation
    if game.has_values and not rating.is_for_children and correlation is not None and correlation < _LEAST_CORRELATION:
        faults.append("The values do not follow how hard the tiles are to use. Leave them empty to have them derived.")
    return rating.model_copy(update={"summary": summary, "plays_badly": bool(symptoms), "faults": faults})


def _leading(measures: SetMeasures) -> tuple[Measure, Measure]:
    """The share of turns with a longer word, and the words on offer, as the set's level counts them."""
    return measures.turns_with_four or measures.long_turns, measures.words_of_three or measures.words_on_offer


def _summary(rating: Rating, turns: str) -> str:
    (long, offers), others = _leading(rating.sets["this"]), [name for name in rating.sets if name != "this"]
    if rating.is_for_children:
        theirs = listed([f"{_leading(rating.sets[name])[1].mean:.1f} with {_OWNERS[name]}" for name in others])
        return f"A child has {offers.mean:.1f} words of three letters or more to choose from, against {theirs}."
    theirs = listed([f"{rating.sets[name].long_turns.mean:.0%} with {_OWNERS[name]}" for name in others])
    return f"{long.mean:.0%} of {turns} offer a word of five letters or more, against {theirs}."


def _symptoms(rating: Rating, turns: str) -> Iterator[str]:
    own, usual = rating.sets["this"], rating.sets.get("scrabble", rating.sets["frequency"])
    (long, offers), (usual_long, usual_offers) = _leading(own), _leading(usual)
    if long.mean < _LEAST_LONG_SHARE * usual_long.mean and _differ(long, usual_long):
        words = "Words of four letters" if rating.is_for_children else "Long words"
        yield f"{words} are too rare: {long.mean:.0%} of {turns} offer one, where {usual_long.mean:.0%} is usual."
    if offers.mean < _LEAST_OFFERS_SHARE * usual_offers.mean and _differ(offers, usual_offers):
        yield f"There is little choice: {offers.mean:.1f} words on offer, where {usual_offers.mean:.0f} is usual."
    stuck, usual_stuck = own.stuck_turns, usual.stuck_turns
    if stuck.mean > _HARMLESS_STUCK_SHARE + 2 * usual_stuck.mean and _differ(stuck, usual_stuck):
        yield f"Players get stuck: {stuck.mean:.0%} of {turns} offer no word at all."


def _differ(one: Measure, other: Measure) -> bool:
    """By more than chance."""
    return abs(one.mean - other.mean) > (one.margin or 0) + (other.margin or 0)


def _imbalances(letters: LetterSet, language: Language, shares: Mapping[str, float]) -> Iterator[str]:
    held = Counter[str]()
    for face, count in letters.counts.items():
        for letter in language.spell(language.fold(face)) or ():
            held[letter] += count
    due = {letter: share * letters.total for letter, share in shares.items()}
    scarce = [letter for letter in due if held[letter] < 0.5 * due[letter] - 0.5]
    excess = [letter for letter in due if held[letter] > 1.7 * due[letter] + 2]
    for advice, named in (("Add more", scarce), ("Take out some", excess)):
        named.sort(key=lambda letter: -abs(held[letter] - due[letter]))
        items = [f"{letter} (it has {held[letter]}; words ask for {max(1, round(due[letter]))})" for letter in named]
        if items:
            yield f"{advice} {listed(items[:_MOST_NAMED])}."


def _foreign_faces(letters: LetterSet, language: Language) -> Iterator[str]:
    foreign = [face for face in letters.counts if face and not language.spell(language.fold(face))]
    if len(foreign) > _MOST_NAMED:
        foreign = [*foreign[:_MOST_NAMED], f"{len(foreign) - _MOST_NAMED} more"]
    if foreign:
        yield (
            f"No word in {language.name} can use {listed(foreign)}. "
            "If the set is for another language, name it with --language."
        )
