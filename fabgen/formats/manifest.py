"""manifest.json: what a build holds, for the check and for scripts. docs/reference.md describes it."""

from collections import Counter
from dataclasses import asdict
from typing import Any

import numpy as np
import shapely

from fabgen.design import CutSheet, Design
from fabgen.laser.estimate import Estimate
from fabgen.laser.sheet import Placement
from fabgen.paper.plan import Document
from fabgen.parts.board import cell_pitch
from fabgen.parts.part import Kind, Part
from fabgen.parts.scenery import FIELD_CENTRE
from fabgen.parts.shapes import placed
from fabgen.settings.model import FULL_BOARD, Settings
from fabgen.settings.options import options
from fabgen.words.letterset import TABLE_NAME

FORMAT = 1


def font_copy(settings: Settings) -> str | None:
    """Where a build keeps the user's font, which the check needs to read the letters."""
    font = settings.lettering.font
    return None if font is None else "font.otf" if font.suffix.lower() == ".otf" else "font.ttf"


def manifest_of(design: Design, estimates: dict[str, Estimate]) -> dict[str, Any]:
    settings, seen = design.settings, Counter[Part]()
    scale = settings.board.size / FULL_BOARD
    return {
        "format": FORMAT,
        "settings": _portable(settings),
        "font": font_copy(settings),
        "field": {
            "centre": _rounded(np.multiply(FIELD_CENTRE, scale)),
            "pitch": round(cell_pitch(settings), 6),
        },
        "letters": {
            kit.game: {
                "table": f"{kit.game}/{TABLE_NAME[kit.game]}",
                **kit.chosen.as_data(),
                "made": [list(asdict(entry).values()) for entry in kit.made.entries],
            }
            for kit in design.kits
        },
        "print": [_document(document) for document in design.documents],
        "warnings": design.warnings,
        "sheets": [_sheet(sheet, estimates[sheet.stem], seen) for sheet in design.sheets],
    }


def _portable(settings: Settings) -> dict[str, Any]:
    """With files by name alone, so that a build is the same wherever it is made."""
    data = settings.model_dump(mode="json")
    for key, option in options().items():
        group, _, name = key.rpartition(".")
        if option.is_file and data[group][name]:
            data[group][name] = getattr(getattr(settings, group), name).name
    return data


def _document(document: Document) -> dict[str, Any]:
    sheets = document.grid.sheets(document.pieces) if document.grid else []
    return {
        "pdf": document.file,
        "backs": document.has_backs,
        "cut_files": list(document.cut_files),
        "pieces": [[[piece.kind.value, piece.face, piece.points] for piece, _ in sheet] for sheet in sheets],
    }


def _sheet(sheet: CutSheet, estimate: Estimate, seen: Counter[Part]) -> dict[str, Any]:
    return {
        "game": sheet.folder,
        **{kind: f"{sheet.stem}.{kind}" for kind in ("svg", "dxf", "lbrn2", "png")},
        "size": list(sheet.layout.size),
        "estimate": asdict(estimate),
        "parts": [_part(placement, seen) for placement in sheet.layout.placements],
    }


def _part(placement: Placement, seen: Counter[Part]) -> dict[str, Any]:
    part = placement.part
    inside = shapely.maximum_inscribed_circle(part.outline, 2).coords[0] if not part.tiling else (0, 0)
    entry: dict[str, Any] = {
        "kind": part.kind.value,
        "name": part.name,
        "at": _rounded(placement.moved(shapely.Point(inside)).coords[0]),
        "turn": placement.turn,
        "size": _rounded(part.size),
        "area": round(part.outline.area, 2),
    }
    if part.face is not None:
        entry |= {"face": part.face, "value" if part.kind is Kind.TILE else "bonus": part.points}
    if part.kind is Kind.SECTION:
        seen[part] += 1
        back = placed(shapely.MultiPoint([(1, 0), (0, 1), np.negative(placement.offset)]), turn=-placement.turn)
        (a, d), (b, e), shift = shapely.get_coordinates(back)
        entry |= {"copy": seen[part], "to_board": _rounded([a, b, d, e, *shift])}
    return entry


def _rounded(numbers: Any) -> list[float]:
    return [round(float(number), 4) + 0.0 for number in numbers]
