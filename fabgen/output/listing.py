"""The machines, programs, materials and languages that fabgen knows, as plain rows."""

from typing import Any

from fabgen.lettersets.sourced_set import shipped_languages
from fabgen.settings.model import Machine
from fabgen.settings.presets import resolved_machine
from fabgen.settings.programs import programs
from fabgen.support.resources import catalogue


def listing(kind: str) -> list[dict[str, Any]]:
    return [{"name": name, **_row(kind, name, entry)} for name, entry in catalogue(kind).items()]


def _row(kind: str, name: str, entry: dict[str, Any]) -> dict[str, Any]:
    if kind == "machines":
        machine = resolved_machine(Machine(name=name))
        laser = "service" if machine.software.is_service else machine.laser
        return {"title": entry["title"], "bed": list(entry["bed"]), "laser": laser, "program": machine.program}
    if kind == "programs":
        program = programs()[name]
        return {"title": program.title, "format": program.formats[0], "keeps_order": program.keeps_order}
    if kind == "materials":
        return {key: entry[key] for key in ("title", "thickness", "kerf")}
    sets = "derived on first use" if entry.get("has_words", True) else "from your word list"
    return {"title": entry["name"], "sets": "shipped" if name in shipped_languages() else sets}
