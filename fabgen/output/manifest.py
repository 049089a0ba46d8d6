"""manifest.json: what a build holds, for the check and for scripts. docs/reference.md describes it."""

from collections import Counter
from dataclasses import asdict
from typing import Any

import numpy as np
import shapely

from fabgen import __version__
from fabgen.box.parts import GameBox
from fabgen.coupon.speed_grid import SpeedGrid
from fabgen.formats.cut_formats import CutFormat
from fabgen.games.all_games import GAMES
from fabgen.geometry.part import Part
from fabgen.geometry.shapes import placed
from fabgen.laser.sheet import Placement
from fabgen.paper.printouts import Document
from fabgen.products.design import CutSheet, GamePlan
from fabgen.products.timed_design import TimedDesign
from fabgen.settings.model import Lettering, Settings
from fabgen.settings.options import options

FORMAT = 3
LOGO_COPY = "logo-shapes.svg"


def font_copy(lettering: Lettering) -> str | None:
    """Where a build keeps the user's font, which the check needs to read the letters."""
    if lettering.font is None:
        return None
    return "font.otf" if lettering.font.suffix.lower() == ".otf" else "font.ttf"


def manifest_of(timed: TimedDesign) -> dict[str, Any]:
    design, copies_seen = timed.design, Counter[Part]()
    settings = _portable(design.settings)
    settings["cutting"]["formats"] = [each.suffix for each in timed.formats]
    manifest = {
        "format": FORMAT,
        "version": __version__,
        "settings": settings,
        "font": font_copy(design.settings.lettering),
    }
    # Of every game, so that a script finds the same keys in every manifest.
    for game in GAMES.values():
        manifest |= game.manifest_entries(design.settings)
    return manifest | {
        "letters": {plan.game.name: _letters(plan) for plan in design.plans},
        "print": [_document(each, plan.game.name, timed.formats) for plan in design.plans for each in plan.documents],
        "warnings": timed.warnings,
        "seconds_by_style": {style: round(seconds) for style, seconds in timed.seconds_by_style.items()},
        "bookings": timed.bookings,
        "grids": [_grid(stem, grid, timed.grid_formats) for stem, grid in timed.grids.items()],
        "box": _box(design.box) if design.box else None,
        "recut": [asdict(original) for original in design.originals],
        "sheets": [_sheet(sheet, timed, copies_seen) for sheet in design.cuts],
    }


def _portable(settings: Settings) -> dict[str, Any]:
    """With files by name alone, so that a build is the same wherever it is made."""
    data = settings.model_dump(mode="json")
    for key, option in options().items():
        group, _, name = key.rpartition(".")
        if option.is_file and data[group][name]:
            data[group][name] = getattr(getattr(settings, group), name).name
    return data


def _letters(plan: GamePlan) -> dict[str, Any]:
    return {"table": plan.table_file, **plan.sourced.as_data(), "made": plan.spec.made.rows}


def _document(document: Document, game: str, formats: list[CutFormat]) -> dict[str, Any]:
    entry = {"pdf": document.file, "game": game, "backs": False, "cut_files": [], "pieces": []}
    entry["is_net"] = document.is_net
    if imposition := document.imposition:
        sheets = imposition.grid.sheets(imposition.pieces)
        pieces = [[[piece.kind, piece.face, piece.points] for piece, _ in sheet] for sheet in sheets]
        entry |= {"backs": imposition.has_backs, "cut_files": list(imposition.cut_files), "pieces": pieces}
        entry["cut_formats"] = [each.suffix for each in formats if not each.carries_speeds]
    return entry


def _box(box: GameBox) -> dict[str, Any]:
    spaces = [
        {
            "holds": space.load.name,
            "count": space.count,
            "low": _rounded(np.add(space.low, box.wall)),
            "high": _rounded(np.add(space.low, space.size) + box.wall),
        }
        for space in box.interior.spaces
        if space.load
    ]
    return {"size": _rounded(box.size), "spaces": spaces}


def _grid(stem: str, grid: SpeedGrid, formats: list[CutFormat]) -> dict[str, Any]:
    layers = [
        {"operation": layer.operation, "speed": layer.speed, "power": layer.power, "passes": layer.passes, "at": at}
        for layer, at in zip(grid.job.layers, grid.places, strict=True)
    ]
    material = grid.job.material.model_dump(mode="json")
    return {"files": _cut_files(stem, formats), "size": grid.job.size, "material": material, "layers": layers}


def _cut_files(stem: str, formats: list[CutFormat]) -> dict[str, str]:
    return {key: name for each in formats for key, name in each.file_names(stem).items()}


def _sheet(sheet: CutSheet, timed: TimedDesign, copies_seen: Counter[Part]) -> dict[str, Any]:
    files = _cut_files(sheet.stem, timed.formats)
    return {
        "game": sheet.folder,
        "open": timed.file_to_open(sheet),
        "formats": list(files),
        **files,
        "png": f"{sheet.stem}.png",
        "size": list(sheet.layout.size),
        "is_offcut": sheet.layout.is_offcut,
        "times": sheet.layout.times,
        "material": sheet.layout.material.model_dump(mode="json"),
        "estimate": asdict(timed.estimates[sheet.stem]),
        "parts": [_part(placement, copies_seen) for placement in sheet.layout.placements],
    }


def _part(placement: Placement, copies_seen: Counter[Part]) -> dict[str, Any]:
    part = placement.part
    inside = (0, 0) if part.tiling else shapely.maximum_inscribed_circle(part.outline, 2).coords[0]
    entry: dict[str, Any] = {
        "kind": part.kind,
        "name": part.name,
        "at": _rounded(placement.moved(shapely.Point(inside)).coords[0]),
        "turn": placement.turn,
        "size": _rounded(part.size),
        "area": round(part.outline.area, 2),
    }
    if not part.takes_tabs:
        entry["takes_tabs"] = False
    if part.style:
        entry["style"] = part.style
    if part.shows:
        entry |= {"face": part.shows.face, part.shows.points_name: part.shows.points}
    if part.is_section:
        copies_seen[part] += 1
        entry["copy"] = copies_seen[part]
        if part.plane:
            entry["in_box"] = asdict(part.plane) | {"to_panel": _undoing(placement)}
        else:
            entry["to_board"] = _undoing(placement)
    return entry


def _undoing(placement: Placement) -> list[float]:
    """The move from the sheet back to the part's own coordinates, in the order of shapely's affine_transform."""
    axes_and_offset = shapely.MultiPoint([(1, 0), (0, 1), np.negative(placement.offset)])
    (a, d), (b, e), shift = shapely.get_coordinates(placed(axes_and_offset, turn=-placement.turn))
    return _rounded([a, b, d, e, *shift])


def _rounded(numbers: Any) -> list[float]:
    """Adding zero turns -0.0 into 0.0."""
    return [round(float(number), 4) + 0.0 for number in numbers]
