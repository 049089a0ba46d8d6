"""The figures that are measured when a letter set is played. They hold no sentences, so they can be stored."""

from pydantic import BaseModel, ConfigDict


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Measure(_Frozen):
    mean: float
    margin: float | None  # Half the width of its 95% interval.


class SetMeasures(_Frozen):
    words_on_offer: Measure
    long_turns: Measure
    stuck_turns: Measure
    round_length: Measure | None
    first_player_advantage: Measure | None
    favoured_turns: Measure
    # For children, and only in a game that has their levels.
    words_of_three: Measure | None = None  # On offer, of three letters or more.
    turns_with_four: Measure | None = None
    words_met: Measure | None = None  # Different ones, in ten rounds.


class FaceMeasures(_Frozen):
    """How often a piece fits a long word, and is taken, as shares of the turns in which it lies on show."""

    face: str
    count: int
    points: int
    usable: Measure | None
    taken: Measure | None
    wait: float


class Imbalance(_Frozen):
    """A letter of which the set holds far more or far fewer than its words ask for."""

    letter: str
    held: int
    due: int


class PlayRecord(_Frozen):
    """All that was found by playing a set, and the sets that it is compared with."""

    game: str
    language: str
    rounds: int
    seed: int
    players: int
    vocabulary: int
    sets: dict[str, SetMeasures]  # "this", and those that it is compared with.
    faces: list[FaceMeasures]
    value_correlation: float | None
    level: str = "long-words"
    turn_name: str = "turns"  # The game's word for its turns.
    scarce_letters: list[Imbalance] = []  # The worst comes first, here and below.
    excess_letters: list[Imbalance] = []
    foreign_faces: list[str] = []  # No word of the language can use these.
    has_odd_values: bool = False  # Whether the values fail to follow how hard the tiles are to use.

    @property
    def is_for_children(self) -> bool:
        return self.level != "long-words"
