"""How Word Ravel's cards are derived and rated."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fabgen.games.ravel.rules import MOST_PLAYERS, SHORTEST_WORD, SIDE
from fabgen.lettersets.playable import Playable, Terms, Tuning, WordLengths
from fabgen.lettersets.tokens import Vocabulary
from fabgen.settings.model import Rules
from fabgen.words.letterset import SetKind

if TYPE_CHECKING:
    from fabgen.lettersets.simulation import Simulation

_DEALS = 10_000


def _simulation(known: Vocabulary, alphabet: Sequence[str], rules: Rules) -> "Simulation":
    from fabgen.games.ravel.simulation import RavelSimulation

    return RavelSimulation(known, alphabet, rules)


LENGTHS = WordLengths(SHORTEST_WORD, SIDE, "its words take three to five cards")
CARDS = Playable(
    SetKind(game="ravel", title="Word Ravel", pieces="cards", points="bonus", bonuses=(2, 4, 6)),
    Terms(turns="deals", rounds="deals", whole="game", reach=" within two shifts"),
    Tuning(steps=18, rounds_per_trial=40, offers_aim=1.0),
    _simulation,
    usual_rounds=lambda total, rules: _DEALS,
    most_players=MOST_PLAYERS,
    may_be_two_halves=True,
    word_lengths=LENGTHS,
)
