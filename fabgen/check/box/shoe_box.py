"""The lid of a box of format 2, which slid down over the walls as a shoe box's does."""

from collections.abc import Iterator, Sequence

import numpy as np

from fabgen.check.box.panels import Panel, around
from fabgen.check.cutting import TOLERANCE
from fabgen.check.findings import Code, Finding

_LID_PLAY = (0.1, 1.0)
_LEAST_SKIRT = 15


def shoe_box_lid_findings(tray: Sequence[Panel], lid: Sequence[Panel]) -> Iterator[Finding]:
    inner, outer, wall = around(tray), around(lid), lid[0].piece.material.thickness
    plays = np.concatenate((inner[0, :2] - outer[0, :2], outer[1, :2] - inner[1, :2])) - wall
    if abs(outer[1, 2] - wall - inner[1, 2]) > 2 * TOLERANCE:
        yield lid[0].piece.finding(Code.LID, "the lid does not come to rest on the walls")
    elif not (_LID_PLAY[0] <= plays.min() and plays.max() <= _LID_PLAY[1]):
        yield lid[0].piece.finding(Code.LID, f"the lid has {plays.min():.1f} to {plays.max():.1f} mm of play")
    elif not inner[0, 2] <= outer[0, 2] <= inner[1, 2] - _LEAST_SKIRT:
        yield lid[0].piece.finding(Code.LID, "the lid's sides are too short to keep it on, or too long to close")
