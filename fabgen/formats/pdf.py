"""PDF for print drivers: one page of the sheet's size, with hairlines in pure colours."""

import io

from reportlab.pdfgen.canvas import FILL_EVEN_ODD

from fabgen.laser.arcs import bezier_handles, is_closed
from fabgen.laser.job import HAIRLINE, CutJob
from fabgen.paper.canvas import POINTS_PER_MM, DrawingCanvas


def cut_pdf(job: CutJob) -> bytes:
    file = io.BytesIO()
    canvas = DrawingCanvas(file, "Laser sheet")
    width, height = (side * POINTS_PER_MM for side in job.size)
    canvas.setPageSize((width, height))
    canvas.transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height)
    canvas.setLineWidth(HAIRLINE)
    canvas.setFillColor("#000000")
    for layer in job.layers:
        is_area = layer.operation == "engrave"
        canvas.setStrokeColor(job.machine.cut_colour if layer.operation == "cut" else job.machine.score_colour)
        for trace in layer.traces:
            pen = canvas.beginPath()
            for path in trace.paths:
                rows = path.tolist()
                pen.moveTo(*rows[0][:2])
                for (_, _, bulge), (x, y, _), leaving, arriving in zip(
                    rows, rows[1:], *bezier_handles(path), strict=False
                ):
                    if bulge:
                        pen.curveTo(leaving.real, leaving.imag, arriving.real, arriving.imag, x, y)
                    else:
                        pen.lineTo(x, y)
                if is_closed(path):
                    pen.close()
            canvas.drawPath(pen, stroke=not is_area, fill=is_area, fillMode=FILL_EVEN_ODD)
    canvas.showPage()
    canvas.save()
    return file.getvalue()
