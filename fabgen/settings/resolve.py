"""Fills in what is auto from the machine, the material and the board, and refuses what cannot work."""

import math
import re
from typing import Any, TypeVar

from fabgen.errors import millimetres, suggestion
from fabgen.resources import catalogue
from fabgen.settings.model import FULL_BOARD, Group, Machine, Material, Settings, SheetOptions, Tiles
from fabgen.settings.values import GAMES

_RATED_WATTS = {"co2": 40, "diode": 10}
_TILE_SIZES = {"book": (21, 25), "square": (22, 22), "round": (27, 27), "hex": (27, 32)}
_HEX_CORNER_SHARE = 1.1375  # Height over width of a hexagon with the corners that hex tiles have.

G = TypeVar("G", bound=Group)


def resolved(settings: Settings) -> Settings:
    machine = _machine(settings)
    changes = {
        "games": tuple(game for game in GAMES if game in settings.games),
        "machine": machine,
        "material": _material(settings, machine),
        "sheet": _sheet(settings, machine),
        "tiles": _tiles(settings),
    }
    if lost := tuple(game for game in GAMES if settings.pieces(game).only and "games" not in settings.model_fields_set):
        changes["games"] = lost
    if machine.outlines_only:
        changes["cutting"] = settings.cutting.model_copy(update={"share_edges": False, "tabs": False})
    return settings.model_copy(update=changes)


def cautions(settings: Settings) -> list[str]:
    """What users should know about their machine and material before they cut."""
    machine, material = settings.machine, settings.material
    notes = [catalogue("machines").get(machine.name, {}).get("note")]
    preset = catalogue("materials").get(material.name)
    clear = re.search(r"clear|transparent", material.name, re.IGNORECASE)
    if machine.laser == "diode" and ("diode" not in preset if preset else clear):
        notes.append(
            f"A diode laser cannot cut or mark {material.name}: its light passes straight through. "
            "Use a dark, opaque material or a CO2 laser."
        )
    elif material.cut_speed < 1:
        notes.append(
            f"{machine.watts:g} W may not get through {millimetres(material.thickness)} of {material.name}. "
            "Use a thinner sheet, or several passes."
        )
    return [note for note in notes if note]


def _filled(group: G, preset: dict[str, Any], **fixed: Any) -> G:
    known = {key: value for key, value in preset.items() if key in type(group).model_fields}
    return type(group).model_validate(known | group.model_dump(exclude_unset=True) | fixed)


def _slug(name: str) -> str:
    return re.sub(r"[\s_]+", "-", name.strip().lower())


def _machine(settings: Settings) -> Machine:
    machine, presets = settings.machine, catalogue("machines")
    if (name := _slug(machine.name)) in presets:
        machine = _filled(machine, presets[name], name=name)
    elif "bed" not in machine.model_fields_set:
        raise settings.refusal(
            f"there is no machine {machine.name!r}. {suggestion(name, presets)} For your own, give machine.bed.",
            "machine.name",
        )
    if len({machine.cut_colour, machine.score_colour, "#000000"}) < 3:
        raise settings.refusal(
            "cuts, scores and the black engraving could not be told apart. Give each its own colour.",
            "machine.cut_colour",
            "machine.score_colour",
        )
    return machine


def _material(settings: Settings, machine: Machine) -> Material:
    material, presets = settings.material, catalogue("materials")
    _refuse_hazard(settings)
    name = _slug(material.name)
    if name not in presets and "kerf" not in material.model_fields_set:
        raise settings.refusal(
            f"there is no material {material.name!r}. {suggestion(name, presets)} "
            "For your own, give material.kerf and material.thickness.",
            "material.name",
        )
    preset = dict(presets.get(name, presets["plywood"]))
    burns = preset.get(machine.laser, preset["co2"])
    for operation, (speed, power) in burns.items():
        preset |= {f"{operation}_speed": speed, f"{operation}_power": power}
    # A cut needs about the same energy for each cubic millimetre.
    thinner = preset["thickness"] / _filled(material, preset).thickness
    speed = preset["cut_speed"] * thinner * material.passes * machine.watts / _RATED_WATTS[machine.laser]
    preset["cut_speed"] = min(max(round(speed, 1), 0.1), preset["score_speed"])
    return _filled(material, preset, name=name if name in presets else material.name)


def _refuse_hazard(settings: Settings) -> None:
    name = settings.material.name
    words = " ".join(re.findall(r"[a-z]+(?:4\b)?", name.lower()))
    for harm, materials in catalogue("hazards").items():
        if any(re.search(rf"\b{material.replace(' ', ' ?')}\b", words) for material in materials):
            raise settings.refusal(
                f"{name} must never be lasered: it {harm}. Use plywood, MDF, acrylic or card.",
                "material.name",
            )


def _sheet(settings: Settings, machine: Machine) -> SheetOptions:
    sheet = _filled(settings.sheet, {"size": machine.bed})
    for width, height in (sheet.size, sheet.size[::-1]):
        if width <= machine.bed[0] and height <= machine.bed[1]:
            return sheet.model_copy(update={"size": (width, height)})
    raise settings.refusal(
        f"a {millimetres(*sheet.size)} sheet does not fit the {millimetres(*machine.bed)} bed. "
        "Use a smaller sheet, or set machine.bed.",
        "sheet.size",
    )


def _tiles(settings: Settings) -> Tiles:
    tiles = settings.tiles
    width, height = tiles.size
    if "size" not in tiles.model_fields_set:
        shrink = min(1, settings.board.size / FULL_BOARD)
        width, height = (math.floor(side * shrink * 10) / 10 for side in _TILE_SIZES[tiles.shape])
    if tiles.shape in ("square", "round"):
        width = height = min(width, height)
    elif tiles.shape == "hex":
        # The slack lets a resolved size resolve to itself.
        width = round(min(width, height / _HEX_CORNER_SHARE + 0.005), 2)
        height = round(width * _HEX_CORNER_SHARE, 2)
        if width < 10:
            raise settings.refusal("a hexagon this small is under 10 mm wide. Use [10, 12] or more.", "tiles.size")
    return tiles.model_copy(update={"size": (float(width), float(height))})
