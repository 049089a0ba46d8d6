"""The whole check of one build."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from fabgen.check.assembly import board_findings
from fabgen.check.burns import Burn, read_dxf, read_lbrn2, read_svg, require_same
from fabgen.check.claims import DocumentClaim, Manifest, SheetClaim, read_file, read_manifest
from fabgen.check.cutting import Piece, VirtualCut
from fabgen.check.findings import Finding, Unusable
from fabgen.check.fitting import fit_findings, parts_list_findings
from fabgen.check.letters import lettering_findings, set_findings
from fabgen.check.printed import document_findings
from fabgen.check.reading import Reader
from fabgen.folder import MANIFEST
from fabgen.parallel import results_of
from fabgen.resources import default_font
from fabgen.settings.model import Settings


def check_folder(folder: Path) -> list[Finding]:
    try:
        manifest = read_manifest(folder)
    except Unusable as error:
        return [error.finding(MANIFEST)]
    try:
        reader = Reader(read_file(folder, manifest.font) if manifest.font else default_font().read_bytes())
    except Unusable as error:
        return [error.finding(manifest.font or "font")]
    findings = [*parts_list_findings(manifest), *_file_findings(folder, manifest, reader)]
    for game in manifest.letters:
        findings += set_findings(folder, manifest, game)
    return findings


def _sheet_findings(
    folder: Path, sheet: SheetClaim, settings: Settings, reader: Reader
) -> tuple[list[Finding], list[Piece]]:
    try:
        burns = read_svg(read_file(folder, sheet.svg), sheet.size, settings.machine)
    except Unusable as error:
        return [error.finding(sheet.svg)], []
    cut = VirtualCut(sheet, burns, settings)
    findings = [
        *_copy_findings(folder, sheet, burns, settings),
        *cut.findings,
        *lettering_findings(cut.pieces, reader),
    ]
    # Only the board's marks are needed again.
    return findings, [piece if piece.claim.kind == "section" else replace(piece, marks=[]) for piece in cut.pieces]


def _document_findings(
    folder: Path, document: DocumentClaim, manifest: Manifest, reader: Reader
) -> tuple[list[Finding], list[Piece]]:
    return document_findings(folder, document, manifest, reader), []


def _file_findings(folder: Path, manifest: Manifest, reader: Reader) -> Iterator[Finding]:
    pieces: list[Piece] = []
    busiest_first = sorted(manifest.sheets, key=lambda sheet: -len(sheet.parts))
    tasks = [partial(_sheet_findings, folder, sheet, manifest.settings, reader) for sheet in busiest_first]
    tasks += [partial(_document_findings, folder, document, manifest, reader) for document in manifest.print]
    for findings, fallen in results_of(tasks):
        yield from findings
        pieces += fallen
    yield from fit_findings(pieces, manifest)
    boards = defaultdict(list)
    for piece in pieces:
        if piece.claim.kind == "section":
            boards[piece.claim.board].append(piece)
    for sections in boards.values():
        yield from board_findings(sections, manifest)


def _copy_findings(folder: Path, sheet: SheetClaim, burns: list[Burn], settings: Settings) -> Iterator[Finding]:
    """The DXF and the LightBurn project are judged by being the same as the SVG."""
    height = sheet.size[1]
    in_dxf = [burn for burn in burns if burn.operation == "cut" or not settings.machine.outlines_only]
    try:
        require_same(read_dxf(read_file(folder, sheet.dxf), height, settings.machine), in_dxf)
    except Unusable as error:
        yield error.finding(sheet.dxf)
    try:
        require_same(read_lbrn2(read_file(folder, sheet.lbrn2), height, settings.material), burns)
    except Unusable as error:
        yield error.finding(sheet.lbrn2)
