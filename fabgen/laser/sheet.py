"""Material with parts placed on it."""

from dataclasses import dataclass

from fabgen.parts.part import Part
from fabgen.parts.shapes import Geometry, Point, placed


@dataclass(frozen=True)
class Placement:
    """A part, turned clockwise about its own origin and then moved."""

    part: Part
    offset: Point
    turn: int = 0

    def moved(self, shape: Geometry) -> Geometry:
        return placed(shape, self.offset, self.turn)

    @property
    def outline(self) -> Geometry:
        return self.moved(self.part.outline)


@dataclass(frozen=True)
class Sheet:
    size: Point
    placements: tuple[Placement, ...]
