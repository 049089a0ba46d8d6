"""Says which materials besides the main one need their own readings from the coupon, and where those are kept."""

from dataclasses import dataclass, field

from fabgen.coupon.materials import groups_in_use
from fabgen.errors import millimetres
from fabgen.settings.model import Material, Settings
from fabgen.settings.presets import kind_of

READINGS = ("cut_speed", "cut_power", "score_speed", "score_power", "engrave_speed", "engrave_power", "passes", "kerf")


@dataclass
class OtherMaterial:
    """One kind of material in one thickness, in any of its colours."""

    title: str
    readings: dict[str, str]  # The values that are in force.
    groups: list[str] = field(default_factory=list)  # The groups of parts that are cut from it.
    places: list[tuple[str, int]] = field(default_factory=list)  # Each option that names it, and its index there.


def other_materials(settings: Settings) -> list[OtherMaterial]:
    found: dict[str, OtherMaterial] = {}
    for group in groups_in_use(settings):
        for index, material in enumerate(settings.materials_of(group)):
            if material == settings.material:
                continue
            title = f"{millimetres(material.thickness)} {kind_of(material.name)}"
            other = found.setdefault(title, OtherMaterial(title, _readings_of(material)))
            other.places.append((f"materials.{group}", index))
            if group not in other.groups:
                other.groups.append(group)
    return list(found.values())


def _readings_of(material: Material) -> dict[str, str]:
    return {name: f"{getattr(material, name):g}" for name in READINGS}
