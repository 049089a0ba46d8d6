"""A finished piece."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from fabgen.parts.shapes import NOTHING, Geometry, Point, lines_of, placed


class Kind(StrEnum):
    SECTION = "section"
    TILE = "tile"
    WORM = "worm"
    MOLE = "mole"
    BASE = "base"
    CARD = "card"
    MARKER = "marker"
    COUPON = "coupon"


class Tiling(StrEnum):
    """How many pieces of one outline lie closest together."""

    GRID = "grid"
    HONEYCOMB = "honeycomb"
    DISCS = "discs"


@dataclass(frozen=True)
class Patch:
    """An area of colour, for print. Later patches cover earlier ones."""

    area: Geometry
    colour: str


@dataclass(frozen=True, eq=False)
class Part:
    """Upright, in true millimetres. Sections lie in the board's coordinates, others near the origin."""

    kind: Kind
    name: str
    outline: Geometry  # A polygon; its interiors are the holes.
    score: Geometry = NOTHING
    engrave: Geometry = NOTHING
    paint: tuple[Patch, ...] = ()
    face: str | None = None
    points: int | None = None  # A tile's value or a card's bonus.
    tiling: Tiling | None = None

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        left, top, right, bottom = self.outline.bounds
        return left, top, right, bottom

    @property
    def size(self) -> Point:
        left, top, right, bottom = self.bounds
        return right - left, bottom - top

    def scaled(self, scale: float) -> "Part":
        shapes = np.array([self.outline, self.score, self.engrave, *(patch.area for patch in self.paint)], dtype=object)
        outline, score, engrave, *areas = placed(shapes, scale=scale)
        paint = tuple(Patch(area, patch.colour) for area, patch in zip(areas, self.paint, strict=True))
        return replace(self, outline=outline, score=score, engrave=engrave, paint=paint)

    def all_scored(self) -> "Part":
        """With its filled engraving traced as lines instead."""
        if self.engrave.is_empty:
            return self
        traced = self.engrave.boundary
        if self.kind is Kind.SECTION:
            # Where a seam runs through a letter, the cut is its edge already.
            traced = traced.intersection(self.outline.buffer(-0.02))
        return replace(self, score=lines_of(self.score, traced), engrave=NOTHING)
