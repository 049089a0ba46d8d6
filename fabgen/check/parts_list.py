"""Holds the parts on the sheets to what the games need, and the sheets to the user's stock."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from fabgen.check.findings import Code, Finding
from fabgen.check.games.by_name import REQUIREMENTS
from fabgen.store.manifest import MANIFEST, Manifest

# The first release cut curves as facets, so its areas are a little smaller.
_AREA_SHARE, _SIDE = 0.004, 0.05


def parts_list_findings(manifest: Manifest) -> Iterator[Finding]:
    settings = manifest.settings
    if manifest.sheets and not manifest.letters and all(sheet.game == "coupon" for sheet in manifest.sheets):
        return
    if manifest.recut:
        yield from _recut_findings(manifest)
        return
    for game in dict.fromkeys([*settings.games, *manifest.letters]):
        if game not in manifest.letters:
            yield Finding(Code.PARTS_LIST, MANIFEST, game, "it has no letter set")
            continue
        found = Counter(part.kind for sheet in manifest.sheets if sheet.game == game for part in sheet.parts)
        if (
            not settings.machine.is_laser
            and not any(each.game == game and each.pieces for each in manifest.print)
            and settings.print.bookworms
        ):
            yield Finding(Code.PARTS_LIST, MANIFEST, game, "none of its pieces are printed")
        for kind, count in REQUIREMENTS[game].other_parts(settings).items() if settings.machine.is_laser else ():
            if found[kind] != (needed := count * settings.copies * manifest.is_whole(game)):
                message = f"the sheets hold {found[kind]}, and the game needs {needed}"
                yield Finding(Code.PARTS_LIST, MANIFEST, kind, message)
    boxes = {part.board for sheet in manifest.sheets for part in sheet.parts if part.in_box}
    needed = settings.copies * (
        settings.box.enabled and settings.machine.is_laser and any(map(manifest.is_whole, manifest.letters))
    )
    if (len(boxes), bool(manifest.box)) != (needed, bool(needed)):
        yield Finding(
            Code.PARTS_LIST, MANIFEST, "box", f"the sheets hold {len(boxes)}, and the settings ask for {needed}"
        )


def _recut_findings(manifest: Manifest) -> Iterator[Finding]:
    parts = [part for sheet in manifest.sheets for part in sheet.parts]
    found, wanted = Counter(part.name for part in parts), Counter(each.name for each in manifest.recut)
    for name in (found - wanted) | (wanted - found):
        yield Finding(Code.PARTS_LIST, MANIFEST, name, f"the sheets hold {found[name]}, and not {wanted[name]}")
    originals = {each.name: each for each in manifest.recut}
    for part in (part for part in parts if part.name in originals):
        original = originals[part.name]
        is_alike = abs(part.area - original.area) <= _AREA_SHARE * original.area
        if not (is_alike and np.allclose(part.size, original.size, 0, _SIDE)):
            yield Finding(Code.SIZE, MANIFEST, str(part), "it does not match the earlier build's")


def stock_findings(manifest: Manifest) -> Iterator[Finding]:
    settings, repeats = manifest.settings, defaultdict(list)
    for sheet in manifest.sheets:
        repeats[sheet.svg].append(sheet)
    for file, (first, *others) in repeats.items():
        without_copies = (each.model_dump(exclude={"parts": {"__all__": {"board"}}}) for each in (first, *others))
        expected = next(without_copies)
        if first.times != 1 + len(others) or any(each != expected for each in without_copies):
            yield Finding(Code.PARTS_LIST, file, "", f"it is not listed alike for each of its {first.times} times")
        groups = REQUIREMENTS[first.game].groups
        for kind in groups.keys() & {part.kind for part in first.parts}:
            if first.material not in settings.materials_of(groups[kind]):
                yield Finding(Code.PARTS_LIST, file, kind, "its material is not the one that the settings ask for")
    used = Counter(sheet.size for sheet in manifest.sheets if sheet.is_offcut)
    for width, height in used - Counter(settings.sheet.offcuts):
        yield Finding(Code.OFF_SHEET, MANIFEST, "", f"there are not so many offcuts of {width:g} × {height:g} mm")
