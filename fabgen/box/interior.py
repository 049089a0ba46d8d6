"""Where everything lies in the box: lanes of compartments, and on top of them whatever is flat."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from fabgen.errors import OptionError
from fabgen.geometry.part import Load
from fabgen.geometry.shapes import Point
from fabgen.notices import Notice

Vector = tuple[float, float, float]

_PLAY = 2  # The gap round each thing.
_FINGER = 15  # The room beside a stack, to lift it out.
_HEADROOM = 1
_LOOSE = 1.6  # What is poured in takes this much more room than it does in stacks.
_WIDEST_SLACK = 25  # More than this at the end of a lane of wells is a compartment of its own.
_DEEPEST_WELL = 120
_MOST_LANES = 12
_DIVIDED_COST = 1.2  # A box whose lid is in one piece is worth this much more material.


@dataclass(frozen=True)
class Space:
    """A compartment, or a layer of flat things, and what it holds. It is measured from the floor's back left corner."""

    load: Load | None  # None for a spare compartment.
    count: int
    low: Vector
    size: Vector


@dataclass(frozen=True)
class Interior:
    size: Vector
    lanes: tuple[tuple[Space, ...], ...]  # From the back, each from the left.
    flat: tuple[Space, ...] = ()

    @property
    def storey(self) -> float:
        """The height of the dividers."""
        return self.lanes[0][0].size[2]

    @property
    def spaces(self) -> list[Space]:
        return [space for spaces in (*self.lanes, self.flat) for space in spaces if space.load]


def interior_for(loads: Sequence[Load], wall: float, lowest: float, room: Point) -> Interior:
    """Finds the interior that takes the least material. `room` is the largest inside whose lid fits a sheet whole."""
    flat = [load for load in loads if load.way == "flat"]
    others = sorted((load for load in loads if load.way != "flat"), key=lambda load: load.way != "stacked")
    least_width, least_depth = (math.ceil(max(load.size[axis] for load in flat) + _PLAY) for axis in (0, 1))
    least_storey = math.ceil(max(lowest, *(load.size[2] + _HEADROOM for load in others)))
    above = sum(_count(load) * load.size[2] for load in flat) + _HEADROOM

    def cost(interior: Interior) -> float:
        width, depth, _ = interior.size
        lane_depth, crossing = interior.lanes[0][0].size[1], sum(len(lane) - 1 for lane in interior.lanes)
        dividers = (width * (len(interior.lanes) - 1) + lane_depth * crossing) * interior.storey
        area = 2 * width * depth + 3 * (width + depth) * (interior.storey + above) + dividers
        is_whole = all(need <= have for need, have in zip(sorted((width, depth)), sorted(room), strict=True))
        return area if is_whole else area * _DIVIDED_COST

    widths, storeys = range(least_width, least_width + 301, 10), range(least_storey, least_storey + _DEEPEST_WELL, 4)
    tried = (_laid_out(others, width, least_depth, storey, wall) for width, storey in product(widths, storeys))
    best = min(filter(None, tried), key=cost, default=None)
    if best is None:
        notice = Notice("box-overfull", "this is too much for one box. Use fewer pieces or thinner material.")
        raise OptionError(notice, "box.enabled")
    width, depth, level = best.size
    layers = []
    for load in flat:
        layers.append(Space(load, _count(load), (0, 0, level), (width, depth, _count(load) * load.size[2])))
        level += layers[-1].size[2]
    return Interior((width, depth, math.ceil(level + _HEADROOM)), best.lanes, tuple(layers))


def _count(load: Load) -> int:
    return len(load.parts) or 1


def _laid_out(loads: Sequence[Load], width: float, least_depth: float, storey: float, wall: float) -> Interior | None:
    if any(load.size[0] + _PLAY > width for load in loads):
        return None
    narrowest = max(load.size[1] + _PLAY + _FINGER * (load.way == "stacked") for load in loads)
    for count in range(1, _MOST_LANES + 1):
        depth = math.ceil(max(narrowest, (least_depth + wall) / count - wall))
        lanes = _lanes(loads, width, depth, storey, wall)
        if len(lanes) == count:
            placed = (_placed(lane, width, number * (depth + wall), wall) for number, lane in enumerate(lanes))
            return Interior((width, count * (depth + wall) - wall, storey), tuple(map(tuple, placed)))
    return None


def _lanes(loads: Sequence[Load], width: float, depth: float, storey: float, wall: float) -> list[list[Space]]:
    """Fills lanes with compartments from the left. A well holds a single stack, and a bin several columns of things."""
    lanes: list[list[Space]] = [[]]
    left = width
    for load in loads:
        rows = 1 if load.way == "stacked" else int((depth - _PLAY) // load.size[1])
        layers = 1 if load.way == "side by side" else int((storey - _HEADROOM) // load.size[2])
        waiting = len(load.parts)
        columns = min(waiting, math.ceil(waiting * (_LOOSE if load.way == "poured" else 1) / (rows * layers)))
        while columns:
            fitting = int((left - _PLAY) // load.size[0])
            if lanes[-1] and fitting < (1 if load.way == "stacked" else min(columns, 3)):
                lanes.append([])
                left = width
                continue
            taken = 1 if load.way == "stacked" else min(columns, fitting)
            held = min(math.ceil(waiting * taken / columns), waiting - (columns - taken))
            lanes[-1].append(Space(load, held, (0, 0, 0), (taken * load.size[0] + _PLAY, depth, storey)))
            waiting, columns, left = waiting - held, columns - taken, left - lanes[-1][-1].size[0] - wall
    return lanes


def _placed(lane: list[Space], width: float, y: float, wall: float) -> Iterator[Space]:
    """Gives a lane's compartments their places.

    Spare width goes to the bins, so that wells keep their stacks straight.
    """
    slack = width + wall - sum(space.size[0] + wall for space in lane)
    is_bin = [bool(space.load and space.load.way != "stacked") for space in lane]
    if not any(is_bin) and slack > _WIDEST_SLACK + wall:
        lane, slack = [*lane, Space(None, 0, (0, 0, 0), (slack - wall, *lane[0].size[1:]))], 0
    grows = is_bin if any(is_bin) else [True] * len(lane)
    x = 0.0
    for space, is_growing in zip(lane, grows, strict=True):
        wide = space.size[0] + is_growing * slack / sum(grows)
        yield replace(space, low=(x, y, 0), size=(wide, *space.size[1:]))
        x += wide + wall
