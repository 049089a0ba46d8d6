"""Derives the shipped letter sets again: python -m fabgen.games.remake_sets [CODE ...]"""

import json
import sys

from fabgen.games.table import GAMES
from fabgen.lettersets.source import derived_afresh
from fabgen.lettersets.sourced_set import shipped_path
from fabgen.settings.load import load_settings
from fabgen.support.resources import catalogue


def remake_sets(code: str) -> None:
    settings = load_settings(overrides={"language": code})
    for name, game in GAMES.items():
        sourced = derived_afresh(game.set_request(settings))
        lines = (
            f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in sourced.as_data().items()
        )
        shipped_path(code, name).write_bytes(("{" + ",\n ".join(lines) + "}\n").encode())
        print(code, name, sourced.evidence["summary"], flush=True)


if __name__ == "__main__":
    for language in sys.argv[1:] or catalogue("scrabble"):
        remake_sets(language)
