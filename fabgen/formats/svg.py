"""SVG: cut files for lasers, and pictures for people. Only numbers and colours enter them, never text."""

from collections.abc import Iterable

from fabgen.laser.toolpaths import Toolpaths
from fabgen.laser.tour import Path
from fabgen.parts.drawing import Drawing, Figure, Shape, Text
from fabgen.parts.shapes import Point, polylines
from fabgen.settings.model import Machine

_HAIRLINE = 'fill="none" stroke="{}" stroke-width="0.01"'


def cut_svg(toolpaths: Toolpaths, machine: Machine) -> bytes:
    """Plain paths in the order in which they burn. Each has its own colour, as not every reader inherits."""
    layers: tuple[tuple[str, Iterable[Iterable[Path]], str], ...] = (
        ("engrave", toolpaths.engrave, 'fill="#000000" fill-rule="evenodd" stroke="none"'),
        ("score", zip(toolpaths.score), _HAIRLINE.format(machine.score_colour)),
        ("cut", zip(toolpaths.cut), _HAIRLINE.format(machine.cut_colour)),
    )
    lines = []
    for name, shapes, style in layers:
        lines += [
            f'<g id="{name}">',
            *(f'<path d="{path_data(paths)}" {style}/>' for paths in shapes),
            "</g>",
        ]
    return _document(toolpaths.size, lines).encode()


def picture_svg(drawing: Drawing) -> str:
    stored: dict[Figure, str] = {}
    lines = ['<g stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">']
    for item in drawing.items:
        if isinstance(item, Shape):
            lines.append(_shape(item))
            continue
        if isinstance(item, Text):
            raise TypeError("running text belongs in a PDF")
        if item.figure not in stored:
            name = stored[item.figure] = f"figure-{len(stored)}"
            lines += [f'<defs><g id="{name}">', *map(_shape, item.figure.shapes), "</g></defs>"]
        move = f"translate({item.at[0]:.2f} {item.at[1]:.2f}) rotate({item.turn:.2f}) scale({item.scale:g})"
        lines.append(f'<use href="#{stored[item.figure]}" transform="{move}"/>')
    return _document(drawing.size, [*lines, "</g>"])


def path_data(paths: Iterable[Path]) -> str:
    """Absolute moves and lines, with spaces only: K40 Whisperer cannot split on commas."""
    commands = []
    for path in paths:
        numbers = path.ravel().tolist()
        closed = numbers[:2] == numbers[-2:]
        count = len(path) - closed
        pattern = "M %.7g %.7g" + " L %.7g %.7g" * (count - 1) + " Z" * closed
        commands.append(pattern % tuple(numbers[: 2 * count]))
    return " ".join(commands)


def _shape(shape: Shape) -> str:
    data = path_data(path.round(2) for path in polylines(shape.geometry))
    style = f'fill="{shape.fill or "none"}" stroke="{shape.stroke or "none"}" stroke-width="{shape.width:g}"'
    return f'<path d="{data}" {style}/>' if data else ""


def _document(size: Point, lines: list[str]) -> str:
    width, height = (f"{side:.7g}" for side in size)
    frame = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    root = f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>'
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', root, *lines, "</svg>\n"])
