"""Whether the pieces are all there, are sturdy, and fit each other."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from fabgen.check.assembly import cell_outline
from fabgen.check.claims import Manifest
from fabgen.check.cutting import TOLERANCE, Piece, Shape
from fabgen.check.findings import Code, Finding
from fabgen.folder import MANIFEST
from fabgen.settings.model import Settings

_THINNEST_LIMB = 3


def parts_list_findings(manifest: Manifest) -> Iterator[Finding]:
    settings = manifest.settings
    if all(sheet.game == "coupon" for sheet in manifest.sheets):
        return
    wanted: dict[str, int] = {}
    if "bookworms" in settings.games and not settings.tiles.only:
        columns, rows = settings.board.sections or (2, 2)
        wanted |= {"section": columns * rows, "worm": 5, "mole": 1, "base": 6}
    if "ravel" in settings.games and not settings.cards.only:
        wanted |= {"marker": 5}
    found = Counter[str](part.kind for sheet in manifest.sheets for part in sheet.parts)
    for kind in ("section", "worm", "mole", "base", "marker"):
        if found[kind] != (needed := wanted.get(kind, 0) * settings.copies):
            yield Finding(
                Code.PARTS_LIST, MANIFEST, kind, f"the sheets hold {found[kind]}, and the games need {needed}"
            )
    decks = [document for document in manifest.print if document.pdf == "print/cards.pdf" and document.pieces]
    if (
        "ravel" in settings.games
        and settings.print.enabled
        and [deck.backs for deck in decks] != [settings.print.backs]
    ):
        yield Finding(Code.PARTS_LIST, MANIFEST, "print/cards.pdf", "it is not listed as the settings ask for it")
    for game in settings.games:
        if game not in manifest.letters:
            yield Finding(Code.PARTS_LIST, MANIFEST, game, "it has no letter set")


def fit_findings(pieces: Sequence[Piece], manifest: Manifest) -> Iterator[Finding]:
    settings, cell = manifest.settings, cell_outline(manifest.field.pitch)
    neck = max(5, 1.5 * settings.material.thickness)
    for piece in pieces:
        kind = piece.claim.kind
        least = neck if kind == "section" else _THINNEST_LIMB
        if kind in ("section", "worm", "mole") and not _is_sturdy(piece.shape, least - piece.slack):
            yield piece.finding(Code.THIN, f"a neck or limb is thinner than {least:g} mm")
        if kind in ("tile", "base") and not cell.contains(piece.upright):
            yield piece.finding(Code.CELL_FIT, f"it does not fit a cell {manifest.field.pitch:.1f} mm across")
    bases = [piece for piece in pieces if piece.claim.kind == "base"]
    slots = np.array([_slot(base.upright) for base in bases]).reshape(-1, 2) - settings.fit.slot
    for base, (_, depth) in zip(bases, slots, strict=True):
        if abs(depth - settings.material.thickness) > TOLERANCE:
            yield base.finding(Code.PAWN_FIT, f"it has no slot for {settings.material.thickness:g} mm material")
    for pawn in (piece for piece in pieces if piece.claim.kind in ("worm", "mole")):
        if (np.abs(slots[:, 0] - _tab_width(pawn.upright, settings)) > TOLERANCE).any():
            yield pawn.finding(Code.PAWN_FIT, "its tab does not fill the slot of every base")


def _is_sturdy(shape: Shape, least: float) -> bool:
    """A thin neck splits the shape's core in two, and a thin limb lies far from it."""
    core = shape.buffer(-least / 2 + 2 * TOLERANCE)
    return bool(core.geom_type == "Polygon" and core.buffer(least + 0.5).covers(shape))


def _slot(base: Shape) -> tuple[float, float]:
    if len(base.interiors) != 1:
        return 0, 0
    hole = shapely.Polygon(base.interiors[0])
    left, top, right, bottom = hole.bounds
    return (right - left, bottom - top) if hole.area > 0.97 * hole.envelope.area else (0, 0)


def _tab_width(pawn: Shape, settings: Settings) -> float:
    """Zero unless the tab is straight, as long as the base is thick, and has shoulders to rest on."""
    bottom, thickness = pawn.bounds[3], settings.material.thickness
    heights = (TOLERANCE, thickness - TOLERANCE, thickness + 0.2)
    tip, root, shoulders = (
        pawn.intersection(shapely.LineString([(-1e3, bottom - height), (1e3, bottom - height)])).length
        for height in heights
    )
    return float(tip) if abs(tip - root) < TOLERANCE and shoulders > tip + 2 else 0
