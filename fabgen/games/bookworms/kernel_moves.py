"""BookWorms' search for moves: the one loop in which a derivation spends its time."""

from typing import NamedTuple

import numpy as np

from fabgen.games.bookworms.field import CELLS, NEIGHBOURS
from fabgen.games.bookworms.rules import LONG_WORD, LONGEST_TUNNEL, PILES
from fabgen.lettersets.kernel_tools import (
    DEPTH,
    LETTERS,
    NEXT,
    POINTS,
    WORD,
    Array,
    count_bits,
    follow,
    helper,
    int64,
)

COUNT = len(CELLS)
EMPTY = -1
# Off the field lies one more cell, which is never empty and never holds a tile.
BESIDE = np.array([[*cells, *[COUNT] * (6 - len(cells))] for cells in NEIGHBOURS], dtype=np.uint8)

# A move's row, in the order in which moves are compared. A begun word has a node in place of a rank.
_COLUMNS = 7
SCORE, RANK, END, HIGH_CELLS, LOW_CELLS, PILE, NODE = range(_COLUMNS)
_MOST_BEGUN = 1024  # A search holds at most ten for each letter of a word, and five for each first tile.


class Position(NamedTuple):
    """The state of a round, as the arrays that numba needs. Tiles are given by their kind."""

    board: Array  # The kind on each cell.
    piles: Array
    heights: Array
    worms: Array
    mole: Array  # The mole's cell, as an array of one number so that it can be changed in place.


class Scratch(NamedTuple):
    """The arrays in which a search works and leaves its results. They are made once, and used for every turn."""

    in_play: Array
    letter: Array  # The first letter on each cell, as a bit.
    reached: Array
    queue: Array
    begun: Array
    best: Array
    usable: Array  # A row like a move's, with a bit for each cell and pile that any long word takes.
    met: Array  # For each word, the last search that found it; the last entry counts searches.
    found: Array  # The last search's words, as nodes of the trie.
    sitting: Array  # For each word, the last sitting in which it was on offer, counted from 1.
    tops: Array
    top_letter: Array
    openings: Array  # The node after each top tile, and last the root.


def scratch_for(words: int) -> Scratch:
    def zeros(*shape: int) -> Array:
        return np.zeros(shape, np.int64)

    return Scratch(
        in_play=zeros(COUNT + 1),
        letter=zeros(COUNT + 1),
        reached=zeros(COUNT + 1),
        queue=zeros(COUNT + 1),
        begun=zeros(_MOST_BEGUN, _COLUMNS),
        best=zeros(_COLUMNS),
        usable=zeros(_COLUMNS),
        met=zeros(words + 1),
        found=zeros(words + 1),
        sitting=zeros(words),
        tops=zeros(PILES),
        top_letter=zeros(PILES),
        openings=zeros(PILES + 1),
    )


@helper
def _survey(position: Position, kinds: Array, scratch: Scratch) -> None:
    """Notes in `scratch` which tiles are in play, and which cells no tunnel may enter."""
    in_play, mole = scratch.in_play, position.mole[0]
    for cell in range(COUNT):
        in_play[cell] = position.board[cell]
        scratch.reached[cell] = 0
    for side in range(6):
        in_play[BESIDE[mole, side]] = EMPTY
        scratch.reached[BESIDE[mole, side]] = 1
    in_play[mole] = in_play[COUNT] = EMPTY
    scratch.reached[mole] = scratch.reached[COUNT] = 1
    for worm in position.worms:
        scratch.reached[worm] = 1
    for cell in range(COUNT + 1):
        scratch.letter[cell] = (in_play[cell] != EMPTY) << kinds[max(in_play[cell], 0), LETTERS]


@helper
def _begin(scratch: Scratch, count: int, node: int, score: int, end: int, high: int, low: int, pile: int) -> None:
    """Writes a begun word into row `count` of the search's stack. It counts only if the caller then raises `count`."""
    begun = scratch.begun
    begun[count, NODE], begun[count, SCORE], begun[count, END] = node, score, end
    begun[count, HIGH_CELLS], begun[count, LOW_CELLS], begun[count, PILE] = high, low, pile


@helper
def _cell_bits(cell: int) -> tuple[int, int]:
    """Returns a cell as one bit in a pair of 64-bit numbers, since the field has too many cells for one."""
    return (cell >> 6) << (cell & 63), (1 - (cell >> 6)) << (cell & 63)


