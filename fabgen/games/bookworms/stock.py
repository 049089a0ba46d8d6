"""Chooses the board's division together with the nest, and says when another would save a sheet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from fabgen.errors import millimetres
from fabgen.games.bookworms.board import Division, blank_sections, can_be_cut, divided, fitting_divisions
from fabgen.geometry.part import PartGroup
from fabgen.geometry.shapes import Point
from fabgen.laser.nest import sheets_needed
from fabgen.laser.stock import Stock, room_on_sheet
from fabgen.notices import Notice
from fabgen.settings.model import Material, Seams

_DIVISIONS_TRIED = 6
_SMALLER = (0.98, 0.96, 0.94, 0.92, 0.9)  # Shares of the board's size to try. Less would be another game.
_SMALLEST_BOARD = 240


@dataclass(frozen=True)
class BoardStock:
    """Counts the sheets that a board takes, together with the other parts that share its material."""

    size: float
    material: Material
    others: Sequence[PartGroup]
    stock: Stock

    @property
    def room(self) -> Point:
        return room_on_sheet(self.stock.options, self.material.kerf)

    def sheets(self, division: Division, copies: int = 1) -> int:
        board = PartGroup("board", self.material, blank_sections(division))
        return sheets_needed([board, *self.others], self.stock, copies)

    def with_quiet_seams(self, straight: Division, copies: int, *, may_turn: bool, may_cost_sheets: bool) -> Division:
        """Swaps straight seams for ones along the walls, if that costs no section and, unless it may, no sheet."""
        columns, rows = straight.counts
        choices = [(columns, rows)]
        if may_turn and columns != rows:
            choices.append((rows, columns))
        for counts in choices:
            walls = divided(self.size, self.material.thickness, counts, "walls")
            if can_be_cut(walls, self.room) and (
                may_cost_sheets or self.sheets(walls, copies) <= self.sheets(straight, copies)
            ):
                return walls
        return straight

    def savings(self, division: Division) -> Iterator[Notice]:
        """Yields a note if another division or a slightly smaller board would take fewer sheets."""
        now = self.sheets(division)
        other_division, smaller_board = self._other_division(now), self._smaller_board(division, now)
        ways = other_division or smaller_board
        if other_division and smaller_board:
            ways = Notice("two-savings", "{first} {second}", first=other_division, second=smaller_board)
        if ways:
            yield Notice("sheets-could-be-saved", "One BookWorms takes {sheets} sheets. {ways}", sheets=now, ways=ways)

    def _fewest_by_area(self, size: float) -> int:
        """Returns how many sheets the parts would take if nothing were wasted. No layout can do better."""
        area = size**2 + sum(part.outline.area for group in self.others for part in group.parts)
        offcuts = sum(math.prod(offcut.size) for offcut in self.stock.offcuts)
        return math.ceil((area - offcuts) / math.prod(self.room))

    def _other_division(self, now: int) -> Notice | None:
        if now <= self._fewest_by_area(self.size):
            return None
        kinds: tuple[Seams, ...] = ("walls", "straight")
        tried = (fitting_divisions(self.size, self.material.thickness, seams, self.room) for seams in kinds)
        divisions = [division for each in tried for division in islice(each, _DIVISIONS_TRIED)]
        best = min(divisions, key=lambda each: (self.sheets(each), math.prod(each.counts)))
        if self.sheets(best) >= now:
            return None
        return Notice(
            "other-division-saves",
            "With {sections} sections it takes {sheets}: "
            "set {option:board.sections={counts}} and {option:board.seams={seams}}.",
            sections=math.prod(best.counts),
            sheets=self.sheets(best),
            counts=list(best.counts),
            seams=best.seams,
        )

    def _smaller_board(self, division: Division, now: int) -> Notice | None:
        for size in (math.floor(share * self.size) for share in _SMALLER):
            if size < _SMALLEST_BOARD or now <= self._fewest_by_area(size):
                continue
            smaller = divided(size, self.material.thickness, division.counts, "straight")
            if smaller.locks and (then := self.sheets(smaller)) < now:
                return Notice(
                    "smaller-board-saves",
                    "A board of {board} takes {sheets}: set {option:board.size={size}}.",
                    board=millimetres(size),
                    sheets=then,
                    size=size,
                )
        return None
