"""The machines, materials and languages that fabgen knows, as plain rows."""

from typing import Any

from fabgen.games.chosen import shipped_path
from fabgen.resources import catalogue


def listing(kind: str) -> list[dict[str, Any]]:
    return [{"name": name, **_row(kind, name, entry)} for name, entry in catalogue(kind).items()]


def _row(kind: str, name: str, entry: dict[str, Any]) -> dict[str, Any]:
    if kind == "machines":
        return {"title": entry["title"], "bed": list(entry["bed"]), "laser": entry.get("laser", "service")}
    if kind == "materials":
        return {key: entry[key] for key in ("title", "thickness", "kerf")}
    shipped = shipped_path(name, "bookworms").is_file()
    return {"title": entry["name"], "sets": "shipped" if shipped else "derived on first use"}
