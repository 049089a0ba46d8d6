"""Two sides of one sheet that show whether a printer scales, and how far its backs are out of line."""

from fabgen.geometry import colours
from fabgen.geometry.drawing import Item, Shape
from fabgen.geometry.shapes import Point, line, lines_of, placed
from fabgen.paper.impose import behind
from fabgen.paper.page import centred, cross, moved
from fabgen.paper.typesetting import END_MARGIN, SIDE_MARGIN, Flow
from fabgen.paper.wording import Wording
from fabgen.settings.model import Print

_REACH = 5
_ARM = 38


def printer_test(options: Print, wording: Wording) -> Flow:
    """The backs' offset is not applied, so that the numbers read are always the numbers to set."""
    flow, words = Flow(options, colours.NAVY, wording.is_right_to_left), wording.texts["test"]
    flow.heading(words["title"])
    flow.paragraph(words["print"].format(edge=words[options.flip]))
    flow.heading(words["scale"])
    flow.paragraph(words["measure"])
    flow.drawn([*_ruler((6, 6), 15, 10, 10, "cm"), *_ruler((6, 22), 6, 25.4, 8, "in")], 36)
    flow.heading(words["backs"])
    flow.paragraph(words["read"])
    top = END_MARGIN + flow.height - flow.room_left
    # Off the middle both ways, so that the wrong flip leaves nothing behind it.
    target = (flow.size[0] / 2 - 25, top + _ARM + 24)
    scales = _scales(target, words["across"], words["down"])
    flow.drawn(moved(scales, (-SIDE_MARGIN, -top)), 2 * _ARM + 24)
    flow.new_page()
    back = Shape(placed(cross(_ARM + 8), behind(target, flow.size, options.flip)), None, "#000000", 0.4)
    flow.drawn(moved([back], (-SIDE_MARGIN, -END_MARGIN)), flow.height)
    return flow


def _ruler(at: Point, units: int, unit: float, parts: int, name: str) -> list[Item]:
    ticks = [
        line(
            (step * unit / parts, 0),
            (step * unit / parts, 5 if step % parts == 0 else 3.4 if 2 * step % parts == 0 else 2),
        )
        for step in range(units * parts + 1)
    ]
    numbers = [
        centred(f"{number} {name}" if number == units else str(number), (at[0] + number * unit, at[1] + 9), 3.2)
        for number in range(units + 1)
    ]
    return [Shape(placed(lines_of(line((0, 0), (units * unit, 0)), *ticks), at), None, colours.INK, 0.15), *numbers]


def _scales(at: Point, across: str, down: str) -> list[Item]:
    """Staircases of short lines, one for each half millimetre: the back's line runs through one of each."""
    items: list[Item] = []
    for step in range(-2 * _REACH, 2 * _REACH + 1):
        offset, along = step / 2, 3.6 * step
        for start, end in (
            ((offset, along - 1.6), (offset, along + 1.6)),
            ((along - 1.6, offset), (along + 1.6, offset)),
        ):
            items.append(
                Shape(placed(line(start, end), at), None, colours.RED if start[0] == end[0] else colours.BLUE, 0.3)
            )
        if abs(step) > 1 and step % 2 == 0:
            side = 1 if step > 0 else -1
            items.append(centred(f"{offset:g}", (at[0] + offset - 4 * side, at[1] + along + 1), 3, colours.RED, True))
            items.append(centred(f"{offset:g}", (at[0] + along, at[1] + offset + 1 - 3 * side), 3, colours.NAVY, True))
    items.append(centred(across, (at[0], at[1] - _ARM - 10), 4, colours.RED, True))
    items.append(centred(down, (at[0] + _ARM + 22, at[1] + 1.4), 4, colours.NAVY, True))
    return items
