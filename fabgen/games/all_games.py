"""The games that fabgen makes, by name."""

from fabgen.games.bookworms.game import BOOKWORMS
from fabgen.games.ravel.game import WORD_RAVEL

GAMES = {game.name: game for game in (BOOKWORMS, WORD_RAVEL)}
