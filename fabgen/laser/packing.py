"""Packs parts into rectangles, one after another, in one given way."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, product

from fabgen.geometry.part import Part, Tiling
from fabgen.geometry.shapes import Point
from fabgen.laser.clearance import Clearance, families
from fabgen.laser.freespace import Box, without
from fabgen.laser.sheet import Placement


@dataclass(frozen=True)
class Plan:
    """One way of packing. A part takes its own box and `spacing` to the right and below."""

    room: Point
    corner: float
    spacing: float
    shared_spacing: float
    offcuts: tuple[Point, ...] = ()  # The room on each. They are filled before whole sheets, and may stay empty.
    standing: bool = False  # Whether single parts try their long side upright first.
    blocks_first: bool = False  # Whether tiles and cards choose their space before the other small parts.
    block_turns: tuple[int, ...] = (0, 90)
    long_rows: bool = False  # Whether a block that does not fill its space has few long rows, or few columns.
    clearance: Clearance | None = None  # For a machine that adds its own run-up to engraving.
    seconds: float = math.inf
    part_seconds: Callable[[Part], float] = lambda part: 0


@dataclass
class Layout:
    """A sheet being filled."""

    plan: Plan
    room: Point
    free: list[Box]
    family_of: Mapping[Part, list[Part]]  # For each part, those that may come to lie in its place.
    placements: list[Placement] = field(default_factory=list)
    reach: Point = (0, 0)
    seconds: float = 0

    def time_for(self, parts: Sequence[Part]) -> int:
        """Counts how many of these parts the sheet still has time for. An empty sheet always takes one."""
        if self.plan.seconds == math.inf:
            return len(parts)
        totals = accumulate(map(self.plan.part_seconds, parts))
        fitting = sum(self.seconds + total <= self.plan.seconds for total in totals)
        return fitting if self.placements else max(fitting, 1)

    def free_for(self, parts: Sequence[Part], turn: int) -> list[Box]:
        """Returns the free rectangles, less the strips at the sides that these parts need for a run-up."""
        plan = self.plan
        if plan.clearance is None:
            return self.free
        alike = [other for part in dict.fromkeys(parts) for other in self.family_of[part]]
        least, most = plan.clearance.span_for(alike, turn, self.room[0] + 2 * plan.corner)
        left, right = least - plan.corner, most - plan.corner + plan.spacing
        return [box._replace(left=max(box.left, left), right=min(box.right, right)) for box in self.free]

    def put(self, part: Part, left: float, top: float, turn: int) -> None:
        self.seconds += self.plan.part_seconds(part)
        x, y, _, bottom = part.bounds
        x, y = (-bottom, x) if turn else (x, y)
        self.placements.append(Placement(part, (self.plan.corner + left - x, self.plan.corner + top - y), turn))

    def take(self, left: float, top: float, width: float, height: float) -> None:
        self.free = without(self.free, Box(left, top, left + width, top + height))
        self.reach = (max(self.reach[0], left + width), max(self.reach[1], top + height))


def pack(parts: Sequence[Part], plan: Plan, most_sheets: int) -> list[Layout]:
    """Packs the parts, and returns a layout for each offcut and then for each sheet.

    The result is empty if the parts need more than `most_sheets`.
    """
    singles = sorted((part for part in parts if not part.tiling), key=lambda part: -math.prod(part.size))
    large = [[part] for part in singles if part.is_large]
    small = [[part] for part in singles if not part.is_large]
    equal_outlines = defaultdict(list)
    for part in parts:
        if part.tiling:
            equal_outlines[part.tiling, part.size, part.turns].append(part)
    blocks = list(equal_outlines.values())
    family_of = {part: family for family in families(parts) for part in family} if plan.clearance else {}

    def blank(room: Point) -> Layout:
        return Layout(plan, room, [Box(0, 0, room[0] + plan.spacing, room[1] + plan.spacing)], family_of)

    layouts = list(map(blank, plan.offcuts))
    for batch in large + (blocks + small if plan.blocks_first else small + blocks):
        index = 0
        while batch:
            if index == len(layouts):
                if index == len(plan.offcuts) + most_sheets:
                    return []
                layouts.append(blank(plan.room))
            done = _place_block(layouts[index], batch) if batch[0].tiling else _place_single(layouts[index], batch[0])
            if not layouts[index].placements and index >= len(plan.offcuts):
                return []
            batch = batch[done:]
            index += not done
    return layouts


def _place_single(layout: Layout, part: Part) -> int:
    """Puts one part as far to the left as it goes, and returns 1, or 0 if it does not fit."""
    width, height = (side + layout.plan.spacing for side in part.size)
    ways = [(0, width, height), (90, height, width)]
    if (height > width + 1) != layout.plan.standing and abs(height - width) > 1:
        ways.reverse()
    ways = [way for way in ways if way[0] in part.turns]
    fitting = [(box, way) for way in ways for box in layout.free_for([part], way[0]) if box.holds(*way[1:])]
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
        """Counts how many pieces fit in a line of this box, and how many lines."""
        length, depth = (box.height, box.width) if self.turn else (box.width, box.height)
        lines = math.floor((depth - self.extent[1]) / self.between + 1e-9) + 1
        length -= self.stagger if lines > 1 else 0
        return max(0, math.floor((length - self.extent[0]) / self.along + 1e-9) + 1), max(0, lines)

    def oriented(self, along: float, across: float) -> Point:
        return (across, along) if self.turn else (along, across)


def _lattices(part: Part, plan: Plan) -> list[_Lattice]:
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


def _place_block(layout: Layout, batch: Sequence[Part]) -> int:
    """Fills the free rectangle that holds the most, and returns how many went in."""
    batch = batch[: layout.time_for(batch)]
    if not batch:
        return 0
    lattices = _lattices(batch[0], layout.plan)
    free = {turn: layout.free_for(batch, turn) for turn in {lattice.turn for lattice in lattices}}
    box, lattice = max(
        ((free[lattice.turn][index], lattice) for index, lattice in product(range(len(layout.free)), lattices)),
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
