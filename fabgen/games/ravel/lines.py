"""The lines along which a picture of the grid can be read."""

from collections.abc import Sequence

from fabgen.games.ravel.rules import SIDE, Shift, unshifted
from fabgen.lettersets.screening import grid_ways, renumbered
from fabgen.words.unfit import Way

LINES = grid_ways(SIDE**2, SIDE)


def ways_before_and_after(shifts: Sequence[Shift]) -> list[Way]:
    """The lines of both grids of a turn. Each card is numbered by its place after the shifts."""
    return [*LINES, *renumbered(LINES, unshifted(range(SIDE**2), *shifts))]
