"""A rating in plain words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet

SET_NAMES = {
    "this": "This set",
    "derived": "Derived set",
    "scrabble": "Scrabble scaled",
    "frequency": "Letter frequency",
}
_OWNERS = {"derived": "the derived set", "scrabble": "Scrabble's letters", "frequency": "plain letter frequency"}
_MOST_NAMED = 6


def figure_names(game: str) -> dict[str, str]:
    """The figures that people are shown, in order."""
    turns, reach = ("Turns", "") if game == "bookworms" else ("Deals", " within two shifts")
    return {
        "long_turns": f"{turns} with a word of five letters or more{reach}",
        "words_on_offer": f"Words on offer{reach}",
        "stuck_turns": f"{turns} with no word{reach}",
        "round_length": f"Turns in a {'round' if game == 'bookworms' else 'game'}",
        "first_player_advantage": "First player's wins above a fair share",
    }


def as_text(name: str, figure: Mapping[str, Any] | None) -> str:
    """A figure with its 95% interval."""
    if figure is None:
        return "–"
    scale, unit = (1, "") if name in ("words_on_offer", "round_length") else (100, "%")
    digits = 2 if name == "stuck_turns" else 1
    margin = "" if figure["margin"] is None else f" ± {scale * figure['margin']:.{digits}f}"
    return f"{scale * figure['mean']:.{digits}f}{unit}{margin}"


def verdict(
    rating: Mapping[str, Any], letters: LetterSet, language: Language, shares: Mapping[str, float]
) -> dict[str, Any]:
    """`summary`, whether the set `plays_badly`, and its `faults`: what is wrong, and then why."""
    sets, turns = rating["sets"], "turns" if letters.game == "bookworms" else "deals"
    long = {name: figures["long_turns"]["mean"] for name, figures in sets.items()}
    others = [f"{long[name]:.0%} with {_OWNERS[name]}" for name in sets if name != "this"]
    symptoms = list(_symptoms(sets["this"], sets.get("scrabble", sets["frequency"]), turns))
    causes = list(_imbalances(letters, language, shares)) if symptoms else []
    return {
        "summary": f"{long['this']:.0%} of {turns} offer a word of five letters or more, against {_listed(others)}.",
        "plays_badly": bool(symptoms),
        "faults": [*symptoms, *causes, *_odd_faces(rating, letters, language)],
    }


def _symptoms(own: Mapping[str, Any], usual: Mapping[str, Any], turns: str) -> Iterator[str]:
    def beyond_chance(name: str) -> bool:
        return bool(
            abs(own[name]["mean"] - usual[name]["mean"]) > sum(each[name]["margin"] or 0 for each in (own, usual))
        )

    names = ("long_turns", "words_on_offer", "stuck_turns")
    long, offers, stuck = (own[name]["mean"] for name in names)
    usual_long, usual_offers, usual_stuck = (usual[name]["mean"] for name in names)
    if long < 0.85 * usual_long and beyond_chance("long_turns"):
        yield f"Long words are too rare: {long:.0%} of {turns} offer one, where {usual_long:.0%} is usual."
    if offers < 0.7 * usual_offers and beyond_chance("words_on_offer"):
        yield f"There is little choice: {offers:.1f} words on offer, where {usual_offers:.0f} is usual."
    if stuck > 0.02 + 2 * usual_stuck and beyond_chance("stuck_turns"):
        yield f"Players get stuck: {stuck:.0%} of {turns} offer no word at all."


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
            yield f"{advice} {_listed(items[:_MOST_NAMED])}."


def _odd_faces(rating: Mapping[str, Any], letters: LetterSet, language: Language) -> Iterator[str]:
    foreign = [face for face in letters.counts if face and not language.spell(language.fold(face))]
    if foreign:
        yield (
            f"No word in {language.name} can use {_listed(foreign)}. "
            "If the set is for another language, name it with --language."
        )
    correlation = rating["value_correlation"]
    if letters.game == "bookworms" and correlation is not None and correlation < 0.3:
        yield "The values do not follow how hard the tiles are to use. Leave them empty to have them derived."


def _listed(items: list[str]) -> str:
    named = items if len(items) <= _MOST_NAMED else [*items[:_MOST_NAMED], f"{len(items) - _MOST_NAMED} more"]
    return " and ".join(filter(None, (", ".join(named[:-1]), named[-1])))
