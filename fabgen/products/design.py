"""A build without its files."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fabgen.box.parts import GameBox
from fabgen.coupon.speed_grid import SpeedGrid
from fabgen.errors import millimetres
from fabgen.games.game import Game, GameSpec, GroupsByName
from fabgen.geometry.drawing import Drawing, side_by_side
from fabgen.geometry.part import Part, PartGroup
from fabgen.laser.sheet import Sheet
from fabgen.laser.styles import StyleChoice, in_style, thin_stroke_warnings
from fabgen.lettersets.sourced_set import SourcedSet
from fabgen.paper.printouts import Document, Printout
from fabgen.settings.migration import require_offered
from fabgen.settings.model import LetterStyle, Material, Settings
from fabgen.store.manifest import DrawnBy, OriginalEntry

BOX_FOLDER = "box"


@dataclass(frozen=True)
class CutSheet:
    folder: str
    number: int
    layout: Sheet

    @property
    def stem(self) -> str:
        return f"{self.folder}/sheet-{self.number:02}"


def numbered(folder: str, layouts: Sequence[Sheet]) -> tuple[CutSheet, ...]:
    return tuple(CutSheet(folder, number, layout) for number, layout in enumerate(layouts, 1))


def by_name(groups: Sequence[PartGroup]) -> GroupsByName:
    named = defaultdict(list)
    for group in groups:
        named[group.name].append(group)
    return dict(named)


@dataclass(frozen=True)
class GamePlan:
    """One game of a build. Its groups are those of one copy."""

    game: Game
    spec: GameSpec
    sourced: SourcedSet
    groups: tuple[PartGroup, ...]
    printouts: tuple[Printout, ...]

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
        groups, lettering = self.groups, self.spec.settings.lettering
        if lettering.style in ("line", "scored"):
            groups = tuple(in_style(group, lettering.style, lettering.pitch) for group in groups)
        if self.spec.is_whole:
            return self.game.preview(self.spec, by_name(groups))
        return side_by_side([(part, group.material.colour) for group in groups for part in group.parts])


@dataclass(frozen=True)
class Design:
    """Its settings have what was still auto resolved. Its sheets hold all copies."""

    settings: Settings
    plans: tuple[GamePlan, ...]
    sheets: tuple[CutSheet, ...]
    style: StyleChoice | None = None  # None if the styles were not timed.
    box: GameBox | None = None
    originals: tuple[OriginalEntry, ...] = ()
    own_notes: tuple[str, ...] = ()
    own_warnings: tuple[str, ...] = ()
    grids: tuple[SpeedGrid, ...] = ()
    game_seconds: Mapping[LetterStyle, float] | None = None  # For a coupon: the whole job in each style.
    drawn_by: DrawnBy = field(default_factory=DrawnBy)

    def __post_init__(self) -> None:
        require_offered(self.settings.request)
        if self.plans:
            self.settings.require_known_burns(self.materials)

    def sheets_in(self, folder: str) -> list[CutSheet]:
        return [sheet for sheet in self.sheets if sheet.folder == folder]

    @property
    def cuts(self) -> list[CutSheet]:
        """Each sheet as often as it is cut: all of them once, and then those that are repeated."""
        most = max((sheet.layout.times for sheet in self.sheets), default=0)
        return [sheet for turn in range(most) for sheet in self.sheets if turn < sheet.layout.times]

    @property
    def materials(self) -> list[Material]:
        return list(dict.fromkeys(sheet.layout.material for sheet in self.sheets))

    @property
    def documents(self) -> list[Document]:
        return [document for plan in self.plans for document in plan.documents]

    @property
    def notes(self) -> list[str]:
        notes = [*self.own_notes, *(note for plan in self.plans for note in plan.sourced.notes)]
        sheet = self.settings.sheet
        if self.plans and self.sheets and sheet.bought_size != sheet.size:
            reach, whole = millimetres(*sheet.size), millimetres(*sheet.bought_size)
            notes.append(f"The beam reaches {reach} of each {whole} sheet, so the parts lie within that.")
        if any(plan.documents and plan.spec.wording.is_stand_in for plan in self.plans):
            notes.append("The rules are in English: fabgen has none in this language. print.language chooses another.")
        return list(dict.fromkeys(notes))

    @property
    def warnings(self) -> list[str]:
        warnings = [*(self._laser_warnings() if self.sheets else ()), *self.own_warnings]
        return list(dict.fromkeys([*warnings, *(each for plan in self.plans for each in plan.sourced.all_warnings)]))

    def _laser_warnings(self) -> list[str]:
        settings, program = self.settings, self.settings.machine.software
        warnings = []
        if settings.cutting.share_edges and not program.keeps_order:
            warnings.append(
                f"{program.title} picks its own order, and with shared edges it may cut a piece that is already loose. "
                "Leave cutting.share_edges at auto, which gives each piece its own outline."
            )
        for plan in self.plans:
            warnings += plan.game.warnings(plan.spec)
            warnings += map(str, plan.spec.dedication.warnings(settings.lettering.pitch))
            if settings.lettering.font and settings.lettering.style != "line":
                warnings += thin_stroke_warnings(plan.parts, settings.lettering.pitch)
        return warnings
