"""Holds what is printed to the paper, to the letter set, and each back to its front."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np

from fabgen.check.burns import read_dxf, read_svg, require_same
from fabgen.check.claims import DocumentClaim, Manifest, PrintedClaim, read_file
from fabgen.check.findings import Code, Finding, Unusable
from fabgen.check.letters import differences, tally
from fabgen.check.pages import Line, Page, Stamped, read_pdf
from fabgen.check.reading import Fault, Reader
from fabgen.errors import millimetres
from fabgen.settings.model import Settings
from fabgen.settings.values import Game

_INCH = 25.4
_PAPERS = {"a4": (210, 297), "letter": (8.5 * _INCH, 11 * _INCH)}
_CARD_INCHES = {"square": (2.5, 2.5), "poker": (2.5, 3.5), "bridge": (2.25, 3.5), "mini": (1.75, 2.5)}
_UNREACHED = _INCH / 4
_BORDER = _INCH / 8
_GUIDE_WIDTH = 0.2
_TOLERANCE = 0.05


def document_findings(folder: Path, claim: DocumentClaim, manifest: Manifest, reader: Reader) -> list[Finding]:
    try:
        pages = read_pdf(read_file(folder, claim.pdf), bool(claim.pieces))
    except Unusable as error:
        return [error.finding(claim.pdf)]
    findings = list(_paper_findings(pages, claim, manifest.settings))
    if not claim.pieces:
        return findings
    sides = 1 + claim.backs
    if len(pages) != sides * len(claim.pieces):
        message = f"it has {len(pages)} pages, not {sides * len(claim.pieces)}"
        return [*findings, Finding(Code.COUNT, claim.pdf, "", message)]
    for sheet, (pieces, front) in enumerate(zip(claim.pieces, pages[::sides], strict=True)):
        faults = list(_front_faults(front, pieces, manifest.settings, reader))
        if claim.backs:
            faults += _back_faults(front, pages[2 * sheet + 1], pieces, manifest.settings)
        place = f"{claim.pdf} page {sides * sheet + 1}"
        findings += [Finding(code, place, name, message) for name, (code, message) in faults]
        for stem in claim.cut_files[sheet : sheet + 1]:
            findings += _cut_findings(folder, stem, front, manifest.settings)
    return findings + list(_count_findings(claim, manifest))


def _paper_findings(pages: list[Page], claim: DocumentClaim, settings: Settings) -> Iterator[Finding]:
    paper = settings.print.paper
    for number, page in enumerate(pages, 1):
        place = f"{claim.pdf} page {number}"
        if not np.allclose(page.size, _PAPERS[paper], atol=_TOLERANCE):
            yield Finding(Code.PAPER, place, "", f"it is {millimetres(*page.size)}, which is not {paper}")
        elif page.nearest_edge < _UNREACHED - _TOLERANCE:
            yield Finding(Code.PAPER, place, "", f"something lies {page.nearest_edge:.1f} mm from the edge")


def _name(piece: PrintedClaim, stamped: Stamped) -> str:
    return f"{piece[1]} {piece[0]} at ({stamped.at.real:.0f}, {stamped.at.imag:.0f})".strip()


def _size(piece: Stamped) -> complex:
    """Between the inner edges of its cutting guides, which are drawn last."""
    guides = piece.strokes[-1] if piece.strokes else []
    upright = [line[0].real for line in guides if np.ptp(line.real) < 0.01] or [0]
    level = [line[0].imag for line in guides if np.ptp(line.imag) < 0.01] or [0]
    return complex(np.ptp(upright) - _GUIDE_WIDTH, np.ptp(level) - _GUIDE_WIDTH)


def _box(piece: Stamped) -> complex:
    """Its width and height on the page."""
    turned = _size(piece) * piece.turn
    return complex(abs(turned.real), abs(turned.imag))


def _front_faults(
    page: Page, claims: list[PrintedClaim], settings: Settings, reader: Reader
) -> Iterator[tuple[str, Fault]]:
    if len(page.pieces) != len(claims):
        yield "", (Code.COUNT, f"it holds {len(page.pieces)} pieces, not {len(claims)}")
        return
    for claim, piece in zip(claims, page.pieces, strict=True):
        yield from ((_name(claim, piece), fault) for fault in _piece_faults(piece, claim, settings, reader))
    boxes = [(piece.at, _box(piece)) for piece in page.pieces]
    for index, other in combinations(range(len(boxes)), 2):
        apart, reach = boxes[index][0] - boxes[other][0], (boxes[index][1] + boxes[other][1]) / 2
        if abs(apart.real) < reach.real and abs(apart.imag) < reach.imag:
            yield _name(claims[index], page.pieces[index]), (Code.PRINTED_SIZE, "another piece overlaps it")


def _piece_faults(piece: Stamped, claim: PrintedClaim, settings: Settings, reader: Reader) -> Iterator[Fault]:
    kind, face, points = claim
    width, height = settings.tiles.size if kind == "tile" else np.multiply(_CARD_INCHES[settings.print.card], _INCH)
    size = _size(piece)
    if abs(size - complex(width, height)) > _TOLERANCE:
        yield Code.PRINTED_SIZE, f"it is {size.real:.1f} × {size.imag:.1f} mm, not {width:.1f} × {height:.1f}"
    elif kind == "tile":
        yield from reader.tile_faults(piece.lettering, face, points)
    elif kind == "card":
        symbols = [
            line for lines in piece.strokes for line in lines if _is_ring(line) and np.ptp(line.real) < width / 2
        ]
        panel = (width - 2 * _BORDER, height - 2 * _BORDER)
        yield from reader.card_faults(piece.lettering + symbols, panel, face, points)
    elif piece.lettering:
        yield Code.FACE, "it shows lettering"


def _is_ring(line: Line) -> bool:
    return bool(abs(line[0] - line[-1]) < 1e-4)


def _back_faults(
    front: Page, back: Page, claims: list[PrintedClaim], settings: Settings
) -> Iterator[tuple[str, Fault]]:
    """Turns the sheet over as the printer does, with the drift that the settings expect of it."""
    options, (width, height) = settings.print, front.size
    landed = [
        complex(*options.offset)
        + (width - each.at.conjugate() if options.flip == "long-edge" else 1j * height + each.at.conjugate())
        for each in back.pieces
    ]
    for claim, piece in zip(claims, front.pieces, strict=False):
        if not any(abs(piece.at - at) < _TOLERANCE for at in landed):
            yield _name(claim, piece), (Code.BACK, f"no back lands behind it, flipped on the {options.flip}")
    if len(back.pieces) > len(front.pieces):
        yield "", (Code.BACK, "the next page has a back with no front")


def _count_findings(claim: DocumentClaim, manifest: Manifest) -> Iterator[Finding]:
    pieces = [piece for page in claim.pieces for piece in page]
    game: Game = "bookworms" if any(kind == "tile" for kind, _, _ in pieces) else "ravel"
    printed = tally((face, 1, points) for kind, face, points in pieces if kind != "marker")
    made = tally(manifest.letters[game].made if game in manifest.letters else ())
    yield from differences(printed, made, Code.COUNT, claim.pdf, "the letter set")
    markers, due = (
        sum(kind == "marker" for kind, _, _ in pieces),
        5 * (game == "ravel" and not manifest.settings.cards.only),
    )
    if markers != due:
        yield Finding(Code.PARTS_LIST, claim.pdf, "marker", f"it holds {markers}, and the game needs {due}")


def _cut_findings(folder: Path, stem: str, page: Page, settings: Settings) -> Iterator[Finding]:
    """The laser's crosses are the printed ones, and each outline goes round one printed card."""
    file, size = f"{stem}.svg", _PAPERS[settings.print.paper]
    try:
        burns = read_svg(read_file(folder, file), size, settings.machine)
        marks, cuts = ([each.points @ (1, 1j) for each in burns if each.operation == name] for name in ("score", "cut"))
        if not _coincide([line.mean() for line in marks], [line.mean() for line in page.strokes], _TOLERANCE):
            raise Unusable(Code.REGISTER, "its crosses are not where they are printed")
        corners = [complex(edge(line.real), edge(line.imag)) for line in cuts for edge in (min, max)]
        printed = [piece.at + side * _box(piece) / 2 for piece in page.pieces for side in (-1, 1)]
        if not _coincide(corners, printed, 0.1 + settings.material.kerf):
            raise Unusable(Code.REGISTER, "its outlines are not those of the printed cards")
        file, in_dxf = (
            f"{stem}.dxf",
            [each for each in burns if each.operation == "cut" or not settings.machine.outlines_only],
        )
        require_same(read_dxf(read_file(folder, file), size[1], settings.machine), in_dxf)
    except Unusable as error:
        yield error.finding(file)


def _coincide(found: list[complex], wanted: list[complex], tolerance: float) -> bool:
    return len(found) == len(wanted) > 0 and bool(
        np.abs(np.subtract.outer(found, wanted)).min(axis=0).max() < tolerance
    )
