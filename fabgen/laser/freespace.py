"""What is still free on a sheet, as the largest empty rectangles. They may overlap each other."""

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
        return width <= self.width + _SLACK and height <= self.height + _SLACK

    def covers(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and self.top <= other.top
            and self.right >= other.right
            and self.bottom >= other.bottom
        )

    def meets(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > _SLACK


def without(free: list[Box], taken: Box) -> list[Box]:
    """The free rectangles that remain once `taken` is in use."""
    untouched = [box for box in free if not box.meets(taken)]
    remains = dict.fromkeys(
        remain
        for box in free
        if box.meets(taken)
        for remain in (
            box._replace(right=taken.left),
            box._replace(left=taken.right),
            box._replace(bottom=taken.top),
            box._replace(top=taken.bottom),
        )
        if remain.holds(1, 1)
    )
    everything = [*untouched, *remains]
    return untouched + [
        box for box in remains if not any(other is not box and other.covers(box) for other in everything)
    ]
