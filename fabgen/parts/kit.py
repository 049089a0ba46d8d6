"""The parts list of each game."""

import math

from fabgen.errors import millimetres
from fabgen.games.ravel import MARKERS
from fabgen.parts.board import Division, cell_pitch, sections
from fabgen.parts.cards import card, shift_marker
from fabgen.parts.lettering import Typeface
from fabgen.parts.part import Part
from fabgen.parts.pawns import base, pawns
from fabgen.parts.shapes import hexagon
from fabgen.parts.tiles import tile, tile_outline
from fabgen.settings.model import Settings
from fabgen.words.letterset import LetterSet

_SMALLEST_TILE = 10


def bookworms_parts(settings: Settings, tiles: LetterSet, typeface: Typeface, division: Division | None) -> list[Part]:
    """Without a division of the board, only the tiles."""
    require_tiles_fit(settings)
    shape, size = settings.tiles.shape, settings.tiles.size
    parts = [
        part for each in tiles.entries for part in [tile(each.face, each.points, shape, size, typeface)] * each.count
    ]
    if division:
        standing = pawns(settings)
        parts = [*sections(settings, division), *standing, *[base(settings)] * len(standing), *parts]
    return as_cut(parts, settings)


def ravel_parts(settings: Settings, cards: LetterSet, typeface: Typeface) -> list[Part]:
    size = (settings.cards.size, settings.cards.size)
    parts = [part for each in cards.entries for part in [card(each.face, each.points, size, typeface)] * each.count]
    return as_cut(parts + ([] if settings.cards.only else [shift_marker(size[0])] * MARKERS), settings)


def as_cut(parts: list[Part], settings: Settings) -> list[Part]:
    if settings.lettering.style == "engraved":
        return parts
    scored = {part: part.all_scored() for part in dict.fromkeys(parts)}
    return [scored[part] for part in parts]


def require_tiles_fit(settings: Settings) -> None:
    tiles, pitch = settings.tiles, cell_pitch(settings)
    outline = tile_outline(tiles.shape, tiles.size)
    if hexagon(pitch).contains(outline):
        return
    needed = max(2 * max(abs(x), abs(x) / 2 + abs(y) * math.sqrt(3) / 2) for x, y in outline.exterior.coords)
    ways = [f"board.size {math.ceil(settings.board.size * needed / pitch + 0.01)}"]
    smaller = [math.floor(side * pitch / needed * 10 - 0.01) / 10 for side in tiles.size]
    if min(smaller) >= _SMALLEST_TILE:
        ways.insert(0, f"tiles.size {smaller}")
    raise settings.refusal(
        f"a {millimetres(*tiles.size)} tile does not fit a cell {millimetres(pitch)} across. Use {', or '.join(ways)}.",
        "tiles.size",
        "board.size",
    )
