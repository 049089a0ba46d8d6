"""The programs that drive lasers. data/programs.yaml says what each field means."""

from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from fabgen.support.resources import catalogue

ScanOrder = Literal["all", "piece", "shape"]


class Program(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str
    formats: tuple[str, ...]
    steps: tuple[str, ...]
    keeps_order: bool = False
    scans: tuple[ScanOrder, ...] = ("all",)
    takes_many_paths: bool = True
    runs_our_moves: bool = False
    is_service: bool = False
    adds_kerf: bool = False


@cache
def programs() -> dict[str, Program]:
    return {name: Program.model_validate(entry) for name, entry in catalogue("programs").items()}
