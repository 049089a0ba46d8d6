"""DXF R2000: polylines with arcs, in millimetres, y up."""

import io
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import ezdxf
import numpy as np
from ezdxf.entities.lwpolyline import LWPolylinePoints
from ezdxf.filemanagement import new
from ezdxf.lldxf.types import DXFTag

from fabgen.laser.arcs import Path, flattened, is_closed, upside_down
from fabgen.laser.job import CutJob

_MILLIMETRES = 4  # Left alone, ezdxf says metres.
_RED, _BLUE = 1, 5
_X_CODE, _Y_CODE, _BULGE_CODE = 10, 20, 42
# MeerK40t burns a layer twice if its name holds CUT or ENGRAVE.
_LAYER_NAMES = {"engrave": "LETTERS", "score": "SCORE", "cut": "OUTLINE"}


class _PlainVertices(LWPolylinePoints):
    """Vertices without widths, which ezdxf writes several times faster from simple tags."""

    def dxftags(self) -> Iterator[DXFTag]:
        for x, y, _, _, bulge in self.values.tolist():
            yield DXFTag(_X_CODE, x)
            yield DXFTag(_Y_CODE, y)
            if bulge:
                yield DXFTag(_BULGE_CODE, bulge)


def cut_dxf(job: CutJob) -> bytes:
    # Otherwise each file holds the time and fresh random identifiers.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    document = new("R2000", units=_MILLIMETRES)
    # K40 Whisperer cuts all that is not blue.
    mark, cut = (_RED, _BLUE) if job.machine.cut_colour == "#0000ff" else (_BLUE, _RED)
    space, drawn, by_piece = document.modelspace(), [], defaultdict(list)
    for layer in job.layers:
        if job.machine.outlines_only and layer.operation != "cut":
            continue
        name, colour = _LAYER_NAMES[layer.operation], cut if layer.operation == "cut" else mark
        document.layers.add(name, color=colour)
        for trace in layer.traces:
            for path in trace.paths:
                drawn.append(upside_down(path, job.size[1]))
                by_piece[trace.piece].append(_add_polyline(space, drawn[-1], name, colour))
    # A group lets an editor pick a piece up whole, and leaves the order of the entities alone.
    if None not in by_piece and not job.machine.outlines_only:
        for number, entities in enumerate(by_piece.values(), 1):
            document.groups.new(f"PIECE-{number}").set_data(entities)
    everything = np.concatenate(flattened(drawn, 0.002))
    space.reset_extents((*everything.min(axis=0).round(3), 0), (*everything.max(axis=0).round(3), 0))
    space.reset_limits((0, 0), job.size)
    text = io.StringIO()
    document.write(text)
    return text.getvalue().encode("ascii")


def _add_polyline(space: Any, path: Path, layer: str, colour: int) -> Any:
    polyline = space.add_lwpolyline([], close=is_closed(path), dxfattribs={"layer": layer, "color": colour})
    corners = path[:-1] if is_closed(path) else path
    vertices = np.zeros((len(corners), 5))
    vertices[:, [0, 1, 4]] = corners
    polyline.lwpoints = _PlainVertices()
    polyline.lwpoints.set(vertices)
    return polyline
