"""What may differ when parts of an earlier build are cut again: the machine and the stock, but not the parts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fabgen.errors import InputError
from fabgen.notices import Notice
from fabgen.settings.load import settings_from, with_options
from fabgen.settings.model import Material, Settings
from fabgen.settings.request import Given
from fabgen.store.earlier_build import EarlierBuild

# These hold options, or the beginnings of their keys, by what the options describe.
_CHANGEABLE = ("machine.", "material.", "materials.", "sheet.", "cutting.", "lettering.style", "lettering.pitch")
_OF_THE_PARTS = ("cutting.corners",)
_OF_THAT_DAY = ("sheet.offcuts", "copies", "tiles.only", "cards.only", "tiles.blanks", "cards.blanks", "box.enabled")
_ON_THE_SHEETS = ("artwork.logo", "artwork.name")  # Their marks are lifted with the parts, and not drawn again.
_OF_THE_MACHINE = ("machine.", "sheet.size")
_OF_THE_KIND_OF_LASER = ("machine.watts", "machine.line_width", "machine.adds_run_up")
_OF_THE_PROGRAM = ("cutting.formats", "cutting.share_edges")
_OF_THE_STOCK = ("name", "like", "thickness", "colour", "price")  # The rest of a material depends on the machine too.
_OF_THE_BEAM = {"machine.name", "machine.laser"}
_OF_THE_SPEEDS = {"machine.watts", "material.thickness", "material.like"}


def may_change(key: str) -> bool:
    return key.startswith(_CHANGEABLE) and key not in _OF_THE_PARTS


def settings_for_cutting(build: EarlierBuild, changes: Sequence[Given]) -> Settings:
    """Returns the build's settings with the changes, and without whatever followed from an option that is changed."""
    for change in changes:
        if not may_change(change.key):
            template = "the new parts must match the build. Change only the machine, the material and the sheets."
            raise InputError(Notice("recut-must-match", template), place=change.place, key=change.key)
    outdated = _outdated_by({change.key for change in changes})
    given = [item for item in build.stored if not item.key.startswith(outdated)]
    given = [_with_todays_stock(item, build, changes) for item in given]
    usual = _still_true(build.manifest.settings.material, build, changes)
    given += [Given(f"material.{name}", value) for name, value in usual.items()]
    before = build.manifest.settings
    corners = Given("cutting.corners", before.cutting.corners)
    settings = settings_from([*given, corners, Given("print.enabled", False), *changes])
    return _with_possible_style(settings, before.lettering.style)


def with_tile_size_of(before: Settings, settings: Settings) -> Settings:
    """The tiles keep their size, although the height of a hexagon with eased corners would follow a new kerf."""
    return settings.model_copy(update={"tiles": settings.tiles.model_copy(update={"size": before.tiles.size})})


def _outdated_by(changed: set[str]) -> tuple[str, ...]:
    """Returns the beginnings of the keys whose stored values no longer hold."""
    outdated = [*_OF_THAT_DAY, *_ON_THE_SHEETS, "material."]
    if changed & {"machine.name", "machine.program"}:
        outdated += _OF_THE_PROGRAM
    if "machine.name" in changed:
        outdated += _OF_THE_MACHINE
    if "machine.bed" in changed:
        outdated.append("sheet.size")
    if changed & _OF_THE_BEAM:
        outdated.append("lettering.pitch")
    if "machine.laser" in changed:
        outdated += _OF_THE_KIND_OF_LASER
    return tuple(outdated)


def _with_todays_stock(item: Given, build: EarlierBuild, changes: Sequence[Given]) -> Given:
    """Brings an option under `materials` up to date. It holds one material, or a list of them."""
    if not (item.key.startswith("materials.") and item.value):
        return item
    materials = build.manifest.settings.materials_of(item.key.removeprefix("materials."))
    values = [_still_true(material, build, changes) for material in materials]
    return replace(item, value=values if isinstance(item.value, list) else values[0])


def _still_true(material: Material, build: EarlierBuild, changes: Sequence[Given]) -> dict[str, Any]:
    """Returns the values of a stored material that still hold. A change to `material` goes for every part."""
    changed = {change.key for change in changes}
    values = material.model_dump(mode="json")
    stock = {name: values[name] for name in _OF_THE_STOCK if values[name]}
    if "material.name" in changed:
        kept = {"thickness": material.thickness}
    elif changed & _OF_THE_BEAM:
        kept = stock
    elif changed & _OF_THE_SPEEDS or material in build.manifest.guessed_materials:
        kept = stock | {"kerf": material.kerf}
    else:
        kept = values
    new = {each.key.removeprefix("material."): each.value for each in changes if each.key.startswith("material.")}
    return kept | new


def _with_possible_style(settings: Settings, before: str) -> Settings:
    """Letters that were thin lines keep their style, because the sheets do not hold their solid shapes."""
    if before not in ("line", "scored"):
        return settings
    if settings.lettering.style not in (before, "auto"):
        template = (
            "the build's letters are thin lines, from which no other style can be made. "
            "Use {option:lettering.style={before}}, so that the new parts match."
        )
        raise settings.refusal(Notice("recut-style", template, before=before), "lettering.style")
    return with_options(settings, {"lettering.style": before})
