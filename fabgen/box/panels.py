"""The box as slabs. Where two overlap, fingers share the overlap out between them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
import shapely
from numpy.typing import ArrayLike

from fabgen.box.interior import Interior, Vector
from fabgen.box.lid import Lid
from fabgen.geometry.shapes import NOTHING, Geometry, union

FINGER = 18
_TENON = (0.3, 0.7)  # Where a divider's tenon begins and ends, as shares of its height.
_X, _Y, _Z = range(3)


@dataclass(frozen=True)
class Slab:
    """A panel as a block in space, before its joints are cut. `normal` is the axis that runs through its thickness."""

    name: str
    normal: int
    low: Vector
    high: Vector
    cuts: Geometry = NOTHING  # What is cut from it besides its joints.
    is_divider: bool = False  # It has a tenon at each end, in place of fingers.
    is_mirrored: bool = False  # It is drawn from its other side, so that its marked face looks into the box.

    def flat(self, low: ArrayLike, high: ArrayLike) -> Geometry:
        """Returns the rectangle that a block covers on this slab's face."""
        return shapely.box(*np.delete(low, self.normal).round(3), *np.delete(high, self.normal).round(3))

    def covered_by(self, others: Sequence["Slab"]) -> list[Geometry]:
        """Returns the strips of its face that lie in a joint with one of the others."""
        return [self.flat(*shared) for other in others if (shared := _shared_block(self, other))]


def slabs_round(interior: Interior, lid: Lid) -> list[Slab]:
    """Lists the slabs of the walls, the floor and the dividers. The box's outer corner is the origin.

    Where two slabs meet, the earlier one gets the fingers at the ends.
    """
    width, depth, wall, side_cuts = lid.width, lid.depth, lid.wall, lid.side_wall_cuts()
    behind_bay = wall + interior.wells[0].size[1]
    short_dividers = [
        Slab("short divider", _X, (x, 0, wall), (x + wall, behind_bay + wall, lid.level), is_divider=True)
        for x in (well.low[0] for well in interior.wells[1:])
    ]
    return [
        Slab("box left", _X, (0, 0, 0), (wall, depth, lid.rim), side_cuts),
        Slab("box right", _X, (width - wall, 0, 0), (width, depth, lid.rim), side_cuts, is_mirrored=True),
        Slab("box back", _Y, (0, 0, 0), (width, wall, lid.rim), lid.back_wall_cuts(), is_mirrored=True),
        Slab("box front", _Y, (0, depth - wall, 0), (width, depth, lid.level)),
        Slab("box floor", _Z, (0, 0, 0), (width, depth, wall)),
        Slab("long divider", _Y, (0, behind_bay, wall), (width, behind_bay + wall, lid.level), is_divider=True),
        *short_dividers,
    ]


def lid_slab(lid: Lid) -> Slab:
    return Slab("lid top", _Z, (0, 0, lid.level), (lid.width, lid.depth, lid.level + lid.wall))


def _shared_block(one: Slab, other: Slab) -> tuple[np.ndarray, np.ndarray] | None:
    """Returns the corners of the block in which two slabs cross, if they do."""
    low, high = np.maximum(one.low, other.low, dtype=float), np.minimum(one.high, other.high, dtype=float)
    return (low, high) if one.normal != other.normal and (high - low).min() > 1e-6 else None


def outlines_of(slabs: Sequence[Slab], play: float) -> list[Geometry]:
    """Cuts fingers wherever two slabs overlap, and returns their outlines. Each gap is `play` wider than its finger."""
    gaps = defaultdict(list)
    for first, second in combinations(slabs, 2):
        if not (shared := _shared_block(first, second)):
            continue
        low, high = shared
        along = 3 - first.normal - second.normal
        steps = low[along] + (high - low)[along] * _shares(second, (high - low)[along])
        for number, (start, end) in enumerate(pairwise(steps)):
            loser = first if number % 2 else second
            low[along] = start - (play / 4 if number else 0)
            high[along] = end + (play / 4 if end != steps[-1] else 0)
            gaps[loser].append(loser.flat(low, high))
    return [slab.flat(slab.low, slab.high).difference(union(slab.cuts, *gaps[slab])).simplify(1e-6) for slab in slabs]


def _shares(slab: Slab, length: float) -> np.ndarray:
    """Returns where a joint's fingers begin and end, as shares of its length.

    Their number is odd, so that both ends belong to one slab.
    """
    if slab.is_divider:
        return np.array([0, *_TENON, 1])
    return np.linspace(0, 1, 1 + max(3, 2 * round((length / FINGER - 1) / 2) + 1))
