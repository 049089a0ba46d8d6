"""What the command line prints."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fabgen.check.findings import CheckFailed, Finding
from fabgen.games.verdict import SET_NAMES, as_text, figure_names
from fabgen.progress import Progress
from fabgen.settings.model import PIECES_KEY
from fabgen.settings.values import TITLES
from fabgen.words.letterset import BLANK, POINTS_COLUMN

if TYPE_CHECKING:
    from fabgen.build import Build
    from fabgen.games.chosen import ChosenSet

_MOST_FINDINGS = 40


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
    from fabgen.formats.report import duration

    for sheet in build.sheets:
        print(f"{sheet.svg}  {sheet.parts:>3} part{'s' if sheet.parts > 1 else ' '}  about {duration(sheet.seconds)}")
    if build.printed:
        folder = build.folder / "print"
        print(f"To print, in {folder}: {', '.join(str(path.relative_to(folder)) for path in build.printed)}")
    show_remarks(build.notes, build.warnings)
    print(f"The check passed. Open {build.folder / 'index.html'}")


def show_derived(chosen: "ChosenSet", path: Path, kept: Path | None) -> None:
    print(" ".join(f"{entry.face}×{entry.count}" for entry in chosen.letters.entries))
    show_remarks([*chosen.notes, chosen.evidence["summary"]], chosen.all_warnings)
    if kept:
        print(f"The file that was there is now {kept}.")
    print(f"Wrote {path}. Cut it with: fabgen build --{PIECES_KEY[chosen.letters.game]} {path}")


def show_rating(rating: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(rating, indent=1))
        return
    game, sets = rating["game"], rating["sets"]
    rounds = "deals" if game == "ravel" else "rounds"
    print(
        f"{TITLES[game]} in {rating['language']}: {rating['rounds']:,} {rounds} a set,",
        f"{rating['players']} players who know {rating['vocabulary']:,} words. ± is the 95% interval.\n",
    )
    show_rows(
        [
            {"": title, **{SET_NAMES[name]: as_text(figure, sets[name][figure]) for name in sets}}
            for figure, title in figure_names(game).items()
        ]
    )
    print("\nOf the turns in which a piece lies on show:")
    show_rows(
        [
            {
                "face": face["face"] or BLANK,
                "count": face["count"],
                POINTS_COLUMN[game]: face["points"],
                "fits a long word": as_text("usable", face["usable"]),
                "is taken": as_text("taken", face["taken"]),
            }
            for face in rating["faces"]
        ]
    )
    print()
    if game == "bookworms" and rating["value_correlation"] is not None:
        print(f"The rank correlation of value with difficulty of use is {rating['value_correlation']:.2f}.")
    judgement = "This set plays badly." if rating["plays_badly"] else "This set plays well."
    show_remarks([*rating["notes"], rating["summary"], judgement, *rating["faults"]], rating["warnings"])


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
