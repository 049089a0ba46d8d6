"""How BookWorms' tiles are derived and rated."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fabgen.games.bookworms.field import WORM_STARTS
from fabgen.games.bookworms.rules import is_variant
from fabgen.lettersets.playable import Playable, Terms, Tuning
from fabgen.lettersets.tokens import Vocabulary
from fabgen.lettersets.variety import USUAL_TOTAL
from fabgen.settings.model import Rules
from fabgen.words.letterset import SetKind

if TYPE_CHECKING:
    from fabgen.lettersets.simulation import Simulation

_ROUNDS = 2000
_PLAIN_ROUNDS = 40  # The plain rules are some sixty times slower than the kernel.


def _simulation(known: Vocabulary, alphabet: Sequence[str], rules: Rules) -> "Simulation":
    from fabgen.games.bookworms.simulation import BookWormsSimulation

    return BookWormsSimulation(known, alphabet, rules)


def _usual_rounds(total: int, rules: Rules) -> int:
    if is_variant(rules):
        return _PLAIN_ROUNDS
    # A larger set makes longer rounds, so fewer will do.
    return _ROUNDS // max(1, total // USUAL_TOTAL)


TILES = Playable(
    SetKind(game="bookworms", title="BookWorms", pieces="tiles", points="value"),
    Terms(turns="turns", rounds="rounds", whole="round"),
    # The aim has a margin, since a set is derived with other words than it is rated with.
    Tuning(steps=30, rounds_per_trial=8, offers_aim=1.08),
    _simulation,
    _usual_rounds,
    most_players=len(WORM_STARTS),
    has_bigrams=True,
)
