"""index.html: what to cut, how, and why these letters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fabgen.design import Design
from fabgen.errors import millimetres
from fabgen.games.verdict import SET_NAMES, as_text, figure_names
from fabgen.laser import estimate
from fabgen.parts.part import Kind, Part
from fabgen.settings.values import TITLES
from fabgen.words.letterset import POINTS_COLUMN, TABLE_NAME


def duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min" if minutes else f"{seconds:.0f} s"


def parts_list(parts: Sequence[Part]) -> list[tuple[str, int, str]]:
    """Each kind of part, how many there are, and the size of the largest."""
    counts = Counter(part.kind for part in parts)
    largest = {part.kind: part.size for part in sorted(parts, key=lambda part: part.outline.area)}
    return [
        (f"{kind}{'s' * (counts[kind] > 1)}", counts[kind], millimetres(*largest[kind]))
        for kind in Kind
        if counts[kind]
    ]


@cache
def templates() -> Environment:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"duration": duration, "parts_list": parts_list, "mm": millimetres, "g": "{:g}".format}
    pages.globals |= {"titles": TITLES, "tables": TABLE_NAME, "points": POINTS_COLUMN, "assumed": estimate}
    pages.globals |= {"set_names": SET_NAMES, "figure_names": figure_names, "as_text": as_text}
    return pages


def report_html(design: Design, estimates: dict[str, estimate.Estimate], files: Iterable[str]) -> bytes:
    page = templates().get_template("report.html" if design.kits else "coupon.html")
    return page.render(design=design, settings=design.settings, estimates=estimates, files=sorted(files)).encode()
