"""A part's engraving and scoring as paths of arcs, in a short order."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from fabgen.geometry.part import Part
from fabgen.geometry.shapes import FLATNESS, Geometry, Polyline, members, polylines
from fabgen.geometry.stored import shapes_digest
from fabgen.laser.arcs import Path, with_arcs
from fabgen.laser.tour import ends_of, followed, restarted, short_round, short_tour
from fabgen.support.cache import cached_drawing, code_digest

# A mark's points lie on the curve that was drawn, and so does an arc through them, though it leaves their chords.
_MARK_FLATNESS = FLATNESS + 0.005


@dataclass(frozen=True)
class Marks:
    """In the part's own coordinates."""

    areas: list[list[Path]]
    lines: list[Path]


@lru_cache(maxsize=512)
def marks_of(part: Part) -> Marks:
    """Kept between runs, as fitting arcs and finding an order are slow, and do not depend on the sheet."""
    key = [shapes_digest(part.engrave, part.score), code_digest("geometry", "laser")]
    areas, lines = cached_drawing("marks", key, lambda: [_area_paths(part.engrave), _line_paths(part.score)])
    return Marks([list(map(_as_path, area)) for area in areas], list(map(_as_path, lines)))


def _area_paths(shape: Geometry) -> list[list[str]]:
    polygons = members(shape, 2)
    rings = iter(with_arcs(polylines(polygons), _MARK_FLATNESS))
    areas = [list(islice(rings, 1 + len(polygon.interiors))) for polygon in polygons]
    tour = short_tour(ends_of([outer_ring for outer_ring, *_ in areas]))
    return [list(map(_as_text, areas[start // 2])) for start in tour[::2]]


def _line_paths(shape: Geometry) -> list[str]:
    return list(map(_as_text, with_arcs(in_short_order(polylines(shape)), _MARK_FLATNESS)))


def _as_text(path: Path) -> str:
    return path.astype("<f8").tobytes().hex()


def _as_path(text: str) -> Path:
    return np.frombuffer(bytes.fromhex(text), "<f8").reshape(-1, 3)


def in_short_order(lines: list[Polyline]) -> list[Polyline]:
    """A ring begins at the corner that is least out of the way."""
    lines = followed(lines, short_round(ends_of(lines)))
    for number, line in enumerate(lines):
        if (line[0] == line[-1]).all():
            lines[number] = restarted(line, lines[number - 1][-1], lines[(number + 1) % len(lines)][0])
    return lines
