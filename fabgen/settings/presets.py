"""Machines and materials, filled in from their presets."""

import re
import unicodedata
from typing import Any, TypeVar

from fabgen.errors import OptionError, millimetres, suggestion
from fabgen.settings.model import NO_MACHINE, Group, Machine, Material
from fabgen.support.resources import catalogue

G = TypeVar("G", bound=Group)

# What materials.yaml is written for.
_RATED_WATTS = {"co2": 40, "diode": 10}
_RATED_INTERVAL = 0.1
_COLOURS = {
    **{"red": "#d9483b", "orange": "#ee8f35", "yellow": "#f2cf4a", "green": "#57a64f", "blue": "#4a86cf"},
    **{"purple": "#9068c2", "pink": "#f0a0b4", "brown": "#8a5f3c", "grey": "#9a9a9a", "gray": "#9a9a9a"},
    **{"black": "#26262a", "white": "#f4f4f0"},
}
_USUAL_PROGRAMS = {"co2": "lightburn", "diode": "grbl"}


def filled(group: G, preset: dict[str, Any], **fixed: Any) -> G:
    """The preset's values, wherever the user gave none."""
    known = {key: value for key, value in preset.items() if key in type(group).model_fields}
    return type(group).model_validate(known | group.model_dump(exclude_unset=True) | fixed)


def _slug(name: str) -> str:
    return re.sub(r"[\s_]+", "-", name.strip().lower())


def _preset_of(machine: Machine) -> dict[str, Any]:
    """A machine's own entry over its class's. With another kind of laser in it, only its bed still holds."""
    classes, own = catalogue("machine_classes"), catalogue("machines").get(_slug(machine.name), {})
    if own and ("laser" not in machine.model_fields_set or classes[own["class"]]["laser"] == machine.laser):
        return {**classes[own["class"]], **own}
    return {**own, **classes[machine.laser], "program": _USUAL_PROGRAMS[machine.laser]}


def resolved_machine(machine: Machine) -> Machine:
    name, presets = _slug(machine.name), catalogue("machines")
    if name == NO_MACHINE:
        return filled(machine, _preset_of(machine), name=name)
    if name not in presets and "bed" not in machine.model_fields_set:
        raise OptionError(
            f"there is no machine {machine.name!r}. {suggestion(name, presets)} For your own, give machine.bed.",
            "machine.name",
        )
    machine = filled(machine, _preset_of(machine), name=name if name in presets else machine.name)
    if len({machine.cut_colour, machine.score_colour, "#000000"}) < 3:
        raise OptionError(
            "cuts, scores and the black engraving could not be told apart. Give each its own colour.",
            "machine.cut_colour",
            "machine.score_colour",
        )
    return machine


def resolved_material(material: Material, machine: Machine) -> Material:
    """With what is auto taken from its preset, as this machine would cut it."""
    _refuse_hazard(material.name)
    name, presets = _slug(material.name), catalogue("materials") | _coloured_preset(_slug(material.name))
    if name not in presets and "kerf" not in material.model_fields_set:
        raise OptionError(
            f"there is no material {material.name!r}. {suggestion(name, presets)} "
            "For your own, give material.kerf and material.thickness.",
            "material.name",
        )
    preset = presets.get(name, presets["plywood"]) | _preset_of(machine)
    fixed: dict[str, Any] = {"name": name if name in catalogue("materials") else material.name}
    if machine.software.adds_kerf:
        fixed["kerf"] = 0
    material = filled(material, preset, **fixed)
    return filled(material, _speeds_and_powers(preset, material, machine))


def _coloured_preset(name: str) -> dict[str, Any]:
    """For a name such as red-acrylic."""
    colour, _, rest = name.partition("-")
    preset = catalogue("materials").get(rest)
    return {name: preset | {"colour": _COLOURS[colour]}} if preset and colour in _COLOURS else {}


def _speeds_and_powers(preset: dict[str, Any], material: Material, machine: Machine) -> dict[str, float]:
    rated = preset.get(machine.laser, preset["co2"])
    strength = machine.watts / _RATED_WATTS[machine.laser]
    cut_pace, score_pace, engrave_pace = preset["pace"]
    top_line, top_sweep = preset["top_speeds"]

    def marking(speed: float, power: float, pace: float, top: float) -> tuple[float, float]:
        """The power follows the speed, so that each millimetre gets the energy that the material asks for."""
        new_speed = min(speed * strength * min(pace, 100 / power), top)
        new_power = power * new_speed / speed / strength
        return round(new_speed, 1), round(min(max(new_power, material.least_power), 100), 1)

    line_speed, line_power = rated["score"]
    score_speed, score_power = marking(line_speed, line_power, score_pace, top_line)
    sweep_speed, sweep_power = rated["engrave"]
    sweep_power *= material.line_interval / _RATED_INTERVAL
    engrave_speed, engrave_power = marking(sweep_speed, sweep_power, engrave_pace, top_sweep)
    # A cut needs about the same energy for each cubic millimetre.
    rated_cut_speed, cut_power = rated["cut"]
    cut_speed = rated_cut_speed * preset["thickness"] / material.thickness * material.passes * strength * cut_pace
    return {
        "cut_speed": min(max(round(cut_speed, 1), 0.1), score_speed),
        "cut_power": cut_power,
        "score_speed": score_speed,
        "score_power": score_power,
        "engrave_speed": engrave_speed,
        "engrave_power": engrave_power,
    }


def _refuse_hazard(name: str) -> None:
    unaccented = "".join(char for char in unicodedata.normalize("NFD", name.lower()) if not unicodedata.combining(char))
    words = re.findall(r"[^\W\d_]+(?:4\b)?", unaccented.replace("fr-4", "fr4"))
    for harm, materials in catalogue("hazards").items():
        if any(
            each[:-1] in words if each.endswith(".") else each.replace(" ", "") in "".join(words) for each in materials
        ):
            raise OptionError(
                f"{name} must never be lasered: it {harm}. Use plywood, MDF, acrylic or card.",
                "material.name",
            )


def cautions(machine: Machine, material: Material) -> list[str]:
    """What users should know about their machine and material before they cut."""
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
