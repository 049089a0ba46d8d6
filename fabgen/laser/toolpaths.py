"""Where the beam goes on one sheet, in the order in which it burns."""

from dataclasses import dataclass
from functools import cache
from itertools import islice

from fabgen.laser.network import safe_cuts
from fabgen.laser.sheet import Sheet
from fabgen.laser.tabs import tab_places, with_gaps
from fabgen.laser.tour import Path, ends_of, followed, short_tour
from fabgen.parts.part import Kind, Part
from fabgen.parts.shapes import Geometry, Point, members, polylines
from fabgen.settings.model import Settings

DECIMALS = 3


@dataclass(frozen=True)
class Toolpaths:
    """Millimetres, y down. A closed path repeats its first point."""

    size: Point
    engrave: tuple[tuple[Path, ...], ...]  # Areas, each an outer ring and its holes.
    score: tuple[Path, ...]
    cut: tuple[Path, ...]


def toolpaths_for(sheet: Sheet, settings: Settings) -> Toolpaths:
    score = polylines([each.moved(each.part.score) for each in sheet.placements])
    polygons = members([each.moved(each.part.engrave) for each in sheet.placements], 2)
    rings = iter(_rounded(polylines(polygons)))
    areas = [tuple(islice(rings, 1 + len(polygon.interiors))) for polygon in polygons]
    return Toolpaths(
        sheet.size,
        engrave=tuple(areas[end // 2] for end in short_tour(ends_of([area[0] for area in areas]))[::2]),
        score=_rounded(followed(score, short_tour(ends_of(score)))),
        cut=cuts_for(sheet, settings),
    )


def cuts_for(sheet: Sheet, settings: Settings) -> tuple[Path, ...]:
    kerf = settings.material.kerf

    @cache
    def beam_line(part: Part) -> Geometry:
        """Half the kerf outside the piece: outlines grow and holes shrink."""
        return part.outline.buffer(kerf / 2, join_style="mitre", mitre_limit=3)

    shapes = [placement.moved(beam_line(placement.part)) for placement in sheet.placements]
    cut = safe_cuts(
        polylines([shape.exterior for shape in shapes]),
        polylines([hole for shape in shapes for hole in shape.interiors]),
    )
    if settings.cutting.tabs:
        # In the part's own frame, so that a turned block of hexagons still has them on its flats.
        small = [placement for placement in sheet.placements if placement.part.kind is not Kind.SECTION]
        places = [each.moved(place) for each in small for place in tab_places(beam_line(each.part).exterior)]
        cut = with_gaps(cut, places, settings.cutting.tab_width + kerf)
    return _rounded(cut)


def _rounded(paths: list[Path]) -> tuple[Path, ...]:
    """As files hold them. Adding zero turns -0.0 into 0.0."""
    return tuple(path.round(DECIMALS) + 0.0 for path in paths)
