"""Shapes that are slow to draw and the same in most builds, kept between runs."""

from collections.abc import Callable, Sequence
from typing import Any

import shapely

from fabgen.geometry.part import Part, Patch
from fabgen.geometry.shapes import Geometry
from fabgen.support.cache import cached_drawing, code_digest, digest

# Any change to these packages may outdate a drawing.
_DRAWING_CODE = ("geometry", "lettering", "laser", "games/bookworms")


def shapes_digest(*shapes: Geometry) -> str:
    return digest(_packed(shapes))


def stored_shapes(name: str, key: Any, draw: Callable[[], Sequence[Geometry]]) -> list[Geometry]:
    """`key` is plain data, and tells this drawing from all others of its name."""
    return _unpacked(cached_drawing(name, _with_versions(key), lambda: _packed(draw())))


def stored_artwork(name: str, key: Any, draw: Callable[[], Sequence[Part]]) -> list[Part]:
    """The same for parts that are no more than a name, an outline, marks and paint."""
    stored = cached_drawing(name, _with_versions(key), lambda: list(map(_as_data, draw())))
    return list(map(_part_from, stored))


def _with_versions(key: Any) -> list[Any]:
    return [key, shapely.geos_version, code_digest(*_DRAWING_CODE)]


def _packed(shapes: Sequence[Geometry]) -> list[str]:
    # GEOS's own hexadecimal is several times slower.
    return [data.hex() for data in shapely.to_wkb(shapes)]


def _unpacked(texts: list[str]) -> list[Geometry]:
    return list(shapely.from_wkb([bytes.fromhex(text) for text in texts]))


def _as_data(part: Part) -> dict[str, Any]:
    return {
        "kind": part.kind,
        "name": part.name,
        "shapes": _packed([part.outline, part.score, part.engrave, *(patch.area for patch in part.paint)]),
        "colours": [patch.colour for patch in part.paint],
    }


def _part_from(data: dict[str, Any]) -> Part:
    outline, score, engrave, *areas = _unpacked(data["shapes"])
    return Part(data["kind"], data["name"], outline, score, engrave, tuple(map(Patch, areas, data["colours"])))
