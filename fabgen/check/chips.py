"""Looks for chips: crumbs of waste that come loose between pieces, and drop hot into the machine."""

from collections.abc import Iterator

import numpy as np
import shapely

from fabgen.check.cutting import TOLERANCE, VirtualCut
from fabgen.check.findings import Code, Finding

_LARGEST_CHIP = 100  # In mm². A larger scrap lies on the bed like a piece.


def chip_findings(cut: VirtualCut) -> Iterator[Finding]:
    """Takes the kerf out of all the waste, and sees what falls apart from the rest.

    What drops out of a slot or a hole touches one piece alone, and is no chip.
    """
    kerf, (width, height) = cut.sheet.material.kerf, cut.sheet.size
    around = shapely.box(-width, -height, 2 * width, 2 * height).difference(shapely.union_all(cut.regions))
    scraps = shapely.get_parts(shapely.buffer([around, *cut.regions[cut.scraps]], -(kerf + TOLERANCE) / 2))
    crumbs = scraps[~shapely.is_empty(scraps) & (shapely.area(scraps) < _LARGEST_CHIP)]
    pieces = shapely.STRtree([piece.shape for piece in cut.pieces])
    touching, _ = pieces.query(crumbs, "dwithin", kerf + 2 * TOLERANCE)
    chips = crumbs[np.bincount(touching, minlength=len(crumbs)) > 1]
    if len(chips):
        message = f"a chip of {chips[0].area:.2g} mm² comes loose beside it ({len(chips)} on this sheet)"
        yield cut.near(chips[0].centroid.coords[0], Code.CHIP, message)
