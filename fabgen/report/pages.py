"""index.html: what to cut, how, and why these letters."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fabgen.coupon.materials import gauged_materials
from fabgen.errors import millimetres
from fabgen.games.game import Game
from fabgen.geometry.part import Part
from fabgen.geometry.shapes import Point
from fabgen.laser.sheet import Sheet
from fabgen.lettersets.summary import SET_NAMES, as_text, measure_titles
from fabgen.products.timed_design import TimedDesign, duration
from fabgen.report.program_units import settings_table
from fabgen.report.shopping import cost_of_a_game, shopping_list
from fabgen.report.steps import colour_name, program_steps, safety_rules, steps_to_cut_again
from fabgen.settings.describe import command_flags

_MOST_LABELS = 12


def parts_list(parts: Sequence[Part]) -> list[tuple[str, int, str]]:
    """Lists each kind of part, with how many there are and the size of the largest."""
    counts = Counter(part.kind for part in parts)
    largest = {part.kind: part.size for part in sorted(parts, key=lambda part: part.outline.area)}
    names = {part.kind: "box panel" if part.kind == "box" else part.noun or part.kind for part in parts}
    return [(names[kind] + "s" * (count > 1), count, millimetres(*largest[kind])) for kind, count in counts.items()]


def labels(sheet: Sheet) -> dict[str, list[Point]]:
    """Returns where to label the parts of each name, in percent of the sheet.

    On a crowded sheet, tiles and cards get no labels, since their letters name them.
    """
    places = defaultdict(list)
    for placement in sheet.placements:
        if not placement.part.tiling or len(sheet.placements) <= _MOST_LABELS:
            x, y = placement.moved(placement.part.outline.point_on_surface()).coords[0]
            places[placement.part.name].append((round(100 * x / sheet.size[0], 1), round(100 * y / sheet.size[1], 1)))
    return dict(sorted(places.items()))


def _game_part(game: Game, macro_name: str, *arguments: object) -> str:
    """Renders a macro of a game's own template for the report. Returns nothing if the game has no such macro."""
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
        "colour_name": colour_name,
    }
    pages.globals |= {"gauged_materials": gauged_materials, "command_flags": command_flags, "game_part": _game_part}
    pages.globals |= {"shopping_list": shopping_list, "cost_of_a_game": cost_of_a_game, "labels": labels}
    pages.globals |= {"set_names": SET_NAMES, "measure_titles": measure_titles, "as_text": as_text}
    pages.globals |= {"safety_rules": safety_rules, "program_steps": program_steps, "settings_table": settings_table}
    pages.globals["steps_to_cut_again"] = steps_to_cut_again
    return pages


def report_html(timed: TimedDesign, files: Iterable[str]) -> bytes:
    design = timed.design
    page = templates().get_template("report.html" if design.plans else "coupon.html")
    by_folder = defaultdict(list)
    for file in files:
        folder, _, name = file.rpartition("/")
        by_folder[folder].append(name)
    return page.render(design=design, settings=design.settings, timed=timed, files=by_folder).encode()
