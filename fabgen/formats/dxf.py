"""DXF R2000: polylines with arcs, in millimetres, y up."""

import io
from collections import defaultdict

import ezdxf
import numpy as np
from ezdxf.entities.dxfgfx import DXFGraphic
from ezdxf.entities.lwpolyline import LWPolyline, acdb_lwpolyline
from ezdxf.filemanagement import new
from ezdxf.lldxf.const import LWPOLYLINE_CLOSED, SUBCLASS_MARKER
from ezdxf.lldxf.tagwriter import AbstractTagWriter

from fabgen.laser.arcs import Path, all_upside_down, flattened, is_closed
from fabgen.laser.job import CutJob

_MILLIMETRES = 4  # Left alone, ezdxf says metres.
_RED, _BLUE = 1, 5
_X_CODE, _Y_CODE, _BULGE_CODE = 10, 20, 42
# MeerK40t burns a layer twice if its name holds CUT or ENGRAVE.
_LAYER_NAMES = {"engrave": "LETTERS", "score": "SCORE", "cut": "OUTLINE"}


class _PlainPolyline(LWPolyline):
    """One without widths. It is written several times faster, as no object is made for each number."""

    def export_entity(self, tagwriter: AbstractTagWriter) -> None:
        DXFGraphic.export_entity(self, tagwriter)
        tagwriter.write_tag2(SUBCLASS_MARKER, acdb_lwpolyline.name)
        self.dxf.export_dxf_attribs(tagwriter, ["count", "flags"])
        for x, y, _, _, bulge in self.lwpoints.values.tolist():
            tagwriter.write_tag2(_X_CODE, x)
            tagwriter.write_tag2(_Y_CODE, y)
            if bulge:
                tagwriter.write_tag2(_BULGE_CODE, bulge)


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
        pieces = [trace.piece for trace in layer.traces for _ in trace.paths]
        paths = all_upside_down(layer.paths, job.size[1])
        for piece, path in zip(pieces, paths, strict=True):
            polyline = _polyline(path, name, colour)
            space.add_entity(polyline)
            by_piece[piece].append(polyline)
        drawn += paths
    # A group lets an editor pick a piece up whole, and leaves the order of the entities alone.
    if None not in by_piece and not job.machine.outlines_only:
        for number, entities in enumerate(by_piece.values(), 1):
            document.groups.new(f"PIECE-{number}").set_data(entities)
    everything = np.concatenate(flattened(drawn, 0.008))
    space.reset_extents((*everything.min(axis=0).round(3), 0), (*everything.max(axis=0).round(3), 0))
    space.reset_limits((0, 0), job.size)
    text = io.StringIO()
    document.write(text)
    return text.getvalue().encode("ascii")


def _polyline(path: Path, layer: str, colour: int) -> LWPolyline:
    closed = is_closed(path)
    polyline = _PlainPolyline.new(dxfattribs={"layer": layer, "color": colour, "flags": LWPOLYLINE_CLOSED * closed})
    corners = path[:-1] if closed else path
    polyline.lwpoints.values = np.zeros((len(corners), 5))
    polyline.lwpoints.values[:, [0, 1, 4]] = corners
    return polyline
