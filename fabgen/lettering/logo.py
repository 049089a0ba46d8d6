"""The shapes of a user's SVG file. Nothing in it is fetched or run."""

import io
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.geometry.contours import enclosed
from fabgen.geometry.shapes import NOTHING, Geometry, Point, areas_of, placed, union
from fabgen.notices import Notice
from fabgen.support.text import read_bytes
from fabgen.support.user_file import UserFile

LOGO_SIDE = 100

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_HARMLESS = {"svg", "g", "a", "defs", "style", "title", "desc", "metadata", "linearGradient", "radialGradient", "stop"}
_REFUSALS = {
    **dict.fromkeys(
        ("text", "flowRoot"),
        Notice("logo-has-text", "it holds text, whose font is not in the file. Convert the text to paths."),
    ),
    "image": Notice("logo-has-bitmap", "it holds a bitmap, which has no shapes to follow. Trace it, or remove it."),
    **dict.fromkeys(("use", "symbol"), Notice("logo-has-clones", "it holds clones. Unlink them.")),
    **dict.fromkeys(
        ("clipPath", "mask"), Notice("logo-has-clip", "it holds a clip or a mask. Cut the shapes to size instead.")
    ),
}
_CURVE_STEPS = 12
_PALEST_INK = 0.85  # A lighter shape is a hole in what lies below it.
_DEEPEST = 50


def read_logo(path: UserFile) -> Geometry:
    """Reads a logo's dark shapes as one area, which begins at the origin and has a longer side of LOGO_SIDE."""
    data, place = read_bytes(path, limits.LOGO_BYTES), str(path)
    _require_plain_shapes(data, place)
    try:
        drawing = svgelements.SVG.parse(io.BytesIO(data), on_error="raise")
        shapes = [each for each in drawing.elements() if isinstance(each, svgelements.Shape)]
        paths = [abs(svgelements.Path(each)) for each in shapes if each.values.get("visibility") != "hidden"]
        if sum(map(len, paths)) > limits.LOGO_STEPS:
            raise InputError(_too_intricate(limits.LOGO_STEPS, "curves"), place=place)
        ink = NOTHING
        for area, colour in (layer for each in paths for layer in _painted(each)):
            ink = ink.difference(area) if colour.lightness > _PALEST_INK else union(ink, area)
    except InputError:
        raise
    # svgelements raises errors of every kind on a damaged file.
    except Exception:
        raise InputError(
            Notice("logo-damaged", "a shape in it is damaged. Save it again as plain SVG.", place=place)
        ) from None
    if not ink.area > 0:
        raise InputError(
            Notice("logo-blank", "it has no dark shapes. Fill those that should be burnt with black.", place=place)
        )
    left, top, right, bottom = ink.bounds
    sized = placed(placed(ink, (-left, -top)), scale=LOGO_SIDE / max(right - left, bottom - top))
    return areas_of(shapely.set_precision(sized.simplify(0.02), 0.01))


def _require_plain_shapes(data: bytes, place: str) -> None:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise InputError(
            Notice("logo-has-entities", "it declares XML entities. Save it again as plain SVG.", place=place)
        )
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        root = ElementTree.Element("")
    if root.tag.rpartition("}")[2] != "svg":
        raise InputError(
            Notice("logo-not-svg", "this is not an SVG file. Save or export the logo as plain SVG.", place=place)
        )
    names = list(_drawn_names(root, 0))
    for name in names:
        if name not in _SHAPES | _HARMLESS:
            unknown = Notice(
                "logo-has-other-element",
                "it holds a {name} element, and only plain shapes are read. Remove it.",
                name=shortened(name),
            )
            raise InputError(_REFUSALS.get(name, unknown), place=place)
    if sum(name in _SHAPES for name in names) > limits.LOGO_SHAPES:
        raise InputError(_too_intricate(limits.LOGO_SHAPES, "shapes"), place=place)


def _too_intricate(limit: int, things: str) -> Notice:
    return Notice(
        "logo-too-intricate",
        "it has more than the limit of {limit:,} {things}. Simplify it.",
        limit=limit,
        things=things,
    )


def _drawn_names(element: ElementTree.Element, depth: int) -> Iterator[str]:
    """Yields the names of the SVG elements in a tree. Other namespaces hold an editor's notes, and draw nothing."""
    namespace, _, name = element.tag.rpartition("}")
    if namespace in ("", "{http://www.w3.org/2000/svg"):
        yield name if depth < _DEEPEST else "deeply nested"
        for child in element if name != "metadata" and depth < _DEEPEST else ():
            yield from _drawn_names(child, depth + 1)


def _painted(path: Any) -> Iterator[tuple[Geometry, Any]]:
    """Yields a path's fill and then its stroke, each as an area with its colour."""
    lines = [points for stretch in path.as_subpaths() if len(points := _points(stretch)) > 1]
    if not lines or float(path.values.get("opacity", 1)) == 0:
        return
    if path.fill.value is not None and path.fill.opacity:
        rings = [line for line in lines if len(set(line)) > 2]
        yield enclosed(rings, even_odd=path.values.get("fill-rule") == "evenodd"), path.fill
    if path.stroke.value is not None and path.stroke.opacity:
        yield shapely.MultiLineString(lines).buffer(path.stroke_width / 2, quad_segs=4), path.stroke


def _points(stretch: Any) -> list[Point]:
    points: list[Point] = []
    for step in stretch:
        is_straight = isinstance(step, svgelements.Move | svgelements.Linear)
        along = [step.end] if is_straight else step.npoint(np.linspace(0, 1, _CURVE_STEPS + 1)[1:])
        points += [(float(x), float(y)) for x, y in along]
    return points
