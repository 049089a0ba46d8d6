"""How a letter set plays. As a dictionary, this is a public format: see docs/reference.md."""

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
    """Of the turns in which such a piece lies on show: how often it fits a long word, and is taken."""

    face: str
    count: int
    points: int
    usable: Measure | None
    taken: Measure | None
    wait: float


class Rating(_Frozen):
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
    summary: str = ""
    plays_badly: bool = False
    faults: list[str] = []  # What is wrong, and then why.

    @property
    def is_for_children(self) -> bool:
        return self.level != "long-words"


class FullRating(Rating):
    """What `fabgen rate` gives."""

    seconds: float  # Of play, for the rated set alone.
    notes: list[str]
    warnings: list[str]
