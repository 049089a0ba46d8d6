"""What the command line prints."""

import json
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fabgen.check.findings import CheckFailed, Finding
from fabgen.lettersets.playable import Playable
from fabgen.lettersets.rating import FullRating
from fabgen.lettersets.sourced_set import SourcedSet
from fabgen.lettersets.summary import SET_NAMES, as_text, measure_titles
from fabgen.support.progress import Progress
from fabgen.words.letterset import BLANK, SetKind

if TYPE_CHECKING:
    from fabgen.api import Build

_MOST_FINDINGS = 40
_LINE_WIDTH = 100


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Bars on a terminal, and a line for each quarter in a log."""
    if not sys.stderr.isatty():
        said: set[tuple[str, int]] = set()

        def say(task: str, done: float) -> None:
            if (task, quarter := int(done * 4)) not in said:
                said.add((task, quarter))
                print(f"{task}: {25 * quarter}%", file=sys.stderr, flush=True)

        yield say
        return

    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        tasks: dict[str, progress.TaskID] = {}

        def draw(task: str, done: float) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(task, total=1)
            bars.update(tasks[task], completed=done)

        yield draw


@contextmanager
def failing_on_findings() -> Iterator[None]:
    try:
        yield
    except CheckFailed as failure:
        show_findings(failure.findings)
        print("Nothing was written, and any earlier build is as it was.")
        sys.exit(1)


def show_findings(findings: Sequence[Finding]) -> None:
    for finding in findings[:_MOST_FINDINGS]:
        print(finding)
    rest = sorted({finding.code for finding in findings[_MOST_FINDINGS:]})
    more = f" (those not shown are {', '.join(rest)})" if rest else ""
    print(f"The check failed, with {len(findings)} finding{'s' * (len(findings) > 1)}{more}. Do not cut these files.")


def show_remarks(notes: Sequence[str], warnings: Sequence[str]) -> None:
    for note in notes:
        print(note)
    for warning in warnings:
        print(f"Warning: {warning}")


def show_build(build: "Build") -> None:
    from fabgen.products.timed_design import duration

    for sheet, times in Counter(build.sheets).items():
        parts, often = (
            f"{sheet.parts:>3} part{'s' if sheet.parts > 1 else ' '}",
            f"  cut it {times} times" * (times > 1),
        )
        print(f"{sheet.file}  {parts}  about {duration(sheet.seconds)}{often}")
    if build.sheets:
        print(f"Lettering style: {build.lettering}. For {build.program}:")
    for number, step in enumerate(build.steps, 1):
        print(textwrap.fill(step, _LINE_WIDTH, initial_indent=f"  {number}. ", subsequent_indent="     "))
    if build.printed:
        folder = build.folder / "print"
        print(f"To print, in {folder}: {', '.join(str(path.relative_to(folder)) for path in build.printed)}")
    show_remarks(build.notes, build.warnings)
    print(f"The check passed. Open {build.folder / 'index.html'}")


def show_derived(sourced: SourcedSet, kind: SetKind, path: Path, kept: Path | None) -> None:
    print(" ".join(f"{entry.face}×{entry.count}" for entry in sourced.letters.entries))
    show_remarks([*sourced.notes, sourced.evidence["summary"]], sourced.all_warnings)
    if kept:
        print(f"The file that was there is now {kept}.")
    print(f"Wrote {path}. Cut it with: fabgen build --{kind.pieces} {path}")


def show_rating(rating: FullRating, game: Playable, as_json: bool) -> None:
    if as_json:
        print(json.dumps(rating.model_dump(), indent=1))
        return
    print(
        f"{game.kind.title} in {rating.language}, level {rating.level}: {rating.rounds:,} {game.terms.rounds} a set,",
        f"{rating.players} players who know {rating.vocabulary:,} words. ± is the 95% interval.\n",
    )
    rows = []
    for measure, title in measure_titles(rating, game.terms).items():
        by_set = {SET_NAMES[name]: as_text(measure, getattr(each, measure)) for name, each in rating.sets.items()}
        rows.append({"": title, **by_set})
    show_rows(rows)
    print("\nOf the turns in which a piece lies on show:")
    show_rows(
        [
            {
                "face": face.face or BLANK,
                "count": face.count,
                game.kind.points: face.points,
                **({} if rating.is_for_children else {"fits a long word": as_text("usable", face.usable)}),
                "is taken": as_text("taken", face.taken),
            }
            for face in rating.faces
        ]
    )
    print()
    judgement = "This set plays badly." if rating.plays_badly else "This set plays well."
    show_remarks([*rating.notes, rating.summary, judgement, *rating.faults], rating.warnings)


def show_rows(rows: list[dict[str, Any]], as_json: bool = False) -> None:
    if as_json:
        print(json.dumps(rows, indent=1))
        return
    cells = [list(rows[0])]
    cells += [
        [" x ".join(map(str, cell)) if isinstance(cell, list) else str(cell) for cell in row.values()] for row in rows
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for line in cells:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
