"""How much material and how much time a sheet takes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fabgen.laser.sheet import Sheet
from fabgen.laser.toolpaths import Toolpaths
from fabgen.laser.tour import Path, travel
from fabgen.settings.model import Machine, Settings

SCAN_INTERVAL = 0.1
CORNER_DEVIATION = 0.01  # How far, in mm, a controller such as GRBL lets itself round a corner.

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    """Millimetres and seconds. `material_use` is the share of the sheet that becomes parts."""

    material_use: float
    cut_length: float
    score_length: float
    travel_length: float
    engrave_seconds: float
    score_seconds: float
    cut_seconds: float

    @property
    def seconds(self) -> float:
        return self.engrave_seconds + self.score_seconds + self.cut_seconds


def estimate(sheet: Sheet, toolpaths: Toolpaths, settings: Settings) -> Estimate:
    machine, material = settings.machine, settings.material
    area = sum(placement.part.outline.area for placement in sheet.placements)
    rings = [ring for each in toolpaths.engrave for ring in each]
    return Estimate(
        material_use=round(area / (sheet.size[0] * sheet.size[1]), 3),
        cut_length=round(_length(toolpaths.cut), 1),
        score_length=round(_length(toolpaths.score), 1),
        travel_length=round(float(travel([*toolpaths.score, *toolpaths.cut]).sum()), 1),
        engrave_seconds=round(raster_seconds(rings, material.engrave_speed, machine), 1),
        score_seconds=round(vector_seconds(toolpaths.score, material.score_speed, machine), 1),
        cut_seconds=round(material.passes * vector_seconds(toolpaths.cut, material.cut_speed, machine), 1),
    )


def _length(paths: Sequence[Path]) -> float:
    if not paths:
        return 0.0
    return float(np.hypot(*np.diff(np.concatenate(paths), axis=0).T).sum() - travel(paths).sum())


def vector_seconds(paths: Sequence[Path], speed: float, machine: Machine) -> float:
    """The head stops at the ends of each path, and slows for corners."""
    if not paths:
        return 0.0
    moves = np.diff(np.concatenate(paths) @ (1, 1j))
    is_travel = np.zeros(len(moves), dtype=bool)
    is_travel[np.cumsum(list(map(len, paths)))[:-1] - 1] = True
    lengths, acceleration = np.abs(moves), machine.acceleration
    half = np.cos(np.angle(moves[1:] * moves[:-1].conj()) / 2)
    corner = np.minimum(acceleration * CORNER_DEVIATION * half / np.maximum(1 - half, 1e-12), speed**2)
    squared = np.concatenate(([0], np.where(is_travel[1:] | is_travel[:-1], 0, corner), [0]))
    # The square of the speed can change by 2·a·s between corners, looking both ahead and back.
    run = 2 * acceleration * np.concatenate(([0], np.cumsum(lengths)))
    squared = np.minimum.accumulate(squared - run) + run
    squared = np.minimum.accumulate((squared + run)[::-1])[::-1] - run
    speeds = np.sqrt(np.maximum(squared, 0))
    tops = np.where(is_travel, machine.travel_speed, speed)
    return _seconds(lengths, speeds[:-1], speeds[1:], tops, acceleration)


def _seconds(lengths: Numbers, enter: Numbers, leave: Numbers, top: Numbers, acceleration: float) -> float:
    peak = np.maximum(np.minimum(top, np.sqrt(acceleration * lengths + (enter**2 + leave**2) / 2)), 1e-9)
    ramps = (2 * peak**2 - enter**2 - leave**2) / (2 * acceleration)
    return float(((2 * peak - enter - leave) / acceleration + np.maximum(lengths - ramps, 0) / peak).sum())


def raster_seconds(rings: Sequence[Path], speed: float, machine: Machine) -> float:
    """Each scan line sweeps from the first mark on it to the last, then brakes and turns."""
    if not rings:
        return 0.0
    points, starts = np.concatenate(rings), np.cumsum([0, *map(len, rings[:-1])])
    boxes = np.hstack([extreme.reduceat(points, starts) for extreme in (np.minimum, np.maximum)])
    count = int(boxes[:, 3].max() / SCAN_INTERVAL) + 2
    lefts, rights = np.full(count, np.inf), np.full(count, -np.inf)
    for left, top, right, bottom in boxes.tolist():
        rows = slice(round(top / SCAN_INTERVAL), round(bottom / SCAN_INTERVAL))
        lefts[rows], rights[rows] = np.minimum(lefts[rows], left), np.maximum(rights[rows], right)
    sweeps = (rights - lefts)[rights > lefts]
    return float((sweeps / speed + 2 * speed / machine.acceleration).sum())
