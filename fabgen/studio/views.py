"""Asks the API on the page's behalf, and puts its answers into the shapes that static/types.d.ts describes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from fabgen.api import LetterStyle
from fabgen.api.catalogues import list_games
from fabgen.api.earlier import essentials_of, options_of, part_names, preview_parts
from fabgen.api.letters import read_letter_table
from fabgen.api.opening import open_project
from fabgen.api.previews import Preview, preview_coupon, preview_games
from fabgen.errors import millimetres
from fabgen.notices import Notice
from fabgen.studio.project import Project, Upload, for_the_browser
from fabgen.studio.wording import PageFile, PageVoice, page_words

Reply = dict[str, Any]


def preview(
    project: Project, view: str, last_style: LetterStyle = "filled", page: int = 1, in_order: bool = True
) -> Reply:
    shown, voice = preview_games(project.settings(), view, last_style, page, in_order), project.voice()
    other_notes = [note for note in shown.remarks.notes if note not in shown.letter_notes]
    return _picture(shown) | {
        "sheets": _sheets_to_buy(shown.sheet_sizes),
        "formats": shown.formats,
        "letters": shown.letters,
        "about_letters": {game: voice.remarks(notes) for game, notes in shown.about_letters.items()},
        "logo": shown.logo,
        "notes": voice.remarks(other_notes),
        "list_notes": voice.remarks(worth_showing(shown.letter_notes)),
        "warnings": voice.remarks(shown.remarks.warnings),
    }


def worth_showing(notes: Iterable[Notice]) -> list[Notice]:
    """Leaves out the notes that tell the page's user nothing, such as how the editor's own table was read."""
    return [note for note in notes if note.code not in page_words()["needless_notes"]]


def _sheets_to_buy(sizes: Sequence[tuple[float, float]]) -> str:
    if not sizes:
        return "None"
    width, height = sizes[0]
    return f"{len(sizes)} of {width:g}\u00a0×\u00a0{height:g}\u00a0mm"


def coupon_preview(project: Project, view: str) -> Reply:
    shown = preview_coupon(project.settings(), view)
    scraps = [f"a scrap of {millimetres(*size)}" for size in shown.sheet_sizes]
    return _picture(shown) | {"sheets": ", ".join(scraps)}


def parts_preview(project: Project, view: str) -> Reply:
    archive = project.earlier_archive()
    shown = preview_parts(archive, project.typed().changes(), view)
    # By `cut_with` the page knows whether a machine or a material is another one.
    return _picture(shown) | {"cut_with": options_of(archive)}


def _picture(shown: Preview) -> Reply:
    return {**shown.picture, "view": shown.view, "views": shown.views, "program": shown.program, "auto": shown.auto}


def earlier_game(upload: Upload) -> Reply:
    """Returns what the browser keeps of a ZIP, with the names of the parts that can be picked in it."""
    archive = upload.file()
    return {"parts": part_names(archive), "earlier": for_the_browser(essentials_of(archive) or archive)}


def table_voice(game: str, upload: Upload) -> PageVoice:
    return PageVoice({upload.name: PageFile(_table_key(game), upload.name)})


def _table_key(game: str) -> str:
    return f"{list_games()[game].pieces}.file"


def uploaded_table(project: Project, game: str, upload: Upload) -> Reply:
    """Reads a table that is to take the place of the project's own, and says how it was read."""
    file = upload.small_file(_table_key(game))
    without_tables = replace(project.typed(), tables={})
    table = read_letter_table(without_tables.settings(), game, file)
    remarks = [*table.remarks.notes, *table.remarks.warnings]
    return {"rows": table.rows, "notes": table_voice(game, upload).remarks(remarks)}


def opened_project(uploads: Sequence[Upload]) -> Reply:
    opened = open_project([upload.file() for upload in uploads])
    return {
        "options": opened.project.options,
        "uploads": {key: for_the_browser(file) for key, file in opened.project.uploads.items()},
        "tables": opened.project.tables,
        "notice": PageVoice().message(opened.note) if opened.note else "",
        "earlier": for_the_browser(opened.earlier) if opened.earlier else None,
    }
