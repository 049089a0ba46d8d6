"""Runs the stages for the coupon."""

import operator
from collections.abc import Mapping

from fabgen.coupon.pieces import coupon_groups
from fabgen.coupon.speed_grid import speed_grid
from fabgen.errors import InputError
from fabgen.laser.nest import Stock, nest_on_scrap
from fabgen.laser.sheet import Sheet
from fabgen.laser.styles import in_style
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.source import NeedsDeriving
from fabgen.products.design import Design, numbered
from fabgen.products.games import font_for, timed_styles
from fabgen.settings.model import LetterStyle, Settings
from fabgen.words.alphabet import language_for
from fabgen.words.casing import Casing


def design_coupon(settings: Settings) -> Design:
    if not settings.machine.is_laser:
        raise settings.refusal("a coupon tests a laser. Name the machine, or leave the coupon out.", "machine.name")
    game_style, game_seconds = _whole_job(settings)
    # Without a game to time, auto has nothing to go by, and engraving suits every program.
    style = game_style or ("engraved" if settings.lettering.style == "auto" else settings.lettering.style)
    machine, pitch, scraps = settings.machine, settings.lettering.pitch, coupon_sheets(settings, style)
    materials = () if machine.software.is_service else dict.fromkeys(sheet.material for sheet in scraps)
    grids = [speed_grid(material, machine, pitch) for material in materials]
    useful = tuple(grid for grid in grids if all(map(operator.le, grid.job.size, machine.bed)))
    settings = settings.changed("lettering", style=style)
    return Design(settings, (), numbered("coupon", scraps), grids=useful, game_seconds=game_seconds)


def coupon_sheets(settings: Settings, style: LetterStyle) -> list[Sheet]:
    with settings.placing_errors():
        face = next(iter(language_for(settings.word_choice).letters), "A")
        groups = coupon_groups(settings, Typeface.of(font_for(settings), [face], Casing.of(settings)), face)
        styled = (in_style(group, style, settings.lettering.pitch) for group in groups)
        return [sheet for group in styled for sheet in nest_on_scrap(group, Stock.of(settings))]


def _whole_job(settings: Settings) -> tuple[LetterStyle | None, Mapping[LetterStyle, float] | None]:
    """A coupon is of use even where the games cannot be timed."""
    try:
        return timed_styles(settings)
    except (InputError, NeedsDeriving):
        return None, None
