"""The rules' worked example, which the engine confirms."""

from fabgen.games.bookworms.field import CELL_AT, CELLS, NEIGHBOURS, TOUCHING
from fabgen.games.bookworms.rules import Move, Round
from fabgen.lettersets.chance import Chance
from fabgen.lettersets.screening import Screen
from fabgen.lettersets.tokens import Vocabulary, face_of_token
from fabgen.paper.examples import Example, bystanders
from fabgen.settings.model import Rules
from fabgen.words.letterset import LetterSet

TUNNEL = ((-3, 0), (-2, 0))
_WORM = (-4, 0)
_MOLE = (3, 0)
_PATH = ((-1, 0), (0, -1), (0, 0), (1, 0))
_OTHER_TILES = ((-2, 1), (2, -1), (2, 1), (4, -1), _MOLE)


def worked_turn(letters: LetterSet, example: Example) -> tuple[Round, Move] | None:
    """Sets up a round in which the example's word can be played, and returns it with that move.

    The worm digs a tunnel, spells along the board, and takes the last tile from a pile. Returns None if the picture
    would show an unfit word.
    """
    *on_board, from_pile = example.pieces
    path = tuple(CELL_AT[place] for place in _PATH[: len(on_board)])
    board = dict(zip(path, on_board, strict=True))
    for place, tile in zip(_OTHER_TILES, bystanders(letters, example, len(_OTHER_TILES)), strict=True):
        board[CELL_AT[place]] = tile
    # The pile's tile takes the place after the last cell, and is read after the path's end.
    way = TOUCHING | {path[-1]: (*NEIGHBOURS[path[-1]], len(CELLS))}
    everything = [*(board.get(cell) for cell in CELLS), from_pile]
    clean = Screen(example.language, face_of_token, [way]).mended(everything, movable=board.keys() - set(path))
    if clean is None:
        return None
    board = {cell: moved_tile for cell in board if (moved_tile := clean[cell])}
    known, piles = Vocabulary([example.word]), [[from_pile], [], [], []]
    game = Round(Rules(), known, Chance(1), board, piles, [CELL_AT[_WORM]], CELL_AT[_MOLE], [[]])
    move = next(move for move in game.moves() if move.path == path and move.end == path[-1] and move.from_pile)
    return game, move
