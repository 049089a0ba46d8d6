"""Lays parts out on as few sheets as it can, and keeps the last sheet's offcut in one piece."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, product

from fabgen.errors import OptionError, millimetres
from fabgen.geometry.part import Part, PartGroup, Tiling
from fabgen.geometry.shapes import Point
from fabgen.laser.freespace import Box, without
from fabgen.laser.sheet import Placement, Sheet
from fabgen.settings.model import Cutting, Material, SheetOptions

_TAB_GRIP = 0.2  # Tabs need more waste to hold on to than they are wide.
_SQUEEZE_COST = 1.05  # How much longer engraving may take for the sake of a larger offcut.
_SCRAP_STEP = 10
_SQUEEZE_STEP = 3  # The offcut is found to within this many millimetres.


def _border(options: SheetOptions, kerf: float) -> float:
    """From the sheet's edge to the parts. At a sharp corner, the beam swings up to a kerf further out."""
    return max(options.margin, kerf) + kerf / 2


def room_on_sheet(options: SheetOptions, kerf: float) -> Point:
    """The largest part that a sheet can hold."""
    edges = 2 * _border(options, kerf)
    return options.size[0] - edges, options.size[1] - edges


@dataclass(frozen=True)
class Budget:
    """How long one sheet may take, and about how long each part does."""

    seconds: float
    part_seconds: Callable[[Part, Material], float]


@dataclass(frozen=True)
class _Plan:
    """One way of packing. A part takes its own box and `spacing` to the right and below."""

    room: Point
    corner: float
    spacing: float
    shared_spacing: float
    standing: bool = False  # Whether single parts try their long side upright first.
    blocks_first: bool = False  # Whether tiles and cards choose their space before the other small parts.
    block_turns: tuple[int, ...] = (0, 90)
    long_rows: bool = False  # Whether a block that does not fill its space has few long rows, or few columns.
    seconds: float = math.inf
    part_seconds: Callable[[Part], float] = lambda part: 0


@dataclass
class _Layout:
    """A sheet being filled."""

    plan: _Plan
    free: list[Box]
    placements: list[Placement] = field(default_factory=list)
    reach: Point = (0, 0)
    seconds: float = 0

    def time_for(self, parts: Sequence[Part]) -> int:
        """For how many of them the sheet still has time. An empty sheet always takes one."""
        if self.plan.seconds == math.inf:
            return len(parts)
        totals = accumulate(map(self.plan.part_seconds, parts))
        fitting = sum(self.seconds + total <= self.plan.seconds for total in totals)
        return fitting if self.placements else max(fitting, 1)

    def put(self, part: Part, left: float, top: float, turn: int) -> None:
        self.seconds += self.plan.part_seconds(part)
        x, y, _, bottom = part.bounds
        x, y = (-bottom, x) if turn else (x, y)
        self.placements.append(Placement(part, (self.plan.corner + left - x, self.plan.corner + top - y), turn))

    def take(self, left: float, top: float, width: float, height: float) -> None:
        self.free = without(self.free, Box(left, top, left + width, top + height))
        self.reach = (max(self.reach[0], left + width), max(self.reach[1], top + height))


def nest(
    groups: Sequence[PartGroup],
    options: SheetOptions,
    cutting: Cutting,
    sweep_seconds: Callable[[Sheet], float] | None = None,
    budget: Budget | None = None,
) -> list[Sheet]:
    """Groups of the same material share their sheets. With `sweep_seconds`, quick engraving comes before the offcut."""
    parts_by_material: dict[Material, list[Part]] = defaultdict(list)
    for group in groups:
        parts_by_material[group.material] += group.parts
    sheets = []
    for material, parts in parts_by_material.items():
        plan = _plain_plan(material, options, cutting, budget)
        _refuse_oversize(parts, plan.room, options.size)
        if parts:
            sheets += _best_sheets(parts, plan, Sheet(options.size, material, ()), sweep_seconds)
    return sheets


def nest_on_scrap(group: PartGroup, options: SheetOptions, cutting: Cutting) -> list[Sheet]:
    """On a sheet that is cut down to little more than the parts need, if they fit one."""
    whole = nest([group], options, cutting)
    if len(whole) > 1:
        return whole
    plain, scraps = _plain_plan(group.material, options, cutting, None), []
    # Packing fills columns from the left, so the height decides the shape.
    for height, plan in product(range(int(plain.room[1]), 0, -_SCRAP_STEP), _plans(plain)):
        for layout in _pack(group.parts, replace(plan, room=(plain.room[0], height)), 1):
            size = (math.ceil(reach - plain.spacing + 2 * plain.corner) for reach in layout.reach)
            wide, high = map(min, size, options.size)
            scraps.append(Sheet((wide, high), group.material, tuple(layout.placements)))
    return [min(scraps, key=lambda sheet: sum(sheet.size), default=whole[0])]