@helper
def _first_tiles(position: Position, player: int, trie: Array, kinds: Array, scratch: Scratch) -> int:
    """Digs every tunnel, and begins words at the tiles that it meets. Returns how many are begun."""
    queue, openings, count = scratch.queue, scratch.openings, int64(0)
    for pile in range(PILES):
        openings[pile] = follow(trie, openings[-1], kinds, scratch.tops[pile]) if scratch.tops[pile] != EMPTY else -1
    queue[0], head, tail = position.worms[player], 0, 1
    for _ in range(LONGEST_TUNNEL + 1):
        for index in range(head, tail):
            head += 1
            for side in range(6):
                cell = int64(BESIDE[queue[index], side])
                kind, fresh = scratch.in_play[cell], scratch.reached[cell] == 0
                scratch.reached[cell], queue[tail] = 1, cell
                tail += fresh & (kind == EMPTY)
                if not fresh & (kind != EMPTY):
                    continue
                high, low = _cell_bits(cell)
                for pile in range(-1, PILES):
                    node = follow(trie, openings[pile], kinds, kind) if openings[pile] >= 0 else -1
                    score = kinds[kind, POINTS] + (kinds[scratch.tops[pile], POINTS] if pile >= 0 else 0)
                    _begin(scratch, count, node, score, cell, high, low, pile)
                    count += node >= 0
    return count


@helper
def _is_better(best: Array, score: int, rank: int, end: int, high: int, low: int, pile: int) -> bool:
    """Tells whether a move beats the best so far, by the same order as `Round.best`."""
    if score != best[SCORE]:
        return bool(score > best[SCORE])
    # The low cells compare as unsigned numbers.
    ours = (-rank, end, high, np.uint64(low), pile)
    return bool(ours > (-best[RANK], best[END], best[HIGH_CELLS], np.uint64(best[LOW_CELLS]), best[PILE]))


@helper
def search(position: Position, player: int, trie: Array, kinds: Array, scratch: Scratch) -> int:
    """Finds every move of a player, and returns how many different words they spell.

    It leaves the best move in `scratch.best`, and the words in `scratch.found`.
    """
    _survey(position, kinds, scratch)
    begun, best, met = scratch.begun, scratch.best, scratch.met
    for pile in range(PILES):
        height = position.heights[pile]
        scratch.tops[pile] = position.piles[pile, height - 1] if height else EMPTY
        scratch.top_letter[pile] = 1 << kinds[scratch.tops[pile], LETTERS] if height else 0
    met[-1] += 1
    best[SCORE] = -1
    usable = scratch.usable
    usable[HIGH_CELLS] = usable[LOW_CELLS] = usable[PILE] = 0
    words = int64(0)
    count = _first_tiles(position, player, trie, kinds, scratch)
    while count:
        count -= 1
        node, score, end, pile = begun[count, NODE], begun[count, SCORE], begun[count, END], begun[count, PILE]
        high, low, rank, onward = begun[count, HIGH_CELLS], begun[count, LOW_CELLS], trie[node, WORD], trie[node, NEXT]
        if rank >= 0 and (pile >= 0 or _cell_bits(end) != (high, low)):
            scratch.found[words] = node
            words += met[rank] != met[-1]
            met[rank] = met[-1]
            if trie[node, DEPTH] >= LONG_WORD:
                usable[HIGH_CELLS] |= high
                usable[LOW_CELLS] |= low
                usable[PILE] |= 1 << (pile + 1) >> 1
            if _is_better(best, score, rank, end, high, low, pile):
                for column, value in enumerate((score, rank, end, high, low, pile, node)):
                    best[column] = value
        # First find the sides and piles that fit, without a branch: few do, and which is hard to predict.
        sides = tops = 0
        for side in range(6):
            sides |= (onward & scratch.letter[BESIDE[end, side]] != 0) << side
        for top in range(PILES):
            tops |= (onward & scratch.top_letter[top] != 0) << top
        ways = sides | (tops << 6) * (pile < 0)
        while ways:
            way = count_bits((ways & -ways) - 1)
            ways &= ways - 1
            on_board = way < 6
            cell = int64(BESIDE[end, min(way, 5)])
            more_high, more_low = _cell_bits(cell)
            more_high, more_low = more_high * on_board, more_low * on_board
            kind = scratch.in_play[cell] if on_board else scratch.tops[way - 6]
            child = follow(trie, node, kinds, kind)
            cell, source = (cell, pile) if on_board else (end, way - 6)
            _begin(scratch, count, child, score + kinds[kind, POINTS], cell, high | more_high, low | more_low, source)
            count += (child >= 0) & ((high & more_high) | (low & more_low) == 0)
    return words
