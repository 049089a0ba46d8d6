"""Lays parts out on as few sheets as it can, and keeps the last sheet's offcut in one piece."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from fabgen.errors import millimetres
from fabgen.laser.freespace import Box, without
from fabgen.laser.sheet import Placement, Sheet
from fabgen.parts.part import Kind, Part, Tiling
from fabgen.parts.shapes import Point
from fabgen.settings.model import Settings


def _border(settings: Settings) -> float:
    """From the sheet's edge to the parts. At a sharp corner, the beam swings up to a kerf further out."""
    return max(settings.sheet.margin, settings.material.kerf) + settings.material.kerf / 2


def room_on_sheet(settings: Settings) -> Point:
    """The largest part that a sheet can hold."""
    edges = 2 * _border(settings)
    return settings.sheet.size[0] - edges, settings.sheet.size[1] - edges


@dataclass(frozen=True)
class _Plan:
    """One way of packing. A part takes its own box and `spacing` to the right and below."""

    room: Point
    corner: float
    spacing: float
    shared_spacing: float
    standing: bool = False  # Whether single parts try their long side upright first.
    blocks_first: bool = False  # Whether tiles and cards choose their space before the other small parts.


@dataclass
class _Layout:
    """A sheet being filled."""

    plan: _Plan
    free: list[Box]
    placements: list[Placement] = field(default_factory=list)
    reach: Point = (0, 0)

    def put(self, part: Part, left: float, top: float, turn: int) -> None:
        x, y, _, bottom = part.bounds
        x, y = (-bottom, x) if turn else (x, y)
        self.placements.append(Placement(part, (self.plan.corner + left - x, self.plan.corner + top - y), turn))

    def take(self, left: float, top: float, width: float, height: float) -> None:
        self.free = without(self.free, Box(left, top, left + width, top + height))
        self.reach = (max(self.reach[0], left + width), max(self.reach[1], top + height))


def nest(parts: Sequence[Part], settings: Settings) -> list[Sheet]:
    room, kerf = room_on_sheet(settings), settings.material.kerf
    _refuse_oversize(parts, room, settings)
    # Tabs need more to hold on to than they are wide.
    spacing = kerf + max(settings.sheet.gap, settings.cutting.tabs * (settings.cutting.tab_width + kerf + 0.2))
    plain = _Plan(room, _border(settings), spacing, kerf if settings.cutting.share_edges else spacing)
    plans = [replace(plain, standing=a, blocks_first=b) for a, b in product((False, True), repeat=2)]
    packings = [layouts for plan in plans if (layouts := _pack(parts, plan, len(parts)))]
    layouts = min(packings, key=lambda layouts: (len(layouts), -_offcut(layouts[-1], room)))
    layouts[-1] = _squeezed(layouts[-1], room)
    return [Sheet(settings.sheet.size, tuple(layout.placements)) for layout in layouts]


def _refuse_oversize(parts: Sequence[Part], room: Point, settings: Settings) -> None:
    for part in dict.fromkeys(parts):
        if not Box(0, 0, *sorted(room)).holds(*sorted(part.size)):
            edges = settings.sheet.size[0] - room[0]
            raise settings.refusal(
                f"the {millimetres(*part.size)} {part.name} does not fit the {millimetres(*settings.sheet.size)} "
                f"sheet. A sheet of {millimetres(*(math.ceil(side + edges) for side in part.size))} would fit it.",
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
        while enough - too_small > 3:
            side = (too_small + enough) / 2
            layouts = _pack(parts, replace(layout.plan, room=(room[0], side) if axis else (side, room[1])), 1)
            too_small, enough = (too_small, side) if layouts else (side, enough)
            best = max([best, *layouts], key=lambda each: _offcut(each, room))
    return best


def _pack(parts: Sequence[Part], plan: _Plan, most_layouts: int) -> list[_Layout]:
    """Empty if the parts need more layouts than allowed."""
    singles = sorted((part for part in parts if not part.tiling), key=lambda part: -math.prod(part.size))
    large = [[part] for part in singles if part.kind is Kind.SECTION]
    small = [[part] for part in singles if part.kind is not Kind.SECTION]
    blocks = [batch for kind in Kind if (batch := [part for part in parts if part.tiling and part.kind is kind])]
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
    fitting = [(box, way) for way in ways for box in layout.free if box.holds(*way[1:])]
    if not fitting:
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
    spacing = plan.spacing if part.tiling is Tiling.DISCS else plan.shared_spacing
    along, extent = width + spacing, (width + plan.spacing, height + plan.spacing)
    square = [_Lattice(turn, along, height + spacing, 0, extent) for turn in (0, 90)]
    staggered = [_Lattice(turn, along, along * math.sqrt(3) / 2, along / 2, extent) for turn in (0, 90)]
    if part.tiling is Tiling.GRID:
        return square
    # Where a staggered block has no room, hexagons stand apart: their tips must not touch.
    apart = [_Lattice(turn, extent[0], extent[1], 0, extent) for turn in (0, 90)]
    return staggered + apart


def _place_block(layout: _Layout, batch: Sequence[Part]) -> int:
    """Fills the free rectangle that holds the most, and returns how many went in."""
    box, lattice = max(
        product(layout.free, _lattices(batch[0], layout.plan)),
        key=lambda choice: min(len(batch), math.prod(choice[1].capacity(choice[0]))),
        default=(None, None),
    )
    if box is None or lattice is None:
        return 0
    in_line, lines = lattice.capacity(box)
    count = min(len(batch), in_line * lines)
    if count and not lattice.turn and box.width > box.height:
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
