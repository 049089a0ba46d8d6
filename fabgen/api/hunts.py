"""Writes word hunts, for the pieces of an earlier build or for those that settings would make."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fabgen.api.letters import letter_sets
from fabgen.api.options import Choices
from fabgen.products.hunt import WordHunt, write_hunt, write_hunt_for
from fabgen.settings.load import given_as, with_options
from fabgen.settings.model import Settings
from fabgen.store.earlier_build import EarlierBuild
from fabgen.support.progress import Progress, silent
from fabgen.support.user_file import UserFile


def build_hunt(
    folder: str | Path,
    words: str | Path,
    file: str | Path,
    overrides: Mapping[str, Any] | None = None,
    *,
    game: str | None = None,
    seed: int | None = None,
) -> WordHunt:
    """Writes a PDF of set-ups in which a list's words lie hidden, for the pieces of the build in `folder`.

    `game` keeps it to one of the build's games. Each `seed` gives other set-ups; the default is the build's own.
    """
    chosen = {key: value for key, value in (("games", game), ("seed", seed)) if value is not None}
    changes = Choices((*given_as(overrides), *given_as(chosen)))
    return hunt_in_build(Path(folder), Path(words), Path(file), changes)


def hunt_in_build(folder: Path, words: UserFile, file: Path, changes: Choices) -> WordHunt:
    """Does the work of `build_hunt`, with choices that remember where they were made."""
    return write_hunt(EarlierBuild.open(folder), words, file, changes.given)


def hunt_in_set(
    settings: Settings, words: UserFile, file: Path, seed: int | None = None, progress: Progress = silent
) -> WordHunt:
    """Writes a hunt for someone who owns the pieces that these settings make, but has no build of them.

    `seed` chooses the set-ups. The seed in the settings chooses the letters, and the set-ups too if there is no other.
    """
    owned = letter_sets(settings, progress)
    of_the_hunt = with_options(settings, {"words.file": words, "seed": settings.seed if seed is None else seed})
    with of_the_hunt.placing_errors():
        return write_hunt_for(owned, of_the_hunt, words, file)
