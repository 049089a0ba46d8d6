"""The programs that drive lasers. data/programs.yaml says what each field means."""

from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from fabgen.support.resources import catalogue

ScanOrder = Literal["all", "piece", "shape"]
SpeedUnit = Literal["mm/s", "mm/min", "F", "glowforge"]
PowerUnit = Literal["percent", "out of 100", "out of 1000", "S"]
IntervalUnit = Literal["mm", "in", "lines/in", "lines/cm"]
ProgramUnit = SpeedUnit | PowerUnit | IntervalUnit | Literal["passes"]


class Program(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str
    formats: tuple[str, ...]
    steps: tuple[str, ...]
    cutting_again: str = ""  # How to run only the cuts again on a sheet that was not cut through. A service has none.
    misreads: tuple[str, ...] = ()
    keeps_order: bool = False
    cuts_inside_first: bool = False
    scans: tuple[ScanOrder, ...] = ("all",)
    takes_many_paths: bool = True
    runs_our_moves: bool = False
    is_service: bool = False
    fixed_colours: bool = False
    operations: tuple[str, str, str] = ("Engrave", "Score", "Cut")
    asks_for: dict[str, ProgramUnit] = {}
    asks_of_a_diode: dict[str, ProgramUnit] | None = None
    units_note: str = ""
    makers_settings: str = "the maker's table of settings for your machine"

    def units_on(self, laser: str) -> dict[str, ProgramUnit]:
        """Returns the unit of each setting, by its name in the program, or nothing if no conversion is known."""
        return self.asks_of_a_diode if laser == "diode" and self.asks_of_a_diode is not None else self.asks_for


@cache
def programs() -> dict[str, Program]:
    return {name: Program.model_validate(entry) for name, entry in catalogue("programs").items()}
