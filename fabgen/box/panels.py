"""The box as slabs. Where two overlap, fingers share the overlap out between them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
import shapely
from numpy.typing import ArrayLike

from fabgen.box.interior import Interior, Vector
from fabgen.geometry.part import Plane
from fabgen.geometry.shapes import Geometry, union

LID_PLAY = 0.4  # On each side. The air that it must let out keeps the lid from dropping off.
FINGER = 18
_SKIRT_SHARE = 0.55  # Of the tray's height. Below the skirt, there is room to hold the tray.
# A divider's tenons, as shares of its height. Neighbouring lanes take turns, so that no two meet in one hole.
_MIDDLE_TENON, _LANE_TENONS = (0.3, 0.7), ((0.16, 0.42), (0.58, 0.84))
_X, _Y, _Z = range(3)


@dataclass(frozen=True)
class Slab:
    """A panel as a block in space, before its joints are cut. `normal` is the axis that runs through its thickness."""

    name: str
    normal: int
    low: Vector
    high: Vector
    is_lid: bool = False
    tenon: tuple[float, float] | None = None  # In place of fingers.

    @property
    def plane(self) -> Plane:
        return Plane(self.normal, round(self.low[self.normal], 3), self.is_lid)

    def flat(self, low: ArrayLike, high: ArrayLike) -> Geometry:
        """Returns the rectangle that a block covers on this slab's face."""
        return shapely.box(*np.delete(low, self.normal).round(3), *np.delete(high, self.normal).round(3))


def slabs_round(interior: Interior, wall: float, least_skirt: float) -> list[Slab]:
    """Lists the slabs of the tray, its dividers and its lid. The tray's outer corner is the origin.

    Where two slabs meet, the earlier one gets the fingers at the ends.
    """
    width, depth, height = np.add(interior.size, (2 * wall, 2 * wall, wall)).tolist()
    out, skirt = LID_PLAY + wall, max(least_skirt, round(_SKIRT_SHARE * height))
    lid_low, lid_high = (-out, -out, height - skirt), (width + out, depth + out, height + wall)
    return [
        *_walls("box", (0, 0, 0), (width, depth, height), wall, is_lid=False),
        Slab("box floor", _Z, (0, 0, 0), (width, depth, wall)),
        *_dividers(interior, wall),
        *_walls("lid", lid_low, lid_high, wall, is_lid=True),
        Slab("lid top", _Z, (-out, -out, height), lid_high, is_lid=True),
    ]


def _walls(owner: str, low: Vector, high: Vector, wall: float, *, is_lid: bool) -> Iterator[Slab]:
    (left, back, bottom), (right, front, top) = low, high
    yield Slab(f"{owner} back", _Y, low, (right, back + wall, top), is_lid)
    yield Slab(f"{owner} front", _Y, (left, front - wall, bottom), high, is_lid)
    yield Slab(f"{owner} left", _X, low, (left + wall, front, top), is_lid)
    yield Slab(f"{owner} right", _X, (right - wall, back, bottom), high, is_lid)


def _dividers(interior: Interior, wall: float) -> Iterator[Slab]:
    right, top = interior.size[0] + 2 * wall, wall + interior.storey
    for number, lane in enumerate(interior.lanes[1:], 1):
        y = lane[0].low[1]
        yield Slab(f"long divider {number}", _Y, (0, y, wall), (right, y + wall, top), tenon=_MIDDLE_TENON)
    for number, lane in enumerate(interior.lanes):
        for space in lane[1:]:
            x, y, _ = space.low
            high = (x + wall, y + space.size[1] + 2 * wall, top)
            yield Slab("short divider", _X, (x, y, wall), high, tenon=_LANE_TENONS[number % 2])


def outlines_of(slabs: Sequence[Slab], play: float) -> list[Geometry]:
    """Cuts fingers wherever two slabs overlap, and returns their outlines. Each gap is `play` wider than its finger."""
    gaps = defaultdict(list)
    for first, second in combinations(slabs, 2):
        low = np.maximum(first.low, second.low, dtype=float)
        high = np.minimum(first.high, second.high, dtype=float)
        if first.normal == second.normal or (high - low).min() < 1e-6:
            continue
        along = 3 - first.normal - second.normal
        steps = low[along] + (high - low)[along] * _shares(second, (high - low)[along])
        for number, (start, end) in enumerate(pairwise(steps)):
            loser = first if number % 2 else second
            low[along] = start - (play / 4 if number else 0)
            high[along] = end + (play / 4 if end != steps[-1] else 0)
            gaps[loser].append(loser.flat(low, high))
    return [slab.flat(slab.low, slab.high).difference(union(*gaps[slab])).simplify(1e-6) for slab in slabs]


def _shares(slab: Slab, length: float) -> np.ndarray:
    """Returns where a joint's fingers begin and end, as shares of its length.

    Their number is odd, so that both ends belong to one slab.
    """
    if slab.tenon:
        return np.array([0, *slab.tenon, 1])
    return np.linspace(0, 1, 1 + max(3, 2 * round((length / FINGER - 1) / 2) + 1))
