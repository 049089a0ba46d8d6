"""Chooses the lettering style for a machine, and lays each game's groups out on sheets in that style."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from fabgen.geometry.part import Part, PartGroup
from fabgen.geometry.shapes import Geometry
from fabgen.laser.booking import nest_within
from fabgen.laser.nest import nest
from fabgen.laser.raster import quickest_scan
from fabgen.laser.sheet import Sheet
from fabgen.laser.styles import LINE_STYLES, StyleChoice, as_lines, choose_style, in_style, line_seconds, with_lines
from fabgen.settings.model import Cutting, Lettering, LetterStyle, Machine, SheetOptions
from fabgen.support.workers import results_of


@dataclass(frozen=True)
class Planner:
    games: Sequence[Sequence[PartGroup]]  # No two games share a sheet.
    copies: int
    sheet: SheetOptions
    cutting: Cutting
    lettering: Lettering
    machine: Machine

    def style_choice(self) -> StyleChoice:
        seconds: dict[LetterStyle, float] = dict.fromkeys(LINE_STYLES, 0)
        for group in (group for groups in self.games for group in groups):
            for part, count in Counter(part for part in group.parts if part in self._lines).items():
                for style, lines in self._lines[part].items():
                    seconds[style] += (
                        self.copies * count * line_seconds(lines, group.material.score_speed, self.machine)
                    )
        engraving = sum(self._sweep_seconds(sheet) for sheets in self._for_the_raster for sheet in sheets)
        return choose_style(self.lettering, self.machine, {"engraved": engraving, **seconds})

    def sheets(self, style: LetterStyle) -> list[list[Sheet]]:
        games = [
            [with_lines(group, style, lambda part, own: self._lines[part][own]) for group in groups] * self.copies
            for groups in self.games
        ]
        if minutes := self.cutting.max_minutes:
            sweep_seconds = self._sweep_seconds if style == "engraved" else None
            return nest_within(minutes, games, self.sheet, self.cutting, self.machine, sweep_seconds)
        if style == "engraved":
            return self._for_the_raster
        return [nest(groups, self.sheet, self.cutting) for groups in games]

    def sheets_to_look_at(self, style: LetterStyle) -> list[list[Sheet]]:
        """Laid out as for that style, but filled letters are left solid. They look the same, and filling is slow."""
        if style == "engraved":
            return self._for_the_raster
        pitch = self.lettering.pitch
        games = [
            [each if style == "filled" else in_style(each, style, pitch) for each in groups] for groups in self.games
        ]
        return [nest(groups * self.copies, self.sheet, self.cutting) for groups in games]

    @cached_property
    def _lines(self) -> dict[Part, dict[LetterStyle, Geometry]]:
        """Each part's solid marks in each style. Filling is slow, so every core does a share."""
        parts = dict.fromkeys(part for groups in self.games for group in groups for part in group.parts)
        solid = [part for part in parts if not part.engrave.is_empty]
        tasks = [partial(_in_every_style, part, self.lettering.pitch) for part in solid]
        return dict(zip(solid, results_of(tasks), strict=True))

    @cached_property
    def _for_the_raster(self) -> list[list[Sheet]]:
        return [nest([*groups] * self.copies, self.sheet, self.cutting, self._sweep_seconds) for groups in self.games]

    def _sweep_seconds(self, sheet: Sheet) -> float:
        return quickest_scan(sheet, self.machine)[1]


def _in_every_style(part: Part, pitch: float) -> dict[LetterStyle, Geometry]:
    return {style: as_lines(part, style, pitch) for style in LINE_STYLES}
