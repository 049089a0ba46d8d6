"""Word Ravel as a parts list."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from fabgen.errors import millimetres
from fabgen.games.game import Game, GameSpec
from fabgen.games.part_order import face_of_part
from fabgen.games.ravel.cards import card, shift_marker
from fabgen.games.ravel.deck import deck_overview
from fabgen.games.ravel.letters import CARDS
from fabgen.games.ravel.pages import deck_of, printouts, prints_a_back, word_hunt
from fabgen.games.ravel.rules import MARKERS, SIDE
from fabgen.geometry.drawing import Drawing, lying
from fabgen.geometry.part import Load, Part, PartGroup
from fabgen.lettersets.screening import Screen, grid_ways, row_ways
from fabgen.notices import Notice

_TALLEST_DECK = 180  # Two hands can still split it into piles that stand.
_MARKER_PLACES = ((0.5, 1.55, 0), (6.5, 3.55, 180))  # Across and down in steps of a card, and the turn.


def _cards(spec: GameSpec) -> list[PartGroup]:
    settings, parts = spec.settings, []
    size, detail, corners = (settings.cards.size,) * 2, settings.artwork.detail, settings.cutting.corners
    for entry in spec.made.entries:
        parts += [card(entry.face, entry.points, size, spec.typeface, detail, corners)] * entry.count
    return [PartGroup("cards", settings.material_of("cards"), tuple(parts))]


def _markers(spec: GameSpec) -> list[PartGroup]:
    marker = shift_marker(spec.settings.cards.size)
    return [PartGroup("markers", spec.settings.material_of("markers"), (marker,) * MARKERS)]


def _warnings(spec: GameSpec) -> Iterator[Notice]:
    count, thickness = spec.made.total, spec.settings.material_of("cards").thickness
    if count * thickness > _TALLEST_DECK:
        yield Notice(
            "deck-too-tall",
            "{count} cards of {thickness} stack {height} high, and cannot be shuffled. "
            "Cut them from thinner stock, as with {option:materials.cards=card}, or draw them from a bag.",
            count=count,
            thickness=millimetres(thickness),
            height=millimetres(count * thickness),
        )


def _loads(spec: GameSpec, groups: Mapping[str, Sequence[PartGroup]]) -> Iterator[Load]:
    for (group,) in (groups["cards"], groups["markers"]):
        yield Load(group.name, group.parts, group.material, (*group.parts[0].size, group.material.thickness), "stacked")


def _one_card_of_each_bonus(spec: GameSpec) -> list[Part]:
    (cards,) = _cards(spec)
    shown = list({part.shows.points: part for part in reversed(cards.parts) if part.shows}.values())
    return Screen(spec.language, face_of_part, row_ways(len(shown))).in_clean_order(shown)


def _game_under_way(spec: GameSpec, groups: Mapping[str, Sequence[PartGroup]]) -> Drawing:
    """Draws five by five cards, with markers beside two shifted rows."""
    cards, step, items = groups["cards"][0], spec.settings.cards.size * 1.07, []
    shuffled, count = Random(5).sample(cards.parts, len(cards.parts)), min(SIDE**2, len(cards.parts))
    deck = Screen(spec.language, face_of_part, grid_ways(count, SIDE)).in_clean_order(shuffled)
    for index, dealt in enumerate(deck[:count]):
        row, column = divmod(index, SIDE)
        items += lying(dealt, ((column + 1.5) * step, (row + 0.55) * step), cards.material.colour)
    for markers in groups.get("markers", ()):
        for marker, (x, y, turn) in zip(markers.parts, _MARKER_PLACES, strict=False):
            items += lying(marker, (x * step, y * step), markers.material.colour, turn)
    return Drawing((7 * step, 5.1 * step), tuple(items))


WORD_RAVEL = Game(
    CARDS,
    lettered=_cards,
    others=(_markers,),
    preview=_game_under_way,
    warnings=_warnings,
    loads=_loads,
    ornaments=_one_card_of_each_bonus,
    printouts=printouts,
    hunt=word_hunt,
    shows_dedication=prints_a_back,
    report=Path(__file__).with_name("report.html"),
    views={"cards": ("Printed cards", lambda spec: deck_overview(deck_of(spec), spec.language))},
)
