"""Divides the board into sections that lock together and fit the sheet."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import shapely

from fabgen.errors import OptionError, millimetres
from fabgen.games.bookworms.board_art import PITCH, whole_board
from fabgen.games.bookworms.tiles import TileStyle
from fabgen.geometry.interlock import Knob, knob_places
from fabgen.geometry.part import Part
from fabgen.geometry.shapes import Geometry, Point, areas_of, hexagon, placed, union
from fabgen.geometry.sketch import clipped
from fabgen.laser.nest import room_on_sheet
from fabgen.settings.model import FULL_BOARD, Board, Detail, Material, SheetOptions

_MOST_IN_A_ROW = 8  # As many as `board.sections` takes.
_USUAL_COUNTS = (2, 2)  # The published board's four sections.
_CLEAR_OF_WALLS = 2.0  # A seam on a cell's wall would burn that line twice, and just beside it would look like a slip.
_SMALLEST_TILE = 10  # As small as `tiles.size` takes.


class Place(NamedTuple):
    column: int
    row: int


class Seam(NamedTuple):
    """It runs down or to the right from `start`. Its knobs belong to the section on its left or above it."""

    with_knobs: Place
    with_sockets: Place
    start: Point
    length: float
    is_upright: bool

    def point_at(self, along: float) -> Point:
        x, y = self.start
        return (x, y + along) if self.is_upright else (x + along, y)


@dataclass(frozen=True)
class Division:
    """Where the seams and the board's edges run. Every knob points right or down, which keeps sections compact."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    knob: Knob

    @property
    def counts(self) -> tuple[int, int]:
        return len(self.xs) - 1, len(self.ys) - 1

    @property
    def largest(self) -> Point:
        """The box round the largest section, knobs included."""
        return self._widest_between(self.xs), self._widest_between(self.ys)

    def _widest_between(self, edges: tuple[float, ...]) -> float:
        return max(min(end + self.knob.depth, edges[-1]) - start for start, end in pairwise(edges))

    def fits(self, room: Point) -> bool:
        return all(need <= have + 1e-6 for need, have in zip(sorted(self.largest), sorted(room), strict=True))

    def seams(self) -> Iterator[Seam]:
        xs, ys, (columns, rows) = self.xs, self.ys, self.counts
        for column, row in product(range(columns - 1), range(rows)):
            start, length = (xs[column + 1], ys[row]), ys[row + 1] - ys[row]
            yield Seam(Place(column, row), Place(column + 1, row), start, length, is_upright=True)
        for column, row in product(range(columns), range(rows - 1)):
            start, length = (xs[column], ys[row + 1]), xs[column + 1] - xs[column]
            yield Seam(Place(column, row), Place(column, row + 1), start, length, is_upright=False)

    @cached_property
    def knob_places(self) -> list[tuple[float, float]] | None:
        """How far along each seam its two knobs lie, or None if the sections have no room for them."""
        narrowest = min(end - start for edges in (self.xs, self.ys) for start, end in pairwise(edges))
        if narrowest < self.knob.depth + self.knob.room:
            return None
        return knob_places([seam.length for seam in self.seams()], self.knob)

    @property
    def locks(self) -> bool:
        return self.knob_places is not None


def cell_pitch(board_size: float) -> float:
    return PITCH * board_size / FULL_BOARD


def choose_division(board: Board, material: Material, sheet: SheetOptions) -> Division:
    room = room_on_sheet(sheet, material.kerf)
    wanted = _divided(board.size, material.thickness, *board.sections) if board.sections else None
    if wanted and wanted.fits(room) and wanted.locks:
        return wanted
    divisions = (_divided(board.size, material.thickness, *counts) for counts in _counts_by_preference())
    best = next((division for division in divisions if division.fits(room) and division.locks), None)
    if best is None:
        raise _sheet_too_small(board.size, material.thickness, sheet.size, room)
    if wanted is None:
        return best
    if wanted.fits(room):
        cause = "sections this small have no room for interlocks that fit one way only"
    else:
        cause = f"a {millimetres(*wanted.largest)} section does not fit the {millimetres(*sheet.size)} sheet"
    raise OptionError(f"{cause}. Use {list(best.counts)} or auto.", "board.sections")


