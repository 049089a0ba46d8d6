"""The dots of letters, which tell many Arabic letters apart and so must never be drawn as dashes."""

import shapely

from fabgen.geometry.shapes import Geometry, lines_of, members, regular, union

# These lengths are in radii of the largest circle that fits the area.
_NECK = 0.7  # Dots that touch come apart when this much is taken off their edges.
_FARTHEST_CORNER = 1.8  # A square's corner is 1.41 from its middle, and the tip of an accent over 2.
_LONGEST_EDGE = 30  # Three square dots have less.
_RING = 0.5


def dot_rings(area: Geometry) -> Geometry:
    """Draws a small ring in a dot, or in each of a few dots that touch. Any other area gets none."""
    radius = shapely.maximum_inscribed_circle(area).length
    if area.interiors or area.length > _LONGEST_EDGE * radius:
        return lines_of()
    middles = [core.centroid for core in members(area.buffer(-_NECK * radius), 2)]
    if not union(*(middle.buffer(_FARTHEST_CORNER * radius) for middle in middles)).contains(area):
        return lines_of()
    return lines_of(*(regular(24, _RING * radius, middle.coords[0]).boundary for middle in middles))


def is_dots(area: Geometry) -> bool:
    return not dot_rings(area).is_empty
