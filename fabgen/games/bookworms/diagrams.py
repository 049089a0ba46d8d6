"""The rules' pictures, drawn from the real parts."""

import math
from itertools import pairwise
from random import Random

from fabgen.games.bookworms.board_art import PILE_PLACES, PITCH, cell_centre, whole_board
from fabgen.games.bookworms.example import TUNNEL
from fabgen.games.bookworms.field import CELL_AT, CELLS, COORDINATES, NEIGHBOURS, PAWN_STARTS
from fabgen.games.bookworms.pawns import standing_pawns
from fabgen.games.bookworms.rules import DEALT, Move, Round
from fabgen.games.bookworms.tiles import TileStyle, tile
from fabgen.geometry import colours
from fabgen.geometry.drawing import Drawing, Item, Shape, Stamp, in_colour
from fabgen.geometry.shapes import Point, hexagon, line, placed, rectangle
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.tokens import Token
from fabgen.paper.page import ARROW, centred
from fabgen.settings.model import FULL_BOARD, Board, Tiles


class Diagrams:
    def __init__(self, tiles: Tiles, board: Board, typeface: Typeface, save_ink: bool) -> None:
        self._tiles, self._board, self._typeface, self._save_ink = tiles, board, typeface, save_ink

    def _tile(self, token: Token, at: Point) -> Stamp:
        part = tile("".join(token.letters), token.points, TileStyle.of(self._tiles), self._typeface)
        return Stamp(in_colour(part, self._save_ink), at, 0, FULL_BOARD / self._board.size)

    def _pawn(self, index: int, at: Point, scale: float = 1) -> Stamp:
        return Stamp(in_colour(standing_pawns(1.0)[index], self._save_ink), at, 0, scale)

    def pawns(self) -> Drawing:
        return Drawing((180, 49), tuple(self._pawn(index, (15 + 30 * index, 48)) for index in range(6)))

    def set_up(self) -> Drawing:
        """The tiles show no letters here: at this size none could be read."""
        cells = Random(3).sample([cell for cell in CELLS if cell not in PAWN_STARTS], DEALT)
        items: list[Item] = [Stamp(in_colour(whole_board(FULL_BOARD), self._save_ink))]
        items += [self._tile(Token(0, (), 0), at) for at in (*PILE_PLACES, *map(cell_centre, cells))]
        for index, cell in sorted(enumerate(PAWN_STARTS), key=lambda pawn: pawn[1]):
            items.append(self._pawn(index, (cell_centre(cell)[0], cell_centre(cell)[1] + 10)))
        return Drawing((FULL_BOARD, FULL_BOARD), tuple(items))

    def worm_turn(self, game: Round, move: Move, pile_name: str) -> Drawing:
        left, top = cell_centre(CELL_AT[-4, 0])[0] - 20, cell_centre(CELL_AT[0, -1])[1] - 20

        def at(cell: int, down: float = 0) -> Point:
            return cell_centre(cell)[0] - left, cell_centre(cell)[1] - top + down

        tints = dict.fromkeys(move.path, colours.GRASS) | dict.fromkeys(
            (game.mole, *NEIGHBOURS[game.mole]), colours.FUR
        )
        items: list[Item] = []
        for cell, (q, r) in enumerate(COORDINATES):
            if abs(r) <= 1 and abs(q + r / 2) <= 4:
                fill = colours.tinted(tints[cell], 0.6) if cell in tints else None if self._save_ink else colours.CELL
                items.append(Shape(hexagon(PITCH, at(cell)), fill, colours.BARK, 0.5))
        items += [self._tile(piece, at(cell)) for cell, piece in game.board.items()]
        route = [at(cell) for cell in (game.worms[0], *(CELL_AT[place] for place in TUNNEL), *move.path)]
        items += [_arrow(start, end) for start, end in pairwise(route)]
        pile = (9 * PITCH + 34, at(game.mole)[1])
        items.append(Shape(rectangle(34, 38, 4, pile), colours.tinted(colours.GRASS, 0.6), colours.BARK, 0.5))
        items += [self._tile(game.piles[0][-1], (pile[0] + lift, pile[1] + lift)) for lift in (2, 0.7, -0.6)]
        items += [centred(pile_name, (pile[0], pile[1] + 28), 7), self._pawn(0, at(game.worms[0], 12), 0.9)]
        items.append(self._pawn(5, at(game.mole, 14), 0.85))
        return Drawing((pile[0] + 22, 96), tuple(items))


def _arrow(start: Point, end: Point) -> Shape:
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return Shape(placed(ARROW, line(start, end).centroid.coords[0], heading), colours.RED, colours.PAPER, 0.4)
