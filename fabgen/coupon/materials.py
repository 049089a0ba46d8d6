"""Which materials the coupon has a gauge for, and which options take each gauge's reading."""

from dataclasses import dataclass, field

from fabgen.settings.model import Material, Settings


@dataclass
class GaugedMaterial:
    """A material that stands for all that differ from it only in name, colour or price."""

    material: Material
    groups: list[str] = field(default_factory=list)  # The groups of parts that are cut wholly from it.
    kerf_options: list[str] = field(default_factory=list)
    worms: list[int] = field(default_factory=list)  # Its places, from 1, in a list of worms that do not all cut alike.


def groups_in_use(settings: Settings) -> list[str]:
    """Names the groups of parts that can have a material of their own, but for a box or lattice that is not made."""
    is_left_out = {"box": not settings.box.enabled, "lattice": not settings.board.lattice}
    return [group for group, _ in settings.materials if not is_left_out.get(group)]


def gauged_materials(settings: Settings) -> list[GaugedMaterial]:
    gauged: dict[Material, GaugedMaterial] = {}
    for group in groups_in_use(settings):
        materials = settings.materials_of(group)
        entries = [gauged.setdefault(how_it_cuts(each), GaugedMaterial(each)) for each in materials]
        if len(set(map(how_it_cuts, materials))) > 1:
            for place, entry in enumerate(entries, 1):
                entry.worms.append(place)
            continue
        entries[0].groups.append(group)
        option = f"materials.{group}.kerf" if getattr(settings.materials, group) else "material.kerf"
        if option not in entries[0].kerf_options:
            entries[0].kerf_options.append(option)
    return list(gauged.values())


def how_it_cuts(material: Material) -> Material:
    return material.model_copy(update={"name": "", "colour": "", "price": None})
