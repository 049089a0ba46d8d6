"""Who a letter set is for. That decides the words that it is played with, its aim and its values."""

from dataclasses import dataclass

from fabgen.settings.model import LevelName, Pieces, Tiles
from fabgen.words.language import Word
from fabgen.words.lexicon import KNOWN, Lexicon


@dataclass(frozen=True)
class Sample:
    """The commonest words of up to some length."""

    count: int
    longest: int | None = None

    def of(self, lexicon: Lexicon) -> tuple[Word, ...]:
        fitting = [word for word in lexicon.words if len(word) <= (self.longest or len(word))]
        return tuple(dict.fromkeys((*lexicon.favoured, *fitting[: self.count])))


@dataclass(frozen=True)
class Reading:
    """What a set for children is derived with."""

    practice: Sample
    must_spell: Sample
    should_spell: Sample  # As far as that leaves room to choose the other tiles.
    points_a_halving: float  # How much more a letter is worth than one that is twice as common.
    highest_value: int
    bigram_value: int


@dataclass(frozen=True)
class Level:
    name: LevelName
    known: Sample  # By the players that it is rated with.
    reading: Reading | None = None

    @property
    def is_for_children(self) -> bool:
        return self.reading is not None


LONG_WORDS = Level("long-words", known=Sample(KNOWN))
CHILDREN = Level(
    "children",
    known=Sample(600, longest=8),
    reading=Reading(
        Sample(800, 7), Sample(500, 8), Sample(1500, 7), points_a_halving=1.4, highest_value=8, bigram_value=3
    ),
)
EARLY = Level(
    "early",
    known=Sample(300, longest=4),
    reading=Reading(
        Sample(400, 4), Sample(400, 4), Sample(400, 4), points_a_halving=1, highest_value=3, bigram_value=2
    ),
)
LEVELS = {level.name: level for level in (CHILDREN, EARLY, LONG_WORDS)}


def level_of(options: Pieces) -> Level:
    """Returns the level that the options ask for. Cards have no such option, and are always for long words."""
    return LEVELS[options.level] if isinstance(options, Tiles) else LONG_WORDS
