"""Looks for a gap through which a piece could leave its well, whichever way up the shut box is.

Nothing that lies in the box is counted on to cover a gap.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import shapely
from shapely import affinity

from fabgen.check.box.lid import ShutLid
from fabgen.check.box.panels import INSIDE_A_FACE, Block, Panel, rectangle
from fabgen.check.cutting import Geometry
from fabgen.check.findings import Code, Finding
from fabgen.check.games.requirements import Need
from fabgen.store.manifest import MANIFEST, SpaceEntry

_SIDES = (("left", "right"), ("back", "front"), ("bottom", "top"))


def spill_findings(lid: ShutLid, spaces: Sequence[SpaceEntry], needs: Sequence[Need]) -> Iterator[Finding]:
    """Tries each side of each well, with the lid fallen against its hooks and shifted as far as it goes each way."""
    shifts = product((-lid.slack(-1, 0), lid.slack(1, 0)), (-lid.slack(0, -1), lid.slack(0, 1)))
    lids = [affinity.translate(lid.shape, *shift) for shift in shifts]
    for space, need in product(spaces, needs):
        if space.holds != need.name:
            continue
        well = _well_round(space, lid.tray, lid.underside + lid.rise)
        if well is None:
            yield Finding(Code.SPILLS, MANIFEST, need.name, "their well lacks a wall")
            continue
        for side, opening in _openings(well, lid.tray, lids):
            if _lets_through(opening, need):
                yield Finding(Code.SPILLS, MANIFEST, need.name, f"they can slip out at the {side} of their well")
                break


def _well_round(space: SpaceEntry, tray: Sequence[Panel], ceiling: float) -> Block | None:
    """Finds the room between the nearest panels on each side of a space, up to the ceiling."""
    middle = np.add(space.low, space.high) / 2
    well = np.array([[-np.inf] * 3, [np.inf, np.inf, ceiling]])
    for panel in tray:
        axis, (low, high) = panel.entry.normal, panel.block
        if np.delete((low <= middle) & (middle <= high), axis).all():
            if high[axis] < middle[axis]:
                well[0, axis] = max(well[0, axis], high[axis])
            else:
                well[1, axis] = min(well[1, axis], low[axis])
    return well if np.isfinite(well).all() else None


def _openings(well: Block, tray: Sequence[Panel], lids: Sequence[Geometry]) -> Iterator[tuple[str, Geometry]]:
    """Yields each side of a well, with the part of it that nothing closes."""
    for axis, end in product(range(3), range(2)):
        side, face = _SIDES[axis][end], rectangle(well, axis)
        if side == "top":
            yield from ((side, face.difference(lid)) for lid in lids)
        else:
            level = well[end, axis] + (INSIDE_A_FACE if end else -INSIDE_A_FACE)
            yield side, face.difference(shapely.union_all([panel.sliced(axis, level) for panel in tray]))


def _lets_through(opening: Geometry, need: Need) -> bool:
    """Tells whether an opening may be wide and long enough for a piece that comes edge first."""
    thickness, width, _ = sorted(need.size)
    # Gaps in two sides that meet at an edge add up, across that edge, to this much more than either.
    least_gap = thickness / math.sqrt(2)
    wide_enough = shapely.get_parts(opening.buffer(-least_gap / 2).buffer(least_gap / 2))
    return any(2 * shapely.minimum_bounding_radius(gap) >= width - thickness for gap in wide_enough if gap.area)
