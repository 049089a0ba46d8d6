"""Derives the shipped letter sets again: python -m fabgen.games.ship [CODE ...]"""

import json
import sys

from fabgen.games.choose import derive_afresh
from fabgen.games.chosen import shipped_path
from fabgen.resources import catalogue
from fabgen.settings.load import load_settings
from fabgen.settings.values import GAMES


def ship(code: str) -> None:
    settings = load_settings(overrides={"language": code})
    for game in GAMES:
        chosen = derive_afresh(settings, game)
        lines = (
            f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in chosen.as_data().items()
        )
        shipped_path(code, game).write_bytes(("{" + ",\n ".join(lines) + "}\n").encode())
        print(code, game, chosen.evidence["summary"], flush=True)


if __name__ == "__main__":
    for language in sys.argv[1:] or catalogue("scrabble"):
        ship(language)
