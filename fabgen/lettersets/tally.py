"""The columns in which play is counted, one row to a batch of rounds.

Each game's simulation chooses the turns that it counts; only LENGTH and FIRST_WINS cover whole rounds.
Three columns follow for each kind of piece: how often one lay on show, how often
it was then part of a word on offer of five letters or more, and how often it was taken.
"""

ROUNDS, TURNS, OFFERS, LONG, STUCK, FAVOURED, LENGTH, FIRST_WINS, KINDS = range(9)
SHOWN, USABLE, TAKEN = range(KINDS, KINDS + 3)
PER_KIND = 3

WHOLE_WIN = 60  # Up to six winners can share it in whole numbers.


def width(kinds: int) -> int:
    return KINDS + PER_KIND * kinds
