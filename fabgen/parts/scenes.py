"""The games laid out on the table, from their real parts."""

from collections.abc import Sequence
from random import Random

from fabgen.games.field import CELLS, MOLE_START, WORM_STARTS
from fabgen.parts import colours
from fabgen.parts.drawing import Drawing, Shape, Stamp, as_material
from fabgen.parts.part import Kind, Part
from fabgen.parts.scenery import PILE_PLACES, cell_centre
from fabgen.parts.shapes import Point, placed
from fabgen.settings.model import FULL_BOARD, Settings

_SHADOW = 0.8


def _of_kind(parts: Sequence[Part], *kinds: Kind) -> list[Part]:
    return [part for part in parts if part.kind in kinds]


def _lying(part: Part, at: Point, material: str, turn: float = 0) -> list[Shape | Stamp]:
    shadow = placed(part.outline, (at[0] + _SHADOW, at[1] + _SHADOW), turn)
    lit = colours.tinted(material, 0.62)
    return [Shape(shadow, colours.tinted("#000000", 0.5, material)), Stamp(as_material(part, lit), at, turn)]


def bookworms_scene(parts: Sequence[Part], settings: Settings, tiles_out: int = 44) -> Drawing:
    """The assembled board, with a game under way."""
    material, scale, chance = settings.material.colour, settings.board.size / FULL_BOARD, Random(3)
    items: list[Shape | Stamp] = [Stamp(as_material(part, material)) for part in _of_kind(parts, Kind.SECTION)]
    starts = [*WORM_STARTS, MOLE_START]
    open_cells = [cell for cell in CELLS if cell not in starts]
    places = [*PILE_PLACES, *map(cell_centre, chance.sample(open_cells, tiles_out))]
    tiles = _of_kind(parts, Kind.TILE)
    for tile, (x, y) in zip(chance.sample(tiles, len(tiles)), places, strict=False):
        items += _lying(tile, (x * scale, y * scale), material, chance.uniform(-3, 3))
    for pawn, cell in zip(_of_kind(parts, Kind.WORM, Kind.MOLE), starts, strict=False):
        x, y = cell_centre(cell)
        items += _lying(_of_kind(parts, Kind.BASE)[0], (x * scale, y * scale), material)
        items += _lying(pawn, (x * scale, y * scale - settings.material.thickness / 2), material)
    return Drawing((settings.board.size, settings.board.size), tuple(items))


def ravel_scene(parts: Sequence[Part], settings: Settings) -> Drawing:
    """Five by five cards, with markers beside two shifted rows."""
    cards, step = _of_kind(parts, Kind.CARD), settings.cards.size * 1.07
    items: list[Shape | Stamp] = []
    for index, card in enumerate(Random(5).sample(cards, min(25, len(cards)))):
        items += _lying(card, ((index % 5 + 1.5) * step, (index // 5 + 0.55) * step), settings.material.colour)
    for marker, (x, y, turn) in zip(_of_kind(parts, Kind.MARKER), ((0.5, 1.55, 0), (6.5, 3.55, 180)), strict=False):
        items += _lying(marker, (x * step, y * step), settings.material.colour, turn)
    return Drawing((7 * step, 5.1 * step), tuple(items))
