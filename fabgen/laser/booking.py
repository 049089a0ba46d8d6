"""Sheets that each fit a booked slot at the laser, and which of them share a slot."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from fabgen.errors import OptionError
from fabgen.geometry.part import Part, PartGroup
from fabgen.laser.estimate import estimate
from fabgen.laser.nest import Budget, nest
from fabgen.laser.sheet import Sheet
from fabgen.laser.toolpaths import job_for
from fabgen.settings.model import Cutting, Machine, Material, SheetOptions

_FIRST_TRY = 1.2  # Parts that share their edges take less than they do alone.
_MOST_BUDGET = 1.7
_LEAST_TIGHTENING = 0.96
_RETRIES = 4


def nest_within(
    minutes: float,
    games: Sequence[Sequence[PartGroup]],
    options: SheetOptions,
    cutting: Cutting,
    machine: Machine,
    sweep_seconds: Callable[[Sheet], float] | None,
) -> list[list[Sheet]]:
    """Each game's sheets. A sheet's true time is known only after layout, so the budget shrinks until all fit."""

    def seconds_of(sheet: Sheet) -> float:
        return estimate(sheet, job_for(sheet, cutting, machine)).seconds

    @cache
    def alone(part: Part, material: Material) -> float:
        (sheet,) = nest([PartGroup("", material, (part,))], options, cutting, sweep_seconds)
        return seconds_of(sheet)

    def attempt(groups: Sequence[PartGroup], budget: float) -> tuple[list[Sheet], list[float]]:
        sheets = nest(groups, options, cutting, sweep_seconds, Budget(budget, alone))
        return sheets, [seconds_of(sheet) for sheet in sheets]

    def within_limit(groups: Sequence[PartGroup]) -> list[Sheet]:
        budget, too_much = _FIRST_TRY * limit, _MOST_BUDGET * limit
        sheets, seconds = attempt(groups, budget)
        while max(seconds) > limit:
            if all(len(sheet.placements) == 1 for sheet in sheets):
                raise _too_short(minutes, "a single part", max(seconds))
            budget, too_much = budget * min(_LEAST_TIGHTENING, limit / max(seconds)), budget
            sheets, seconds = attempt(groups, budget)
        # A budget that is tighter than need be may cost a sheet.
        for _ in range(_RETRIES):
            if sum(seconds) > (len(sheets) - 1) * limit:
                break
            between = (budget + too_much) / 2
            other_sheets, other_seconds = attempt(groups, between)
            if max(other_seconds) > limit:
                too_much = between
            else:
                budget = between
                if len(other_sheets) < len(sheets):
                    sheets, seconds = other_sheets, other_seconds
        return sheets

    limit = 60 * minutes
    everything = [(part, group.material) for groups in games for group in groups for part in group.parts]
    slowest, material = max(everything, key=lambda each: alone(*each))
    if alone(slowest, material) > limit:
        raise _too_short(minutes, slowest.name, alone(slowest, material))
    return [within_limit(groups) for groups in games]


def _too_short(minutes: float, name: str, seconds: float) -> OptionError:
    return OptionError(
        f"{name} alone takes longer than {minutes:g} minutes. Use {math.ceil(seconds / 60)} or more.",
        "cutting.max_minutes",
    )


def bookings(seconds: Mapping[str, float], minutes: float) -> list[list[str]]:
    """The sheets' names in few slots: the longest first, each into the first slot that has time for it."""
    slots: list[list[str]] = []
    for name in sorted(seconds, key=lambda name: -seconds[name]):
        with_time = (slot for slot in slots if sum(seconds[each] for each in (*slot, name)) <= 60 * minutes)
        if slot := next(with_time, None):
            slot.append(name)
        else:
            slots.append([name])
    return sorted(map(sorted, slots))
