"""The coupon: a few small pieces from which to read the kerf and the fits before cutting a game."""

import shapely

from fabgen.parts.font import house_font
from fabgen.parts.interlock import Knob
from fabgen.parts.lettering import Typeface, label
from fabgen.parts.part import Kind, Part, Tiling
from fabgen.parts.pawns import narrowest_slot, pawns, slot, tab_width
from fabgen.parts.shapes import Geometry, Point, areas_of, line, lines_of, placed, polygon, rectangle, union
from fabgen.parts.tiles import tile
from fabgen.settings.model import Settings
from fabgen.settings.values import CLEARANCE_RANGE

_STRIPS = 5
_STRIP = (16, 6)
_SLOPE = 0.1
_KERF_SPAN = 0.5
# A wider kerf leaves its excess once in each strip, in the wedge and in the frame.
_MAGNIFIED = (_STRIPS + 2) / _SLOPE


def coupon_parts(settings: Settings, typeface: Typeface, face: str) -> list[Part]:
    sample = tile(face, 1, settings.tiles.shape, settings.tiles.size, typeface)
    return [*_kerf_gauge(settings.material.kerf), _fit_plate(settings), _key(settings), pawns(settings)[0], sample]


def _text(text: str, at: Point, height: float = 2.6) -> Geometry:
    return label(house_font(), text, at, height)


def _kerf_gauge(kerf: float) -> list[Part]:
    """Strips stacked in a frame's pocket, and a wedge that slides to the right under them until it is tight."""
    lowest = max(0, round(kerf - _KERF_SPAN / 2, 1))
    back, ahead = _MAGNIFIED * (kerf - lowest), _MAGNIFIED * (lowest + _KERF_SPAN - kerf)
    width, height = _STRIP

    def floor(x: float) -> float:
        return 5 + _SLOPE * (back + width / 2 + 2 - x)

    # With the kerf as stated, the wedge's top lies at y = 0 and its mark at x = 0.
    left, right, ceiling = -ahead - width / 2 - 2, back + width / 2 + 2, -1 - ahead * _SLOPE
    wedge = polygon((left, 0), (right, 0), (right, floor(right)), (left, floor(left)))
    start, end = left - back - 1, right + ahead + 1
    window = union(
        polygon((start, ceiling), (end, ceiling), (end, floor(end)), (start, floor(start))),
        shapely.box(-width / 2 - 0.5, -_STRIPS * height, width / 2 + 0.5, 0),
    )
    frame = shapely.box(start - 6, -_STRIPS * height - 6, end + 6, floor(start) + 8)
    ticks, numbers = [], [_text("kerf", ((start - width / 2) / 2, -18), 5)]
    numbers.append(_text(f"cut for {kerf:g}", ((end + width / 2) / 2, -18), 3))
    for step in range(26):
        x = step * 0.02 * _MAGNIFIED - back
        ticks.append(line((x, floor(x) + 0.3), (x, floor(x) + (2 if step % 5 else 3.6))))
        if step % 5 == 0:
            numbers.append(_text(f"{lowest + step * 0.02:.1f}", (x, floor(x) + 6.8), 2.3))
    mark = lines_of(
        line((0, 1), (0, floor(0) - 0.3)), line((-1.2, floor(0) - 3), (0, floor(0) - 0.6), (1.2, floor(0) - 3))
    )
    return [
        Part(Kind.COUPON, "kerf frame", frame.difference(window), lines_of(*ticks), areas_of(*numbers)),
        Part(Kind.COUPON, "kerf wedge", wedge, mark),
        *[Part(Kind.COUPON, "kerf strip", rectangle(width, height), tiling=Tiling.GRID)] * _STRIPS,
    ]


def _fits(middle: float, step: float) -> list[float]:
    """Five round the configured one."""
    middle = min(max(middle, CLEARANCE_RANGE[0] + 2 * step), CLEARANCE_RANGE[1] - 2 * step)
    return [round(middle + step * index, 3) + 0.0 for index in range(-2, 3)]


def _fit_plate(settings: Settings) -> Part:
    """The board's sockets along its top edge and the pawns' slots below, each with its number."""
    knob, thickness = Knob(settings.material.thickness), settings.material.thickness
    pitch, below = max(2 * knob.room, tab_width(settings) + 8), knob.depth + 6
    slots_at = below + 12 + thickness / 2
    holes, texts = (
        [],
        [_text("fit.joint", (2.5 * pitch, below + 5)), _text("fit.slot", (2.5 * pitch, below + thickness + 23))],
    )
    for index, (joint, play) in enumerate(
        zip(_fits(settings.fit.joint, 0.05), _fits(settings.fit.slot, 0.1), strict=True)
    ):
        x = (index + 0.5) * pitch
        holes.append(placed(knob.socket(joint), (x, 0), 90))
        texts.append(_text(f"{joint:g}", (x, below), 3))
        if thickness + play >= narrowest_slot(settings):
            holes.append(slot(settings, play, (x, slots_at)))
            texts.append(_text(f"{play:g}", (x, below + thickness + 18), 3))
    plate = shapely.box(0, 0, 5 * pitch, below + thickness + 26).difference(union(*holes))
    return Part(Kind.COUPON, "fit plate", plate, engrave=areas_of(*texts))


def _key(settings: Settings) -> Part:
    """One of the board's knobs, on a handle."""
    knob = Knob(settings.material.thickness)
    outline = union(shapely.box(-knob.room, -14, knob.room, 0), placed(knob.shape(), turn=90))
    return Part(Kind.COUPON, "knob key", outline.simplify(1e-6), engrave=_text("knob", (0, -5.5), 3))
