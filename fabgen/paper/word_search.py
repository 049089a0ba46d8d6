"""Draws a pencil hunt's grid and its answers, in black and white for the photocopier."""

from collections.abc import Iterator

from fabgen.geometry import colours
from fabgen.geometry.drawing import Drawing, Figure, Item, Shape, Stamp
from fabgen.geometry.shapes import Point, hexagon, line, rectangle
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.word_search import Cell, WordSearch
from fabgen.paper.hunt import HuntPiece, HuntSheet, number_badge
from fabgen.words.letterset import LetterSet

_CELL = 20
_MARGIN = 0.65 * _CELL  # From the middle of an outer cell to the picture's edge.
_FACE_BOX, _FACE_HEIGHT = (-7.5, -7, 7.5, 7), 9.5
_TRAIL, _TRAIL_EDGE = "#d4d4d4", "#707070"  # The edge survives a copier that loses light grey.


def pencil_sheet(search: WordSearch, letters: LetterSet, typeface: Typeface) -> HuntSheet:
    faces = {cell: letters.entries[piece.kind].face for cell, piece in search.pieces.items()}
    middles = {cell: _middle(search, cell) for cell in faces}
    figures = {
        face: Figure((Shape(typeface.fitted(face, _FACE_BOX, _FACE_HEIGHT), colours.INK),))
        for face in set(faces.values())
    }
    outline = hexagon(_CELL) if search.kind.is_honeycomb else rectangle(_CELL, _CELL)
    empty_cell = Figure((Shape(outline, None, colours.INK, 0.3),))
    grid = [Stamp(figure, middles[cell]) for cell, face in faces.items() for figure in (empty_cell, figures[face])]
    routes = (line(*(middles[cell] for cell in path)) for path in search.paths.values())
    trails = [Shape(route.buffer(7), _TRAIL, _TRAIL_EDGE, 0.5) for route in routes]
    size = (max(x for x, _ in middles.values()) + _MARGIN, max(y for _, y in middles.values()) + _MARGIN)
    return HuntSheet(
        words=tuple(word.typed for word in search.paths),
        pieces=tuple(HuntPiece(face, cell) for cell, face in faces.items()),
        set_up=Drawing(size, tuple(grid)),
        answers=Drawing(size, (*trails, *grid, *_numbers(search))),
    )


def _middle(search: WordSearch, cell: Cell) -> Point:
    x, y = search.kind.middle(cell)
    return _MARGIN + _CELL * x, _MARGIN + _CELL * y


def _numbers(search: WordSearch) -> Iterator[Item]:
    for number, path in enumerate(search.paths.values(), 1):
        x, y = _middle(search, path[0])
        yield from number_badge(number, (x - 6.5, y - 6), 3.4)
