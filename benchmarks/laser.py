"""How long the laser takes. The reference lasers' speeds are set outright, so that no preset can flatter a figure."""

import re
import subprocess

from benchmarks.release import FIRST_RELEASE, released_command
from benchmarks.tools import row
from tests.tools import COMMAND, manifest

_KEYS = (
    *("material.cut_speed", "material.score_speed", "material.engrave_speed"),
    *("machine.travel_speed", "machine.acceleration"),
)
_LASERS = {"CO2": (6, 60, 150, 200, 2000), "diode": (3.5, 25, 21, 200, 1000)}
_STEPS = ("engrave", "score", "cut")
_JOBS = (
    ("CO2", []),
    ("diode", []),
    ("CO2", ["lettering.style=line", "artwork.detail=plain"]),
    ("CO2", ["lettering.style=engraved"]),
    ("CO2", ["artwork.detail=full"]),
)


def measure(folder):
    released = released_command(folder, FIRST_RELEASE)
    before = {laser: _minutes(_built(released, laser, [], folder / f"released-{laser}")) for laser in _LASERS}
    for number, (laser, options) in enumerate(_JOBS):
        built = _built(COMMAND, laser, ["material.line_interval=0.1", *options], folder / f"job-{number}")
        name = ", ".join([laser, *(f"`{option}`" for option in options)])
        row(f"laser time: {name}", f"{_minutes(built):.1f} min", f"{FIRST_RELEASE}'s default: {before[laser]:.0f} min")
        if options == ["lettering.style=engraved"]:
            ours, theirs = _segments(built), _segments(folder / "released-CO2")
            row("segments, engraved", f"{ours:,}", f"{FIRST_RELEASE}: {theirs:,}; ours are {ours / theirs:.0%}")


def _built(command, laser, options, output):
    speeds = [f"{key}={value}" for key, value in zip(_KEYS, _LASERS[laser], strict=True)]
    flags = [f"--set={option}" for option in (*speeds, "print.enabled=false", *options)]
    subprocess.run([*command, "build", "-o", output, *flags], cwd=output.parent, check=True, capture_output=True)
    return output


def _minutes(built):
    return sum(sheet["estimate"][f"{step}_seconds"] for sheet in manifest(built)["sheets"] for step in _STEPS) / 60


def _segments(built):
    texts = [(built / sheet["svg"]).read_text() for sheet in manifest(built)["sheets"]]
    return sum(len(re.findall("[LAZ]", data)) for text in texts for data in re.findall(r' d="([^"]*)"', text))
