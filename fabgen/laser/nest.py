"""Lays parts out on as few sheets as it can, by their true shapes, and keeps the last sheet's offcut in one piece."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from fabgen.errors import OptionError, millimetres
from fabgen.geometry.part import Part, PartGroup
from fabgen.geometry.shapes import Point
from fabgen.laser.filling import Tactic, with_large_parts, with_small_parts
from fabgen.laser.grain import section_axes
from fabgen.laser.layout import Layout, Rules
from fabgen.laser.piles import Pile, piles_of
from fabgen.laser.sheet import Sheet
from fabgen.laser.stock import Budget, Stock
from fabgen.notices import Notice
from fabgen.settings.model import Material

_SQUEEZE_COST = 1.05  # How much longer engraving may take for the sake of a larger offcut.
_SQUEEZE_STEP = 10  # The offcut is found to within this many millimetres.
_SCRAP_STEP = 20
_REPEAT_COST = 1.1  # How many more sheets it may take to cut a few files many times.
_BATCHES = (1, 2, 3, 4, 6)  # How many games may be nested together and then repeated.
_LEAST_BLOCKS = (20, 4, 1)  # Smaller blocks share fewer edges and take longer to cut, so they must save a sheet.

SweepSeconds = Callable[[Sheet], float]


@dataclass(frozen=True)
class _Attempt:
    """A layout for each offcut and then for each whole sheet, and the tactic that led to them."""

    tactic: Tactic
    layouts: list[Layout]

    @property
    def whole_sheets(self) -> int:
        return sum(not layout.sheet.is_offcut for layout in self.layouts)

    @property
    def sheets(self) -> list[Sheet]:
        return [layout.sheet for layout in self.layouts if layout.sheet.placements]


def nest(
    groups: Sequence[PartGroup],
    stock: Stock,
    copies: int = 1,
    sweep_seconds: SweepSeconds | None = None,
    budget: Budget | None = None,
) -> list[Sheet]:
    """Lays the groups' parts out on sheets. Groups of the same material share their sheets.

    If `sweep_seconds` is given, quick engraving counts for more than a large offcut.
    """
    sheets = []
    for material, parts in _by_material(groups).items():
        rules = stock.rules(material, budget)
        _refuse_oversize(parts, rules)
        _refuse_unsweepable(parts, rules)
        for attempt, times in _in_batches(parts, copies, rules, sweep_seconds):
            sheets += [replace(sheet, times=times) for sheet in _with_largest_offcut(attempt, sweep_seconds).sheets]
    return sheets


def sheets_needed(groups: Sequence[PartGroup], stock: Stock, copies: int = 1) -> int:
    """Counts the whole sheets that these parts need, before their lettering has a style."""
    total = 0
    for material, parts in _by_material(groups).items():
        rules = stock.without_run_ups().rules(material)
        _refuse_oversize(parts, rules)
        total += _best_attempt(parts * copies, rules).whole_sheets
    return total


def sheets_by_area(groups: Sequence[PartGroup], stock: Stock, copies: int = 1) -> int:
    """Counts the whole sheets that these parts would take if nothing were wasted. No layout can do better."""
    by_material = _by_material(groups).items()
    return sum(_fewest_by_area(parts * copies, stock.rules(material)) for material, parts in by_material)


def _fewest_by_area(parts: Sequence[Part], rules: Rules) -> int:
    on_offcuts = sum(math.prod(offcut.size) for offcut in rules.offcuts)
    area = sum(part.outline.area for part in parts) - on_offcuts
    return max(0, math.ceil(area / math.prod(rules.room_on(rules.blank))))


def nest_on_scrap(group: PartGroup, stock: Stock) -> list[Sheet]:
    """Lays the parts out on a sheet that is cut down to little more than they need, if they fit one sheet."""
    stock = replace(stock, offcuts=())
    whole = nest([group], stock)
    if len(whole) > 1:
        return whole
    rules, piles = stock.rules(group.material), piles_of(group.parts)
    width, height = rules.room_on(rules.blank)
    # Parts keep to the left, so the height decides the shape.
    rooms = [(width, lower) for lower in range(int(height), 0, -_SCRAP_STEP)]
    scraps = [_cut_down(layout) for room in rooms if (layout := _within(room, piles, rules, Tactic()))]
    return [min(scraps, key=lambda sheet: sum(sheet.size), default=whole[0])]


def _cut_down(layout: Layout) -> Sheet:
    rules, sheet = layout.rules, layout.sheet
    width, height = (reach + 2 * rules.border for reach in layout.reach)
    if rules.clearance:
        width = max(width, rules.clearance.narrowest_sheet(sheet.placements))
    return replace(sheet, size=(min(math.ceil(width), sheet.size[0]), min(math.ceil(height), sheet.size[1])))


def _by_material(groups: Sequence[PartGroup]) -> dict[Material, list[Part]]:
    parts: dict[Material, list[Part]] = defaultdict(list)
    for group in groups:
        if group.parts:
            parts[group.material] += group.parts
    return parts


def _in_batches(
    parts: list[Part], copies: int, rules: Rules, sweep_seconds: SweepSeconds | None
) -> list[tuple[_Attempt, int]]:
    """Nests the fewest games together that waste little when repeated. Returns attempts, and how often each is cut.

    Offcuts cannot be repeated.
    """
    together = _best_attempt(parts * copies, rules, sweep_seconds)
    for games in () if rules.offcuts else (games for games in _BATCHES if games <= copies // 2):
        times, rest = divmod(copies, games)
        batches = [(_best_attempt(parts * games, rules, sweep_seconds), times)]
        if rest:
            batches.append((_best_attempt(parts * rest, rules, sweep_seconds), 1))
        if sum(attempt.whole_sheets * often for attempt, often in batches) <= _REPEAT_COST * together.whole_sheets:
            return batches
    return [(together, 1)]


def _best_attempt(parts: Sequence[Part], rules: Rules, sweep_seconds: SweepSeconds | None = None) -> _Attempt:
    """Finds the best layouts for the large parts, and then the best way to fill them with the small ones."""
    piles, blank, fewest = piles_of(parts), Layout.empty(rules, rules.blank), _fewest_by_area(parts, rules)
    large = min(_until(fewest, _large_attempts(piles, blank)), key=_sheets_then_offcut)

    def filled(tactic: Tactic) -> _Attempt:
        layouts = with_small_parts(large.layouts, piles, tactic, blank)
        assert layouts is not None, "Each part fits a blank sheet."
        return _Attempt(tactic, layouts)

    # Pieces that share no edges gain nothing from large blocks.
    least_blocks = _LEAST_BLOCKS if rules.shared_spacing < rules.spacing else (1,)
    tactics = [
        *(replace(large.tactic, least_block=least) for least in least_blocks),
        replace(large.tactic, blocks_first=False),
    ]
    tried = _until(max(fewest, large.whole_sheets), map(filled, tactics))
    best = min(tried, key=lambda attempt: attempt.whole_sheets)
    if sweep_seconds is None:
        return best
    # The head sweeps across the sheet, so it matters which way letters and rows lie.
    others = (filled(replace(best.tactic, axis=axis, block_turns=(turn,))) for axis, turn in product((0, 1), (0, 90)))
    return min(best, *others, key=lambda each: (each.whole_sheets, round(sum(map(sweep_seconds, each.sheets)))))


def _until(fewest: int, attempts: Iterable[_Attempt]) -> Iterator[_Attempt]:
    """Stops making attempts after one that takes the fewest sheets possible."""
    for attempt in attempts:
        yield attempt
        if attempt.whole_sheets <= fewest:
            return


def _large_attempts(piles: Sequence[Pile], blank: Layout) -> Iterator[_Attempt]:
    """Lays the large parts out with one tactic after another. The emptiest sheet comes last, to leave an offcut."""
    rules = blank.rules
    offcuts = [Layout.empty(rules, offcut) for offcut in rules.offcuts]
    for longest_first, axis, section_axis in product((False, True), (0, 1), section_axes(piles, rules)):
        tactic = Tactic(axis, section_axis, longest_first)
        layouts = with_large_parts(offcuts, piles, tactic, blank)
        assert layouts is not None, "Each part fits a blank sheet."
        whole = sorted(layouts[len(offcuts) :], key=lambda layout: round(layout.offcut))
        yield _Attempt(tactic, layouts[: len(offcuts)] + whole)


def _sheets_then_offcut(attempt: _Attempt) -> tuple[int, int]:
    return attempt.whole_sheets, -round(attempt.layouts[-1].offcut) if attempt.whole_sheets else 0


def _with_largest_offcut(attempt: _Attempt, sweep_seconds: SweepSeconds | None) -> _Attempt:
    """Lays the last sheet's parts out again, as far to the left or to the top as they go."""
    *full, last = attempt.layouts
    if last.sheet.is_offcut:
        return attempt
    rules, piles, best = last.rules, piles_of(last.sheet.parts), last
    width, height = rules.room_on(last.sheet)
    area = sum(part.outline.area for part in last.sheet.parts)
    for axis, (length, breadth) in enumerate(((width, height), (height, width))):
        # Only a length that would leave a larger offcut is worth trying.
        too_short, enough = area / breadth, length - best.offcut / breadth
        while enough - too_short > _SQUEEZE_STEP:
            side = (too_short + enough) / 2
            room = (width, side) if axis else (side, height)
            layout = _within(room, piles, rules, replace(attempt.tactic, axis=axis))
            if layout is None:
                too_short = side
                continue
            enough = layout.reach[axis]
            if not sweep_seconds or sweep_seconds(layout.sheet) <= _SQUEEZE_COST * sweep_seconds(last.sheet):
                best = layout
    return replace(attempt, layouts=[*full, best])


