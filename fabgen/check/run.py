"""The whole check of one build."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from fabgen.check.cutting import CutOut, VirtualCut
from fabgen.check.findings import Code, Finding, Unusable
from fabgen.check.games.table import REQUIREMENTS
from fabgen.check.grid import grid_findings
from fabgen.check.lettering import LetterReader
from fabgen.check.letters import lettered_findings, look_of, set_findings
from fabgen.check.manifest import MANIFEST, DocumentEntry, Manifest, SheetEntry, read_file, read_manifest
from fabgen.check.paths import Setup
from fabgen.check.printed import document_findings
from fabgen.check.readers.table import copy_findings, read_original
from fabgen.support.resources import default_font
from fabgen.support.school_font import school_font_data
from fabgen.support.workers import results_of

_Result = tuple[list[Finding], list[CutOut]]


def check_folder(folder: Path) -> list[Finding]:
    try:
        manifest = read_manifest(folder)
    except Unusable as error:
        return [error.finding(MANIFEST)]
    named = {*manifest.letters, *(each.game for each in manifest.sheets), *(each.game for each in manifest.print)}
    if unknown := sorted(named - REQUIREMENTS.keys()):
        return [Finding(Code.UNREADABLE, MANIFEST, name, "the check does not know this game") for name in unknown]
    try:
        reader = LetterReader(_font_data(folder, manifest), is_users=bool(manifest.font))
    except Unusable as error:
        return [error.finding(manifest.font or "font")]
    findings = [*_parts_list_findings(manifest), *_file_findings(folder, manifest, reader)]
    for game in manifest.letters:
        findings += set_findings(folder, manifest, game, REQUIREMENTS[game].lettered_kind)
    if manifest.grid:
        findings += grid_findings(folder, manifest.grid, manifest.settings.material, manifest.settings.machine)
    return findings


def _font_data(folder: Path, manifest: Manifest) -> bytes:
    if manifest.font:
        return read_file(folder, manifest.font)
    return default_font().read_bytes() if manifest.settings.lettering.case == "upper" else school_font_data()


def _parts_list_findings(manifest: Manifest) -> Iterator[Finding]:
    settings = manifest.settings
    if all(sheet.game == "coupon" for sheet in manifest.sheets):
        return
    for game in dict.fromkeys([*settings.games, *manifest.letters]):
        if game not in manifest.letters:
            yield Finding(Code.PARTS_LIST, MANIFEST, game, "it has no letter set")
            continue
        requirements, sheets = REQUIREMENTS[game], [sheet for sheet in manifest.sheets if sheet.game == game]
        found = Counter(part.kind for sheet in sheets for part in sheet.parts)
        whole_games = settings.copies if game in settings.games and not settings.pieces(game).only else 0
        others = requirements.other_parts(settings)
        for kind, count in others.items():
            if found[kind] != count * whole_games:
                message = f"the sheets hold {found[kind]}, and the game needs {count * whole_games}"
                yield Finding(Code.PARTS_LIST, MANIFEST, kind, message)
        for sheet in sheets:
            has_required_parts = any(part.kind in (requirements.lettered_kind, *others) for part in sheet.parts)
            if has_required_parts and sheet.material != settings.material:
                yield Finding(Code.PARTS_LIST, sheet.svg, "", "its material is not the one that the settings ask for")


def _file_findings(folder: Path, manifest: Manifest, reader: LetterReader) -> Iterator[Finding]:
    busiest_first = sorted(manifest.sheets, key=lambda sheet: -len(sheet.parts))
    tasks = [partial(_check_sheet, folder, sheet, manifest, reader) for sheet in busiest_first]
    tasks += [partial(_check_document, folder, document, manifest, reader) for document in manifest.print]
    results = results_of(tasks)
    for findings, _ in results:
        yield from findings
    pieces_by_game: dict[str, list[CutOut]] = defaultdict(list)
    for sheet, (_, pieces) in zip(busiest_first, results, strict=False):
        pieces_by_game[sheet.game] += pieces
    for game, pieces in pieces_by_game.items():
        yield from REQUIREMENTS[game].findings(pieces, manifest)


def _check_sheet(folder: Path, sheet: SheetEntry, manifest: Manifest, reader: LetterReader) -> _Result:
    settings, game = manifest.settings, REQUIREMENTS[sheet.game]
    setup = Setup(sheet.size, sheet.material, settings.machine, is_first_release=manifest.format == 1)
    try:
        paths = read_original(folder, sheet.files, setup)
    except Unusable as error:
        return [error.finding(sheet.svg)], []
    cut = VirtualCut(sheet, paths, settings.cutting, settings.sheet.size)
    look = look_of(manifest, sheet.game, (part.face for part in sheet.parts))
    findings = [
        *copy_findings(folder, sheet.files, paths, setup),
        *cut.findings,
        *lettered_findings(cut.pieces, game, look, settings, reader),
    ]
    # Whoever asks for shared edges with such a program has been warned.
    if not (settings.machine.software.keeps_order or settings.cutting.share_edges):
        findings += cut.shuffled_findings()
    # Only the sections' marks are needed again, and the rest are slow to pass between processes.
    return findings, [piece if piece.entry.is_section else replace(piece, marks=[]) for piece in cut.pieces]


def _check_document(folder: Path, document: DocumentEntry, manifest: Manifest, reader: LetterReader) -> _Result:
    return document_findings(folder, document, REQUIREMENTS[document.game], manifest, reader), []
