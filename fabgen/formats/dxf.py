"""DXF R2000: polylines only, in millimetres, y up."""

import io

import ezdxf
from ezdxf.filemanagement import new

from fabgen.laser.toolpaths import DECIMALS, Toolpaths
from fabgen.settings.model import Machine

_MILLIMETRES = 4  # Left alone, ezdxf says metres.
_RED, _BLUE = 1, 5

# ezdxf writes the frame of the file. The polylines are written here, which is much faster.
_ENTITIES = "SECTION\n  2\nENTITIES\n"
_POLYLINE = "  0\nLWPOLYLINE\n  5\n%s\n330\n%s\n100\nAcDbEntity\n  8\n%s\n 62\n%d\n"
_POLYLINE += "100\nAcDbPolyline\n 90\n%d\n 70\n%d\n"
_VERTEX = " 10\n%.7g\n 20\n%.7g\n"


def cut_dxf(toolpaths: Toolpaths, machine: Machine) -> bytes:
    # Otherwise each file holds the time and fresh random identifiers.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    document = new("R2000", units=_MILLIMETRES)
    # MeerK40t burns a layer twice if its name holds CUT or ENGRAVE; K40 Whisperer cuts all that is not blue.
    mark, cut = (_RED, _BLUE) if machine.cut_colour == "#0000ff" else (_BLUE, _RED)
    layers = [
        ("LETTERS", mark, [ring for area in toolpaths.engrave for ring in area]),
        ("SCORE", mark, list(toolpaths.score)),
        ("OUTLINE", cut, list(toolpaths.cut)),
    ]
    space, entities = document.modelspace(), []
    for name, colour, paths in layers[-1:] if machine.outlines_only else layers:
        document.layers.add(name, color=colour)
        for path in paths:
            closed = int((path[0] == path[-1]).all())
            count = len(path) - closed
            numbers = (path[:count] * (1, -1) + (0, toolpaths.size[1])).round(DECIMALS).ravel().tolist()
            head = (document.entitydb.next_handle(), space.layout_key, name, colour, count, closed)
            entities.append((_POLYLINE + _VERTEX * count) % (*head, *numbers))
    space.reset_extents((0, 0, 0), (*toolpaths.size, 0))
    space.reset_limits((0, 0), toolpaths.size)
    text = io.StringIO()
    document.write(text)
    return text.getvalue().replace(_ENTITIES, _ENTITIES + "".join(entities)).encode("ascii")
