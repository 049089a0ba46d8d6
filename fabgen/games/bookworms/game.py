"""BookWorms as a parts list."""

from pathlib import Path
from typing import Any

from fabgen.games.bookworms.board import Division, cell_pitch, choose_division, require_tiles_fit, sections
from fabgen.games.bookworms.board_art import FIELD_CENTRE
from fabgen.games.bookworms.field import WORM_STARTS
from fabgen.games.bookworms.letters import TILES
from fabgen.games.bookworms.pages import printouts, word_hunt
from fabgen.games.bookworms.pawns import base, pawns
from fabgen.games.bookworms.preview import game_under_way
from fabgen.games.bookworms.tiles import TileStyle, tile
from fabgen.games.game import Game, Order
from fabgen.geometry.part import PartGroup
from fabgen.settings.model import FULL_BOARD, Settings


def tile_style(settings: Settings) -> TileStyle:
    return TileStyle.of(settings.tiles, settings.artwork.detail, settings.cutting.corners)


def _tiles(order: Order) -> PartGroup:
    style, parts = tile_style(order.settings), []
    for entry in order.made.entries:
        parts += [tile(entry.face, entry.points, style, order.typeface)] * entry.count
    return PartGroup("tiles", order.settings.material, tuple(parts))


def _board(order: Order) -> PartGroup:
    settings = order.settings
    return PartGroup(
        "board", settings.material, sections(_division(settings), settings.fit.joint, settings.artwork.detail)
    )


def _worms(order: Order) -> PartGroup:
    *worms, _ = pawns(order.settings.board, order.settings.material)
    return PartGroup("worms", order.settings.material, tuple(worms))


def _mole(order: Order) -> PartGroup:
    *_, mole = pawns(order.settings.board, order.settings.material)
    return PartGroup("mole", order.settings.material, (mole,))


def _bases(order: Order) -> PartGroup:
    settings = order.settings
    one_for_each_pawn = (base(settings.board, settings.material, settings.fit.slot),) * (len(WORM_STARTS) + 1)
    return PartGroup("bases", settings.material, one_for_each_pawn)


def _division(settings: Settings) -> Division:
    return choose_division(settings.board, settings.material, settings.sheet)


def _prepare(settings: Settings) -> Settings:
    require_tiles_fit(tile_style(settings), settings.board)
    if settings.tiles.only:
        return settings
    board = settings.board.model_copy(update={"sections": _division(settings).counts})
    return settings.model_copy(update={"board": board})


def _field(settings: Settings) -> dict[str, Any]:
    centre = [round(place * settings.board.size / FULL_BOARD, 4) for place in FIELD_CENTRE]
    return {"field": {"centre": centre, "pitch": round(cell_pitch(settings.board.size), 6)}}


BOOKWORMS = Game(
    TILES,
    lettered=_tiles,
    others=(_board, _worms, _mole, _bases),
    preview=game_under_way,
    prepare=_prepare,
    printouts=printouts,
    hunt=word_hunt,
    manifest_entries=_field,
    report=Path(__file__).with_name("report.html"),
)
