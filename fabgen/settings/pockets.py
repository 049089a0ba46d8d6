"""The sizes of the lattice's pockets, which the sizes of tiles and bases follow."""

from fabgen.settings.model import FULL_BOARD, FULL_PITCH

# The least width between two pockets. A seam along a wall halves it, and each half must survive until it is glued.
_WEB = 3.0
_PLAY = 0.6  # How much wider a pocket is than what drops into it.


def pocket_width(board_size: float) -> float:
    """Returns a pocket's diameter. Pockets are round, so that a tile may lie at any turn."""
    scale = board_size / FULL_BOARD
    return FULL_PITCH * scale - _WEB * max(1, scale)


def room_in_pocket(board_size: float) -> float:
    """Returns the most that a tile or a base may measure from corner to corner."""
    return pocket_width(board_size) - _PLAY
