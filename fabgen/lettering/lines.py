"""Lines of running text in our own fonts, in either direction. Sizes are ems."""

from functools import lru_cache

from fabgen.geometry.shapes import Geometry, Point, areas_of, placed, union
from fabgen.lettering.font import Font, font_with
from fabgen.support.direction import LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, has_right_to_left, runs_of


def runs_to_shape(line: str) -> list[str]:
    """Splits a line into runs of one direction, from left to right.

    A run that reads from the right begins with a mark that says so, since punctuation has no direction of its own.
    """
    return [RIGHT_TO_LEFT_MARK * is_backwards + run for run, is_backwards in runs_of(line)]


@lru_cache(maxsize=4096)
def run_width(run: str, bold: bool) -> float:
    font = font_with(run, bold)
    return font.shaper.line(run)[1] / font.em


def line_width(line: str, size: float, bold: bool = False) -> float:
    return size * sum(run_width(run, bold) for run in runs_to_shape(line))


def wrapped(text: str, size: float, width: float, bold: bool, is_right_to_left: bool) -> list[str]:
    """Breaks text into lines that fit `width`. Each line begins with an invisible mark that gives its direction."""
    lines: list[list[str]] = []
    used, space = width, line_width(" ", size, bold)
    for word in text.split(" "):
        needed = line_width(word, size, bold)
        if used + space + needed > width:
            lines.append([])
            used = -space
        lines[-1].append(word)
        used += 1.2 * space + needed  # The other font's spaces are a little wider.
    return [(RIGHT_TO_LEFT_MARK if is_right_to_left else LEFT_TO_RIGHT_MARK) + " ".join(words) for words in lines]


def line_shape(line: str, at: Point, size: float, bold: bool = False) -> Geometry:
    """Returns the outline of a line of text. `at` is the left end of its baseline."""
    shapes, x = [], at[0]
    for run in runs_to_shape(line):
        font = font_with(run, bold)
        scale = size / font.em
        for glyph in font.shaper.line(run)[0]:
            origin = (x + scale * glyph.x, at[1] - scale * glyph.y)
            shapes.append(placed(_coarse(font, glyph.number), origin, scale=(scale, -scale)))
        x += size * run_width(run, bold)
    # Only letters that join overlap.
    return union(*shapes) if has_right_to_left(line) else areas_of(*shapes)


@lru_cache(maxsize=1024)
def _coarse(font: Font, glyph: int) -> Geometry:
    """Returns a glyph's outline with fewer points, which is enough for small running text."""
    return font.outline(glyph).simplify(font.em / 250)
