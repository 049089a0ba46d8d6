"""Runs the stages for the coupon."""

import operator
from collections.abc import Mapping

from fabgen.design.games import design_games, font_for
from fabgen.design.records import Design, numbered
from fabgen.errors import InputError
from fabgen.extras.coupon import coupon_groups
from fabgen.extras.grid import speed_grid
from fabgen.laser.estimate import estimate
from fabgen.laser.nest import Stock, nest_on_scrap
from fabgen.laser.styles import in_style
from fabgen.laser.toolpaths import job_for
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.source import NeedsDeriving
from fabgen.settings.model import LetterStyle, Settings
from fabgen.words.alphabet import language_for
from fabgen.words.casing import Casing


def design_coupon(settings: Settings) -> Design:
    if not settings.machine.is_laser:
        raise settings.refusal("a coupon tests a laser. Name the machine, or leave the coupon out.", "machine.name")
    game_style, game_seconds = _whole_job(settings)
    # Without a game to time, auto has nothing to go by, and engraving suits every program.
    style = game_style or ("engraved" if settings.lettering.style == "auto" else settings.lettering.style)
    machine, pitch = settings.machine, settings.lettering.pitch
    with settings.placing_errors():
        face = next(iter(language_for(settings.word_choice).letters), "A")
        groups = coupon_groups(settings, Typeface.of(font_for(settings), [face], Casing.of(settings)), face)
        scraps = [
            sheet for group in groups for sheet in nest_on_scrap(in_style(group, style, pitch), Stock.of(settings))
        ]
    grids = [speed_grid(group.material, machine, pitch) for group in groups if not machine.software.is_service]
    useful = tuple(grid for grid in grids if all(map(operator.le, grid.job.size, machine.bed)))
    settings = settings.changed("lettering", style=style)
    return Design(settings, (), numbered("coupon", scraps), grids=useful, game_seconds=game_seconds)


def _whole_job(settings: Settings) -> tuple[LetterStyle | None, Mapping[LetterStyle, float] | None]:
    """The style that the games would get, and their time in each. A coupon is of use even where that cannot be told."""
    try:
        design = design_games(settings, is_preview=True)
    except (InputError, NeedsDeriving):
        return None, None
    layouts = [sheet.layout for sheet in design.sheets]
    jobs = ((layout, job_for(layout, settings.cutting, settings.machine)) for layout in layouts)
    seconds = sum(layout.times * estimate(layout, job).seconds for layout, job in jobs)
    return (design.style.style, design.style.whole_job(seconds)) if design.style else (None, None)
