"""The lettering styles and the levels of detail, as pictures and as laser time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from fabgen.formats.svg import picture_svg
from fabgen.geometry.drawing import Drawing, Shape, burnt, side_by_side
from fabgen.geometry.part import PartGroup
from fabgen.geometry.shapes import placed
from fabgen.laser.preview import beam_width
from fabgen.laser.styles import as_lines
from fabgen.products.design import GamePlan
from fabgen.products.games import design_games, timed_styles
from fabgen.products.timed_design import duration
from fabgen.settings.load import with_options
from fabgen.settings.model import Detail, LetterStyle, Settings
from fabgen.studio.project import Project

_MARGIN = 1.5


def pictures(project: Project) -> dict[str, Any]:
    with project.laid_out() as settings:
        plans = design_games(
            with_options(settings, {"cutting.max_minutes": None}), is_preview=True, assumed="filled"
        ).plans
    group, pitch = _sample(plans[0], settings.artwork.detail), settings.lettering.pitch
    drawings = {style: _lettered(group, style, pitch) for style in get_args(LetterStyle)}
    for detail in get_args(Detail):
        groups = [_sample(plan, detail) for plan in plans]
        drawing = side_by_side([(each.parts[0], each.material.colour) for each in groups])
        drawings[detail] = replace(
            drawing, size=(sum(each.parts[0].size[0] + 4 for each in groups) + 4, drawing.size[1])
        )
    return {name: picture_svg(drawing) for name, drawing in drawings.items()}


def times(settings: Settings) -> Iterator[tuple[Detail, dict[str, str]]]:
    """For each detail, the whole job in each style. Each takes seconds, so the one in use comes first."""
    for detail in sorted(get_args(Detail), key=lambda each: each != settings.artwork.detail):
        chosen, seconds = timed_styles(with_options(settings, {"artwork.detail": detail, "lettering.style": "auto"}))
        yield detail, {style: duration(each) for style, each in seconds.items()} | {"auto": str(chosen)}


def _sample(plan: GamePlan, detail: Detail) -> PartGroup:
    """The set's commonest piece."""
    made = plan.spec.made
    commonest = replace(max(made.entries, key=lambda entry: entry.count), count=1)
    settings = with_options(plan.spec.settings, {"artwork.detail": detail})
    return next(
        iter(plan.game.lettered(replace(plan.spec, settings=settings, made=replace(made, entries=(commonest,)))))
    )


def _lettered(group: PartGroup, style: LetterStyle, pitch: float) -> Drawing:
    part, colour = group.parts[0], group.material.colour
    ink, beam = burnt(colour, 0.88), beam_width(group.material)
    letter = Shape(part.engrave, ink) if style == "engraved" else Shape(as_lines(part, style, pitch), None, ink, beam)
    shapes = (Shape(part.outline, colour, ink, beam), Shape(part.score, None, ink, beam), letter)
    corner = (_MARGIN - part.bounds[0], _MARGIN - part.bounds[1])
    moved = tuple(replace(shape, geometry=placed(shape.geometry, corner)) for shape in shapes)
    return Drawing((part.size[0] + 2 * _MARGIN, part.size[1] + 2 * _MARGIN), moved)
