"""An earlier build: what a browser keeps of it, and pictures in which its parts can be picked."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fabgen import limits
from fabgen.errors import InputError
from fabgen.formats.svg import picture_data, picture_svg
from fabgen.games.part_order import in_clean_rows
from fabgen.geometry.drawing import Drawing, in_rows, lying
from fabgen.geometry.part import Part
from fabgen.geometry.shapes import Point, placed
from fabgen.notices import Notice
from fabgen.products.recut_settings import settings_for_cutting
from fabgen.products.stored_parts import StoredPart, lifted, stored_parts
from fabgen.store.earlier_build import EarlierBuild
from fabgen.store.manifest import LOGO_COPY, MANIFEST
from fabgen.studio.archives import unzipped, zipped
from fabgen.studio.form import typed_values
from fabgen.studio.project import EARLIER, Project, Upload, scratch
from fabgen.studio.views import chosen_view, owner_title
from fabgen.support.files import write_files
from fabgen.words.alphabet import language_for

_BESIDE_THE_SHEETS = (MANIFEST, "font.ttf", "font.otf", LOGO_COPY)
_SPREAD = 0.24  # How far the board's sections are drawn apart, as a share of their distance from its corner.


def kept_of(upload: Upload) -> Upload | None:
    """Returns a small ZIP of all that matching pieces are made from, or None if the upload holds no build."""
    files = unzipped(upload, _BESIDE_THE_SHEETS, "earlier")
    if MANIFEST not in files:
        return None
    # A project still opens if its build is of no use. That is said when the build is needed.
    with contextlib.suppress(InputError), earlier_build(upload) as build:
        files |= {name: (build.folder / name).read_bytes() for name in _sheets_at_hand(build)}
    return Upload.model_construct(name=upload.name, data=zipped(files))


@contextlib.contextmanager
def earlier_build(upload: Upload | None, *, for_a_recut: bool = False) -> Iterator[EarlierBuild]:
    """Unpacks the build into a folder. A recut needs its sheets, and a hunt does not."""
    files = unzipped(upload, _BESIDE_THE_SHEETS, "earlier") if upload else {}
    if upload is None or MANIFEST not in files:
        notice = Notice("no-game-in-zip", "there is no game in this. Choose the ZIP that you cut it from.")
        raise InputError(notice, key="earlier")
    with scratch({f"{EARLIER}/{name}": data for name, data in files.items()}) as folder:
        build = EarlierBuild.open(folder / EARLIER)
        _unpack_sheets(upload, build)
        if for_a_recut and build.manifest.sheets and not _sheets_at_hand(build):
            template = (
                "lost pieces are copied from the game's cut files, which this project does not hold. "
                "Choose the game's whole ZIP again. The pieces that you have picked stay picked."
            )
            raise InputError(Notice("zip-needed-again", template), key="earlier")
        yield build


def _needed_sheets(build: EarlierBuild) -> list[str]:
    """Names the SVG files that parts are lifted from. Sheets that hold only further copies are not among them."""
    if build.manifest.recut or not build.manifest.sheets:
        return []
    return list(dict.fromkeys(each.sheet.svg for each in stored_parts(build)))


def _sheets_at_hand(build: EarlierBuild) -> list[str]:
    return [name for name in _needed_sheets(build) if (build.folder / name).is_file()]


def _unpack_sheets(upload: Upload, build: EarlierBuild) -> None:
    room = limits.STUDIO_REQUEST_BYTES
    for name in _needed_sheets(build):
        files = unzipped(upload, [name], "earlier")
        room -= sum(map(len, files.values()))
        if room < 0:
            template = "its cut files are larger than the studio's limit of {limit} MB. Use the command line for it."
            limit = limits.STUDIO_REQUEST_BYTES // limits.MB
            raise InputError(Notice("sheets-too-large", template, limit=limit), key="earlier")
        write_files(build.folder, files)


def checked_earlier(upload: Upload) -> dict[str, Any]:
    """Returns what the browser keeps of a ZIP, with the names of the parts that can be picked in it."""
    with earlier_build(upload) as build:
        names = sorted({part.name for sheet in build.manifest.sheets for part in sheet.parts})
    return {"earlier": (kept_of(upload) or upload).as_data(), "parts": names}


def parts_preview(project: Project, view: str) -> dict[str, Any]:
    with earlier_build(project.earlier, for_a_recut=True) as build:
        views = defaultdict(list)
        for each in stored_parts(build):
            views[_view_of(each)].append(each)
        view = chosen_view(view, views)
        settings = settings_for_cutting(build, project.given())
        parts = lifted(build, sorted(views[view], key=lambda each: (not each.shows, each.entry.name)))
    colours = {part: each.sheet.material.colour for each, part in parts.items()}
    in_order = in_clean_rows(list(colours), language_for(settings.word_choice))
    return {
        **_picture(in_order, colours),
        "view": view,
        "views": {title: title for title in views},
        "program": settings.machine.software.title,
        "auto": typed_values(settings),
    }


def _view_of(part: StoredPart) -> str:
    title = owner_title(part.sheet.game)
    return f"{title}, the board" if part.entry.is_section else title


def _picture(parts: Sequence[Part], colours: Mapping[Part, str]) -> dict[str, Any]:
    is_board = parts[0].is_section and not parts[0].plane
    size, places = _drawn_apart(parts) if is_board else in_rows(parts)
    laid = list(zip(parts, places, strict=True))
    items = (item for part, at in laid for item in lying(part, at, colours[part]))
    return {
        "svg": picture_svg(Drawing(size, tuple(items))),
        "parts": [{"name": part.name, "path": picture_data(placed(part.outline, at))} for part, at in laid],
    }


def _drawn_apart(sections: Sequence[Part]) -> tuple[Point, list[Point]]:
    places = [(_SPREAD * each.outline.centroid.x, _SPREAD * each.outline.centroid.y) for each in sections]
    side = max(max(each.bounds) for each in sections) * (1 + _SPREAD)
    return (side, side), places
