"""The one seam between letter sets and everything that is made from them."""

from fabgen.games.chosen import ChosenSet, shipped_set
from fabgen.progress import Progress, silent
from fabgen.settings.model import Settings
from fabgen.settings.values import Game
from fabgen.words.letterset import LetterSet


def choose_letters(settings: Settings, game: Game, progress: Progress = silent) -> ChosenSet:
    chosen = shipped_set(settings.language, game)
    if chosen is None:
        raise settings.refusal("there is no letter set for this language. Use en.", "language")
    return chosen


def pieces_to_make(settings: Settings, letters: LetterSet) -> LetterSet:
    return letters
