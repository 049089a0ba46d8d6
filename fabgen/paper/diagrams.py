"""The rules' pictures, drawn from the real parts."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from fabgen.games import bookworms, ravel
from fabgen.games.field import CELL_AT, CELLS, COORDINATES, MOLE_START, NEIGHBOURS, WORM_STARTS
from fabgen.games.pieces import Piece
from fabgen.paper.deck import CARD_SIZES, Deck, Printed
from fabgen.paper.examples import TUNNEL
from fabgen.paper.page import centred
from fabgen.parts import colours
from fabgen.parts.cards import shift_marker
from fabgen.parts.drawing import Drawing, Figure, Item, Shape, Stamp, in_colour
from fabgen.parts.lettering import Typeface
from fabgen.parts.part import Kind
from fabgen.parts.pawns import standing_figures
from fabgen.parts.scenery import PILE_PLACES, PITCH, cell_centre, whole_board
from fabgen.parts.shapes import Point, hexagon, line, placed, polygon, rectangle
from fabgen.parts.tiles import tile
from fabgen.settings.model import FULL_BOARD, Settings

_CARD = CARD_SIZES["square"][0]
_STEP = _CARD + 3
_HEAD = polygon((-4.5, -1.3), (0, -1.3), (0, -3.4), (4.5, 0), (0, 3.4), (0, 1.3), (-4.5, 1.3))


class Diagrams:
    def __init__(self, settings: Settings, typeface: Typeface) -> None:
        self.settings, self.typeface, self._save_ink = settings, typeface, settings.print.save_ink
        self._deck = Deck((), (_CARD, _CARD), self.typeface, self._save_ink)
        self._figures: dict[Printed, Figure] = {}

    def _figure(self, piece: Printed) -> Figure:
        if piece not in self._figures:
            tiles = self.settings.tiles
            if piece.kind is Kind.TILE:
                part = tile(piece.face, piece.points, tiles.shape, tiles.size, self.typeface)
                self._figures[piece] = in_colour(part, self._save_ink)
            else:
                self._figures[piece] = self._deck.front(piece, 0)
        return self._figures[piece]

    def _tile(self, piece: Piece, at: Point) -> Stamp:
        figure = self._figure(Printed(Kind.TILE, "".join(piece.letters), piece.points))
        return Stamp(figure, at, 0, FULL_BOARD / self.settings.board.size)

    def _pawn(self, index: int, at: Point, scale: float = 1) -> Stamp:
        return Stamp(in_colour(standing_figures(1.0)[index], self._save_ink), at, 0, scale)

    def pawns(self) -> Drawing:
        return Drawing((180, 49), tuple(self._pawn(index, (15 + 30 * index, 48)) for index in range(6)))

    def set_up(self) -> Drawing:
        """The tiles show no letters here: at this size none could be read."""
        starts = [*WORM_STARTS, MOLE_START]
        cells = Random(3).sample([cell for cell in CELLS if cell not in starts], bookworms.DEALT)
        items: list[Item] = [Stamp(in_colour(whole_board(FULL_BOARD), self._save_ink))]
        items += [self._tile(Piece(0, (), 0), at) for at in (*PILE_PLACES, *map(cell_centre, cells))]
        for index, cell in sorted(enumerate(starts), key=lambda pawn: pawn[1]):
            items.append(self._pawn(index, (cell_centre(cell)[0], cell_centre(cell)[1] + 10)))
        return Drawing((FULL_BOARD, FULL_BOARD), tuple(items))

    def worm_turn(self, game: bookworms.Round, move: bookworms.Move, pile_name: str) -> Drawing:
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

    def cards_in_a_row(self, cards: Sequence[Printed]) -> Drawing:
        stamps = [
            Stamp(self._figure(piece), (38 + 66 * index, 38), 6 * (-1) ** index) for index, piece in enumerate(cards)
        ]
        return Drawing((10 + 66 * len(cards), 76), tuple(stamps))

    def ravel_turn(self, before: list[Piece], turn: ravel.Turn) -> Drawing:
        """The grid with markers beside the lines to shift, and the grid afterwards with its word framed."""
        edge, second = 0.8 * _STEP, 6.9 * _STEP
        items: list[Item] = []
        for left, grid in ((0, before), (second, ravel.shifted(before, *turn.shifts))):
            for place, piece in enumerate(grid):
                at = (left + (place % 5 + 0.5) * _STEP, edge + (place // 5 + 0.5) * _STEP)
                items.append(Stamp(self._figure(Printed(Kind.CARD, "".join(piece.letters), piece.points)), at))
        marker = in_colour(shift_marker(0.8 * _CARD), self._save_ink)
        for number, (index, step) in enumerate(turn.shifts, 1):
            across, outside = (index % 5 + 0.5) * _STEP, (2.5 - 2.9 * step) * _STEP
            x, y = (outside, edge + across) if index < ravel.SIDE else (across, edge + outside)
            items.append(Stamp(marker, (x, y), (0 if step > 0 else 180) + 90 * (index >= ravel.SIDE)))
            beside = (x, y - 22) if index < ravel.SIDE else (x + 28, y + 6)
            items.append(centred(str(number), beside, 22, colours.INK, bold=True))
        middle = (second + (turn.run[0] % 5 + len(turn.run) / 2) * _STEP, edge + (turn.run[0] // 5 + 0.5) * _STEP)
        items.append(Shape(rectangle(len(turn.run) * _STEP + 3, _STEP + 3, 6, middle), None, colours.INK, 5))
        items.append(Shape(placed(_HEAD, (6.35 * _STEP, edge + 2.5 * _STEP), scale=5), colours.NAVY))
        return Drawing((second + 5 * _STEP, edge + 5 * _STEP), tuple(items))


def _arrow(start: Point, end: Point) -> Shape:
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return Shape(placed(_HEAD, line(start, end).centroid.coords[0], heading), colours.RED, colours.PAPER, 0.4)
