"""Divides the board into sections that lock together and fit the sheet."""

import math
from dataclasses import dataclass
from itertools import pairwise, product

import shapely

from fabgen.errors import millimetres
from fabgen.parts.interlock import Knob, knob_places
from fabgen.parts.part import Kind, Part
from fabgen.parts.scenery import PITCH, whole_board
from fabgen.parts.shapes import Geometry, Point, areas_of, placed, union
from fabgen.parts.sketch import clipped
from fabgen.settings.model import FULL_BOARD, Settings

_MOST = 8
_CLEAR_OF_WALLS = 2.0


@dataclass(frozen=True)
class Division:
    """Where the seams run. Every knob points right or down, which keeps sections compact."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    knob: Knob

    @property
    def counts(self) -> tuple[int, int]:
        return len(self.xs) - 1, len(self.ys) - 1

    @property
    def largest(self) -> Point:
        """The box round the largest section, knobs included."""
        width, height = (
            max(min(end + self.knob.depth, cuts[-1]) - start for start, end in pairwise(cuts))
            for cuts in (self.xs, self.ys)
        )
        return width, height

    def joints(self) -> list[tuple[tuple[int, int], tuple[int, int], Point, int]] | None:
        """Each knob's section, its socket's section, its place and its turn; None if there is no room."""
        columns, rows = self.counts
        seams = [((c, r), (c + 1, r)) for c, r in product(range(columns - 1), range(rows))]
        seams += [((c, r), (c, r + 1)) for c, r in product(range(columns), range(rows - 1))]
        lengths = [self.ys[r + 1] - self.ys[r] if to[0] > c else self.xs[c + 1] - self.xs[c] for (c, r), to in seams]
        places = knob_places(lengths, self.knob)
        narrowest = min(end - start for cuts in (self.xs, self.ys) for start, end in pairwise(cuts))
        if places is None or narrowest < self.knob.depth + self.knob.room:
            return None
        return [
            ((c, r), to, (self.xs[c + 1], self.ys[r] + along), 0)
            if to[0] > c
            else ((c, r), to, (self.xs[c] + along, self.ys[r + 1]), 90)
            for ((c, r), to), pair in zip(seams, places, strict=True)
            for along in pair
        ]


def cell_pitch(settings: Settings) -> float:
    return PITCH * settings.board.size / FULL_BOARD


def choose_division(settings: Settings, room: Point) -> Division:
    """`room` is the largest part that a sheet can hold."""

    def fits(division: Division) -> bool:
        return all(need <= have + 1e-6 for need, have in zip(sorted(division.largest), sorted(room), strict=True))

    counts = sorted(
        product(range(1, _MOST + 1), repeat=2),
        key=lambda count: (count != (2, 2), count[0] * count[1], abs(count[0] - count[1])),
    )
    divisions = (_divided(settings, *count) for count in counts)
    wanted = _divided(settings, *settings.board.sections) if settings.board.sections else None
    if wanted and fits(wanted) and wanted.joints() is not None:
        return wanted
    best = next((each for each in divisions if fits(each) and each.joints() is not None), None)
    if best and not wanted:
        return best
    sheet = f"the {millimetres(*settings.sheet.size)} sheet"
    if wanted and best:
        cause = (
            "sections this small have no room for interlocks that fit one way only"
            if fits(wanted)
            else f"a {millimetres(*wanted.largest)} section does not fit {sheet}"
        )
        raise settings.refusal(f"{cause}. Use {list(best.counts)} or auto.", "board.sections")
    workable = (each for each in (_divided(settings, n, n) for n in range(_MOST, 0, -1)) if each.joints() is not None)
    side = math.ceil(max(next(workable).largest) + settings.sheet.size[0] - room[0])
    raise settings.refusal(
        f"no division of a {millimetres(settings.board.size)} board both locks and fits {sheet}. "
        f"A sheet of {millimetres(side, side)} would fit; thinner material needs less.",
        *("sheet.size", "machine.bed", "board.size", "material.thickness", "sheet.margin"),
    )


def _divided(settings: Settings, columns: int, rows: int) -> Division:
    size, knob = settings.board.size, Knob(settings.material.thickness)

    def seams(count: int) -> list[float]:
        # The last section has no knobs, so it takes their depth as width.
        return [round(index * (size - knob.depth) / count, 2) for index in range(1, count)]

    def off_the_walls(x: float) -> float:
        """A seam on a cell's wall would burn that line twice, and beside it would look like a slip."""
        spacing = cell_pitch(settings) / 2
        wall = size / 2 + round((x - size / 2) / spacing) * spacing
        return round(wall + math.copysign(max(abs(x - wall), _CLEAR_OF_WALLS), x - wall), 2)

    return Division((0, *map(off_the_walls, seams(columns)), size), (0, *seams(rows), size), knob)


def sections(settings: Settings, division: Division) -> list[Part]:
    """Row by row, each with its share of the picture."""
    columns, rows = division.counts
    outlines: dict[tuple[int, int], Geometry] = {
        (c, r): shapely.box(division.xs[c], division.ys[r], division.xs[c + 1], division.ys[r + 1])
        for r, c in product(range(rows), range(columns))
    }
    knob, socket = division.knob.shape(), division.knob.socket(settings.fit.joint)
    for owner, neighbour, at, turn in division.joints() or []:
        outlines[owner] = union(outlines[owner], placed(knob, at, turn))
        outlines[neighbour] = outlines[neighbour].difference(placed(socket, at, turn))
    board = whole_board(settings.board.size)
    return [
        Part(
            Kind.SECTION,
            f"section {chr(ord('A') + r)}{c + 1}",
            outline.simplify(1e-6),
            score=clipped(board.score, outline),
            engrave=areas_of(board.engrave.intersection(outline)),
        )
        for (c, r), outline in outlines.items()
    ]
