"""A sheet as it will look when it comes off the laser."""

import math
from random import Random

import shapely

from fabgen.laser.sheet import Sheet
from fabgen.laser.toolpaths import Toolpaths
from fabgen.parts.colours import tinted
from fabgen.parts.drawing import Drawing, Shape, burnt
from fabgen.parts.shapes import Geometry, Point
from fabgen.settings.model import Material


def sheet_preview(sheet: Sheet, toolpaths: Toolpaths, material: Material) -> Drawing:
    """Drawn from the toolpaths. The waste is a shade darker, so that the pieces stand out."""
    colour = material.colour
    shapes = [
        Shape(shapely.box(0, 0, *sheet.size), tinted("#000000", 0.1, colour)),
        Shape(shapely.MultiPolygon([placement.outline for placement in sheet.placements]), colour),
    ]
    if "wood" in material.name:
        shapes.append(Shape(_grain(sheet.size), None, tinted("#000000", 0.05, colour), 0.35))
    shapes += [
        Shape(shapely.MultiPolygon([(area[0], area[1:]) for area in toolpaths.engrave]), burnt(colour, 0.88)),
        Shape(shapely.MultiLineString(toolpaths.score), None, burnt(colour, 0.75), 0.25),
        Shape(shapely.MultiLineString(toolpaths.cut), None, burnt(colour, 1), 0.45),
    ]
    return Drawing(sheet.size, tuple(shapes))


def _grain(size: Point) -> Geometry:
    chance, lines = Random(1), []
    for level in range(0, int(size[1]), 5):
        y, sway = level + chance.uniform(-2, 2), chance.uniform(0.5, 2)
        lines.append([(x, y + sway * math.sin(x / 47 + level / 31)) for x in range(0, int(size[0]) + 20, 20)])
    return shapely.MultiLineString(lines)
