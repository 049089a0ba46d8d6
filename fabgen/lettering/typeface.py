"""Sets text as outlines: on a common baseline, optically centred, squeezed where it must fit."""

from collections.abc import Iterable
from dataclasses import dataclass

from fabgen.geometry.shapes import Geometry, Point, placed
from fabgen.lettering.font import Font

_NARROWEST = 0.72  # Letters squeezed further look wrong; past this they shrink instead.
_BIGRAM_HEIGHT = 0.82


def label(font: Font, text: str, at: Point, height: float, width: float = float("inf")) -> Geometry:
    """Text with capitals `height` tall and at most `width` wide; `at` is the middle of its baseline."""
    shape = font.text(text)
    left, _, right, _ = shape.bounds
    across = min(height, width / (right - left))
    # The eye puts the middle of L or J between the middle of its box and its centre of weight.
    middle = (left + right) / 2
    slack = (width / across - (right - left)) / 2
    middle += max(-slack, min(slack, 0.4 * (shape.centroid.x - middle)))
    scale = (across, min(height, across / _NARROWEST))
    return placed(shape, (at[0] - middle * across, at[1]), scale=scale)


@dataclass(frozen=True)
class Typeface:
    """A font, and how far the faces of one letter set reach above and below its baseline."""

    font: Font
    ascent: float
    descent: float

    @classmethod
    def of(cls, font: Font, faces: Iterable[str]) -> "Typeface":
        bounds = [font.text(face).bounds for face in faces]
        return cls(font, max([1, *(-box[1] for box in bounds)]), max([0, *(box[3] for box in bounds)]))

    def fitted(self, face: str, box: tuple[float, float, float, float], tallest: float) -> Geometry:
        """A face inside `box`, at a size and on a baseline that suit every face of the set."""
        left, top, right, bottom = box
        height = min(tallest, (bottom - top) / (self.ascent + self.descent))
        centred = (top + bottom + height) / 2
        baseline = min(max(centred, top + self.ascent * height), bottom - self.descent * height)
        if len(face) > 1:
            height *= _BIGRAM_HEIGHT
        return label(self.font, face, ((left + right) / 2, baseline), height, right - left)
