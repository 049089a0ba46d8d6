"""A part's engraving and scoring as paths of arcs, in a short order."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from fabgen.geometry.part import Part
from fabgen.geometry.shapes import FLATNESS, NOTHING, Geometry, Polyline, members, polylines
from fabgen.laser.arcs import Path, with_arcs
from fabgen.laser.tour import ends_of, followed, path_numbers, restarted, short_round, short_tour

# A mark's points lie on the curve that was drawn, and so does an arc through them, though it leaves their chords.
_MARK_FLATNESS = FLATNESS + 0.005


@dataclass(frozen=True)
class Marks:
    """A part's engraved areas and scored lines, in the part's own coordinates."""

    areas: list[list[Path]]
    lines: list[Path]


def marks_on(part: Part) -> Marks:
    """Returns all of a part's marks, with its set number last."""
    marks = marks_of(part.engrave, part.score)
    return Marks(marks.areas, [*marks.lines, *marks_of(NOTHING, part.number.lines).lines]) if part.number else marks


@lru_cache(maxsize=512)
def marks_of(engrave: Geometry, score: Geometry) -> Marks:
    """Fits arcs to a part's marks and orders them. The result serves wherever the part is placed."""
    lines = in_short_order(polylines(score))
    return Marks(_area_paths(engrave), with_arcs(lines, _MARK_FLATNESS))


def _area_paths(shape: Geometry) -> list[list[Path]]:
    """Gives each area's rings, the outer one first. The areas come in an order with little travel."""
    polygons = members(shape, 2)
    rings = iter(with_arcs(polylines(polygons), _MARK_FLATNESS))
    areas = [list(islice(rings, 1 + len(polygon.interiors))) for polygon in polygons]
    outer_rings = [area[0] for area in areas]
    return [areas[number] for number in path_numbers(short_tour(ends_of(outer_rings)))]


def in_short_order(lines: list[Polyline]) -> list[Polyline]:
    """Orders lines for little travel, and begins each ring at the corner that is least out of the way."""
    lines = followed(lines, short_round(ends_of(lines)))
    for number, line in enumerate(lines):
        if (line[0] == line[-1]).all():
            lines[number] = restarted(line, lines[number - 1][-1], lines[(number + 1) % len(lines)][0])
    return lines
