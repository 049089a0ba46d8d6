"""Word Ravel's cards and shift markers. Measures are those of a 42 mm card, and scale with it."""

import math
from functools import lru_cache

from fabgen.parts import colours
from fabgen.parts.lettering import Typeface, label
from fabgen.parts.part import Kind, Part, Patch, Tiling
from fabgen.parts.shapes import (
    Geometry,
    Point,
    arc,
    areas_of,
    circle,
    curve,
    line,
    lines_of,
    placed,
    polygon,
    rectangle,
    regular,
    rounded,
)
from fabgen.parts.sketch import clipped

BONUS_COLOURS = {0: colours.BLUE, 2: colours.TEAL, 4: colours.ORANGE, 6: colours.RED}
_SIDE = 42
_MEDALLION = 11


def bonus_symbol(bonus: int) -> Geometry:
    """A circle, a diamond and a star, so that no one needs colour to tell them apart."""
    if bonus == 2:
        return circle(4.1)
    return rounded(regular(4, 5.5), 0.8) if bonus == 4 else rounded(regular(12, (5.6, 3.5)), 0.35)


@lru_cache(maxsize=256)
def card(face: str, bonus: int, size: Point, typeface: Typeface) -> Part:
    """A large letter, and a small one facing each side of the table. A bar lies under each."""
    scale = min(size) / _SIDE
    width, height = size[0] / scale, size[1] / scale
    outline = rectangle(*size, radius=2.5 * scale)
    corner = (width / 2 - 6.6, height / 2 - 6.6)
    letters, lines, symbols = [], [thread(_MEDALLION, 0.45, 10, 60)], []
    if face:
        letters.append(_underlined(face, typeface, (-6.3, -8.4, 6.3, 7), 11, 0.9))
        small = _underlined(face, typeface, (-4.8, -8.7, 4.8, -2.6), 4.5, 0.55)
        for turn, reach in ((0, height), (90, width), (180, height), (270, width)):
            letters.append(placed(placed(small, (0, reach / 2)), turn=turn))
    for turn in (0, 180):
        lines.append(placed(placed(_knot(), (-corner[0], corner[1])), turn=turn))
        if bonus:
            symbols.append(placed(placed(bonus_symbol(bonus), corner), turn=turn))
            number = label(typeface.font, f"+{bonus}", (corner[0] - 0.1, corner[1] + 1.55), 3.3, 4.9)
            letters.append(placed(number, turn=turn))
        else:
            lines.append(placed(placed(_knot(), corner), turn=turn))
    colour = BONUS_COLOURS[bonus]
    paint = [
        Patch(rectangle(width * 2, height * 2), colours.tinted(colour, 0.2)),
        Patch(circle(_MEDALLION + 0.55), colours.tinted(colour, 0.7)),
        Patch(circle(_MEDALLION - 0.55), colours.PAPER),
        *(Patch(symbol, colours.tinted(colour, 0.7)) for symbol in symbols),
    ]
    return Part(
        Kind.CARD,
        (f"{face} card" if face else "blank card") + (f" +{bonus}" if bonus else ""),
        outline,
        score=placed(lines_of(*lines, *(symbol.boundary for symbol in symbols)), scale=scale),
        engrave=placed(areas_of(*letters), scale=scale),
        paint=tuple(Patch(placed(patch.area, scale=scale), patch.colour) for patch in paint),
        face=face,
        points=bonus,
        tiling=Tiling.GRID,
    )


def _underlined(
    face: str, typeface: Typeface, box: tuple[float, float, float, float], tallest: float, weight: float
) -> Geometry:
    bar = rectangle(0.75 * tallest, weight, at=(0, box[3] + 0.3 + weight / 2))
    return areas_of(typeface.fitted(face, box, tallest), bar)


def thread(radius: float, sway: float, twists: int, steps: int) -> Geometry:
    """A ring of two twisted strands."""
    strands = []
    for side in (1, -1):
        angles = [2 * math.pi * step / steps for step in range(steps + 1)]
        radii = [radius + side * sway * math.sin(twists * angle) for angle in angles]
        strands.append([(r * math.cos(a), r * math.sin(a)) for r, a in zip(radii, angles, strict=True)])
    # One stroke of the beam, left open by a step.
    return line(*strands[0], *strands[1][1:-1])


def _knot() -> Geometry:
    """A loop of loose thread."""
    return curve((-3.2, 1.8), (-0.6, 1.3), (1.3, -0.7), (0, -2.2), (-1.3, -0.7), (0.6, 1.3), (3.2, 1.8))


def shift_marker(card_side: float) -> Part:
    """An arrow to lay beside a row or column that has been shifted."""
    scale = card_side / _SIDE
    arrow = polygon((-19, -6), (3, -6), (3, -13), (20, 0), (3, 13), (3, 6), (-19, 6), (-15, 0))
    outline = rounded(arrow, 1.2).buffer(1, quad_segs=4).buffer(-1, quad_segs=4).simplify(0.01)
    inner = outline.buffer(-1.6).simplify(0.02)
    chevrons = [line((x, -3), (x + 2.4, 0), (x, 3)) for x in (-10, -6, -2)]
    score = lines_of(inner.boundary, clipped(lines_of(*chevrons, arc(2.2, 0, 360, (8.5, 0))), inner))
    return Part(
        Kind.MARKER,
        "shift marker",
        placed(outline, scale=scale),
        score=placed(score, scale=scale),
        paint=(
            Patch(placed(outline, scale=scale), colours.ORANGE),
            Patch(placed(inner, scale=scale), colours.YELLOW),
        ),
    )
