"""What the beam does on one sheet, in the order in which it burns. Every cut format is written from this."""

from dataclasses import dataclass
from typing import Literal

from fabgen.geometry.shapes import Point
from fabgen.laser.arcs import Path
from fabgen.settings.model import Machine, Material
from fabgen.settings.programs import ScanOrder

HAIRLINE = 0.01  # The width, in mm, at which drivers take a line for a path to follow and not for a picture.

Operation = Literal["engrave", "score", "cut"]
OPERATIONS: tuple[Operation, ...] = ("engrave", "score", "cut")


@dataclass(frozen=True)
class Trace:
    """One path to burn or, for engraving, an area's outer ring and its holes. A closed path repeats its first point."""

    paths: tuple[Path, ...]
    piece: int | None = None  # None for a cut that neighbours share.


@dataclass(frozen=True)
class Layer:
    name: str
    operation: Operation
    speed: float
    power: float
    traces: tuple[Trace, ...]
    passes: int = 1

    @property
    def paths(self) -> list[Path]:
        return [path for trace in self.traces for path in trace.paths]


@dataclass(frozen=True)
class CutJob:
    """The layers of one sheet, with its material and machine. Lengths are in millimetres, and y runs down."""

    size: Point
    material: Material
    machine: Machine
    layers: tuple[Layer, ...]
    scan: ScanOrder = "all"

    def paths(self, operation: Operation) -> list[Path]:
        return [path for layer in self.layers if layer.operation == operation for path in layer.paths]


def usual_layers(
    material: Material, engrave: tuple[Trace, ...], score: tuple[Trace, ...], cut: tuple[Trace, ...]
) -> tuple[Layer, ...]:
    return (
        Layer("Engrave", "engrave", material.engrave_speed, material.engrave_power, engrave),
        Layer("Score", "score", material.score_speed, material.score_power, score),
        Layer("Cut", "cut", material.cut_speed, material.cut_power, cut, material.passes),
    )
