"""Lays parts out on as few sheets as it can, and keeps the last sheet's offcut in one piece."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product, repeat

from fabgen.errors import OptionError, millimetres
from fabgen.geometry.part import Part, PartGroup
from fabgen.geometry.shapes import Point
from fabgen.laser.clearance import Clearance, families
from fabgen.laser.freespace import Box
from fabgen.laser.packing import Layout, Plan, pack
from fabgen.laser.sheet import Sheet
from fabgen.notices import Notice
from fabgen.settings.model import Cutting, Machine, Material, Settings, SheetOptions

_TAB_GRIP = 0.2  # Tabs need more waste to hold on to than they are wide.
_SQUEEZE_COST = 1.05  # How much longer engraving may take for the sake of a larger offcut.
_SCRAP_STEP = 10
_SQUEEZE_STEP = 3  # The offcut is found to within this many millimetres.
_REPEAT_COST = 1.1  # How many more sheets it may take to cut a few files many times.
_LARGEST_BATCH = 8  # The most games that are nested together and then repeated.

SweepSeconds = Callable[[Sheet], float]


def _border(options: SheetOptions, kerf: float) -> float:
    """Returns the distance from the sheet's edge to the parts.

    At a sharp corner, the beam swings up to a kerf further out.
    """
    return max(options.margin, kerf) + kerf / 2


def room_on_sheet(options: SheetOptions, kerf: float) -> Point:
    """Returns the size of the largest part that a sheet can hold."""
    edges = 2 * _border(options, kerf)
    return options.size[0] - edges, options.size[1] - edges


@dataclass(frozen=True)
class Budget:
    """The time that one sheet may take, and a way to estimate each part's share of it."""

    seconds: float
    part_seconds: Callable[[Part, Material], float]


@dataclass(frozen=True)
class Stock:
    """What there is to cut from, and how closely parts may lie on it."""

    options: SheetOptions
    cutting: Cutting
    offcuts: tuple[Sheet, ...] = ()  # They have no parts on them yet.
    machine: Machine | None = None  # Without one, no room is left for run-ups.

    @classmethod
    def of(cls, settings: Settings) -> "Stock":
        offcuts = (Sheet(size, settings.material, is_offcut=True) for size in settings.sheet.offcuts)
        return cls(settings.sheet, settings.cutting, tuple(offcuts), settings.machine)

    def without_run_ups(self) -> "Stock":
        """Returns the stock with no room kept for run-ups.

        That suits parts whose solid marks will be filled with lines, or whose style is not chosen yet.
        """
        return replace(self, machine=None)

    def offcuts_of(self, material: Material) -> list[Sheet]:
        return [offcut for offcut in self.offcuts if offcut.material == material]

    def plan(self, material: Material, budget: Budget | None = None) -> Plan:
        kerf, cutting = material.kerf, self.cutting
        for_tabs = cutting.tab_width + kerf + _TAB_GRIP if cutting.tabs else 0
        spacing, border = kerf + max(self.options.gap, for_tabs), _border(self.options, kerf)
        rooms = tuple((each.size[0] - 2 * border, each.size[1] - 2 * border) for each in self.offcuts_of(material))
        plan = Plan(room_on_sheet(self.options, kerf), border, spacing, kerf if cutting.share_edges else spacing, rooms)
        plan = replace(plan, clearance=Clearance.of(self.machine, material) if self.machine else None)
        if budget is None:
            return plan
        return replace(plan, seconds=budget.seconds, part_seconds=lambda part: budget.part_seconds(part, material))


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
        plan, blank = stock.plan(material, budget), Sheet(stock.options.size, material)
        _refuse_oversize(parts, plan.room, blank.size)
        _refuse_unsweepable(parts, plan, blank.size)
        for games, times in _batches(parts, copies, plan):
            batch = _best_sheets(parts * games, plan, stock.offcuts_of(material), blank, sweep_seconds)
            sheets += [replace(sheet, times=times) for sheet in batch]
    return sheets


def sheets_needed(groups: Sequence[PartGroup], stock: Stock, copies: int = 1) -> int:
    """Counts the whole sheets that these parts need. Every part must fit a sheet."""
    stock = stock.without_run_ups()
    return sum(_fewest_sheets(parts * copies, stock.plan(material)) for material, parts in _by_material(groups).items())


def nest_on_scrap(group: PartGroup, stock: Stock) -> list[Sheet]:
    """Lays the parts out on a sheet that is cut down to little more than they need, if they fit one sheet."""
    stock = replace(stock, offcuts=())
    whole = nest([group], stock)
    if len(whole) > 1:
        return whole
    plain, scraps = stock.plan(group.material), []
    # Packing fills columns from the left, so the height decides the shape.
    for height, plan in product(range(int(plain.room[1]), 0, -_SCRAP_STEP), _plans(plain)):
        for layout in pack(group.parts, replace(plan, room=(plain.room[0], height)), 1):
            wide, high = (reach - plain.spacing + 2 * plain.corner for reach in layout.reach)
            if plain.clearance:
                wide = max(wide, plain.clearance.narrowest_sheet(layout.placements))
            wide, high = map(min, (math.ceil(wide), math.ceil(high)), stock.options.size)
            scraps.append(Sheet((wide, high), group.material, tuple(layout.placements)))
    return [min(scraps, key=lambda sheet: sum(sheet.size), default=whole[0])]


def _by_material(groups: Sequence[PartGroup]) -> dict[Material, list[Part]]:
    parts: dict[Material, list[Part]] = defaultdict(list)
    for group in groups:
        if group.parts:
            parts[group.material] += group.parts
    return parts


