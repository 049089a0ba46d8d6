"""Paper, and text that flows down it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import shapely

from fabgen.parts import colours
from fabgen.parts.drawing import Drawing, Item, Shape, Stamp, Text
from fabgen.parts.font import house_font
from fabgen.parts.shapes import Geometry, Point, circle, line, lines_of, placed, rectangle
from fabgen.settings.model import Print

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 6.4  # Many home printers cannot reach the outer quarter inch.
SOFT = "#5c544b"

_TEXT_MARGIN = 15
_BODY = 3.6
_LEADING = 1.36


def printable(size: Point) -> Geometry:
    return shapely.box(MARGIN, MARGIN, size[0] - MARGIN, size[1] - MARGIN)


def cross(arm: float) -> Geometry:
    return lines_of(line((-arm, 0), (arm, 0)), line((0, -arm), (0, arm)))


def centred(text: str, at: Point, size: float, colour: str = colours.INK, bold: bool = False) -> Text:
    return Text(text, (at[0] - size * house_font(bold).width(text) / 2, at[1]), size, colour, bold)


def moved(items: Iterable[Item], by: Point, scale: float = 1) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Shape):
            yield replace(item, geometry=placed(item.geometry, by, scale=scale), width=item.width * scale)
            continue
        at = (by[0] + scale * item.at[0], by[1] + scale * item.at[1])
        if isinstance(item, Stamp):
            yield replace(item, at=at, scale=item.scale * scale)
        else:
            yield replace(item, at=at, size=item.size * scale)


def wrapped(text: str, width: float, size: float) -> list[str]:
    lines, font, room = [""], house_font(False), 0.0
    for word in text.split(" "):
        needed = size * font.width(f" {word}")
        if lines[-1] and room + needed > width:
            lines.append("")
            room = 0
        lines[-1], room = f"{lines[-1]} {word}".lstrip(" "), room + needed
    return lines


class Flow:
    """Fills pages from the top, and begins a new one when something does not fit."""

    def __init__(self, options: Print, accent: str) -> None:
        self.size, self.accent, self.save_ink = PAPERS[options.paper], accent, options.save_ink
        self.left, self.width = _TEXT_MARGIN, self.size[0] - 2 * _TEXT_MARGIN
        self.y = 12.0
        self._pages: list[list[Item]] = [[]]

    def pages(self) -> list[Drawing]:
        return [Drawing(self.size, tuple(items)) for items in self._pages]

    def add(self, *items: Item) -> None:
        self._pages[-1] += items

    def need(self, height: float) -> None:
        if self.y + height > self.size[1] - 12:
            self._pages.append([])
            self.y = 12

    def banner(self, title: str, subtitle: str, ornament: Drawing) -> None:
        band = rectangle(self.width, 30, 4, (self.size[0] / 2, self.y + 15))
        self.add(Shape(band, None if self.save_ink else colours.tinted(self.accent, 0.16), self.accent, 0.6))
        self.add(Text(title, (self.left + 7, self.y + 15), 12, self.accent, bold=True))
        self.add(Text(subtitle, (self.left + 7.5, self.y + 23.5), 4, SOFT))
        scale = min(24 / ornament.size[1], 0.45 * self.width / ornament.size[0])
        corner = (self.left + self.width - 6 - scale * ornament.size[0], self.y + 15 - scale * ornament.size[1] / 2)
        self.add(*moved(ornament.items, corner, scale))
        self.y += 34

    def heading(self, text: str, keep_with: float = 16) -> None:
        self.need(10 + keep_with)
        self.add(Text(text, (self.left, self.y + 7), 5.2, self.accent, bold=True))
        self.y += 9.5

    def paragraph(self, text: str, *, number: int = 0, small: bool = False, inset: float = 0) -> None:
        """`inset` is kept free on the right, for a picture."""
        size, indent = 0.85 * _BODY if small else _BODY, 8 if number else 0
        lines = wrapped(text, self.width - indent - inset, size)
        self.need(len(lines) * size * _LEADING)
        if number:
            at = (self.left + 2.7, self.y + 0.68 * size)
            self.add(Shape(circle(2.5, at), None, self.accent, 0.4))
            self.add(centred(str(number), (at[0], at[1] + 1.15), 3.3, self.accent, bold=True))
        for row in lines:
            self.add(Text(row, (self.left + indent, self.y + size), size, SOFT if small else colours.INK))
            self.y += size * _LEADING
        self.y += 1.6

    def picture(self, drawing: Drawing, width: float) -> None:
        scale = width / drawing.size[0]
        self.need(scale * drawing.size[1])
        self.add(*moved(drawing.items, ((self.size[0] - width) / 2, self.y), scale))
        self.y += scale * drawing.size[1] + 3

    def beside(self, heading: str, paragraphs: Iterable[str], drawing: Drawing, width: float) -> None:
        """Numbered steps on the left, and a picture on the right."""
        scale = width / drawing.size[0]
        self.heading(heading, scale * drawing.size[1])
        self.add(*moved(drawing.items, (self.left + self.width - width, self.y - 4), scale))
        bottom = self.y + scale * drawing.size[1] - 3
        for number, text in enumerate(paragraphs, 1):
            self.paragraph(text, number=number, inset=width + 6)
        self.y = max(self.y, bottom)
