"""G-code for GRBL 1.1: absolute millimetres, y up from the sheet's lower left corner.

The beam stays in M4 and is switched with S, since changing the mode would stop the head. A rapid is only
dark in laser mode, which is not GRBL's default, so each one says S0.
"""

import re
from collections.abc import Iterator

import numpy as np

from fabgen.laser.arcs import Path, flattened, to_centres, upside_down
from fabgen.laser.job import CutJob, Layer
from fabgen.laser.raster import sweeps

_SET_UP = ("G21", "G90", "G17", "G94", "M5 S0")  # Millimetres, absolute, arcs in the XY plane, feeds in mm/min.
_ENDING = ("M5 S0", "M9", "G0 X0 Y0 S0", "M2")
_LONGEST_COMMENT = 76  # GRBL reads lines of under 80 bytes.
_FRAME_SPEED = 50


def cut_gcode(job: CutJob) -> bytes:
    lines = [*_header(job), *_SET_UP, "M4 S0"]
    if job.machine.air_assist:
        lines.append("M8")
    for layer in (layer for layer in job.layers if layer.traces):
        passes = f", {layer.passes} passes" if layer.passes > 1 else ""
        lines.append(_comment(f"{layer.name}: {layer.speed:g} mm/s at {layer.power:g} percent{passes}"))
        feed, power = f"F{_number(60 * layer.speed)}", f"S{max(1, round(layer.power / 100 * job.machine.power_scale))}"
        if layer.operation == "engrave":
            lines += _engraving(layer, job, feed, power)
        else:
            for path in layer.paths:
                lines += list(_stroke(upside_down(path, job.size[1]), feed, power)) * layer.passes
    return _file([*lines, *_ENDING])


def frame_gcode(job: CutJob) -> bytes:
    """Once round all that burns, with the beam off."""
    points = np.concatenate(
        flattened([upside_down(path, job.size[1]) for layer in job.layers for path in layer.paths], 0.002)
    )
    (left, bottom), (right, top) = points.min(axis=0), points.max(axis=0)
    lines = [_comment("fabgen: the frame of a job. The beam stays off."), _comment("Untried on hardware."), *_SET_UP]
    lines.append(f"G0 {_place(left, bottom)} S0")
    feed = _number(60 * min(_FRAME_SPEED, job.machine.travel_speed))
    for corner in ((right, bottom), (right, top), (left, top), (left, bottom)):
        lines.append(f"G1 {_place(*corner)} S0 F{feed}")
    return _file([*lines, *_ENDING])


def _header(job: CutJob) -> Iterator[str]:
    machine, material = job.machine, job.material
    texts = (
        "fabgen job for GRBL 1.1. UNTRIED ON HARDWARE: stay with the machine.",
        f"Assumes laser mode, $32=1, and full power at S{machine.power_scale}, $30={machine.power_scale}.",
        f"Assumes a bed of {machine.bed[0]:g} x {machine.bed[1]:g} mm, and {machine.acceleration:g} mm/s2.",
        f"X0 Y0 is the front left corner of a {job.size[0]:g} x {job.size[1]:g} mm sheet.",
        f"Machine: {machine.watts:g} W {machine.name}",
        f"Material: {material.thickness:g} mm {material.name}",
        f"The paths allow for a kerf of {material.kerf:g} mm.",
        "Speeds and powers are starting points. Test them on scrap.",
    )
    return map(_comment, texts)


def _comment(text: str) -> str:
    """GRBL acts on ! ? ~ and on bytes above 127 wherever they stand, even in a comment, so few characters pass."""
    return "; " + re.sub(r"[^A-Za-z0-9 .,:=$/-]", "_", text)[:_LONGEST_COMMENT]


def _engraving(layer: Layer, job: CutJob, feed: str, power: str) -> Iterator[str]:
    for sweep in sweeps(layer, job):
        yield f"G0 {_place(sweep.start, job.size[1] - sweep.y)} S0"
        for number, x in enumerate([*sweep.edges, sweep.end]):
            yield f"G1 X{_number(x)} {power if number % 2 else 'S0'}{'' if number else f' {feed}'}"


def _stroke(path: Path, feed: str, power: str) -> Iterator[str]:
    rows = path.tolist()
    yield f"G0 {_place(*rows[0][:2])} S0"
    beam_on = f" {power} {feed}"
    for (_, _, bulge), (x, y, _), centre in zip(rows, rows[1:], to_centres(path).tolist(), strict=False):
        if bulge:
            yield f"G{3 if bulge > 0 else 2} {_place(x, y)} I{_number(centre.real)} J{_number(centre.imag)}{beam_on}"
        else:
            yield f"G1 {_place(x, y)}{beam_on}"
        beam_on = ""


def _place(x: float, y: float) -> str:
    return f"X{_number(x)} Y{_number(y)}"


def _number(value: float) -> str:
    """Never with an exponent, and never -0."""
    return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def _file(lines: list[str]) -> bytes:
    return ("\n".join(lines) + "\n").encode("ascii")
