"""A letter's counter must belong to its letter's shape. As a filled shape of its own, it burns solid."""

from collections.abc import Sequence

import numpy as np
import shapely

from fabgen.check.findings import Code, Unusable
from fabgen.check.paths import BeamPath, as_polylines, place_of

_DEPTH = 0.05  # Shapes that only touch are not inside each other.


def require_open_counters(paths: Sequence[BeamPath], owners: Sequence[int]) -> None:
    """Refuses a counter that is a filled shape of its own. `owners` numbers the shape of each path."""
    filled = [index for index, path in enumerate(paths) if path.operation == "engrave" and len(path.corners) > 2]
    if not filled:
        return
    rings = as_polylines([paths[index] for index in filled], 0.02)
    areas, shapes = np.array([shapely.polygons(ring) for ring in rings]), np.take(owners, filled)
    starts = shapely.points([ring[0] for ring in rings])
    around, inside = shapely.STRtree(starts).query(areas, "contains")
    is_foreign = (shapes[around] != shapes[inside]) & (
        shapely.distance(shapely.boundary(areas[around]), starts[inside]) > _DEPTH
    )
    # Inside an even number of another shape's rings, it lies in a hole, as the dot in a ring does.
    pairs, counts = np.unique(np.column_stack((inside, shapes[around]))[is_foreign], axis=0, return_counts=True)
    if (counts % 2).any():
        first = paths[filled[pairs[counts % 2 == 1][0, 0]]]
        raise Unusable(Code.FACE, f"a counter is a filled shape of its own, at {place_of(first.corners[0])}")
