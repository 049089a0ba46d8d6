"""Fills in what is auto from the machine, the material and the board, and refuses what cannot work."""

import math

from fabgen.errors import OptionError, shortened, suggestion
from fabgen.settings.model import (
    FULL_BOARD,
    Board,
    Cutting,
    Machine,
    Material,
    Materials,
    Print,
    Settings,
    SheetOptions,
    Tiles,
)
from fabgen.settings.presets import filled, resolved_machine, resolved_material
from fabgen.settings.values import PAPER_EDITIONS, PIECE_OPTIONS
from fabgen.support.language_folder import languages_with_rules

_FINEST_PITCH = 0.1
_TILE_SIZES = {"book": (21, 25), "square": (22, 22), "round": (27, 27), "hex": (27, 32)}
_SQUARE_CORNERED_BOOK = (20.8, 24.8)  # Its corners would otherwise reach out of the cell.
_HEXAGON_HEIGHTS = {"round": 1.1375, "square": 2 / math.sqrt(3)}  # In widths, by its corners.


def resolved(settings: Settings) -> Settings:
    is_first_release = settings.format == 1
    with settings.placing_errors():
        machine = resolved_machine(settings.machine)
        material = resolved_material(settings.material, machine)
        materials = _materials(settings.materials, settings.material, machine)
        lettered = (materials.tiles or material, materials.cards or material)
        lettering = {"pitch": min(_line_width_on(each, machine) for each in lettered)} | (
            {"style": "engraved"} if is_first_release else {}
        )
        tiles = filled(settings.tiles, {"level": "long-words"}) if is_first_release else settings.tiles
        changes = {
            "games": _games(settings),
            "machine": machine,
            "material": material,
            "materials": materials,
            "board": filled(settings.board, {"seams": "straight"} if is_first_release else {}),
            "sheet": _sheet(settings.sheet, machine),
            "tiles": _tiles(tiles, settings.board, settings.cutting.corners),
            "lettering": filled(settings.lettering, lettering),
            "artwork": filled(settings.artwork, {"detail": "full"} if is_first_release else {}),
            "print": _print(settings.print, machine),
            "cutting": _cutting(settings.cutting, machine),
        }
    return settings.model_copy(update=changes)


def _print(options: Print, machine: Machine) -> Print:
    if not (options.enabled or machine.is_laser):
        raise OptionError("with no machine and no printing, there is nothing to make. Choose one.", "print.enabled")
    written = languages_with_rules()
    if options.language and options.language not in written:
        message = f"there are no rules in {shortened(options.language)}. {suggestion(options.language, written)}"
        raise OptionError(message, "print.language")
    return options if machine.is_laser else filled(options, PAPER_EDITIONS, then_cut=False)


def _materials(materials: Materials, usual: Material, machine: Machine) -> Materials:
    """One without a name of its own differs from `material` only in what it says."""

    def one(own: Material) -> Material:
        is_usual = "name" not in own.model_fields_set or own.name.lower() == usual.name.lower()
        return resolved_material(filled(own, usual.model_dump(exclude_unset=True)) if is_usual else own, machine)

    changes = {}
    for group, own in materials:
        try:
            changes[group] = own and (tuple(map(one, own)) if isinstance(own, tuple) else one(own))
        except OptionError as error:
            raise OptionError(error.message.replace("material.", "its "), f"materials.{group}") from None
    return materials.model_copy(update=changes)


def _line_width_on(material: Material, machine: Machine) -> float:
    """A scored line is no wider than a cut in the same material. A kerf of 0 says nothing of the beam."""
    return min(machine.line_width, max(material.kerf, _FINEST_PITCH)) if material.kerf else machine.line_width


def _cutting(cutting: Cutting, machine: Machine) -> Cutting:
    if machine.outlines_only:
        return filled(cutting, {}, share_edges=False, tabs=False)
    return filled(cutting, {"share_edges": machine.software.keeps_order})


def _games(settings: Settings) -> tuple[str, ...]:
    """Asking for lost pieces chooses their game, unless the games are named."""
    with_lost_pieces = tuple(game for game in PIECE_OPTIONS if settings.pieces(game).only)
    if with_lost_pieces and "games" not in settings.model_fields_set:
        return with_lost_pieces
    return tuple(game for game in PIECE_OPTIONS if game in settings.games)


def _sheet(sheet: SheetOptions, machine: Machine) -> SheetOptions:
    sheet = filled(sheet, {"size": machine.bed})
    offcuts = tuple(_in_reach(size, machine.bed) for size in sheet.offcuts)
    reached = sheet.model_copy(update={"size": _in_reach(sheet.size, machine.bed), "offcuts": offcuts})
    if sorted(reached.size) != sorted(sheet.size):
        reached._bought_size = sheet.size
    return reached


def _in_reach(size: tuple[float, float], bed: tuple[float, float]) -> tuple[float, float]:
    """The part of a sheet that the beam reaches, with the sheet turned if more of it is reached that way."""
    ways = [(min(width, bed[0]), min(height, bed[1])) for width, height in (size, size[::-1])]
    return max(ways, key=math.prod)


def _tiles(tiles: Tiles, board: Board, corners: str) -> Tiles:
    width, height = tiles.size
    if "size" not in tiles.model_fields_set:
        shrink = min(1, board.size / FULL_BOARD)
        usual = _SQUARE_CORNERED_BOOK if (tiles.shape, corners) == ("book", "square") else _TILE_SIZES[tiles.shape]
        width, height = (math.floor(side * shrink * 10) / 10 for side in usual)
    if tiles.shape in ("square", "round"):
        width = height = min(width, height)
    elif tiles.shape == "hex":
        # The slack lets a resolved size resolve to itself.
        width = round(min(width, height / _HEXAGON_HEIGHTS[corners] + 0.005), 2)
        height = round(width * _HEXAGON_HEIGHTS[corners], 2)
        if width < 10:
            raise OptionError("a hexagon this small is under 10 mm wide. Use [10, 12] or more.", "tiles.size")
    return tiles.model_copy(update={"size": (float(width), float(height))})
