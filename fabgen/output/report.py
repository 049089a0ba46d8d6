"""index.html: what to cut, how, and why these letters."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fabgen.errors import millimetres
from fabgen.games.game import Game
from fabgen.geometry.part import Part
from fabgen.lettersets.summary import SET_NAMES, as_text, measure_titles
from fabgen.output.written import GRID_STEM, Written, duration
from fabgen.settings.describe import command_flags


def parts_list(parts: Sequence[Part]) -> list[tuple[str, int, str]]:
    """Each kind of part, how many there are, and the size of the largest."""
    counts = Counter(part.kind for part in parts)
    largest = {part.kind: part.size for part in sorted(parts, key=lambda part: part.outline.area)}
    return [(f"{kind}s" if count > 1 else kind, count, millimetres(*largest[kind])) for kind, count in counts.items()]


def _game_part(game: Game, macro_name: str, *arguments: object) -> str:
    """What a game's own template has for one place in the report, if anything."""
    if game.report is None:
        return ""
    macro = getattr(_macros(game.report), macro_name, None)
    return macro(*arguments) if macro else ""


@cache
def _macros(template: Path) -> object:
    return templates().from_string(template.read_text(encoding="utf-8")).module


@cache
def templates() -> Environment:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "duration": duration,
        "parts_list": parts_list,
        "mm": millimetres,
        "quoted": shlex.quote,
        "g": "{:g}".format,
    }
    pages.globals |= {"grid_stem": GRID_STEM, "command_flags": command_flags, "game_part": _game_part}
    pages.globals |= {"set_names": SET_NAMES, "measure_titles": measure_titles, "as_text": as_text}
    return pages


def report_html(written: Written, files: Iterable[str]) -> bytes:
    design = written.design
    page = templates().get_template("report.html" if design.kits else "coupon.html")
    by_folder = defaultdict(list)
    for file in files:
        folder, _, name = file.rpartition("/")
        by_folder[folder].append(name)
    return page.render(design=design, settings=design.settings, written=written, files=by_folder).encode()
