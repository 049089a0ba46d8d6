"""Answers "what next?": which part goes on which sheet, and which of its possible places it takes.

Large parts go first, one by one. Then blocks of equal pieces fill what they leave, and other small parts fill the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from fabgen.geometry.part import Part, Tiling
from fabgen.geometry.shapes import Point
from fabgen.laser.blocks import Pattern, largest_block
from fabgen.laser.grain import turns_with_the_grain
from fabgen.laser.layout import Layout
from fabgen.laser.piles import Pile

# Adds some of the parts that are left of a pile to a layout. It returns None if it has no room for any.
Step = Callable[[Layout, Pile, Sequence[Part]], Layout | None]


@dataclass(frozen=True)
class Tactic:
    """One way of choosing among the places where parts fit."""

    axis: int = 0  # Parts keep to the left for 0, and to the top for 1.
    section_axis: int = 0  # The axis of the board that lies along the grain.
    block_turns: tuple[int, ...] = (0, 90)
    least_block: int = 1  # A space that holds fewer pieces than this is left empty, unless they are the last.
    blocks_first: bool = True  # Whether blocks choose their space before the other small parts.


def with_large_parts(
    layouts: Sequence[Layout], piles: Sequence[Pile], tactic: Tactic, blank: Layout | None
) -> list[Layout] | None:
    """Adds the piles' large parts to the layouts, and takes as many blank ones as it needs.

    Returns None if a part finds no room.
    """
    large = [pile for pile in piles if pile.sample.is_large]
    return _first_fit(layouts, large, partial(_with_single, tactic), blank)


def with_small_parts(
    layouts: Sequence[Layout], piles: Sequence[Pile], tactic: Tactic, blank: Layout | None
) -> list[Layout] | None:
    """Does the same for the other parts."""

    def step(layout: Layout, pile: Pile, parts: Sequence[Part]) -> Layout | None:
        return (_with_block if pile.sample.tiling else _with_single)(tactic, layout, pile, parts)

    small = [pile for pile in piles if not pile.sample.is_large]
    small.sort(key=lambda pile: bool(pile.sample.tiling), reverse=tactic.blocks_first)
    return _first_fit(layouts, small, step, blank)


def _first_fit(begun: Sequence[Layout], piles: Sequence[Pile], step: Step, blank: Layout | None) -> list[Layout] | None:
    """Puts each pile's parts on the first sheets that have room for them."""
    layouts = list(begun)
    for pile in piles:
        index, parts = 0, pile.parts
        while parts:
            layout = layouts[index] if index < len(layouts) else blank
            if layout and (fuller := step(layout, pile, parts)):
                parts = parts[len(fuller.sheet.placements) - len(layout.sheet.placements) :]
                layouts[index : index + 1] = [fuller]
            elif index < len(layouts):
                index += 1
            else:
                return None
    return layouts


def _with_single(tactic: Tactic, layout: Layout, pile: Pile, parts: Sequence[Part]) -> Layout | None:
    """Adds one part, at the turn and the place that bring its weight nearest to the sheet's side."""

    def remoteness(choice: tuple[int, Point]) -> tuple[int, int]:
        turn, (left, top) = choice
        x, y = layout.footprint(pile, turn).centroid
        weight_at = round(left + x), round(top + y)
        return weight_at[tactic.axis], weight_at[1 - tactic.axis]

    if not layout.time_for(parts[:1]):
        return None
    turns = turns_with_the_grain(pile, layout, tactic.section_axis)
    choices = [(turn, places.first(tactic.axis)) for turn in turns if (places := layout.places_for(pile, turn))]
    if not choices:
        return None
    turn, corner = min(choices, key=remoteness)
    return layout.with_parts(pile, parts[:1], turn, [corner])


def _with_block(tactic: Tactic, layout: Layout, pile: Pile, parts: Sequence[Part]) -> Layout | None:
    """Adds the largest block that there is room and time for, unless it is too small to be worth its cuts."""
    piece, rules, most = pile.sample, layout.rules, layout.time_for(parts)
    assert piece.tiling
    spacing = rules.spacing if piece.tiling is Tiling.DISCS else rules.shared_spacing
    blocks = {
        turn: largest_block(places, Pattern.of(piece.tiling, piece.size, spacing, turn), most, tactic.axis)
        for turn in [turn for turn in tactic.block_turns if turn in rules.turns_that_fit(pile)] or piece.turns
        if most and (places := layout.places_for(pile, turn))
    }
    turn, corners = max(blocks.items(), key=lambda block: len(block[1]), default=(0, []))
    least = min(tactic.least_block, most) if layout.sheet.placements else 1
    if not corners or len(corners) < least:
        return None
    return layout.with_parts(pile, parts[: len(corners)], turn, corners)
