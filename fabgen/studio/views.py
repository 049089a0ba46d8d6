"""What the page shows of a project: pictures, the letters, and their rating."""

import base64
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from fabgen.errors import millimetres
from fabgen.formats.cut_formats import formats_for
from fabgen.formats.png import page_count, page_png, picture_png
from fabgen.formats.svg import path_data, picture_data, picture_svg
from fabgen.games.all_games import GAMES
from fabgen.geometry.drawing import Drawing, burnt
from fabgen.laser.preview import job_preview
from fabgen.laser.toolpaths import cut_traces, job_for
from fabgen.lettersets.source import full_rating, letters_for, rough_rating
from fabgen.paper.printouts import Document
from fabgen.paper.typesetting import Flow
from fabgen.products.coupon import coupon_sheets
from fabgen.products.design import CutSheet, Design
from fabgen.products.games import design_games
from fabgen.report.pages import templates
from fabgen.settings.describe import as_yaml
from fabgen.settings.model import Cutting, LetterStyle, Material, Rules, Settings
from fabgen.settings.options import options
from fabgen.studio.form import typed_values
from fabgen.studio.project import TABLES, Project, as_rows
from fabgen.studio.wording import in_page_words

View = tuple[str, Callable[[], dict[str, Any]]]  # Its title, and what draws it.

PAGE_PIXELS = 1200


def preview(
    project: Project, view: str, last_style: LetterStyle = "filled", page: int = 1, in_order: bool = True
) -> dict[str, Any]:
    """Only the one view is drawn, which keeps a change quick.

    Deriving and timing the styles take too long, so jobs do them. `last_style` is what auto chose in the last one.
    """
    with project.laid_out() as settings:
        style = _shown_style(settings, last_style)
        # Only a sheet shows the style's layout. Booked time changes the number of sheets, so it must be timed.
        assumed = None if settings.cutting.max_minutes else style if "/sheet" in view else "filled"
        design = design_games(settings, is_preview=True, assumed=assumed)
        formats = formats_for(settings.cutting, settings.machine.software)
    views = _views(design, style, page, in_order)
    view = chosen_view(view, views)
    _, draw = views[view]
    return {
        **draw(),
        "view": view,
        "views": {name: title for name, (title, _) in views.items()},
        "sheets": "{} of {:g}\u00a0×\u00a0{:g}\u00a0mm".format(len(design.cuts), *design.settings.sheet.size),
        "formats": [each.title for each in formats],
        "program": settings.machine.software.title,
        "letters": {plan.game.name: as_rows(plan.sourced.letters) for plan in design.plans},
        "auto": _resolved(design.settings) | {"cutting.formats": as_yaml([each.suffix for each in formats])},
        **_remarks(design, project),
    }


def coupon_preview(project: Project, view: str) -> dict[str, Any]:
    with project.laid_out() as settings:
        sheets = {f"The coupon in {_name_of(each.material)}": each for each in coupon_sheets(settings, "engraved")}
    view = chosen_view(view, sheets)
    job = job_for(sheets[view], settings.cutting, settings.machine)
    return {
        "svg": picture_svg(job_preview(job, sheets[view])),
        "view": view,
        "views": {title: title for title in sheets},
        "sheets": ", ".join(f"a scrap of {millimetres(*sheet.size)}" for sheet in sheets.values()),
        "program": settings.machine.software.title,
        "auto": _resolved(settings),
    }


def _name_of(material: Material) -> str:
    return f"{millimetres(material.thickness)} {material.name}"


def chosen_view(view: str, views: Collection[str]) -> str:
    return view if view in views else next(iter(views))


def owner_title(folder: str) -> str:
    return GAMES[folder].title if folder in GAMES else "The box"


def _remarks(design: Design, project: Project) -> dict[str, list[str]]:
    """What is said of the word list goes beside it. Our own file of edited letters needs no account."""
    of_the_list = [note for plan in design.plans for note in plan.sourced.notes if not note.startswith(TABLES)]
    notes = [note for note in map(str, design.notes) if note not in of_the_list and not note.startswith(TABLES)]
    remarks = {
        "notes": list(notes),
        "warnings": list(map(str, design.warnings)),
        "list_notes": list(dict.fromkeys(of_the_list)),
    }
    return {name: [in_page_words(text, project.file_names) for text in texts] for name, texts in remarks.items()}


def _shown_style(settings: Settings, last_style: LetterStyle) -> LetterStyle:
    if settings.lettering.style != "auto":
        return settings.lettering.style
    return "engraved" if last_style == "engraved" else "filled"


def _views(design: Design, style: LetterStyle, page: int, in_order: bool) -> dict[str, View]:
    views: dict[str, View] = {}
    for plan in (plan for plan in design.plans if plan.groups):
        views[plan.game.name] = (plan.game.title, partial(_picture, plan.preview))
        for name, (title, draw) in plan.game.views.items():
            views[name] = (title, partial(_picture, partial(draw, plan.spec)))
    for sheet in design.sheets:
        title = f"{owner_title(sheet.folder)}, sheet {sheet.number}"
        views[sheet.stem] = (title, partial(_toolpaths, sheet, design.settings.cutting, style, in_order))
    # The deck comes first: it is what most people print.
    for document in sorted(design.documents, key=lambda each: not (each.imposition and each.imposition.has_backs)):
        views[document.file] = (document.title, partial(_page, document, page))
    return views


def _picture(draw: Callable[[], Drawing]) -> dict[str, Any]:
    return {"svg": picture_svg(draw())}


def _page(document: Document, number: int) -> dict[str, Any]:
    content = document.content()
    if isinstance(content, Flow):
        pdf = content.pdf(document.title)
        count = page_count(pdf)
        png = page_png(pdf, PAGE_PIXELS, min(number, count) - 1)
    else:
        count = len(content)
        png = picture_png(content[min(number, count) - 1], PAGE_PIXELS)
    return {"image": f"data:image/png;base64,{base64.b64encode(png).decode()}", "pages": count}


def _resolved(settings: Settings) -> dict[str, str]:
    return {key: text for key, text in typed_values(settings).items() if options()[key].is_auto}


def _toolpaths(sheet: CutSheet, cutting: Cutting, style: LetterStyle, in_order: bool) -> dict[str, Any]:
    """Ordering is slow, so the marks are left in any order, and the cuts too unless they are to be played back."""
    placements, colour = sheet.layout.placements, sheet.layout.material.colour
    solid = picture_data([each.moved(each.part.engrave) for each in placements])
    if in_order:
        cuts = [path_data(trace.paths) for trace in cut_traces(sheet.layout, cutting)]
    else:
        cuts = [picture_data([each.outline for each in placements])]
    return {
        "sheet": {
            "size": sheet.layout.size,
            "colour": colour,
            "burnt": burnt(colour, 0.85),
            "engrave": "" if style == "filled" else solid,
            "filled": solid if style == "filled" else "",
            "score": picture_data([each.moved(each.part.score) for each in placements]),
            "cuts": cuts,
            "in_order": in_order,
        }
    }


def rating(project: Project, name: str, is_rough: bool = False) -> dict[str, Any]:
    game = GAMES[name]
    with project.laid_out() as settings:
        request = game.set_request(settings, may_derive=False)
        rated = rough_rating(request) if is_rough else letters_for(request).rating
        if rated and settings.rules != Rules() and not is_rough:
            rated = full_rating(request, settings.rules)
    if rated is None:
        return {"html": "<p>There are too few pieces to play with.</p>"}
    page = templates().from_string('{% from "evidence.html" import comparison %}{{ comparison(rating, game) }}')
    return {"html": page.render(rating=rated, game=game)}
