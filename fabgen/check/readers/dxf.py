"""Reads a cut DXF with ezdxf."""

import io
from typing import Any

import numpy as np
from ezdxf.filemanagement import read

from fabgen.check.findings import Code, Unusable
from fabgen.check.paths import BeamPath, Operation, Setup, beam_path

_LAYERS: dict[str, Operation] = {"LETTERS": "engrave", "SCORE": "score", "OUTLINE": "cut"}
_MILLIMETRES = 4
_RED, _BLUE, _BY_LAYER = 1, 5, 256
_PLAIN_ATTRIBUTES = {"handle", "owner", "layer", "color", "flags", "count"}  # No widths or planes of their own.


def read_dxf(data: bytes, setup: Setup) -> list[BeamPath]:
    try:
        document = read(io.TextIOWrapper(io.BytesIO(data), "cp1252"))
        units, entities = document.header.get("$INSUNITS"), list(document.modelspace())
        layer_colours = {layer.dxf.name: layer.dxf.color for layer in document.layers}
    # ezdxf raises errors of every kind on a damaged file.
    except Exception as error:
        raise Unusable(Code.UNREADABLE, f"broken DXF ({error})") from None
    if units != _MILLIMETRES:
        raise Unusable(Code.UNITS, f"$INSUNITS is {units}, not {_MILLIMETRES} (millimetres)")
    cut_colour, mark_colour = (_BLUE, _RED) if setup.machine.cut_colour == "#0000ff" else (_RED, _BLUE)
    paths = []
    for entity in entities:
        vertices, layer = _plain_vertices(entity), entity.dxf.layer
        colour = cut_colour if layer == "OUTLINE" else mark_colour
        if layer not in _LAYERS or layer_colours.get(layer) != colour or entity.dxf.color not in (colour, _BY_LAYER):
            raise Unusable(Code.LAYERS, f"layer {layer} has the wrong name or colour, so it may burn wrongly")
        if entity.dxf.flags & 1:
            vertices = np.concatenate((vertices, vertices[:1]))
        x, y, _, _, bulges = vertices.T
        corners = x + 1j * (setup.size[1] - y)
        middles = corners[:-1] + np.diff(corners) / 2 * (1 + 1j * bulges[:-1])
        paths.append(beam_path(_LAYERS[layer], corners, middles))
    return paths


def _plain_vertices(entity: Any) -> Any:
    """Rows of x, y, two widths of 0, and the bulge."""
    if entity.dxftype() == "LWPOLYLINE" and entity.dxfattribs().keys() <= _PLAIN_ATTRIBUTES:
        vertices = np.reshape(entity.lwpoints.values, (-1, 5))
        if not vertices[:, 2:4].any():
            return vertices
    raise Unusable(Code.FOREIGN, f"a {entity.dxftype()} is not a plain polyline")
