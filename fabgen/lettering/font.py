"""Glyph outlines from a font file, as shapes one cap height tall on a baseline at y = 0."""

import io
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from fabgen import limits
from fabgen.errors import InputError
from fabgen.geometry.contours import enclosed
from fabgen.geometry.shapes import NOTHING, Geometry, Point, placed, union
from fabgen.settings.model import Case
from fabgen.support.font_files import plain_font
from fabgen.support.resources import default_font
from fabgen.support.school_font import school_font_data
from fabgen.support.text import read_bytes

_ALONG = np.linspace(0, 1, 13)[1:, None]
_FLATNESS = 0.0006  # In cap heights: under 0.01 mm on the largest letter of a usual card.


class Font:
    def __init__(self, path: Path, data: bytes | None = None, weight: int = 700) -> None:
        self.path = path
        self.data = data or read_bytes(path, limits.FONT_BYTES)
        self._texts: dict[str, Geometry] = {}
        try:
            self.data = plain_font(self.data, weight)
            font = TTFont(io.BytesIO(self.data), lazy=True)
            self._names: dict[int, str] = dict(font.getBestCmap())
            self._glyphs = font.getGlyphSet()
            self._em: int = font["head"].unitsPerEm
        # fontTools raises errors of every kind on a damaged file.
        except Exception as error:
            raise self._unreadable() from error
        capital = self._glyph("H")[0] if ord("H") in self._names else NOTHING
        self._cap_height = 0.7 * self._em if capital.is_empty else capital.bounds[3]

    def text(self, text: str) -> Geometry:
        if text not in self._texts:
            shapes, pen = [], 0.0
            for char in text:
                shape, advance = self._glyph(char)
                if shape.is_empty and not char.isspace():
                    raise self._missing(char)
                shapes.append(placed(shape, (pen, 0)))
                pen += advance
            self._texts[text] = placed(union(*shapes), scale=(1 / self._cap_height, -1 / self._cap_height)).simplify(
                _FLATNESS
            )
        return self._texts[text]

    def has(self, text: str) -> bool:
        return all(ord(char) in self._names for char in text)

    def _glyph(self, char: str) -> tuple[Geometry, float]:
        if self._names.get(ord(char), ".notdef") == ".notdef":
            raise self._missing(char)
        pen = _ContourPen(self._glyphs)
        try:
            glyph = self._glyphs[self._names[ord(char)]]
            glyph.draw(pen)
        except Exception as error:
            raise self._unreadable() from error
        return enclosed([contour for contour in pen.contours if len(contour) > 2]), glyph.width

    def _missing(self, char: str) -> InputError:
        name = unicodedata.name(char, "unnamed")
        return InputError(
            f"the font has no {char} (U+{ord(char):04X}, {name}). Name one that does with lettering.font.",
            place=self.path.name,
        )

    def _unreadable(self) -> InputError:
        return InputError("this is not a readable font. Use a TTF, OTF, WOFF2 or TTC file.", place=str(self.path))


@cache
def house_font(bold: bool = True) -> Font:
    return Font(default_font(bold))


@cache
def _school_font() -> Font:
    return Font(default_font(), school_font_data())


def load_font(path: Path | None, case: Case = "upper", weight: int = 700) -> Font:
    if path:
        return Font(path, weight=weight)
    return house_font() if case == "upper" else _school_font()


class _ContourPen(BasePen):  # type: ignore[misc]
    """Collects contours as points. BasePen decomposes composites and turns quadratics into cubics."""

    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.contours: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:
        self.contours[-1].append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        start, t, u = self.contours[-1][-1], _ALONG, 1 - _ALONG
        self.contours[-1] += map(tuple, u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end)
