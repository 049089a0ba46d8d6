"""The small number that tells which copy of a game a piece belongs to.

It is scored in single strokes after a number sign, as in #6. The sign tells it from a value, and from 9 upside down.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely

from fabgen.geometry.centre_lines import centre_lines
from fabgen.geometry.part import Part, SetNumber
from fabgen.geometry.shapes import Geometry, Point, placed
from fabgen.lettering.font import house_font

# A number's height, the bare margin round it, and the step of the search for its place. The first that fits is used.
_ON_SMALL_PARTS = ((2.4, 0.8, 0.2), (2.2, 0.5, 0.2), (1.9, 0.4, 0.2), (1.6, 0.3, 0.1))
# The wide margin keeps a number clear of the box's joints.
_ON_LARGE_PARTS = ((4, 8, 2), (3.5, 3, 2), (2.4, 1, 1))
_DRAWN_HEIGHT = 10


def numbers_for(alike: Sequence[Part], copies: int) -> list[SetNumber]:
    """Returns each copy's number, at one place that is bare on all of these parts. They share an outline.

    The list is empty if there is no such place.
    """
    first = alike[0]
    widest = max(_strokes(number)[1][0] for number in range(1, copies + 1))
    drawn = shapely.STRtree(shapely.get_parts([marks for part in alike for marks in (part.score, part.engrave)]))
    for height, margin, step in _ON_LARGE_PARTS if first.is_large else _ON_SMALL_PARTS:
        room = (widest * height + 2 * margin, height + 2 * margin)
        for turn in (270, 0) if first.has_spine else (0, 270):
            for box in _places_within(first.outline, room[::-1] if turn else room, step):
                if not drawn.query(box, "intersects").size:
                    return [_number(number, box.centroid.coords[0], height, turn) for number in range(1, copies + 1)]
    return []


def _places_within(outline: Geometry, size: Point, step: float) -> Iterator[Geometry]:
    """Yields rectangles of this size that lie within the outline, beginning at its lower left corner."""
    left, top, right, bottom = outline.bounds
    across, up = np.meshgrid(
        np.arange(0.01, right - left - size[0], step), np.arange(0.01, bottom - top - size[1], step)
    )
    order = np.argsort(np.hypot(across, up), axis=None, kind="stable")
    xs, ys = left + across.ravel()[order], bottom - up.ravel()[order]
    boxes = shapely.box(xs, ys - size[1], xs + size[0], ys)
    shapely.prepare(outline)
    yield from boxes[shapely.contains(outline, boxes)]


def _number(number: int, at: Point, height: float, turn: int) -> SetNumber:
    lines, (wide, high) = _strokes(number)
    return SetNumber(placed(lines, at, turn, height), at, (wide * height, high * height), turn)


@lru_cache(maxsize=64)
def _strokes(number: int) -> tuple[Geometry, Point]:
    """Draws a number round the origin, one unit high. Returns its lines, and the size of the lettering they follow."""
    text = placed(house_font().text(f"#{number}"), scale=_DRAWN_HEIGHT)
    left, top, right, bottom = text.bounds
    lines = placed(centre_lines(text), (-(left + right) / 2, -(top + bottom) / 2))
    return placed(lines, scale=1 / _DRAWN_HEIGHT), ((right - left) / _DRAWN_HEIGHT, (bottom - top) / _DRAWN_HEIGHT)
