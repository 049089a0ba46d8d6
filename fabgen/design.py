"""From settings to sheets and pages: everything about a build but its files."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from fabgen import limits
from fabgen.errors import InputError, OptionError
from fabgen.extras.coupon import coupon_group
from fabgen.extras.grid import SpeedGrid, speed_grid
from fabgen.games.game import Game, Order
from fabgen.games.table import GAMES
from fabgen.geometry.drawing import Drawing
from fabgen.geometry.part import Part, PartGroup
from fabgen.laser.estimate import estimate
from fabgen.laser.nest import nest_on_scrap
from fabgen.laser.planning import Planner
from fabgen.laser.sheet import Sheet
from fabgen.laser.styles import StyleChoice, in_style
from fabgen.laser.toolpaths import job_for
from fabgen.lettering.font import Font, load_font
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.source import NeedsDeriving, letters_for
from fabgen.lettersets.sourced_set import SourcedSet
from fabgen.lettersets.spares import pieces_to_make
from fabgen.paper.printouts import Document, Printout
from fabgen.paper.wording import wording_for
from fabgen.settings.model import LetterStyle, Settings
from fabgen.settings.presets import cautions
from fabgen.support.progress import Progress, silent
from fabgen.words.alphabet import language_for
from fabgen.words.casing import Casing


@dataclass(frozen=True)
class CutSheet:
    folder: str
    number: int
    layout: Sheet

    @property
    def stem(self) -> str:
        return f"{self.folder}/sheet-{self.number:02}"


@dataclass(frozen=True)
class Kit:
    """One game of a build. Its groups are those of one copy, and its sheets hold all copies."""

    game: Game
    order: Order
    sourced: SourcedSet
    groups: tuple[PartGroup, ...]
    printouts: tuple[Printout, ...]
    sheets: tuple[CutSheet, ...] = ()

    @property
    def parts(self) -> list[Part]:
        return [part for group in self.groups for part in group.parts]

    @property
    def documents(self) -> list[Document]:
        return [printout for printout in self.printouts if isinstance(printout, Document)]

    @property
    def table_file(self) -> str:
        return f"{self.game.name}/{self.game.kind.table_name}"

    @property
    def picture_file(self) -> str:
        return f"pictures/{self.game.name}.png"

    def preview(self) -> Drawing:
        """Filled letters look solid, so they are drawn so."""
        groups, lettering = self.groups, self.order.settings.lettering
        if lettering.style in ("line", "scored"):
            groups = tuple(in_style(group, lettering.style, lettering.pitch) for group in groups)
        return self.game.preview(self.order, {group.name: group for group in groups})


@dataclass(frozen=True)
class Design:
    """Its settings have what was still auto resolved."""

    settings: Settings
    kits: tuple[Kit, ...]
    sheets: tuple[CutSheet, ...]
    style: StyleChoice | None = None  # None if the styles were not timed.
    grid: SpeedGrid | None = None
    game_seconds: Mapping[LetterStyle, float] | None = None  # For a coupon: the whole job in each style.

    @property
    def documents(self) -> list[Document]:
        return [document for kit in self.kits for document in kit.documents]

    @property
    def notes(self) -> list[str]:
        notes = [note for kit in self.kits for note in kit.sourced.notes]
        if any(kit.documents and wording_for(kit.order.language).is_stand_in for kit in self.kits):
            notes.append("The rules are in English: fabgen has them in English, German, French and Spanish.")
        return list(dict.fromkeys(notes))

    @property
    def warnings(self) -> list[str]:
        settings = self.settings
        warnings = [each for sheet in self.sheets for each in cautions(settings.machine, sheet.layout.material)]
        program = settings.machine.software
        if settings.cutting.share_edges and not program.keeps_order:
            warnings.append(
                f"{program.title} picks its own order, and with shared edges it may cut a piece that is already loose. "
                "Leave cutting.share_edges at auto, which gives each piece its own outline."
            )
        if program.adds_kerf and "material.kerf" in settings.given_keys:
            warnings.append(f"material.kerf is not used: {program.title} allows for the kerf itself.")
        warnings += [each for kit in self.kits for each in kit.sourced.all_warnings]
        return list(dict.fromkeys(warnings))


def design_games(
    settings: Settings, progress: Progress = silent, *, is_preview: bool = False, assumed: LetterStyle | None = None
) -> Design:
    """A preview does without a table's rating, and has no time to derive.

    With an `assumed` style, the styles are not timed, and the sheets are only fit to be looked at.
    """
    with settings.placing_errors():
        # What is quick to refuse comes before letter sets, which may take a minute to derive.
        font, games = (
            load_font(settings.lettering.font, settings.lettering.case),
            [GAMES[name] for name in settings.games],
        )
        for game in games:
            settings = game.prepare(settings)
        kits = []
        for game in games:
            sourced = letters_for(game.set_request(settings, may_derive=not is_preview), progress, rated=not is_preview)
            kits.append(_kit(game, sourced, font, settings))
        planner = Planner(
            [kit.groups for kit in kits],
            *(settings.copies, settings.sheet, settings.cutting, settings.lettering, settings.machine),
        )
        if assumed:
            choice, layouts = None, planner.sheets_to_look_at(assumed)
        else:
            choice = planner.style_choice()
            layouts = planner.sheets(choice.style)
    kits = [replace(kit, sheets=_numbered(kit.game.name, own)) for kit, own in zip(kits, layouts, strict=True)]
    sheets = tuple(sheet for kit in kits for sheet in kit.sheets)
    return Design(_with_style(settings, choice.style) if choice else settings, tuple(kits), sheets, choice)


def design_coupon(settings: Settings) -> Design:
    game_style, game_seconds = _whole_job(settings)
    # Without a game to time, auto has nothing to go by, and engraving suits every program.
    style = game_style or ("engraved" if settings.lettering.style == "auto" else settings.lettering.style)
    material, machine, pitch = settings.material, settings.machine, settings.lettering.pitch
    with settings.placing_errors():
        face = next(iter(language_for(settings.word_choice).letters), "A")
        typeface = Typeface.of(load_font(settings.lettering.font, settings.lettering.case), [face], Casing.of(settings))
        group = coupon_group(settings, typeface, face)
        sheets = _numbered("coupon", nest_on_scrap(in_style(group, style, pitch), settings.sheet, settings.cutting))
    grid = speed_grid(material, machine, pitch)
    is_grid_useful = not machine.software.is_service and all(map(operator.le, grid.job.size, machine.bed))
    return Design(_with_style(settings, style), (), sheets, None, grid if is_grid_useful else None, game_seconds)


def _whole_job(settings: Settings) -> tuple[LetterStyle | None, Mapping[LetterStyle, float] | None]:
    """The style that the games would get, and their time in each. A coupon is of use even where that cannot be told."""
    try:
        design = design_games(settings, is_preview=True)
    except (InputError, NeedsDeriving):
        return None, None
    layouts = [sheet.layout for sheet in design.sheets]
    seconds = sum(estimate(layout, job_for(layout, settings.cutting, settings.machine)).seconds for layout in layouts)
    return (design.style.style, design.style.whole_job(seconds)) if design.style else (None, None)


def _with_style(settings: Settings, style: LetterStyle) -> Settings:
    return settings.model_copy(update={"lettering": settings.lettering.model_copy(update={"style": style})})


def _kit(game: Game, sourced: SourcedSet, font: Font, settings: Settings) -> Kit:
    language = language_for(game.set_request(settings).words)
    made = pieces_to_make(sourced.letters, game.kind, settings.pieces(game.name), language)
    if made.total * settings.copies > limits.PIECES_IN_ALL_COPIES:
        raise OptionError(
            f"that makes {made.total * settings.copies:,} {game.kind.pieces}, and the limit is "
            f"{limits.PIECES_IN_ALL_COPIES:,}. Build fewer copies at a time.",
            "copies",
        )
    # From the whole set, so that a replacement matches the piece that was lost.
    typeface = Typeface.of(font, filter(None, sourced.letters.counts), Casing.of(settings))
    order = Order(settings, language, sourced.letters, made, typeface, sourced.short_list)
    printouts = tuple(game.all_printouts(order)) if settings.print.enabled else ()
    return Kit(game, order, sourced, tuple(game.groups(order)), printouts)


def _numbered(folder: str, layouts: Sequence[Sheet]) -> tuple[CutSheet, ...]:
    return tuple(CutSheet(folder, number, layout) for number, layout in enumerate(layouts, 1))
