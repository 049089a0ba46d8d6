"""Reads a cut DXF with ezdxf."""

import io
from typing import Any

import numpy as np

from fabgen.check.findings import Code, Unusable
from fabgen.check.paths import BeamPath, Operation, Setup, beam_paths

_LAYERS: dict[str, Operation] = {"LETTERS": "engrave", "SCORE": "score", "OUTLINE": "cut"}
_MILLIMETRES = 4
_RED, _BLUE, _BY_LAYER = 1, 5, 256
_PLAIN_ATTRIBUTES = {"handle", "owner", "layer", "color", "flags", "count"}  # No widths or planes of their own.


def read_dxf(data: bytes, setup: Setup) -> list[BeamPath]:
    from ezdxf.filemanagement import read  # It is slow to load, and many commands read no DXF.

    try:
        document = read(io.TextIOWrapper(io.BytesIO(data), "cp1252"))
        units, entities = document.header.get("$INSUNITS"), list(document.modelspace())
        layer_colours = {layer.dxf.name: layer.dxf.color for layer in document.layers if _is_plain(layer)}
    # ezdxf raises errors of every kind on a damaged file.
    except Exception:
        raise Unusable(Code.UNREADABLE, "this is no longer a whole DXF") from None
    if units != _MILLIMETRES:
        raise Unusable(Code.UNITS, f"$INSUNITS is {units}, not {_MILLIMETRES} (millimetres)")
    cut_colour, mark_colour = (_BLUE, _RED) if setup.machine.cut_colour == "#0000ff" else (_RED, _BLUE)
    operations, rows = [], [np.empty((0, 5))]
    for entity in entities:
        vertices, layer = _plain_vertices(entity), entity.dxf.layer
        colour = cut_colour if layer == "OUTLINE" else mark_colour
        if layer not in _LAYERS or layer_colours.get(layer) != colour or entity.dxf.color not in (colour, _BY_LAYER):
            raise Unusable(
                Code.LAYERS, f"layer {layer} is frozen, hidden, or of the wrong name or colour, so it may burn wrongly"
            )
        if entity.dxf.flags & 1:
            vertices = np.concatenate((vertices, vertices[:1]))
        operations.append(_LAYERS[layer])
        rows.append(vertices)
    x, y, start_widths, end_widths, bulges = np.concatenate(rows).T
    if start_widths.any() or end_widths.any():
        raise Unusable(Code.FOREIGN, "a polyline has a width")
    corners = x + 1j * (setup.size[1] - y)
    middles = corners[:-1] + np.diff(corners) / 2 * (1 + 1j * bulges[:-1])
    return beam_paths(operations, [len(vertices) for vertices in rows[1:]], corners, middles)


def _is_plain(layer: Any) -> bool:
    """Tells whether a layer is neither frozen, locked, dashed nor kept from the plotter."""
    return bool(not layer.dxf.flags and layer.dxf.plot and layer.dxf.linetype.lower() == "continuous")


def _plain_vertices(entity: Any) -> Any:
    """Returns a polyline's rows of x, y, two widths and the bulge. Any other entity is refused."""
    if entity.dxftype() == "LWPOLYLINE" and entity.dxfattribs().keys() <= _PLAIN_ATTRIBUTES:
        return np.reshape(entity.lwpoints.values, (-1, 5))
    raise Unusable(Code.FOREIGN, f"a {entity.dxftype()} is not a plain polyline")