def _plans(plain: _Plan) -> list[_Plan]:
    return [replace(plain, standing=a, blocks_first=b) for a, b in product((False, True), repeat=2)]


def _plain_plan(material: Material, options: SheetOptions, cutting: Cutting, budget: Budget | None) -> _Plan:
    kerf = material.kerf
    for_tabs = cutting.tab_width + kerf + _TAB_GRIP if cutting.tabs else 0
    spacing = kerf + max(options.gap, for_tabs)
    plan = _Plan(
        room_on_sheet(options, kerf), _border(options, kerf), spacing, kerf if cutting.share_edges else spacing
    )
    if budget is None:
        return plan
    return replace(plan, seconds=budget.seconds, part_seconds=lambda part: budget.part_seconds(part, material))


def _best_sheets(
    parts: Sequence[Part], plain: _Plan, blank: Sheet, sweep_seconds: Callable[[Sheet], float] | None
) -> list[Sheet]:
    def sheet_of(layout: _Layout) -> Sheet:
        return replace(blank, placements=tuple(layout.placements))

    def sweeping(*layouts: _Layout) -> float:
        return sum(sweep_seconds(sheet_of(layout)) for layout in layouts) if sweep_seconds else 0

    plans = _plans(plain)
    if sweep_seconds:
        ways = list(product(plans, ((0,), (90,)), (False, True)))
        plans += [replace(plan, block_turns=turns, long_rows=long_rows) for plan, turns, long_rows in ways]
    packings = [layouts for plan in plans if (layouts := _pack(parts, plan, len(parts)))]
    fewest = min(map(len, packings))
    shortest = [layouts for layouts in packings if len(layouts) == fewest]
    *full, last = min(shortest, key=lambda layouts: (round(sweeping(*layouts)), -_offcut(layouts[-1], plain.room)))
    squeezed = _squeezed(last, plain.room)
    is_worth_it = sweeping(squeezed) <= _SQUEEZE_COST * sweeping(last)
    return [sheet_of(layout) for layout in (*full, squeezed if is_worth_it else last)]


def _refuse_oversize(parts: Sequence[Part], room: Point, sheet: Point) -> None:
    for part in dict.fromkeys(parts):
        ways = [part.size[::-1] if turn else part.size for turn in part.turns]
        if not any(Box(0, 0, *room).holds(*way) for way in ways):
            enough = (math.ceil(side + sheet[0] - room[0]) for side in ways[0])
            raise OptionError(
                f"the {millimetres(*part.size)} {part.name} does not fit the {millimetres(*sheet)} sheet. "
                f"A sheet of {millimetres(*enough)} would fit it.",
                *("sheet.size", "machine.bed", "sheet.margin", "cards.size", "board.size"),
            )


def _offcut(layout: _Layout, room: Point) -> float:
    """The area of the larger strip that is left along the right or the bottom."""
    return max((room[0] - layout.reach[0]) * room[1], (room[1] - layout.reach[1]) * room[0])


def _squeezed(layout: _Layout, room: Point) -> _Layout:
    """The same parts, pushed as far to the left or to the top as they go."""
    parts, best = [placement.part for placement in layout.placements], layout
    for axis in (0, 1):
        too_small, enough = 0.0, room[axis]
        while enough - too_small > _SQUEEZE_STEP:
            side = (too_small + enough) / 2
            layouts = _pack(parts, replace(layout.plan, room=(room[0], side) if axis else (side, room[1])), 1)
            too_small, enough = (too_small, side) if layouts else (side, enough)
            best = max([best, *layouts], key=lambda each: _offcut(each, room))
    return best


