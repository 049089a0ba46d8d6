"""What may differ when parts of an earlier build are cut again: the machine and the stock, but not the parts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from fabgen.errors import InputError
from fabgen.settings.load import settings_from
from fabgen.settings.model import Material, Settings
from fabgen.settings.request import Given
from fabgen.store.earlier_build import EarlierBuild
from fabgen.store.guessed_speeds import was_guessed

_CHANGEABLE = ("machine.", "material.", "materials.", "sheet.", "cutting.", "lettering.style", "lettering.pitch")
_OF_THE_PARTS = ("cutting.corners",)
_OF_THAT_DAY = ("sheet.offcuts", "copies", "tiles.only", "cards.only", "tiles.blanks", "cards.blanks", "box.enabled")
_OF_THE_MACHINE = ("machine.", "sheet.size")
_OF_THE_KIND_OF_LASER = ("machine.watts", "machine.line_width", "machine.adds_run_up")
_OF_THE_PROGRAM = ("cutting.formats", "cutting.share_edges")
_OF_THE_STOCK = ("name", "like", "thickness", "colour", "price")  # The rest of a material depends on the machine too.
_OF_THE_BEAM = {"machine.name", "machine.laser"}


def may_change(key: str) -> bool:
    return key.startswith(_CHANGEABLE) and key not in _OF_THE_PARTS


def settings_for_cutting(build: EarlierBuild, changes: Sequence[Given]) -> Settings:
    """The build's own, without what followed from an option that is now changed."""
    for change in changes:
        if not may_change(change.key):
            message = "the new parts must match the build. Change only the machine, the material and the sheets."
            raise InputError(message, place=change.place, key=change.key)
    keys = {change.key for change in changes}
    outdated = [*_OF_THAT_DAY, "material."]
    if keys & {"machine.name", "machine.program"}:
        outdated += _OF_THE_PROGRAM
    if keys & {"machine.name", "machine.bed"}:
        outdated += _OF_THE_MACHINE if "machine.name" in keys else ["sheet.size"]
    if keys & _OF_THE_BEAM or build.manifest.format < 3:
        # Earlier formats gave every laser the pitch of a CO2 laser.
        outdated.append("lettering.pitch")
    if "machine.laser" in keys:
        outdated += _OF_THE_KIND_OF_LASER

    def still_true(material: Mapping[str, Any]) -> dict[str, Any]:
        """What is said of `material` goes for every part that is cut now."""
        stock = {name: material[name] for name in _OF_THE_STOCK if material[name]}
        is_a_guess = build.manifest.format < 3 and was_guessed(Material(**material), build.manifest.settings.machine)
        if "material.name" in keys:
            kept = {"thickness": material["thickness"]}
        elif keys & _OF_THE_BEAM:
            kept = stock
        elif is_a_guess or keys & {"machine.watts", "material.thickness", "material.like"}:
            kept = stock | {"kerf": material["kerf"]}
        else:
            kept = dict(material)
        return kept | {
            each.key.removeprefix("material."): each.value for each in changes if each.key.startswith("material.")
        }

    given = [item for item in build.stored if not item.key.startswith(tuple(outdated))]
    for index, item in enumerate(given):
        if item.key.startswith("materials.") and item.value:
            own = list(map(still_true, item.value)) if isinstance(item.value, list) else still_true(item.value)
            given[index] = replace(item, value=own)
    usual = still_true(build.manifest.settings.material.model_dump())
    given += [Given(f"material.{name}", value) for name, value in usual.items()]
    return settings_from([*given, Given("print.enabled", False), *changes])
