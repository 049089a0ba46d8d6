"""Drawings as the pages of a vector PDF."""

import io
from collections.abc import Iterable
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from fabgen.parts.colours import channels
from fabgen.parts.drawing import Drawing, Figure, Shape, Text
from fabgen.parts.shapes import polylines
from fabgen.resources import default_font

POINTS_PER_MM = 72 / 25.4
_ANYWHERE = 2000

# ASCII streams are a quarter larger, and slow to encode.
rl_config.useA85 = 0


def pages_pdf(pages: Iterable[Drawing], title: str = "", *, compress: bool = True) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, invariant=1, pageCompression=int(compress))
    canvas.setTitle(title)
    canvas.setCreator("fabgen")
    canvas.setViewerPreference("PrintScaling", "None")
    forms: dict[Figure, str] = {}
    for page in pages:
        canvas.setPageSize([side * POINTS_PER_MM for side in page.size])
        canvas.transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, page.size[1] * POINTS_PER_MM)
        for item in page.items:
            if isinstance(item, Shape):
                canvas.addLiteral(_operators(item))
                continue
            if isinstance(item, Text):
                _write(canvas, item)
                continue
            if item.figure not in forms:
                forms[item.figure] = _stored(canvas, item.figure, f"F{len(forms)}")
            canvas.saveState()
            canvas.translate(*item.at)
            canvas.rotate(item.turn)
            canvas.scale(item.scale, item.scale)
            canvas.doForm(forms[item.figure])
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@cache
def _font_name(bold: bool) -> str:
    name = "Bold" if bold else "Regular"
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(default_font(bold).read_bytes())))
    return name


def _write(canvas: Any, text: Text) -> None:
    line = canvas.beginText()
    line.setFont(_font_name(text.bold), text.size)
    line.setFillColor(text.colour)
    line.setTextTransform(1, 0, 0, -1, *text.at)
    line.textOut(text.text)
    canvas.drawText(line)


def _stored(canvas: Any, figure: Figure, name: str) -> str:
    canvas.beginForm(name, -_ANYWHERE, -_ANYWHERE, _ANYWHERE, _ANYWHERE)
    for shape in figure.shapes:
        canvas.addLiteral(_operators(shape))
    canvas.endForm()
    return name


def _operators(shape: Shape) -> str:
    """Written out in one go: reportlab's path objects cost a call for every point."""
    paths = []
    for path in polylines(shape.geometry):
        numbers = path.ravel().tolist()
        pattern = "%.2f %.2f m" + " %.2f %.2f l" * (len(path) - 1) + " h" * (numbers[:2] == numbers[-2:])
        paths.append(pattern % tuple(numbers))
    if not paths:
        return ""
    fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    stroke = f"{_rgb(shape.stroke)} RG {shape.width:.3f} w 1 j 1 J " if shape.stroke else ""
    return fill + stroke + "\n".join(paths) + (" B*" if fill and stroke else " f*" if fill else " S")


def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.4f}" for channel in channels(colour))
