"""What the page shows of a project: pictures, the letters, and their rating."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fabgen.design.games import design_games
from fabgen.design.records import CutSheet, Design
from fabgen.games.table import GAMES
from fabgen.geometry.drawing import Drawing, burnt
from fabgen.laser.toolpaths import cut_traces
from fabgen.lettersets.source import full_rating, letters_for
from fabgen.output.formats import CutFormat, formats_for
from fabgen.output.report import templates
from fabgen.output.svg import path_data, picture_data, picture_svg
from fabgen.settings.describe import as_yaml
from fabgen.settings.model import Cutting, LetterStyle, Rules, Settings
from fabgen.settings.options import options
from fabgen.studio.project import Project, as_rows

View = tuple[str, Callable[[], dict[str, Any]]]  # Its title, and what draws it.

_FIRST_RELEASE_NOTE = (
    "This project is from the first release, so its pieces match those that you may have cut. "
    "For a quicker job, change Format under More options, General."
)


def preview(project: Project, view: str, last_style: LetterStyle = "filled") -> dict[str, Any]:
    """Only the one view is drawn, which keeps a change quick.

    Deriving and timing the styles take too long, so jobs do them. `last_style` is what auto chose in the last one.
    """
    with project.laid_out() as settings:
        style = _shown_style(settings, last_style)
        # Only a sheet shows the style's layout. Booked time changes the number of sheets, so it must be timed.
        assumed = None if settings.cutting.max_minutes else style if "/" in view else "filled"
        design = design_games(settings, is_preview=True, assumed=assumed)
        formats = formats_for(settings.cutting, settings.machine.software)
    views = _views(design, style)
    view = view if view in views else next(iter(views))
    _, draw = views[view]
    return {
        **draw(),
        "view": view,
        "views": {name: title for name, (title, _) in views.items()},
        "sheets": "{} of {:g}\u00a0×\u00a0{:g}\u00a0mm".format(len(design.cuts), *design.settings.sheet.size),
        "formats": [each.title for each in formats],
        "program": settings.machine.software.title,
        "letters": {kit.game.name: as_rows(kit.sourced.letters) for kit in design.kits},
        "auto": _resolved(design, formats),
        "notes": [*design.notes, *([_FIRST_RELEASE_NOTE] if settings.format == 1 else [])],
        "warnings": design.warnings,
    }


def _shown_style(settings: Settings, last_style: LetterStyle) -> LetterStyle:
    if settings.lettering.style != "auto":
        return settings.lettering.style
    return "engraved" if last_style == "engraved" else "filled"


def _views(design: Design, style: LetterStyle) -> dict[str, View]:
    views: dict[str, View] = {kit.game.name: (kit.game.title, partial(_picture, kit.preview)) for kit in design.kits}
    for kit in design.kits:
        for name, (title, draw) in kit.game.views.items():
            views[name] = (title, partial(_picture, partial(draw, kit.order)))
    for sheet in design.sheets:
        owner = GAMES[sheet.folder].title if sheet.folder in GAMES else "The box"
        views[sheet.stem] = (
            f"{owner}, sheet {sheet.number}",
            partial(_toolpaths, sheet, design.settings.cutting, style),
        )
    return views


def _picture(draw: Callable[[], Drawing]) -> dict[str, Any]:
    return {"svg": picture_svg(draw())}


def _resolved(design: Design, formats: list[CutFormat]) -> dict[str, str]:
    data = design.settings.model_dump(mode="json")
    values = {
        key: data[key.partition(".")[0]][key.partition(".")[2]] for key, each in options().items() if each.is_auto
    }
    values["cutting.formats"] = [each.suffix for each in formats]
    return {
        key: as_yaml(value).replace(".0,", ",").replace(".0]", "]").removesuffix(".0") for key, value in values.items()
    }


def _toolpaths(sheet: CutSheet, cutting: Cutting, style: LetterStyle) -> dict[str, Any]:
    """The marks are left in any order, which is quicker: only the cuts are played back."""
    placements, colour = sheet.layout.placements, sheet.layout.material.colour
    solid = picture_data([each.moved(each.part.engrave) for each in placements])
    return {
        "sheet": {
            "size": sheet.layout.size,
            "colour": colour,
            "burnt": burnt(colour, 0.85),
            "engrave": "" if style == "filled" else solid,
            "filled": solid if style == "filled" else "",
            "score": picture_data([each.moved(each.part.score) for each in placements]),
            "cuts": [path_data(trace.paths) for trace in cut_traces(sheet.layout, cutting)],
        }
    }


def rating(project: Project, name: str) -> dict[str, Any]:
    game = GAMES[name]
    with project.laid_out() as settings:
        request = game.set_request(settings, may_derive=False)
        rated = letters_for(request).rating
        if rated and settings.rules != Rules():
            rated = full_rating(request, settings.rules)
    if rated is None:
        return {"html": "<p>There are too few pieces to play with.</p>"}
    page = templates().from_string('{% from "evidence.html" import comparison %}{{ comparison(rating, game) }}')
    return {"html": page.render(rating=rated, game=game)}
