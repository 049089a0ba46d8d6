"""LightBurn projects (.lbrn2): named layers in order, with the material's speeds and powers."""

from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

from fabgen.laser.estimate import SCAN_INTERVAL
from fabgen.laser.toolpaths import DECIMALS, Toolpaths
from fabgen.laser.tour import Path
from fabgen.settings.model import Material

_END = b"</LightBurnProject>"
_SHAPE = '<Shape Type="Path" CutIndex="%d"><XForm>1 0 0 1 0 0</XForm>'
_SHAPE += "<VertList>%s</VertList><PrimList>%s</PrimList></Shape>\n"


def cut_lbrn2(toolpaths: Toolpaths, material: Material) -> bytes:
    project = Element(
        "LightBurnProject",
        AppVersion="1.0.06",
        FormatVersion="1",
        MaterialHeight="0",
        MirrorX="False",
        MirrorY="False",
    )
    # Indexes 0, 1 and 2 are LightBurn's black, blue and red.
    layers = (
        ("Engrave", "Scan", material.engrave_speed, material.engrave_power, 1),
        ("Score", "Cut", material.score_speed, material.score_power, 1),
        ("Cut", "Cut", material.cut_speed, material.cut_power, material.passes),
    )
    for index, (name, kind, speed, power, passes) in enumerate(layers):
        values = {"index": index, "name": name, "priority": index, "speed": f"{speed:g}", "numPasses": passes}
        values |= {"minPower": f"{power:g}", "maxPower": f"{power:g}", "kerf": 0, "doOutput": 1}
        values |= {"interval": SCAN_INTERVAL} if kind == "Scan" else {}
        setting = SubElement(project, "CutSetting", type=kind)
        for tag, value in values.items():
            SubElement(setting, tag, Value=str(value))
    for element in project:
        element.tail = "\n"
    # The shapes hold numbers alone, and are written as text, which is much faster.
    by_layer = enumerate((toolpaths.engrave, zip(toolpaths.score), zip(toolpaths.cut)))
    shapes = "".join(_shape(index, paths, toolpaths.size[1]) for index, layer in by_layer for paths in layer)
    return bytes(tostring(project, "UTF-8", xml_declaration=True)).replace(_END, shapes.encode() + _END)


def _shape(layer: int, paths: tuple[Path, ...], height: float) -> str:
    """A letter and its counters are one shape, so that they stay open when it is filled."""
    numbers: list[float] = []
    lines: list[str] = []
    for path in paths:
        first, closed = len(numbers) // 2, bool((path[0] == path[-1]).all())
        count = len(path) - closed
        numbers += (path[:count] * (1, -1) + (0, height)).round(DECIMALS).ravel().tolist()
        # Explicit pairs: MeerK40t repeats an edge of LineClosed, and loads LineOpen empty.
        lines.append(_steps(first, count, closed))
    return _SHAPE % (layer, "V%.7g %.7gc0x1c1x1" * (len(numbers) // 2) % tuple(numbers), "".join(lines))


@lru_cache(maxsize=4096)
def _steps(first: int, count: int, closed: bool) -> str:
    return "".join(f"L{first + step} {first + (step + 1) % count}" for step in range(count - 1 + closed))