def _pack(parts: Sequence[Part], plan: _Plan, most_layouts: int) -> list[_Layout]:
    """Empty if the parts need more layouts than allowed."""
    singles = sorted((part for part in parts if not part.tiling), key=lambda part: -math.prod(part.size))
    large = [[part] for part in singles if part.is_large]
    small = [[part] for part in singles if not part.is_large]
    equal_outlines = defaultdict(list)
    for part in parts:
        if part.tiling:
            equal_outlines[part.tiling, part.size, part.turns].append(part)
    blocks = list(equal_outlines.values())
    layouts: list[_Layout] = []
    for batch in large + (blocks + small if plan.blocks_first else small + blocks):
        index = 0
        while batch:
            if index == len(layouts):
                if index == most_layouts:
                    return []
                layouts.append(_Layout(plan, [Box(0, 0, plan.room[0] + plan.spacing, plan.room[1] + plan.spacing)]))
            done = _place_block(layouts[index], batch) if batch[0].tiling else _place_single(layouts[index], batch[0])
            if not layouts[index].placements:
                return []
            batch = batch[done:]
            index += not done
    return layouts


def _place_single(layout: _Layout, part: Part) -> int:
    width, height = (side + layout.plan.spacing for side in part.size)
    ways = [(0, width, height), (90, height, width)]
    if (height > width + 1) != layout.plan.standing and abs(height - width) > 1:
        ways.reverse()
    fitting = [(box, way) for way in ways if way[0] in part.turns for box in layout.free if box.holds(*way[1:])]
    if not fitting or not layout.time_for([part]):
        return 0
    box, (turn, width, height) = min(fitting, key=lambda fit: (round(fit[0].left), round(fit[0].top)))
    layout.put(part, box.left, box.top, turn)
    layout.take(box.left, box.top, width, height)
    return 1


@dataclass(frozen=True)
class _Lattice:
    """Lines of equal pieces. Unturned, a line runs across the sheet; turned, it runs down."""

    turn: int
    along: float  # From one piece of a line to the next.
    between: float  # From one line to the next.
    stagger: float
    extent: Point  # One piece with its spacing, along and across the line.

    def capacity(self, box: Box) -> tuple[int, int]:
        """Pieces in a line, and lines."""
        length, depth = (box.height, box.width) if self.turn else (box.width, box.height)
        lines = math.floor((depth - self.extent[1]) / self.between + 1e-9) + 1
        length -= self.stagger if lines > 1 else 0
        return max(0, math.floor((length - self.extent[0]) / self.along + 1e-9) + 1), max(0, lines)

    def oriented(self, along: float, across: float) -> Point:
        return (across, along) if self.turn else (along, across)


def _lattices(part: Part, plan: _Plan) -> list[_Lattice]:
    width, height = part.size
    turns = [turn for turn in plan.block_turns if turn in part.turns]
    spacing = plan.spacing if part.tiling is Tiling.DISCS else plan.shared_spacing
    along, extent = width + spacing, (width + plan.spacing, height + plan.spacing)
    square = [_Lattice(turn, along, height + spacing, 0, extent) for turn in turns]
    staggered = [_Lattice(turn, along, along * math.sqrt(3) / 2, along / 2, extent) for turn in turns]
    if part.tiling is Tiling.GRID:
        return square
    # Where a staggered block has no room, hexagons stand apart: their tips must not touch.
    apart = [_Lattice(turn, extent[0], extent[1], 0, extent) for turn in turns]
    return staggered + apart


def _place_block(layout: _Layout, batch: Sequence[Part]) -> int:
    """Fills the free rectangle that holds the most, and returns how many went in."""
    batch = batch[: layout.time_for(batch)]
    if not batch:
        return 0
    box, lattice = max(
        product(layout.free, _lattices(batch[0], layout.plan)),
        key=lambda choice: min(len(batch), math.prod(choice[1].capacity(choice[0]))),
        default=(None, None),
    )
    if box is None or lattice is None:
        return 0
    in_line, lines = lattice.capacity(box)
    count = min(len(batch), in_line * lines)
    if count and not lattice.turn and box.width > box.height and not layout.plan.long_rows:
        # Fill from the left, so that what is left over lies at the far end.
        in_line = math.ceil(count / lines)
    for first in range(0, count, in_line or 1):
        line, members = first // in_line, batch[first : min(first + in_line, count)]
        start, across = lattice.stagger * (line % 2), line * lattice.between
        for index, part in enumerate(members):
            x, y = lattice.oriented(start + index * lattice.along, across)
            layout.put(part, box.left + x, box.top + y, lattice.turn)
        x, y = lattice.oriented(start, across)
        length = (len(members) - 1) * lattice.along + lattice.extent[0]
        layout.take(box.left + x, box.top + y, *lattice.oriented(length, lattice.extent[1]))
    return count
