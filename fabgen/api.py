"""The Python API, on which the command line and the studio stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fabgen.check.findings import CheckFailed, Finding
from fabgen.check.run import check_folder
from fabgen.errors import InputError
from fabgen.formats.cut_formats import CutFormat, formats_for
from fabgen.games.all_games import GAMES
from fabgen.games.game import Game
from fabgen.lettersets.rating import FullRating
from fabgen.lettersets.source import derived_afresh, full_rating
from fabgen.lettersets.sourced_set import SourcedSet
from fabgen.output.files import write_build
from fabgen.products.coupon import design_coupon
from fabgen.products.design import Design
from fabgen.products.games import design_games
from fabgen.products.hunt import WordHunt, write_hunt
from fabgen.products.recut import design_recut
from fabgen.report.steps import steps_for
from fabgen.settings.load import given_as
from fabgen.settings.model import Settings
from fabgen.settings.request import Given
from fabgen.store.earlier_build import EarlierBuild
from fabgen.store.folder import drafting_in, publish, settle
from fabgen.store.replaced_build import require_replaceable, whole_games_in
from fabgen.support.progress import Progress, silent


@dataclass(frozen=True)
class SheetSummary:
    game: str
    svg: Path
    parts: int
    seconds: float
    file: Path | None = None  # The one to open in the machine's program.


@dataclass(frozen=True)
class Build:
    """A build that is written and has passed its check."""

    folder: Path
    sheets: tuple[SheetSummary, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    printed: tuple[Path, ...]
    program: str = ""  # The title of what the sheets are opened with.
    steps: tuple[str, ...] = ()  # What to do there.
    lettering: str = ""  # The style that the letters got.


def build_games(settings: Settings, folder: str | Path, progress: Progress = silent) -> Build:
    """Raises InputError or CheckFailed, and then leaves the folder as it was."""
    formats = _formats(settings)
    return _written(design_games(settings, progress), formats, Path(folder))


def build_coupon(settings: Settings, folder: str | Path) -> Build:
    """The test piece for these settings, written and checked like a game."""
    formats = _formats(settings)
    return _written(design_coupon(settings), formats, Path(folder))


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
    changes = [*given_as(overrides), *given_as(chosen)]
    return write_hunt(EarlierBuild.open(Path(folder)), Path(words), Path(file), changes)


def recut_parts(
    folder: str | Path, parts: Sequence[str], output: str | Path, overrides: Mapping[str, Any] | None = None
) -> Build:
    """Some parts of the build in `folder` again, each named as its manifest has it, or by its face."""
    return recut_given(Path(folder), parts, Path(output), given_as(overrides))


def recut_given(folder: Path, parts: Sequence[str], output: Path, changes: Sequence[Given]) -> Build:
    if output.resolve() == folder.resolve():
        raise InputError("this is the build's own folder. Choose another with -o.", place=str(output))
    design = design_recut(EarlierBuild.open(folder), parts, changes)
    return _written(design, _formats(design.settings), output)


def check_build(folder: str | Path) -> list[Finding]:
    """Reads a build's files back. An empty list means that it passes."""
    settle(Path(folder))
    return check_folder(Path(folder))


def derive_letters(settings: Settings, *, progress: Progress = silent, jobs: int | None = None) -> SourcedSet:
    """Always by playing, even where the set is shipped or cached."""
    with settings.placing_errors():
        return derived_afresh(game_in_question(settings).set_request(settings), progress, jobs)


def rate_letters(
    settings: Settings,
    *,
    rounds: int | None = None,
    seed: int = 1,
    progress: Progress = silent,
    jobs: int | None = None,
) -> dict[str, Any]:
    """What `fabgen rate --json` prints, for the set that a build with these settings would cut.

    `seed` chooses the rounds that are played; the seed in the settings chooses the set.
    """
    return rating_of(settings, rounds, seed, progress, jobs).model_dump()


def rating_of(settings: Settings, rounds: int | None, seed: int, progress: Progress, jobs: int | None) -> FullRating:
    request = game_in_question(settings).set_request(settings)
    with settings.placing_errors():
        return full_rating(request, settings.rules, rounds=rounds, seed=seed, progress=progress, jobs=jobs)


def game_in_question(settings: Settings) -> Game:
    """Where one game is derived or rated: the first that the user gave a table for, or else the first."""
    with_a_table = [name for name in settings.games if settings.pieces(name).file]
    return GAMES[(with_a_table or settings.games)[0]]


def _formats(settings: Settings) -> list[CutFormat]:
    with settings.placing_errors():
        return formats_for(settings.cutting, settings.machine.software)


def _written(design: Design, formats: list[CutFormat], folder: Path) -> Build:
    """Writes a draft, checks it, and only then replaces the earlier build."""
    with drafting_in(folder) as draft:
        require_replaceable(folder, by_a_game=bool(design.plans))
        lost = whole_games_in(folder) - {plan.game.name for plan in design.plans if plan.spec.is_whole}
        timed = write_build(design, formats, draft)
        if findings := check_folder(draft):
            raise CheckFailed(findings)
        kept = publish(draft, folder, keep_earlier=bool(lost))
    sheets = (
        SheetSummary(
            sheet.folder,
            folder / f"{sheet.stem}.svg",
            len(sheet.layout.placements),
            timed.estimates[sheet.stem].seconds,
            folder / timed.file_to_open(sheet),
        )
        for sheet in design.cuts
    )
    printed = tuple(folder / document.file for document in design.documents)
    machine, warnings = design.settings.machine, tuple(map(str, (*timed.warnings, *kept)))
    steps, style = steps_for(machine), design.letter_style
    notes = tuple(map(str, design.notes))
    if not design.sheets:
        return Build(folder, (), notes, warnings, printed)
    return Build(folder, tuple(sheets), notes, warnings, printed, machine.software.title, steps, style)
