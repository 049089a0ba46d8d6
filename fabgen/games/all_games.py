"""The games that fabgen makes."""

from fabgen.games.bookworms.game import BOOKWORMS
from fabgen.games.game import Game
from fabgen.games.ravel.game import WORD_RAVEL
from fabgen.settings.values import PIECE_OPTIONS

GAMES: dict[str, Game] = {}


def register_game(game: Game) -> None:
    GAMES[game.name] = game
    PIECE_OPTIONS[game.name] = game.kind.pieces


register_game(BOOKWORMS)
register_game(WORD_RAVEL)
