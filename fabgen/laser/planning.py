"""Chooses the lettering style for a machine, and lays the groups out on sheets in that style."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from fabgen.geometry.part import Part, PartGroup
from fabgen.laser.booking import nest_within
from fabgen.laser.nest import nest, too_wide_to_sweep
from fabgen.laser.raster import quickest_scan
from fabgen.laser.sheet import Sheet
from fabgen.laser.stock import Stock
from fabgen.laser.styles import (
    LINE_STYLES,
    StyleChoice,
    as_lines,
    choose_style,
    in_style,
    line_seconds,
    marked_with,
)
from fabgen.settings.model import Lettering, LetterStyle, Machine

Nesting = Callable[[Sequence[PartGroup], Stock, int], list[Sheet]]


@dataclass(frozen=True)
class Planner:
    groups: Sequence[PartGroup]
    copies: int
    stock: Stock
    lettering: Lettering
    machine: Machine

    def style_choice(self) -> StyleChoice:
        seconds = {style: self._line_seconds(style) for style in LINE_STYLES}
        engraving = sum(sheet.times * self._sweep_seconds(sheet) for sheet in self._for_the_raster)
        return choose_style(self.lettering, self.machine, {"engraved": engraving, **seconds})

    def sheets(self, style: LetterStyle) -> list[Sheet]:
        def styled(group: PartGroup) -> PartGroup:
            if style == "engraved":
                return self._engraved(group)
            return in_style(group, style, self.lettering.pitch)

        if minutes := self.stock.cutting.max_minutes:
            sweep_seconds = self._sweep_seconds if style == "engraved" else None
            within = partial(nest_within, minutes, machine=self.machine, sweep_seconds=sweep_seconds)
            return self._laid_out(within, styled)
        return self._for_the_raster if style == "engraved" else self._laid_out(nest, styled)

    def sheets_to_look_at(self, style: LetterStyle) -> list[Sheet]:
        """Lays the sheets out as for that style, but leaves filled letters solid.

        They look the same, and filling is slow.
        """
        if style == "engraved":
            return self._for_the_raster
        shown: LetterStyle = "engraved" if style == "filled" else style
        unswept = replace(self, stock=self.stock.without_run_ups())
        return unswept._laid_out(nest, lambda group: in_style(group, shown, self.lettering.pitch))

    def _engraved(self, group: PartGroup) -> PartGroup:
        """Prepares a group for engraving.

        A part that is too wide to leave room for the machine's run-up is filled with lines, which looks the same.
        """
        filled = {part: self._filled(part) for part in too_wide_to_sweep(group.parts, self.stock.rules(group.material))}
        return replace(group, parts=tuple(filled.get(part, part) for part in group.parts))

    def _filled(self, part: Part) -> Part:
        return replace(marked_with(part, as_lines(part, "filled", self.lettering.pitch)), style="filled")

    def _laid_out(self, lay_out: Nesting, styled: Callable[[PartGroup], PartGroup]) -> list[Sheet]:
        return lay_out(list(map(styled, self.groups)), self.stock, self.copies)

    def _line_seconds(self, style: LetterStyle) -> float:
        """Adds up the time that all solid marks would take as lines in this style."""
        total = 0.0
        for group in self.groups:
            solid = Counter(part for part in group.parts if not part.engrave.is_empty)
            for part, count in solid.items():
                lines = as_lines(part, style, self.lettering.pitch)
                total += self.copies * count * line_seconds(lines, group.material.score_speed, self.machine)
        return total

    @cached_property
    def _for_the_raster(self) -> list[Sheet]:
        return self._laid_out(partial(nest, sweep_seconds=self._sweep_seconds), self._engraved)

    def _sweep_seconds(self, sheet: Sheet) -> float:
        return quickest_scan(sheet, self.machine)[1]
