"""Pawns: a figure with a tab, standing in a slotted base."""

from dataclasses import replace
from functools import cache, lru_cache

import shapely

from fabgen.parts import colours, figures
from fabgen.parts.part import Kind, Part, Patch
from fabgen.parts.shapes import Geometry, circle, members, placed, rectangle, union
from fabgen.parts.sketch import clipped
from fabgen.settings.model import FULL_BOARD, Settings

THINNEST_LIMB = 3.0
_BASE_WALL = 2.5


def pawn_scale(settings: Settings) -> float:
    return settings.board.size / FULL_BOARD


def tab_width(settings: Settings) -> float:
    return round(12 * pawn_scale(settings), 1)


def pawns(settings: Settings) -> list[Part]:
    """Five worms and the mole."""
    tab = rectangle(tab_width(settings), 2 * settings.material.thickness).intersection(
        shapely.box(-100, -0.5, 100, 100)
    )
    return [
        replace(figure, outline=union(figure.outline, tab).simplify(1e-6))
        for figure in standing_figures(pawn_scale(settings))
    ]


@lru_cache(maxsize=8)
def standing_figures(scale: float) -> tuple[Part, ...]:
    """The pawns without their tabs."""
    return tuple(_standing(drawn.scaled(scale)) for drawn in _drawn())


@cache
def _drawn() -> list[Part]:
    sketches = [(Kind.WORM, f"{name} worm", draw()) for name, draw in figures.WORMS.items()]
    return [
        Part(kind, name, sketch.silhouette(), sketch.scored(sketch.silhouette()), sketch.engraved(), sketch.paint())
        for kind, name, sketch in (*sketches, (Kind.MOLE, "mole", figures.mole()))
    ]


def _standing(drawn: Part) -> Part:
    outline = _sturdy(drawn.outline)
    return replace(drawn, outline=outline, score=clipped(drawn.score, outline.buffer(-0.25)))


def _sturdy(silhouette: Geometry) -> Geometry:
    """Fills crevices and gaps, then takes off whatever is too thin to survive a child."""
    radius = THINNEST_LIMB / 2 + 0.03
    closed = shapely.Polygon(silhouette.buffer(0.6).buffer(-0.6).exterior)
    core = max(members(closed.buffer(-radius), 2), key=shapely.area)
    return shapely.Polygon(core.buffer(radius).exterior).simplify(0.01)


def narrowest_slot(settings: Settings) -> float:
    return settings.material.kerf + 0.05


def slot(settings: Settings, clearance: float, at: tuple[float, float] = (0, 0)) -> Geometry:
    width, depth = tab_width(settings) + clearance, settings.material.thickness + clearance
    if depth < narrowest_slot(settings):
        raise settings.refusal(
            f"a slot {depth:g} mm wide is narrower than the beam can cut. Use thicker material or a smaller kerf.",
            "material.thickness",
            "material.kerf",
            "fit.slot",
        )
    return rectangle(width, depth, at=at)


def base(settings: Settings) -> Part:
    disc, hole = circle(round(14 * pawn_scale(settings), 2)), slot(settings, settings.fit.slot)
    if disc.exterior.distance(hole) < _BASE_WALL:
        raise settings.refusal(
            "the slot would leave too little of a pawn's base. Use thinner material or a larger board.",
            "material.thickness",
            "board.size",
        )
    return Part(
        Kind.BASE,
        "base",
        disc.difference(hole),
        score=placed(disc, scale=0.88).boundary,
        paint=(Patch(disc, colours.SOIL),),
    )
