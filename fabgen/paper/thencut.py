"""Print, then cut: registration marks on the pages, and toolpaths that carry the same marks."""

from fabgen.laser.sheet import Placement, Sheet
from fabgen.laser.toolpaths import DECIMALS, Toolpaths, cuts_for
from fabgen.paper.deck import Deck
from fabgen.paper.impose import Grid, grid_for
from fabgen.paper.page import MARGIN, PAPERS, cross
from fabgen.parts import colours
from fabgen.parts.drawing import Shape
from fabgen.parts.part import Kind, Part
from fabgen.parts.shapes import Geometry, lines_of, placed, polylines, rectangle
from fabgen.resources import catalogue
from fabgen.settings.model import Cutting, Print, Settings

_ARM = 3.0


def marked_grid(deck: Deck, options: Print) -> Grid:
    return grid_for(PAPERS[options.paper], deck.size, reserved=2 * _ARM + 2)


def _crosses(grid: Grid) -> Geometry:
    """In three corners, so that a page turned round does not match."""
    inset, (width, height) = MARGIN + _ARM + 0.6, grid.page
    corners = (inset, inset), (width - inset, inset), (inset, height - inset)
    return lines_of(*(placed(cross(_ARM), at) for at in corners))


def registration_marks(grid: Grid) -> Shape:
    return Shape(_crosses(grid), None, colours.INK, 0.2)


def page_toolpaths(grid: Grid, cards: int, settings: Settings) -> Toolpaths:
    """For a page with this many cards. The kerf is that of card, whatever the game is cut from."""
    kerf = settings.material.kerf if settings.material.name == "card" else catalogue("materials")["card"]["kerf"]
    on_card = {"material": settings.material.model_copy(update={"kerf": kerf}), "cutting": Cutting()}
    blank = Part(Kind.CARD, "card", rectangle(*grid.size, radius=3))
    sheet = Sheet(grid.page, tuple(Placement(blank, at, grid.turn) for at in grid.places[:cards]))
    marks = tuple(path.round(DECIMALS) for path in polylines(_crosses(grid)))
    return Toolpaths(grid.page, engrave=(), score=marks, cut=cuts_for(sheet, settings.model_copy(update=on_card)))
