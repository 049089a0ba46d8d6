"""What lies in a folder that a new build is about to go into. Its manifest may have been edited or damaged."""

from pathlib import Path

from fabgen.errors import InputError, require_format
from fabgen.notices import Notice
from fabgen.store.manifest import FORMAT, MANIFEST, DamagedManifest, read_inventory, read_manifest
from fabgen.support.files import file_hash, is_inside


def require_replaceable(folder: Path, *, by_a_game: bool) -> None:
    """Refuses to replace a newer fabgen's build, a game with a coupon, or a coupon with a game."""
    if inventory := read_inventory(folder):
        require_format(inventory.format, FORMAT, str(folder / MANIFEST))
        if bool(inventory.letters) != by_a_game:
            template = "this folder holds {held}, which would be lost. Choose another with -o."
            held = "a game" if inventory.letters else "a coupon"
            raise InputError(Notice("folder-holds-other-build", template, held=held), place=str(folder))


def whole_games_in(folder: Path) -> set[str]:
    """Names the games that the folder holds all of. Where a damaged manifest cannot tell, each game counts."""
    inventory = read_inventory(folder)
    if inventory is None or not isinstance(inventory.letters, dict):
        return set()
    try:
        manifest = read_manifest(folder)
    except DamagedManifest:
        return set(inventory.letters)
    return set(filter(manifest.is_whole, manifest.letters))


def earlier_files(folder: Path) -> tuple[list[str], list[str]]:
    """Returns the build's files that are still as fabgen wrote them, and those that the user has edited."""
    inventory = read_inventory(folder)
    if inventory is None:
        return [], []
    hashes = {name: file_hash(folder / name) for name in inventory.files if is_inside(name)}
    present = [name for name in hashes if hashes[name]]
    ours = [name for name in present if hashes[name] == inventory.files[name]]
    edited = [name for name in present if name not in ours]
    if inventory.is_unedited:
        ours.append(MANIFEST)
    return ours, edited
