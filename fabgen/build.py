"""The stages in order: design, write, check, and only then replace the earlier build."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from fabgen.check.findings import CheckFailed, Finding
from fabgen.check.run import check_folder
from fabgen.design import Design, design_coupon, design_games
from fabgen.errors import InputError, require_format
from fabgen.folder import MANIFEST, claimed, earlier_manifest, publish, seal, settle, write_draft
from fabgen.formats.files import batches
from fabgen.formats.manifest import FORMAT, manifest_of
from fabgen.formats.report import report_html
from fabgen.laser.estimate import Estimate
from fabgen.progress import Progress, silent
from fabgen.settings.model import Settings


@dataclass(frozen=True)
class SheetSummary:
    game: str
    svg: Path
    parts: int
    seconds: float


@dataclass(frozen=True)
class Build:
    """A build that is written and has passed its check."""

    folder: Path
    sheets: tuple[SheetSummary, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    printed: tuple[Path, ...]


def build_games(settings: Settings, folder: str | Path, progress: Progress = silent) -> Build:
    """Raises InputError or CheckFailed, and then leaves the folder as it was."""
    return _written(design_games(settings, progress), Path(folder))


def build_coupon(settings: Settings, folder: str | Path) -> Build:
    """The test piece for these settings, written and checked like a game."""
    return _written(design_coupon(settings), Path(folder))


def check_build(folder: str | Path) -> list[Finding]:
    """Reads a build's files back. An empty list means that it passes."""
    settle(Path(folder))
    return check_folder(Path(folder))


def _written(design: Design, folder: Path) -> Build:
    with claimed(folder) as draft:
        if earlier := earlier_manifest(folder):
            require_format(earlier.get("format"), FORMAT, str(folder / MANIFEST))
            if bool(earlier.get("letters")) != bool(design.kits):
                held = "a game" if earlier.get("letters") else "a coupon"
                raise InputError(
                    f"this folder holds {held}, which would be lost. Choose another with -o.",
                    place=str(folder),
                )
        estimates: dict[str, Estimate] = {}
        names: list[str] = []
        with closing(batches(design)) as made:
            for batch in made:
                write_draft(draft, batch.files)
                estimates |= batch.estimates
                names += batch.files
        write_draft(draft, {"index.html": report_html(design, estimates, names)})
        seal(draft, manifest_of(design, estimates))
        if findings := check_folder(draft):
            raise CheckFailed(findings)
        kept = publish(draft, folder)
    sheets = (
        SheetSummary(
            sheet.folder,
            folder / f"{sheet.stem}.svg",
            len(sheet.layout.placements),
            estimates[sheet.stem].seconds,
        )
        for sheet in design.sheets
    )
    printed = tuple(folder / document.file for document in design.documents)
    return Build(folder, tuple(sheets), tuple(design.notes), (*design.warnings, *kept), printed)
