"""An earlier build: what a browser keeps of it, and pictures in which its parts can be picked."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from fabgen.errors import InputError
from fabgen.formats.svg import picture_data, picture_svg
from fabgen.games.part_order import in_clean_rows
from fabgen.geometry.drawing import Drawing, in_rows, lying
from fabgen.geometry.shapes import Point, placed
from fabgen.output.manifest import LOGO_COPY
from fabgen.products.recut import Found, parts_of
from fabgen.products.recut_settings import settings_for_cutting
from fabgen.store.earlier_build import EarlierBuild
from fabgen.store.hashes import MANIFEST
from fabgen.studio.archives import unzipped, zipped
from fabgen.studio.form import typed_values
from fabgen.studio.project import EARLIER, Project, Upload, scratch
from fabgen.studio.views import chosen_view, owner_title

_NEEDED = (MANIFEST, "font.ttf", "font.otf", LOGO_COPY)
_SPREAD = 0.24  # How far the board's sections are drawn apart, as a share of their distance from its corner.


def kept_of(upload: Upload) -> Upload | None:
    """A small ZIP of all that matching pieces are made from, or None if it holds no build."""
    files = unzipped(upload, _NEEDED, "earlier")
    return Upload.model_construct(name=upload.name, data=zipped(files)) if MANIFEST in files else None


@contextlib.contextmanager
def earlier_build(upload: Upload | None) -> Iterator[EarlierBuild]:
    files = unzipped(upload, _NEEDED, "earlier") if upload else {}
    if MANIFEST not in files:
        raise InputError("there is no game in this. Choose the ZIP that you cut it from.", key="earlier")
    with scratch({f"{EARLIER}/{name}": data for name, data in files.items()}) as folder:
        yield EarlierBuild.open(folder / EARLIER)


def checked_earlier(upload: Upload) -> dict[str, str]:
    with earlier_build(upload):
        return (kept_of(upload) or upload).as_data()


def parts_preview(project: Project, view: str) -> dict[str, Any]:
    with earlier_build(project.earlier) as build:
        plans, parts = parts_of(build)
        settings = settings_for_cutting(build, project.given())
    groups = defaultdict(list)
    for each in parts:
        groups[f"{owner_title(each.folder)}{', the board' if each.part.is_section else ''}"].append(each)
    view = chosen_view(view, groups)
    shown = {each.part: each for each in groups[view]}
    in_order = in_clean_rows([each.part for each in groups[view]], plans[0].spec.language)
    return {
        **_picture([shown[part] for part in in_order]),
        "view": view,
        "views": {title: title for title in groups},
        "program": settings.machine.software.title,
        "auto": typed_values(settings),
    }


def _picture(found: Sequence[Found]) -> dict[str, Any]:
    size, places = _drawn_apart(found) if found[0].part.is_section else in_rows([each.part for each in found])
    laid = list(zip(found, places, strict=True))
    items = (item for each, at in laid for item in lying(each.part, at, each.material.colour))
    return {
        "svg": picture_svg(Drawing(size, tuple(items))),
        "parts": [{"name": each.part.name, "path": picture_data(placed(each.part.outline, at))} for each, at in laid],
    }


def _drawn_apart(sections: Sequence[Found]) -> tuple[Point, list[Point]]:
    places = [(_SPREAD * each.part.outline.centroid.x, _SPREAD * each.part.outline.centroid.y) for each in sections]
    side = max(max(each.part.bounds) for each in sections) * (1 + _SPREAD)
    return (side, side), places
