"""BookWorms' tiles."""

from dataclasses import dataclass
from functools import lru_cache

from fabgen.parts import colours
from fabgen.parts.lettering import Typeface, label
from fabgen.parts.part import Kind, Part, Patch, Tiling
from fabgen.parts.shapes import (
    NOTHING,
    Geometry,
    Point,
    areas_of,
    circle,
    hexagon,
    line,
    lines_of,
    placed,
    rectangle,
    rounded,
)

_SPINE_COLOURS = (colours.TEAL, colours.BLUE, colours.PURPLE, colours.ORANGE, colours.RED)


@dataclass(frozen=True)
class _Layout:
    """Where things go, in shares of the tile's width and height from its centre."""

    face: tuple[float, float, float, float]
    tallest: float
    value: Point
    value_height: float


_LAYOUTS = {
    "book": _Layout((-0.265, -0.44, 0.425, 0.215), 0.43, (0.27, 0.42), 0.16),
    "square": _Layout((-0.41, -0.43, 0.41, 0.19), 0.47, (0, 0.42), 0.18),
    "round": _Layout((-0.31, -0.35, 0.31, 0.18), 0.40, (0, 0.385), 0.155),
    "hex": _Layout((-0.34, -0.30, 0.34, 0.17), 0.36, (0, 0.35), 0.135),
}


def tile_outline(shape: str, size: Point) -> Geometry:
    if shape == "round":
        return circle(size[0] / 2)
    if shape == "hex":
        return rounded(hexagon(size[0]), size[0] / 18)
    return rectangle(*size, radius=min(size) / 10)


@lru_cache(maxsize=256)
def tile(face: str, value: int, shape: str, size: Point, typeface: Typeface) -> Part:
    """A face above its value, which shows which way is up. An empty face makes a blank spare."""
    outline, layout, (width, height) = tile_outline(shape, size), _LAYOUTS[shape], size
    lettering = NOTHING
    if face:
        left, top, right, bottom = layout.face
        box = (left * width, top * height, right * width, bottom * height)
        at = (layout.value[0] * width, layout.value[1] * height)
        lettering = areas_of(
            typeface.fitted(face, box, layout.tallest * height),
            label(typeface.font, str(value), at, layout.value_height * height, 0.28 * width),
        )
    colour = _SPINE_COLOURS[min(max(value - 1, 0), len(_SPINE_COLOURS) - 1)]
    if shape == "book":
        score, trim = _binding(), rectangle(0.32, 2, at=(-0.5, 0))
    else:
        inner = placed(outline, scale=(0.93 / width, 0.93 / height))
        score, trim = _value_rules(layout), rectangle(2, 2).difference(inner)
    return Part(
        Kind.TILE,
        f"{face} tile" if face else "blank tile",
        outline,
        score=placed(score, scale=size),
        engrave=lettering,
        paint=(Patch(outline, colours.CREAM), Patch(placed(trim, scale=size).intersection(outline), colour)),
        face=face,
        points=value,
        tiling={"hex": Tiling.HONEYCOMB, "round": Tiling.DISCS}.get(shape, Tiling.GRID),
    )


def _binding() -> Geometry:
    """A spine with raised bands, and two lines where an author's name would be."""
    bands = [line((-0.5, y), (-0.34, y)) for y in (-0.36, -0.31, 0.31, 0.36)]
    return lines_of(
        line((-0.34, -0.5), (-0.34, 0.5)),
        *bands,
        line((-0.24, 0.31), (0.06, 0.31)),
        line((-0.24, 0.36), (-0.04, 0.36)),
    )


def _value_rules(layout: _Layout) -> Geometry:
    y = layout.value[1] - layout.value_height / 2
    return lines_of(line((-0.3, y), (-0.17, y)), line((0.17, y), (0.3, y)))