def _counts_by_preference() -> list[tuple[int, int]]:
    """The usual four, then the fewest sections, then the squarest."""
    counts = [(columns, rows) for columns, rows in product(range(1, _MOST_IN_A_ROW + 1), repeat=2)]
    return sorted(counts, key=lambda each: (each != _USUAL_COUNTS, each[0] * each[1], abs(each[0] - each[1])))


def _sheet_too_small(size: float, thickness: float, sheet: Point, room: Point) -> OptionError:
    finest_first = (_divided(size, thickness, count, count) for count in range(_MOST_IN_A_ROW, 0, -1))
    finest = next(division for division in finest_first if division.locks)
    side = math.ceil(max(finest.largest) + sheet[0] - room[0])
    return OptionError(
        f"no division of a {millimetres(size)} board both locks and fits the {millimetres(*sheet)} sheet. "
        f"A sheet of {millimetres(side, side)} would fit; thinner material needs less.",
        *("sheet.size", "machine.bed", "board.size", "material.thickness", "sheet.margin"),
    )


@lru_cache(maxsize=128)
def _divided(size: float, thickness: float, columns: int, rows: int) -> Division:
    knob = Knob(thickness)

    def even_seams(count: int) -> list[float]:
        # The last section has no knobs, so it takes their depth as width.
        return [round(index * (size - knob.depth) / count, 2) for index in range(1, count)]

    xs = [_clear_of_walls(x, size) for x in even_seams(columns)]
    return Division((0, *xs, size), (0, *even_seams(rows), size), knob)


def _clear_of_walls(x: float, size: float) -> float:
    """Upright walls stand half a cell apart, counted from the board's middle."""
    spacing = cell_pitch(size) / 2
    nearest_wall = size / 2 + round((x - size / 2) / spacing) * spacing
    clearance = max(abs(x - nearest_wall), _CLEAR_OF_WALLS)
    return round(nearest_wall + math.copysign(clearance, x - nearest_wall), 2)


def sections(division: Division, clearance: float, detail: Detail) -> tuple[Part, ...]:
    """Row by row, each with its share of the picture."""
    board = whole_board(division.xs[-1], detail)
    return tuple(
        Part(
            "section",
            f"section {chr(ord('A') + place.row)}{place.column + 1}",
            outline.simplify(1e-6),
            score=clipped(board.score, outline),
            engrave=areas_of(board.engrave.intersection(outline)),
            is_large=True,
            takes_tabs=False,
            is_section=True,
        )
        for place, outline in _outlines(division, clearance).items()
    )


def _outlines(division: Division, clearance: float) -> dict[Place, Geometry]:
    outlines = {}
    for row, (top, bottom) in enumerate(pairwise(division.ys)):
        for column, (left, right) in enumerate(pairwise(division.xs)):
            outlines[Place(column, row)] = shapely.box(left, top, right, bottom)
    knob, socket = division.knob.shape(), division.knob.socket(clearance)
    for seam, distances in zip(division.seams(), division.knob_places or [], strict=True):
        turn = 0 if seam.is_upright else 90
        for at in map(seam.point_at, distances):
            outlines[seam.with_knobs] = union(outlines[seam.with_knobs], placed(knob, at, turn))
            outlines[seam.with_sockets] = outlines[seam.with_sockets].difference(placed(socket, at, turn))
    return outlines


def require_tiles_fit(tiles: TileStyle, board: Board) -> None:
    pitch, outline = cell_pitch(board.size), tiles.outline()
    if hexagon(pitch).contains(outline):
        return
    # A point needs a cell twice as wide as its reach towards the upright wall, or towards a slanting one.
    needed = max(2 * max(abs(x), abs(x) / 2 + abs(y) * math.sqrt(3) / 2) for x, y in outline.exterior.coords)
    ways = [f"board.size {math.ceil(board.size * needed / pitch + 0.01)}"]
    smaller = [math.floor(side * pitch / needed * 10 - 0.01) / 10 for side in tiles.size]
    if min(smaller) >= _SMALLEST_TILE:
        ways.insert(0, f"tiles.size {smaller}")
    raise OptionError(
        f"a {millimetres(*tiles.size)} tile does not fit a cell {millimetres(pitch)} across. Use {', or '.join(ways)}.",
        "tiles.size",
        "board.size",
    )
