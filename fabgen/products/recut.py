"""Some parts of an earlier build again. They are drawn by its settings, and cut by today's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from fabgen import limits
from fabgen.errors import InputError, millimetres, shortened
from fabgen.games.all_games import GAMES
from fabgen.geometry.part import Part, PartGroup
from fabgen.lettering.dedication import Dedication
from fabgen.lettersets.sourced_set import SourcedSet
from fabgen.products.design import BOX_FOLDER, Design, GamePlan, Original
from fabgen.products.games import box_of, font_for, laid_out, plan_for, spec_for
from fabgen.products.recut_settings import settings_for_cutting
from fabgen.settings.model import Material, Settings
from fabgen.settings.request import Given
from fabgen.store.earlier_build import EarlierBuild
from fabgen.words.letterset import Entry


@dataclass(frozen=True)
class Found:
    folder: str
    group: str
    number: int  # Among the groups of its name.
    material: Material
    part: Part


def parts_of(build: EarlierBuild) -> tuple[list[GamePlan], list[Found]]:
    """Its games, and each different part, drawn again."""
    if build.manifest.recut:
        raise InputError(
            "this folder holds parts that were cut again. Give the whole build's.", place=str(build.folder)
        )
    if not build.manifest.sheets:
        message = "this build is only printed. To print lost pieces again, build with tiles.only or cards.only."
        raise InputError(message, place=str(build.folder))
    settings = build.settings()
    with settings.placing_errors():
        plans = list(_plans(build, settings))
        return plans, list(_parts(plans, settings))


def design_recut(build: EarlierBuild, names: Sequence[str], changes: Sequence[Given]) -> Design:
    plans, everything = parts_of(build)
    if not 0 < len(names) <= limits.PIECES:
        raise InputError(f"name from 1 to {limits.PIECES:,} parts, such as 'section A2' or a tile's face.")
    cut_by = settings_for_cutting(build, changes)
    chosen = [_part_named(name, everything, plans) for name in names]

    groups: dict[str, list[PartGroup]] = {}
    for each in chosen:
        material = cut_by.materials_of(each.group)[each.number % len(cut_by.materials_of(each.group))]
        groups.setdefault(each.folder, []).append(PartGroup(each.group, material, (each.part,)))
    now = {group.parts[0]: group.material for own in groups.values() for group in own}
    warnings = [warning for each in chosen for warning in _other_thickness(each, now[each.part], cut_by)]
    with cut_by.placing_errors():
        sheets, choice = laid_out(groups, cut_by)
    cut_by = cut_by.changed("lettering", style=choice.style if choice else cut_by.lettering.style)

    plans = [_with_only(plan, groups.get(plan.game.name, []), cut_by) for plan in plans]
    plans = [plan for plan in plans if plan.groups] or plans[:1]
    settings = cut_by.model_copy(update={"games": tuple(plan.game.name for plan in plans)})
    counts = Counter(each.part.name for each in chosen)
    said = ", ".join(name if count == 1 else f"{count} × {name}" for name, count in counts.items())
    originals = tuple(_original(each.part, build) for each in chosen)
    notes = (f"Cut again, to match the earlier build: {said}.",)
    return Design(settings, tuple(plans), sheets, choice, None, originals, notes, tuple(warnings))


def _plans(build: EarlierBuild, settings: Settings) -> Iterator[GamePlan]:
    font = font_for(settings)
    dedication = Dedication.of(settings.artwork, font)
    for name, letters in build.letters.items():
        sourced = SourcedSet(letters, build.manifest.letters[name].origin)
        spec = spec_for(GAMES[name], sourced, font, dedication, settings)
        if not spec.is_whole:
            spec = replace(spec, made=letters)
        yield plan_for(GAMES[name], spec, sourced)


def _parts(plans: Sequence[GamePlan], settings: Settings) -> Iterator[Found]:
    box = box_of(plans, settings)
    folders = {plan.game.name: plan.groups for plan in plans} | ({BOX_FOLDER: (box.group,)} if box else {})
    for folder, groups in folders.items():
        seen = Counter[str]()
        for group in groups:
            for part in dict.fromkeys(group.parts):
                yield Found(folder, group.name, seen[group.name], group.material, part)
            seen[group.name] += 1


def _part_named(typed: str, parts: Sequence[Found], plans: Sequence[GamePlan]) -> Found:
    """A face alone means the first game's piece."""
    wanted = plans[0].spec.language.upper(" ".join(typed.split()))
    for ways in zip(*(_ways_to_name(each.part) for each in parts), strict=True):
        found = [each for each, way in zip(parts, ways, strict=True) if wanted == way or wanted.lower() == way.lower()]
        found = [each for each, way in zip(parts, ways, strict=True) if wanted == way] or found
        names = dict.fromkeys(each.part.name for each in found if each.folder == found[0].folder)
        if len(names) > 1:
            raise InputError(f"{shortened(typed)} may be {' or '.join(map(repr, names))}. Give one of these.")
        if found:
            return found[0]
    unlettered = list(dict.fromkeys(each.part.name for each in parts if not each.part.shows))
    close = get_close_matches(typed, [each.part.name for each in parts], 1, 0.8)
    hint = f"Did you mean {close[0]!r}?" if close else f"Give a face of its set, or one of: {', '.join(unlettered)}."
    raise InputError(f"the build has no part {shortened(typed)}. {hint}")


def _ways_to_name(part: Part) -> tuple[str, ...]:
    """The most exact first. No name is a line break."""
    if part.shows is None:
        return part.name, "\n", "\n", "\n"
    face, points = part.shows.face or "BLANK", part.shows.points
    return part.name, f"{face}+{points}", f"{face} {part.kind}", face


def _other_thickness(found: Found, material: Material, settings: Settings) -> Iterator[str]:
    before, now = millimetres(found.material.thickness), millimetres(material.thickness)
    if material.thickness == found.material.thickness:
        return
    if found.part.has_joints:
        message = f"the {found.part.name} fits only if it is {before} thick, as it was. Use stock of that thickness."
        raise settings.refusal(message, "material.thickness", f"materials.{found.group}")
    yield f"The build's {found.part.kind}s are {before} thick, and the new ones will be {now}."


def _with_only(plan: GamePlan, groups: Sequence[PartGroup], settings: Settings) -> GamePlan:
    shown = Counter(part.shows for group in groups for part in group.parts if part.shows)
    made = replace(plan.spec.made, entries=tuple(Entry(each.face, count, each.points) for each, count in shown.items()))
    spec = replace(plan.spec, settings=settings, made=made, is_whole=False)
    return replace(plan, spec=spec, groups=tuple(groups), printouts=())


def _original(part: Part, build: EarlierBuild) -> Original:
    """A build of a few lost pieces does not list the others, but all of a kind have one outline."""
    entries = [entry for sheet in build.manifest.sheets for entry in sheet.parts]
    entry = min(entries, key=lambda each: (each.name != part.name, each.kind != part.kind))
    return Original(part.name, entry.size, entry.area)