def _within(room: Point, piles: Sequence[Pile], rules: Rules, tactic: Tactic) -> Layout | None:
    """Lays all the parts out in this room at the corner of one sheet, if they fit."""
    layouts = with_large_parts([Layout.empty(rules, rules.blank, room)], piles, tactic, None)
    layouts = layouts and with_small_parts(layouts, piles, tactic, None)
    return layouts[0] if layouts else None


def _refuse_oversize(parts: Sequence[Part], rules: Rules) -> None:
    for pile in piles_of(parts):
        if not replace(rules, clearance=None).turns_that_fit(pile):
            part = pile.sample
            enough = (math.ceil(side + 2 * rules.border) for side in part.size[:: -1 if part.turns[0] else 1])
            raise OptionError(
                Notice(
                    "part-larger-than-sheet",
                    "the {size} {part} does not fit the {sheet} sheet. A sheet of {enough} would fit it.",
                    size=millimetres(*part.size),
                    part=part.name,
                    sheet=millimetres(*rules.blank.size),
                    enough=millimetres(*enough),
                ),
                *("sheet.size", "machine.bed", "sheet.margin", "cards.size", "board.size"),
            )


def too_wide_to_sweep(parts: Sequence[Part], rules: Rules) -> list[Part]:
    """Finds the parts that leave no room for the machine's own run-up, even on a whole sheet."""
    if rules.clearance is None:
        return []
    return [part for pile in piles_of(parts) if not rules.turns_that_fit(pile) for part in dict.fromkeys(pile.parts)]


def _refuse_unsweepable(parts: Sequence[Part], rules: Rules) -> None:
    if rules.clearance and (too_wide := too_wide_to_sweep(parts, rules)):
        raise OptionError(
            Notice(
                "no-room-for-run-up",
                "this machine needs a run-up of {run_up} at each side of the engraving, and the {part} leaves no room "
                "for that on the {sheet} sheet. Use a wider sheet, or a lower {option:material.engrave_speed}.",
                run_up=millimetres(math.ceil(rules.clearance.run_up)),
                part=too_wide[0].name,
                sheet=millimetres(*rules.blank.size),
            ),
            *("sheet.size", "machine.bed", "material.engrave_speed", "machine.acceleration"),
        )
