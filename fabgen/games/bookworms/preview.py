"""BookWorms on the table, from its real parts."""

from collections.abc import Mapping, Sequence
from random import Random

from fabgen.games.bookworms.board_art import PILE_PLACES, cell_centre
from fabgen.games.bookworms.field import CELLS, PAWN_STARTS
from fabgen.games.game import Order
from fabgen.geometry.drawing import Drawing, Item, Stamp, as_material, lying
from fabgen.geometry.part import PartGroup
from fabgen.settings.model import FULL_BOARD

_TILES_OUT = 44  # Fewer than a game begins with, so that the board shows.


def game_under_way(order: Order, groups: Mapping[str, Sequence[PartGroup]]) -> Drawing:
    side = order.settings.board.size
    scale, tiles = side / FULL_BOARD, _tiles_on_cells(groups["tiles"][0], side / FULL_BOARD)
    board = groups["board"][0]
    sections = [Stamp(as_material(section, board.material.colour)) for section in board.parts]
    return Drawing((side, side), (*sections, *tiles, *_pawns_at_the_start(groups, scale)))


def _tiles_on_cells(tiles: PartGroup, scale: float) -> list[Item]:
    chance, items = Random(3), []
    open_cells = [cell for cell in CELLS if cell not in PAWN_STARTS]
    places = [*PILE_PLACES, *map(cell_centre, chance.sample(open_cells, _TILES_OUT))]
    for tile, (x, y) in zip(chance.sample(tiles.parts, len(tiles.parts)), places, strict=False):
        items += lying(tile, (x * scale, y * scale), tiles.material.colour, chance.uniform(-3, 3))
    return items


def _pawns_at_the_start(groups: Mapping[str, Sequence[PartGroup]], scale: float) -> list[Item]:
    bases, items = groups["bases"][0], []
    pawns = [(pawn, group.material) for group in (*groups["worms"], *groups["mole"]) for pawn in group.parts]
    for (pawn, material), base, cell in zip(pawns, bases.parts, PAWN_STARTS, strict=True):
        x, y = (scale * place for place in cell_centre(cell))
        items += lying(base, (x, y), bases.material.colour)
        items += lying(pawn, (x, y - bases.material.thickness / 2), material.colour)
    return items
