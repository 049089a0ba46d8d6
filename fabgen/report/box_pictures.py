"""The box in the report: packed, with its lid lifted, and taken apart."""

from collections.abc import Iterator

import numpy as np

from fabgen.box.interior import Space
from fabgen.box.parts import GameBox
from fabgen.geometry.part import Part, Plane
from fabgen.report.solids import Solid, solids_png

PACKED, EXPLODED = "pictures/box.png", "pictures/box-exploded.png"
_PIXELS = 1100
_APART = 0.3  # How far the exploded box's panels move, as a share of their way from its middle.


def packed_png(box: GameBox) -> bytes:
    """Draws the packed box with its lid beside it. What lies flat on top is left out, since it would hide the rest."""
    width, depth, _ = box.size
    beside = (1.2 * width, -0.62 * depth, 0)
    panels = [_panel(box, part, plane, beside if plane.is_lid else (0, 0, 0)) for part, plane in _planes(box)]
    spaces = [space for lane in box.interior.lanes for space in lane]
    return solids_png([*panels, *(solid for space in spaces for solid in _contents(space, spaces, box.wall))], _PIXELS)


def exploded_png(box: GameBox) -> bytes:
    width, depth, height = box.size
    solids = []
    for part, plane in _planes(box):
        move = np.zeros(3)
        if plane.normal == 2:
            move[2] = height * (0.6 if plane.is_lid else -0.6)
        elif "divider" in part.name:
            move[2] = height * (0.5 if plane.normal else 1.3)
        else:
            move[plane.normal] = _APART * (plane.level - box.size[plane.normal] / 2)
        if plane.is_lid:
            move += (1.35 * width, -0.75 * depth, 0)
        solids.append(_panel(box, part, plane, tuple(move)))
    return solids_png(solids, _PIXELS)


def _planes(box: GameBox) -> list[tuple[Part, Plane]]:
    return [(part, part.plane) for part in box.group.parts if part.plane]


def _panel(box: GameBox, part: Part, plane: Plane, move: tuple[float, ...]) -> Solid:
    x, y, z = np.add(move, np.eye(3)[plane.normal] * plane.level)
    return Solid(part, plane.normal, (x, y, z), box.wall, box.group.material.colour)


def _contents(space: Space, spaces: list[Space], wall: float) -> Iterator[Solid]:
    """Yields what a compartment holds as neat stacks, each of which shows its top piece."""
    if (load := space.load) is None:
        return
    before = sum(other.count for other in spaces[: spaces.index(space)] if other.load is load)
    parts = load.parts[before : before + space.count]
    columns, rows = (1, 1) if load.way == "stacked" else (int(space.size[axis] // load.size[axis]) for axis in (0, 1))
    for place in range(min(len(parts), columns * rows)):
        stack = range(place * len(parts) // (columns * rows), (place + 1) * len(parts) // (columns * rows))
        part = parts[stack[-1]] if len(parts) >= columns * rows else parts[place]
        row, column = divmod(place, columns)
        middle = np.add(space.low[:2], np.multiply(space.size[:2], ((column + 0.5) / columns, (row + 0.5) / rows)))
        x, y = middle + wall - np.reshape(part.bounds, (2, 2)).mean(axis=0)
        thickness = load.material.thickness * max(len(stack), 1)
        lift = load.size[2] / 2 if load.way == "side by side" else 0
        yield Solid(part, 2, (x, y, wall + lift), thickness, load.material.colour)
