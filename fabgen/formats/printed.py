"""The files in a build's print folder."""

from collections.abc import Callable, Iterator
from functools import partial

from fabgen.design import Design
from fabgen.formats.dxf import cut_dxf
from fabgen.formats.pdf import pages_pdf
from fabgen.formats.png import picture_png
from fabgen.formats.svg import cut_svg
from fabgen.formats.table import rows_csv
from fabgen.paper.deck import Deck
from fabgen.paper.images import Image, service_images, tabletop_sheets
from fabgen.paper.plan import Document
from fabgen.paper.thencut import page_toolpaths
from fabgen.parts.part import Kind
from fabgen.settings.model import Settings
from fabgen.words.letterset import face_as_cell

Files = dict[str, bytes]


def print_tasks(design: Design) -> Iterator[Callable[[], Files]]:
    settings = design.settings
    # A game's documents go together, since they share their pieces' drawings.
    for is_bookworms in (False, True):
        documents = [each for each in design.documents if each.file.startswith("print/bookworms") == is_bookworms]
        yield partial(_pdfs, documents, settings)
    for kit in (kit for kit in design.kits if kit.game == "ravel" and settings.print.enabled):
        deck = Deck.of(kit.made, kit.typeface, settings.print, not settings.cards.only)
        yield from (partial(_service, deck, service) for service in dict.fromkeys(settings.print.services))
        if settings.print.tabletop:
            yield partial(_tabletop, deck)


def _pdfs(documents: list[Document], settings: Settings) -> Files:
    files = {}
    for document in documents:
        pages = document.pages()
        files[document.file] = pages_pdf(pages, document.title)
        if document.file == "print/cards.pdf":
            files["pictures/cards.png"] = picture_png(pages[0], 800)
        if document.grid and document.cut_files:
            counts = map(len, document.grid.sheets(document.pieces))
            for stem, count in dict(zip(document.cut_files, counts, strict=True)).items():
                toolpaths = page_toolpaths(document.grid, count, settings)
                files |= {
                    f"{stem}.svg": cut_svg(toolpaths, settings.machine),
                    f"{stem}.dxf": cut_dxf(toolpaths, settings.machine),
                }
    return files


def _pngs(folder: str, images: list[Image]) -> Files:
    return {f"print/{folder}/{image.name}": picture_png(image.drawing, image.longest_side) for image in images}


def _service(deck: Deck, service: str) -> Files:
    images, order = service_images(deck, service)
    rows = [
        (name, "shift marker" if piece.kind is Kind.MARKER else face_as_cell(piece.face), piece.points, count)
        for name, piece, count in order
    ]
    table = rows_csv([("file", "face", "bonus", "quantity"), *rows])
    return _pngs(service, images) | {f"print/{service}/quantities.csv": table}


def _tabletop(deck: Deck) -> Files:
    images, rows = tabletop_sheets(deck)
    table = rows_csv([("face", "back", "width", "height", "number"), *rows])
    return _pngs("tabletop", images) | {"print/tabletop/import.csv": table}
