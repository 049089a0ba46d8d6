"""What the page shows of a project: pictures, the letters, and their rating."""

from typing import Any

from fabgen.design import CutSheet, Design, Kit, design_games
from fabgen.formats.report import templates
from fabgen.formats.svg import path_data, picture_svg
from fabgen.games.choose import choose_letters
from fabgen.laser.toolpaths import cuts_for
from fabgen.letters import rate_letters
from fabgen.paper.deck import Deck
from fabgen.parts.drawing import Drawing, Stamp, burnt
from fabgen.parts.shapes import polylines
from fabgen.settings.describe import as_yaml
from fabgen.settings.model import Rules, Settings
from fabgen.settings.options import options
from fabgen.settings.values import TITLES, Game
from fabgen.studio.project import Project, as_rows


class NeedsDeriving(Exception):
    """The letters are neither shipped nor cached. That takes too long for a preview, so a job must do it."""


def _never_derive(task: str, done: float) -> None:
    if task.startswith("Deriving"):
        raise NeedsDeriving


def preview(project: Project, view: str) -> dict[str, Any]:
    """Only the one view is drawn, which keeps a change quick."""
    with project.laid_out() as settings:
        design = design_games(settings, _never_derive, rated=False)
    kits = {str(kit.game): kit for kit in design.kits}
    sheets = {sheet.stem: sheet for sheet in design.sheets}
    views = {name: TITLES[name] for name in kits} | ({"cards": "Printed cards"} if "ravel" in kits else {})
    views |= {stem: f"{TITLES[sheet.folder]}, sheet {sheet.number}" for stem, sheet in sheets.items()}
    view = view if view in views else next(iter(views))
    if view in sheets:
        picture: dict[str, Any] = {"sheet": _toolpaths(sheets[view], design.settings)}
    else:
        drawing = _cards(kits["ravel"], design.settings) if view == "cards" else kits[view].scene(design.settings)
        picture = {"svg": picture_svg(drawing).partition("\n")[2]}
    return {
        **picture,
        "view": view,
        "views": views,
        "sheets": "{} of {:g}\u00a0×\u00a0{:g}\u00a0mm".format(len(sheets), *design.settings.sheet.size),
        "letters": {game: as_rows(kit.chosen.letters) for game, kit in kits.items()},
        "auto": _resolved(design),
        "notes": design.notes,
        "warnings": design.warnings,
    }


def _resolved(design: Design) -> dict[str, str]:
    data = design.settings.model_dump(mode="json")
    values = {
        key: data[key.partition(".")[0]][key.partition(".")[2]] for key, each in options().items() if each.is_auto
    }
    return {
        key: as_yaml(value).replace(".0,", ",").replace(".0]", "]").removesuffix(".0") for key, value in values.items()
    }


def _toolpaths(sheet: CutSheet, settings: Settings) -> dict[str, Any]:
    """The marks are left in any order, which is quicker: only the cuts are played back."""
    placements, colour = sheet.layout.placements, settings.material.colour
    return {
        "size": sheet.layout.size,
        "colour": colour,
        "burnt": burnt(colour, 0.85),
        "engrave": path_data(
            ring.round(2) for ring in polylines([each.moved(each.part.engrave) for each in placements])
        ),
        "score": path_data(line.round(2) for line in polylines([each.moved(each.part.score) for each in placements])),
        "cuts": [path_data([path.round(2)]) for path in cuts_for(sheet.layout, settings)],
    }


def _cards(kit: Kit, settings: Settings) -> Drawing:
    """The back, and one of each front."""
    deck = Deck.of(kit.made, kit.typeface, settings.print)
    figures = [deck.whole_back(0), *(deck.front(piece, 0) for piece in dict.fromkeys(deck.pieces))]
    (width, height), across = (side + 4 for side in deck.size), 7
    stamps = (
        Stamp(figure, ((index % across + 0.5) * width, (index // across + 0.5) * height))
        for index, figure in enumerate(figures)
    )
    return Drawing((across * width, -(-len(figures) // across) * height), tuple(stamps))


def rating(project: Project, game: Game) -> dict[str, Any]:
    with project.laid_out() as settings:
        evidence = choose_letters(settings, game, _never_derive).evidence
        if evidence and settings.rules != Rules():
            evidence = rate_letters(settings.model_copy(update={"games": (game,)}), progress=_never_derive)
    page = templates().from_string('{% from "evidence.html" import comparison %}{{ comparison(rating) }}')
    return {"html": page.render(rating=evidence) if evidence else "<p>There are too few pieces to play with.</p>"}
