"""Reads a cut PDF with PDFium."""

import ctypes
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from fabgen.check.findings import Code, Unusable
from fabgen.check.pages import INCH
from fabgen.check.paths import BeamPath, Operation, Setup, beam_path, bezier_middles
from fabgen.check.readers.counters import require_open_counters
from fabgen.errors import millimetres
from fabgen.support.resources import PDFIUM_LOCK

_MM = INCH / 72
_WIDEST_HAIRLINE = 0.025  # Epilog's driver engraves a wider line as a picture.


def read_cut_pdf(data: bytes, setup: Setup) -> list[BeamPath]:
    try:
        with PDFIUM_LOCK, pypdfium2.PdfDocument(data) as document:
            page = document[0]
            size = np.multiply(page.get_size(), _MM)
            if len(document) != 1 or page.get_rotation() or not np.allclose(size, setup.size, atol=0.005, rtol=0):
                raise Unusable(Code.UNITS, f"it is not one upright page of {millimetres(*setup.size)}")
            shapes = [_paths(item, setup) for item in page.get_objects(max_depth=1)]
    except pypdfium2.PdfiumError:
        raise Unusable(Code.UNREADABLE, "this is no longer a whole PDF") from None
    paths = [path for shape in shapes for path in shape]
    require_open_counters(paths, [number for number, shape in enumerate(shapes) for _ in shape])
    return paths


def _paths(item: Any, setup: Setup) -> list[BeamPath]:
    a, b, c, d, e, f = np.multiply(item.get_matrix().get(), _MM)
    operation = _operation(item.raw, abs(complex(a, b)), setup)
    x, y = ctypes.c_float(), ctypes.c_float()
    rows = []
    for index in range(pdfium.FPDFPath_CountSegments(item.raw)):
        segment = pdfium.FPDFPath_GetPathSegment(item.raw, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        rows.append((x.value, y.value, pdfium.FPDFPathSegment_GetType(segment)))
    xs, ys, kinds = np.reshape(rows, (-1, 3)).T
    points = (a * xs + c * ys + e) + 1j * (setup.size[1] - (b * xs + d * ys + f))
    # A curve is three points in a row: two handles, and then its end.
    is_curved = kinds == pdfium.FPDF_SEGMENT_BEZIERTO
    is_corner = ~is_curved | (np.cumsum(is_curved) % 3 == 0)
    corners = np.flatnonzero(is_corner)
    paths = []
    for run in np.split(corners, np.flatnonzero(kinds[corners] == pdfium.FPDF_SEGMENT_MOVETO)[1:]):
        middles, ends = (points[run[:-1]] + points[run[1:]]) / 2, run[1:][is_curved[run[1:]]]
        middles[is_curved[run[1:]]] = bezier_middles(points[ends - 3], points[ends - 2], points[ends - 1], points[ends])
        paths.append(beam_path(operation, points[run], middles))
    return paths


def _operation(path: Any, scale: float, setup: Setup) -> Operation:
    fill, stroke, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    if pdfium.FPDFPath_GetDrawMode(path, fill, stroke):
        pdfium.FPDFPageObj_GetStrokeWidth(path, width)
        is_solid = pdfium.FPDFPageObj_GetDashCount(path) <= 0
        if fill.value == pdfium.FPDF_FILLMODE_ALTERNATE and not stroke.value:
            if _colour(pdfium.FPDFPageObj_GetFillColor, path) == "#000000ff":
                return "engrave"
        elif stroke.value and not fill.value and is_solid and width.value * scale <= _WIDEST_HAIRLINE:
            colour = _colour(pdfium.FPDFPageObj_GetStrokeColor, path)
            if colour == f"{setup.machine.score_colour}ff":
                return "score"
            if colour == f"{setup.machine.cut_colour}ff":
                return "cut"
    raise Unusable(Code.FOREIGN, "it holds something that is no hairline cut, hairline score or black even-odd fill")


def _colour(getter: Any, path: Any) -> str:
    """Reads a path's fill or stroke colour as #rrggbbaa."""
    channels = [ctypes.c_uint() for _ in range(4)]
    getter(path, *channels)
    return "#" + bytes(channel.value for channel in channels).hex()
