"""Tracks what is still free on a sheet, as the largest empty rectangles. They may overlap each other."""

from typing import NamedTuple

_SLACK = 1e-6


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, width: float, height: float) -> bool:
        return width <= self.right - self.left + _SLACK and height <= self.bottom - self.top + _SLACK

    def covers(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and self.top <= other.top
            and self.right >= other.right
            and self.bottom >= other.bottom
        )

    def meets(self, other: "Box") -> bool:
        return (
            self.right - other.left > _SLACK
            and other.right - self.left > _SLACK
            and self.bottom - other.top > _SLACK
            and other.bottom - self.top > _SLACK
        )


def without(free: list[Box], taken: Box) -> list[Box]:
    """Returns the free rectangles that remain once `taken` is in use."""
    untouched: list[Box] = []
    remains: dict[Box, None] = {}
    for box in free:
        if not box.meets(taken):
            untouched.append(box)
            continue
        left, top, right, bottom = box
        for remain in (
            Box(left, top, taken.left, bottom),
            Box(taken.right, top, right, bottom),
            Box(left, top, right, taken.top),
            Box(left, taken.bottom, right, bottom),
        ):
            if remain.holds(1, 1):
                remains[remain] = None
    everything = [*untouched, *remains]
    return untouched + [
        box for box in remains if not any(other is not box and other.covers(box) for other in everything)
    ]
