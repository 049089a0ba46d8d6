"""PNG pictures. PDFium draws them: it comes whole in its wheel, so no system library is needed."""

import io
import zlib

import pypdfium2
import pypdfium2.raw as pdfium
from reportlab.lib.units import mm

from fabgen.geometry.drawing import Drawing
from fabgen.paper.canvas import pages_pdf
from fabgen.support.resources import PDFIUM_LOCK


def picture_png(drawing: Drawing, longest_side: int) -> bytes:
    return page_png(pages_pdf([drawing], compress=False), longest_side)


def page_count(pdf: bytes) -> int:
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def page_png(pdf: bytes, longest_side: int, index: int = 0) -> bytes:
    """Draws a page of a PDF in RGB on white, and records its true resolution."""
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        size = [side / mm for side in document.get_page_size(index)]
        width, height = (round(longest_side * side / max(size)) for side in size)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.FPDF_RenderPageBitmap(bitmap, document[index], 0, 0, width, height, 0, 0)
        image = bitmap.to_pil()
        bitmap.close()
    file, dpi = io.BytesIO(), longest_side / max(size) * 25.4
    # Run-length coding suits flat colours, and takes a third of the usual time.
    image.save(file, "PNG", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)
    return file.getvalue()