def _plans(plain: Plan) -> list[Plan]:
    return [replace(plain, standing=a, blocks_first=b) for a, b in product((False, True), repeat=2)]


def _fewest_sheets(parts: Sequence[Part], plain: Plan) -> int:
    packings = (pack(parts, plan, len(parts)) for plan in _plans(plain))
    return min((len(layouts) - len(plain.offcuts) for layouts in packings if layouts), default=0)


def _batches(parts: list[Part], copies: int, plan: Plan) -> list[tuple[int, int]]:
    """Plans several copies as pairs: how many games are nested together, and how often those sheets are cut.

    Offcuts cannot be repeated.
    """
    if copies == 1 or plan.offcuts:
        return [(copies, 1)]
    sizes = range(1, min(copies // 2, _LARGEST_BATCH) + 1)
    sheets = {games: _fewest_sheets(parts * games, plan) for games in (*sizes, copies)}
    ways = [[(copies, 1)]]
    for games in sizes:
        times, rest = divmod(copies, games)
        way = [(games, times), (rest, 1)] if rest else [(games, times)]
        if sum(sheets[each] * often for each, often in way) <= _REPEAT_COST * sheets[copies]:
            ways.append(way)
    return min(ways, key=lambda way: sum(sheets[games] for games, _ in way))


def _best_sheets(
    parts: Sequence[Part], plain: Plan, offcuts: Sequence[Sheet], blank: Sheet, sweep_seconds: SweepSeconds | None
) -> list[Sheet]:
    def sheets_of(layouts: Sequence[Layout]) -> list[Sheet]:
        stock = zip(chain(offcuts, repeat(blank)), layouts, strict=False)
        return [replace(sheet, placements=tuple(layout.placements)) for sheet, layout in stock if layout.placements]

    def sweeping(layouts: Sequence[Layout]) -> float:
        return sum(map(sweep_seconds, sheets_of(layouts))) if sweep_seconds else 0

    def quickest_then_largest_offcut(layouts: Sequence[Layout]) -> tuple[int, float]:
        return round(sweeping(layouts)), -_offcut(layouts[-1], plain.room)

    plans = _plans(plain)
    if sweep_seconds:
        ways = list(product(plans, ((0,), (90,)), (False, True)))
        plans += [replace(plan, block_turns=turns, long_rows=long_rows) for plan, turns, long_rows in ways]
    packings = [layouts for plan in plans if (layouts := pack(parts, plan, len(parts)))]
    fewest = min(map(len, packings))
    shortest = [layouts for layouts in packings if len(layouts) == fewest]
    *full, last = min(shortest, key=quickest_then_largest_offcut)
    if len(full) >= len(offcuts):
        squeezed = _squeezed(last, plain.room)
        last = squeezed if sweeping([squeezed]) <= _SQUEEZE_COST * sweeping([last]) else last
    return sheets_of([*full, last])


def _refuse_oversize(parts: Sequence[Part], room: Point, sheet: Point) -> None:
    for part in dict.fromkeys(parts):
        ways = [part.size[::-1] if turn else part.size for turn in part.turns]
        if not any(Box(0, 0, *room).holds(*way) for way in ways):
            enough = (math.ceil(side + sheet[0] - room[0]) for side in ways[0])
            raise OptionError(
                Notice(
                    "part-larger-than-sheet",
                    "the {size} {part} does not fit the {sheet} sheet. A sheet of {enough} would fit it.",
                    size=millimetres(*part.size),
                    part=part.name,
                    sheet=millimetres(*sheet),
                    enough=millimetres(*enough),
                ),
                *("sheet.size", "machine.bed", "sheet.margin", "cards.size", "board.size"),
            )


def too_wide_to_sweep(parts: Sequence[Part], plan: Plan) -> list[Part]:
    """Finds the parts that leave no room for the machine's own run-up, even on a whole sheet."""
    if plan.clearance is None:
        return []
    whole_sheets = replace(plan, offcuts=())
    return [part for family in families(parts) if not pack(family, whole_sheets, len(family)) for part in family]


def _refuse_unsweepable(parts: Sequence[Part], plan: Plan, sheet: Point) -> None:
    if plan.clearance and (too_wide := too_wide_to_sweep(parts, plan)):
        raise OptionError(
            Notice(
                "no-room-for-run-up",
                "this machine needs a run-up of {run_up} at each side of the engraving, and the {part} leaves no room "
                "for that on the {sheet} sheet. Use a wider sheet, or a lower {option:material.engrave_speed}.",
                run_up=millimetres(math.ceil(plan.clearance.run_up)),
                part=too_wide[0].name,
                sheet=millimetres(*sheet),
            ),
            *("sheet.size", "machine.bed", "material.engrave_speed", "machine.acceleration"),
        )


def _offcut(layout: Layout, room: Point) -> float:
    """Measures the area of the larger strip that is left along the right or the bottom."""
    return max((room[0] - layout.reach[0]) * room[1], (room[1] - layout.reach[1]) * room[0])


def _squeezed(layout: Layout, room: Point) -> Layout:
    """Packs a sheet's parts again, as far to the left or to the top as they go."""
    parts, best = [placement.part for placement in layout.placements], layout
    for axis in (0, 1):
        too_small, enough = 0.0, room[axis]
        while enough - too_small > _SQUEEZE_STEP:
            side = (too_small + enough) / 2
            smaller_room = (room[0], side) if axis else (side, room[1])
            layouts = pack(parts, replace(layout.plan, room=smaller_room, offcuts=()), 1)
            too_small, enough = (too_small, side) if layouts else (side, enough)
            best = max([best, *layouts], key=lambda each: _offcut(each, room))
    return best
