"""BookWorms on paper: the board over several pages, the tiles, and pawns that fold into tents."""

import math
from dataclasses import replace
from itertools import product

import shapely

from fabgen.paper.deck import Printed
from fabgen.paper.impose import Grid, front_pages, grid_for
from fabgen.paper.page import MARGIN, PAPERS, SOFT, Flow, cross, moved
from fabgen.paper.wording import Wording
from fabgen.parts import colours
from fabgen.parts.drawing import Drawing, Figure, Item, Shape, Stamp, Text, in_colour
from fabgen.parts.lettering import Typeface
from fabgen.parts.pawns import pawn_scale, standing_figures
from fabgen.parts.scenery import whole_board
from fabgen.parts.shapes import Geometry, Point, areas_of, circle, line, lines_of, placed, rectangle
from fabgen.parts.tiles import tile
from fabgen.settings.model import Settings

OVERLAP = 12.0
_CORNER = (MARGIN + 1, MARGIN + 7)  # Of the board's piece on each page, below its caption.


def board_pages(settings: Settings, wording: Wording) -> list[Drawing]:
    """At true size. Neighbouring pages share a strip, with the same crosses in it."""
    page, side = PAPERS[settings.print.paper], settings.board.size
    counts = [math.ceil((side - OVERLAP) / (page[axis] - _CORNER[axis] - MARGIN - 1 - OVERLAP)) for axis in (0, 1)]
    steps = [(side - OVERLAP) / count for count in counts]
    shapes = [*in_colour(whole_board(side), settings.print.save_ink).shapes, _crosses(counts, steps)]
    pages = []
    for row, column in product(range(counts[1]), range(counts[0])):
        left, top = column * steps[0], row * steps[1]
        window = shapely.box(left, top, left + steps[0] + OVERLAP, top + steps[1] + OVERLAP)
        pieces = [_within(shape, window) for shape in shapes]
        caption = wording.texts["paper"]["board"].format(row=row + 1, column=column + 1)
        items = moved([*pieces, Shape(window, None, SOFT, 0.1)], (_CORNER[0] - left, _CORNER[1] - top))
        pages.append(Drawing(page, (Text(caption, (_CORNER[0], MARGIN + 4), 2.9, SOFT), *items)))
    return pages


def _within(shape: Shape, window: Geometry) -> Shape:
    if shape.fill:
        return replace(shape, geometry=areas_of(shape.geometry.intersection(window)))
    drawn = shape.geometry.boundary if shapely.get_dimensions(shape.geometry) == 2 else shape.geometry
    return replace(shape, geometry=lines_of(drawn.intersection(window)))


def _crosses(counts: list[int], steps: list[float]) -> Shape:
    """On the middle line of each overlap, along which the upper page is trimmed."""
    places: list[Point] = []
    for axis in (0, 1):
        for seam, page, share in product(range(1, counts[axis]), range(counts[1 - axis]), (0.2, 0.85)):
            place = (seam * steps[axis] + OVERLAP / 2, (page + share) * steps[1 - axis])
            places.append((place[axis], place[1 - axis]))
    mark = lines_of(cross(3), circle(1.6).boundary)
    return Shape(lines_of(*(placed(mark, at) for at in places)), None, colours.INK, 0.15)


def tile_grid(settings: Settings) -> Grid:
    return grid_for(PAPERS[settings.print.paper], settings.tiles.size, most_bleed=1)


def tile_pages(pieces: list[Printed], typeface: Typeface, settings: Settings) -> list[Drawing]:
    def draw(piece: Printed) -> Figure:
        part = tile(piece.face, piece.points, settings.tiles.shape, settings.tiles.size, typeface)
        return in_colour(part, settings.print.save_ink)

    return front_pages(tile_grid(settings), pieces, draw)


def pawn_pages(settings: Settings, wording: Wording) -> list[Drawing]:
    """Each strip is a flap, the figure, the figure upside down, and a flap."""
    scale, flow = min(pawn_scale(settings), 1.8), Flow(settings.print, colours.NAVY)
    width, height, flap = 29, 50, 14
    flow.paragraph(wording.texts["paper"]["pawns"])
    across = min(6, int(flow.width // (scale * width + 1)))
    for index, pawn in enumerate(standing_figures(1.0)):
        if index % across == 0:
            flow.y += 2 * (height + flap) * scale + 4 if index else 2
            flow.need(2 * (height + flap) * scale)
        figure = in_colour(pawn, settings.print.save_ink)
        dashes = [line((x, y), (x + 1.5, y)) for y in (-height, 0, height) for x in range(-14, 14, 3)]
        ground = None if settings.print.save_ink else colours.SKY
        strip: list[Item] = [
            Shape(rectangle(width, 2 * (height + flap)), ground, colours.INK, 0.25),
            Stamp(figure, (0, height - 1), 0, 0.97),
            Stamp(figure, (0, 1 - height), 180, 0.97),
            Shape(lines_of(*dashes), None, SOFT, 0.25),
        ]
        middle = (flow.left + (index % across + 0.5) * (scale * width + 1), flow.y + (height + flap) * scale)
        flow.add(*moved(strip, middle, scale))
    return flow.pages()
