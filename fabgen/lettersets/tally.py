"""The columns in which play is counted, one row to a batch of rounds.

Each game's simulation chooses the turns that it counts; only LENGTH and FIRST_WINS cover whole rounds.
Three columns follow for each kind of piece: how often one lay on show, how often
it was then part of a word on offer of five letters or more, and how often it was taken.
"""

ROUNDS, TURNS, OFFERS, LONG, STUCK, FAVOURED, LENGTH, FIRST_WINS = range(8)
# For children: words on offer of three letters, of four and of more, and turns that offer four or more.
THREES, FOURS, LONGER, FOUR_TURNS = range(8, 12)
# Each ROUNDS_IN_A_SITTING rounds are a sitting, and MET counts the different words on offer in each.
SITTINGS, MET, KINDS = range(12, 15)
SHOWN, USABLE, TAKEN = range(KINDS, KINDS + 3)
PER_KIND = 3

ROUNDS_IN_A_SITTING = 10
WHOLE_WIN = 60  # Up to six winners can share it in whole numbers.


def width(kinds: int) -> int:
    return KINDS + PER_KIND * kinds
