"""Which pieces a build of Word Ravel has: tiles in a frame, cards, or both tiles and a printed deck."""

from fabgen.games.ravel.frame import Frame, frame_to_fit
from fabgen.geometry.part import Part
from fabgen.laser.stock import room_on_sheet
from fabgen.settings.model import Settings

_ROUND_CORNER = 0.06  # In sides of a tile.


def has_tiles(settings: Settings) -> bool:
    """Tells whether the pieces are cut from stock that is too thick to shuffle."""
    return settings.machine.is_laser and not settings.material_of("cards").can_be_shuffled


def tile_corner_radius(settings: Settings) -> float:
    return settings.cutting.corner_radius(settings.material_of("cards"), when_round=_ROUND_CORNER * settings.cards.size)


def frame_of(settings: Settings) -> tuple[Frame, tuple[Part, ...]]:
    """Returns the measures of the tiles' frame, and its pieces."""
    material = settings.material_of("cards")
    whole = Frame(settings.cards.size, tile_corner_radius(settings), material.thickness)
    return frame_to_fit(whole, room_on_sheet(settings.sheet, material.kerf))
