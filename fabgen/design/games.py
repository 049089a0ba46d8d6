"""Runs the stages for the games, and for their box."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fabgen import limits
from fabgen.design.records import BOX_FOLDER, CutSheet, Design, Kit, by_name, numbered
from fabgen.errors import OptionError
from fabgen.extras.box.parts import Cover, GameBox, box_for
from fabgen.games.game import Game, Order
from fabgen.games.part_order import clean_sheet
from fabgen.games.table import GAMES
from fabgen.geometry.part import PartGroup
from fabgen.geometry.shapes import Point
from fabgen.laser.estimate import estimate
from fabgen.laser.nest import Stock, room_on_sheet
from fabgen.laser.planning import Planner
from fabgen.laser.styles import StyleChoice
from fabgen.laser.toolpaths import job_for
from fabgen.lettering.dedication import Dedication
from fabgen.lettering.font import Font, load_font
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.source import letters_for
from fabgen.lettersets.sourced_set import SourcedSet
from fabgen.lettersets.spares import pieces_to_make
from fabgen.paper.hunt import unscreened_warnings
from fabgen.paper.page import PAPERS
from fabgen.settings.model import LetterStyle, Settings
from fabgen.support.progress import Progress, silent
from fabgen.words.alphabet import language_for
from fabgen.words.casing import Casing
from fabgen.words.language import font_family


def design_games(
    settings: Settings, progress: Progress = silent, *, is_preview: bool = False, assumed: LetterStyle | None = None
) -> Design:
    """A preview does without a table's rating and advice on stock, and has no time to derive.

    With an `assumed` style, the styles are not timed, and the sheets are only fit to be looked at.
    """
    with settings.placing_errors():
        # What is quick to refuse comes before letter sets, which may take a minute to derive.
        font, games = font_for(settings), [GAMES[name] for name in settings.games]
        dedication = Dedication.of(settings.artwork, font)
        for game in games:
            game.refuse_early(settings)
        kits = []
        for game in games:
            sourced = letters_for(game.set_request(settings, may_derive=not is_preview), progress, rated=not is_preview)
            order = order_for(game, sourced, font, dedication, settings)
            settings = game.resolved(order) if settings.machine.is_laser else settings
            kits.append(kit_for(game, replace(order, settings=settings), sourced))
        if not settings.machine.is_laser:
            return Design(settings, tuple(kits), (), own_warnings=_hunt_warnings(kits))
        box = box_of(kits, settings)
        groups = {kit.game.name: kit.groups for kit in kits} | ({BOX_FOLDER: (box.group,)} if box else {})
        sheets, choice = laid_out(groups, settings, assumed)
        advised = [kit for kit in kits if kit.order.is_whole and not is_preview]
        advice = [note for kit in advised for note in kit.game.advice(kit.order)]
    settings = settings.changed("lettering", style=choice.style) if choice else settings
    return Design(
        settings, tuple(kits), sheets, choice, box, own_notes=tuple(advice), own_warnings=_hunt_warnings(kits)
    )


def _hunt_warnings(kits: Sequence[Kit]) -> tuple[str, ...]:
    with_a_hunt = [kit for kit in kits if any(document.file == kit.game.hunt_file for document in kit.documents)]
    return tuple(warning for kit in with_a_hunt for warning in unscreened_warnings(kit.order.language))


def timed_styles(settings: Settings) -> tuple[LetterStyle | None, Mapping[LetterStyle, float]]:
    """The style that the games would get, and their seconds at the laser in each."""
    design = design_games(settings, is_preview=True)
    layouts = [sheet.layout for sheet in design.sheets]
    jobs = ((layout, job_for(layout, settings.cutting, settings.machine)) for layout in layouts)
    seconds = sum(layout.times * estimate(layout, job).seconds for layout, job in jobs)
    return (design.style.style, design.style.whole_job(seconds)) if design.style else (None, {})


def font_for(settings: Settings) -> Font:
    return load_font(settings.lettering, font_family(settings.language), is_kerned=settings.format > 1)


def order_for(game: Game, sourced: SourcedSet, font: Font, dedication: Dedication, settings: Settings) -> Order:
    language, options = language_for(game.set_request(settings).words), settings.pieces(game.name)
    made = pieces_to_make(sourced.letters, game.kind, options, language)
    if made.total * settings.copies > limits.PIECES_IN_ALL_COPIES:
        raise OptionError(
            f"that makes {made.total * settings.copies:,} {game.kind.pieces}, and the limit is "
            f"{limits.PIECES_IN_ALL_COPIES:,}. Build fewer copies at a time.",
            "copies",
        )
    # From the whole set, so that a replacement matches the piece that was lost.
    typeface = Typeface.of(font, filter(None, sourced.letters.counts), Casing.of(settings))
    return Order(
        settings,
        language,
        sourced.letters,
        made,
        typeface,
        short_list=sourced.short_list,
        dedication=dedication,
        is_whole=not options.only,
        users_words=sourced.users_words,
    )


def kit_for(game: Game, order: Order, sourced: SourcedSet) -> Kit:
    printouts = tuple(game.all_printouts(order)) if order.settings.print.enabled else ()
    return Kit(game, order, sourced, tuple(game.groups(order)) if order.settings.machine.is_laser else (), printouts)


def box_of(kits: Sequence[Kit], settings: Settings) -> GameBox | None:
    """Lost pieces need no box."""
    whole = [kit for kit in kits if kit.order.is_whole]
    if not (settings.box.enabled and whole):
        return None
    loads = [load for kit in whole for load in kit.game.loads(kit.order, by_name(kit.groups))]
    first, material = whole[0], settings.material_of("box")
    cover = Cover([kit.game.title for kit in whole], first.game.ornaments(first.order), first.order.dedication)
    room: Point = room_on_sheet(settings.sheet, material.kerf)
    return box_for(loads, PAPERS[settings.print.for_reading.paper], cover, material, room, settings.fit)


def laid_out(
    groups: Mapping[str, Sequence[PartGroup]], settings: Settings, assumed: LetterStyle | None = None
) -> tuple[tuple[CutSheet, ...], StyleChoice | None]:
    """`groups` are by the folder that their sheets go in."""
    planner = Planner(list(groups.values()), settings.copies, Stock.of(settings), settings.lettering, settings.machine)
    if assumed:
        choice, layouts = None, planner.sheets_to_look_at(assumed)
    else:
        choice = planner.style_choice()
        layouts = planner.sheets(choice.style)
    language = language_for(settings.word_choice)
    layouts = [[clean_sheet(sheet, language) for sheet in own] for own in layouts]
    return tuple(sheet for folder, own in zip(groups, layouts, strict=True) for sheet in numbered(folder, own)), choice
