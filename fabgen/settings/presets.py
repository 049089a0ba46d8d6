"""Machines and materials, filled in from their presets."""

import re
import unicodedata
from typing import Any, TypeVar

from fabgen.errors import OptionError, listed, millimetres, shortened, suggestion
from fabgen.settings.burning import burn_like, gentle_burn, thickest_cut
from fabgen.settings.model import NO_MACHINE, Group, Machine, Material
from fabgen.support.resources import catalogue

G = TypeVar("G", bound=Group)

_RATED_KERF = 0.2  # Of plywood in materials.yaml. A class of machine scales every material's kerf by its own.
_OWN_BURN = ("cut_speed", "cut_power", "score_speed", "score_power")  # What the coupon's grid finds.
_OWN_SPEEDS = f"give {listed(f'material.{name}' for name in _OWN_BURN)}, which `fabgen coupon` helps you to find"
_COLOURS = {
    **{"red": "#d9483b", "orange": "#ee8f35", "yellow": "#f2cf4a", "green": "#57a64f", "blue": "#4a86cf"},
    **{"purple": "#9068c2", "pink": "#f0a0b4", "brown": "#8a5f3c", "grey": "#9a9a9a", "gray": "#9a9a9a"},
    **{"black": "#26262a", "white": "#f4f4f0"},
}
_USUAL_PROGRAMS = {"co2": "lightburn", "diode": "grbl"}


def filled(group: G, preset: dict[str, Any], **fixed: Any) -> G:
    """The preset's values, wherever the user gave none."""
    known = {key: value for key, value in preset.items() if key in type(group).model_fields}
    given = {name: getattr(group, name) for name in group.model_fields_set}
    return type(group).model_validate(known | given | fixed)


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
    """Fills in what is auto from the material's preset, as this machine would cut it."""
    _refuse_hazard(material.name)
    given, machine_class = material.model_fields_set, _preset_of(machine)
    preset = _preset_named(material.like or material.name)
    if not preset and (material.like or not given & {"thickness", "kerf", *_OWN_BURN}):
        raise _no_such_material(material)
    looks = preset or catalogue("materials")["plywood"]
    kerf = round(looks["kerf"] * machine_class["kerf"] / _RATED_KERF, 2)
    name = _slug(material.name) if _slug(material.name) in catalogue("materials") else material.name
    material = filled(material, looks | machine_class | {"kerf": kerf}, name=name)

    unknown_burn = _why_burn_is_unknown(preset, material, machine)
    if preset and not unknown_burn:
        obstacle = "" if "cut_speed" in given else _why_too_thick(preset, material, machine)
    else:
        obstacle = "" if given.issuperset(_OWN_BURN) else unknown_burn
    if preset and not unknown_burn and not obstacle:
        burn = burn_like(preset, material, machine, machine_class)
    else:
        burn = gentle_burn(material, machine, machine_class)
    material = filled(material, burn)
    # A service chooses its own speeds.
    material._obstacle = obstacle if machine.is_laser and not machine.software.is_service else ""
    return material


def _preset_named(name: str) -> dict[str, Any] | None:
    """Finds a material by its name or its title, either of which may follow a colour, as in red acrylic."""
    presets: dict[str, dict[str, Any]] = catalogue("materials")
    presets = presets | {_slug(preset["title"]): preset for preset in presets.values()}
    colour, _, rest = _slug(name).partition("-")
    if colour in _COLOURS and rest in presets:
        return presets[rest] | {"colour": _COLOURS[colour]}
    return presets.get(_slug(name))


def _no_such_material(material: Material) -> OptionError:
    name = material.like or material.name
    message = f"there is no material {shortened(name)}. {suggestion(_slug(name), catalogue('materials'))}"
    if material.like:
        return OptionError(message, "material.like")
    own = "For your own, give material.thickness, and name the listed one that it burns like in material.like."
    return OptionError(f"{message} {own}", "material.name")


def _why_burn_is_unknown(preset: dict[str, Any] | None, material: Material, machine: Machine) -> str:
    """Empty if the preset has figures for this material on this kind of laser."""
    if not preset:
        return (
            f"fabgen does not know how {shortened(material.name)} burns, and a wrong guess can start a fire. "
            f"Name the listed material that it burns like in material.like ({listed(catalogue('materials'), 'or')}), "
            f"or {_OWN_SPEEDS}."
        )
    words = re.findall(r"\w+", f"{material.name} {material.like or ''}".lower())
    if machine.laser == "diode" and ("diode" not in preset or set(words) & set(preset.get("not_on_a_diode", ()))):
        return (
            f"a diode laser does not cut {material.name}: its blue light passes through, or bounces off. "
            f"Use a dark, opaque colour or a CO2 laser. If you know that yours does cut it, {_OWN_SPEEDS}."
        )
    return ""


def _why_too_thick(preset: dict[str, Any], material: Material, machine: Machine) -> str:
    """Empty if the machine gets through the sheet."""
    thickest = thickest_cut(preset[machine.laser], machine)
    if material.thickness <= thickest:
        return ""
    return (
        f"a {machine.watts:g} W laser of this kind gets through about {millimetres(thickest)} of {material.name}, and "
        f"would only char {millimetres(material.thickness)}. Use a thinner sheet. If you know that yours does cut it, "
        "give material.cut_speed, material.cut_power and material.passes."
    )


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
