"""Starting positions in which a list's words lie ready to be dug up. The plain rules confirm each one.

No path of touching tiles spells an unfit word.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from fabgen import limits
from fabgen.games.bookworms.field import CELLS, COORDINATES, MOLE_START, NEIGHBOURS, PAWN_STARTS, TOUCHING, WORM_STARTS
from fabgen.games.bookworms.rules import LONGEST_TUNNEL, PILES, Round, dealt_of
from fabgen.lettersets.chance import Chance, seed_of
from fabgen.lettersets.hiding import OwnedPieces, Spelt, shared_out
from fabgen.lettersets.playable import WordLengths
from fabgen.lettersets.screening import Screen
from fabgen.lettersets.tokens import Token, Vocabulary, face_of_token
from fabgen.settings.model import Rules

LENGTHS = WordLengths(2, limits.WORD_LENGTH, "its words take two tiles or more")

MOST_WORDS = 10  # More would crowd the board, and tire a child.
_ATTEMPTS = 40
_OUT_OF_PLAY = {*PAWN_STARTS, *NEIGHBOURS[MOLE_START]}

Route = tuple[int, ...]  # Cells, one after another.


@dataclass(frozen=True)
class HiddenWord:
    """A word on the board: the tunnel that leads to it, and the cells on which its tiles lie."""

    spelt: Spelt
    tunnel: Route  # From the first worm's own cell.
    path: Route


@dataclass(frozen=True)
class Start:
    """The position in which a hunt begins. The tiles that are not on the board make the piles, in any order."""

    board: dict[int, Token]
    words: tuple[HiddenWord, ...]


def starts_for(words: Sequence[str], box: OwnedPieces, seed: int) -> list[Start]:
    """Shares the words out among as many starting positions as they need."""
    chance = Chance(seed_of(seed))
    return shared_out(words, box, MOST_WORDS, partial(_start, box, chance), chance)


def _start(box: OwnedPieces, chance: Chance, words: list[Spelt]) -> Start | None:
    """Tries to find one starting position that hides all these words."""
    if len(words) > 1 and sum(len(word.pieces) for word in words) > dealt_of(box.letters.total):
        return None
    way = -1 if box.language.is_right_to_left else 1
    for _ in range(_ATTEMPTS):
        hidden = _hidden(words, way, chance)
        if hidden and (start := _among_other_tiles(hidden, box, chance)) and is_proved(start):
            return start
    return None


def _among_other_tiles(hidden: tuple[HiddenWord, ...], box: OwnedPieces, chance: Chance) -> Start | None:
    """Deals the rest of the board round the words. Returns None if an unfit word cannot be avoided."""
    board = {cell: tile for each in hidden for cell, tile in zip(each.path, each.spelt.pieces, strict=True)}
    kept_clear = {*PAWN_STARTS, *board, *(cell for each in hidden for cell in each.tunnel)}
    tiles = list((box.pieces - Counter(board.values())).elements())
    cells = sorted(set(CELLS) - kept_clear)
    chance.shuffle(tiles)
    chance.shuffle(cells)
    dealt_cells = cells[: max(0, dealt_of(box.letters.total) - len(board))]
    board |= zip(dealt_cells, tiles, strict=False)

    # The piles' tiles follow the last cell, so that they can stand in for a tile on the board.
    everything = [*(board.get(cell) for cell in CELLS), *tiles[len(dealt_cells) :]]
    screen = Screen(box.language, face_of_token, [TOUCHING], [each.path for each in hidden])
    clean = screen.mended(everything, movable=[*dealt_cells, *range(len(CELLS), len(everything))])
    return Start({cell: tile for cell in CELLS if (tile := clean[cell])}, hidden) if clean else None


def is_proved(start: Start) -> bool:
    """Tells whether each hidden word is a legal first move, with all five worms in the way and no pile to help."""
    known, rules = Vocabulary(each.spelt.word for each in start.words), Rules(players=len(WORM_STARTS))
    piles: list[list[Token]] = [[] for _ in range(PILES)]
    game = Round(rules, known, Chance(1), start.board, piles, list(WORM_STARTS), MOLE_START, [[] for _ in WORM_STARTS])
    legal = {(move.word, move.path) for move in game.moves()}
    return all((each.spelt.word, each.path) in legal for each in start.words)


def _hidden(words: list[Spelt], way: int, chance: Chance) -> tuple[HiddenWord, ...] | None:
    """Finds cells for all the words, or returns None. The longest goes first, while there is most room.

    `way` is 1 where words run to the right, and -1 where they run to the left.
    """
    hidden: dict[Spelt, HiddenWord] = {}
    for word in sorted(words, key=lambda word: -len(word.pieces)):
        found = _place_for(word, list(hidden.values()), way, chance)
        if found is None:
            return None
        hidden[word] = found
    return tuple(hidden[word] for word in words)


def _place_for(word: Spelt, earlier: list[HiddenWord], way: int, chance: Chance) -> HiddenWord | None:
    """Finds a tunnel and a path for one word, which block none of the earlier words."""
    solid = _OUT_OF_PLAY | {cell for each in earlier for cell in each.path}
    taken = solid | {cell for each in earlier for cell in each.tunnel}
    # A word that began beside the worm would wall it in.
    taken |= set(NEIGHBOURS[WORM_STARTS[0]])
    routes = list(_tunnels(solid))
    chance.shuffle(routes)
    for *tunnel, first in routes:
        if first not in taken and (path := _path_from(first, len(word.pieces), {*taken, *tunnel}, way, chance)):
            return HiddenWord(word, tuple(tunnel), path)
    return None


def _tunnels(solid: set[int]) -> Iterator[Route]:
    """Yields a shortest route from the first worm to each cell on which its word may begin."""
    routes: list[Route] = [(WORM_STARTS[0],)]
    reached = set(solid)
    for route in routes:
        if len(route) > 1 + LONGEST_TUNNEL:
            continue
        for cell in NEIGHBOURS[route[-1]]:
            if cell not in reached:
                reached.add(cell)
                routes.append((*route, cell))
                yield routes[-1]


def _path_from(first: int, length: int, taken: set[int], way: int, chance: Chance) -> Route | None:
    """Lays a random path over free cells, or returns None. Where it can, the path runs in the reading direction."""
    path = [first]
    while len(path) < length:
        free = [cell for cell in NEIGHBOURS[path[-1]] if cell not in taken and cell not in path]
        choices = [cell for cell in free if way * _across(cell) > way * _across(path[-1])] or free
        if not choices:
            return None
        path.append(choices[chance.below(len(choices))])
    return tuple(path)


def _across(cell: int) -> float:
    """Returns how many cells to the right of the field's middle a cell lies."""
    q, r = COORDINATES[cell]
    return q + r / 2
