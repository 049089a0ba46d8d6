"""Reads SVG, DXF and LightBurn files into one form: what burns, in the order of the file."""

import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal
from xml.etree import ElementTree

import numpy as np
from ezdxf.filemanagement import read
from numpy.typing import NDArray

from fabgen.check.findings import Code, Unusable
from fabgen.settings.model import Machine, Material

Points = NDArray[np.float64]
Operation = Literal["engrave", "score", "cut"]
OPERATIONS: tuple[Operation, ...] = ("engrave", "score", "cut")

_HARMLESS = {"defs", "title", "desc", "metadata"}
_POLYLINE = re.compile(r"(\s*M[-+.\deE\s,L]+Z?)+\s*")
_POLYLINE_CODES = (0, 5, 8, 10, 20, 62, 70, 90, 100, 330)  # No arcs, widths or planes of their own.
_LAYERS: dict[str, Operation] = {"LETTERS": "engrave", "SCORE": "score", "OUTLINE": "cut"}


@dataclass(frozen=True)
class Burn:
    """One polyline in the SVG's millimetres, y down. A closed one repeats its first point."""

    operation: Operation
    points: Points

    @property
    def closed(self) -> bool:
        return bool(self.points[0, 0] == self.points[-1, 0] and self.points[0, 1] == self.points[-1, 1])


def _burn(operation: Operation, points: Points, closed: bool) -> Burn:
    if len(points) < 2:
        raise Unusable(Code.UNREADABLE, "a path has no length")
    return Burn(operation, np.concatenate((points, points[:1])) if closed else points)


def _numbers(text: str) -> Points:
    try:
        numbers = list(map(float, text.split()))
        # Also false for what is not a number.
        if not math.hypot(*numbers) < 1e7:
            raise ValueError
        return np.array(numbers).reshape(-1, 2)
    except ValueError:
        raise Unusable(Code.UNREADABLE, "a path's coordinates are damaged") from None


def _xml(data: bytes) -> ElementTree.Element:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise Unusable(Code.FOREIGN, "the file declares XML entities")
    try:
        return ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Unusable(Code.UNREADABLE, f"broken XML ({error})") from None


def read_svg(data: bytes, size: tuple[float, float], machine: Machine) -> list[Burn]:
    root = _xml(data)
    stated = [root.get("width", ""), root.get("height", ""), *root.get("viewBox", "").split(" ")]
    numbers = [float(text.removesuffix("mm")) for text in stated if re.fullmatch(r"\d+(\.\d+)?(mm)?", text)]
    in_mm = all(text.endswith("mm") for text in stated[:2])
    if not in_mm or len(numbers) != 6 or not np.allclose(numbers, [*size, 0, 0, *size], atol=1e-3, rtol=0):
        raise Unusable(
            Code.UNITS, f"width, height and viewBox are {' '.join(stated)}, not {size[0]:g} × {size[1]:g} mm"
        )
    styles: dict[tuple[str, str], Operation] = {
        ("#000000", "none"): "engrave",
        ("none", machine.score_colour): "score",
        ("none", machine.cut_colour): "cut",
    }
    burns = []
    for path in _paths(root, {"fill": "#000000", "stroke": "none"}, 0):
        operation = styles.get((path["fill"].lower(), path["stroke"].lower()))
        if operation is None or (operation == "engrave" and path.get("fill-rule") != "evenodd"):
            raise Unusable(
                Code.FOREIGN,
                f"a path with fill {path['fill']} and stroke {path['stroke']} is no cut, score or even-odd fill",
            )
        if not _POLYLINE.fullmatch(path.get("d", "")):
            raise Unusable(Code.FOREIGN, "a path holds more than absolute moves and lines")
        for stretch in path["d"].replace(",", " ").replace("L", " ").split("M")[1:]:
            burns.append(_burn(operation, _numbers(stretch.replace("Z", "")), "Z" in stretch))
    return burns


def _paths(element: ElementTree.Element, inherited: dict[str, str], depth: int) -> Iterator[dict[str, str]]:
    tag, attributes = element.tag.rpartition("}")[2], inherited | element.attrib
    if tag in _HARMLESS and not any(child.tag.endswith("style") for child in element):
        return
    effects = {
        "transform",
        "style",
        "display",
        "visibility",
        "opacity",
        "clip-path",
        "mask",
    } & attributes.keys()
    if effects or depth > 10 or tag not in (("g", "path") if depth else ("svg",)):
        raise Unusable(Code.FOREIGN, f"<{' '.join([tag, *sorted(effects)])}> is not a plain path")
    if tag == "path":
        yield attributes
    for child in element:
        yield from _paths(child, attributes, depth + 1)


def read_dxf(data: bytes, height: float, machine: Machine) -> list[Burn]:
    """ezdxf judges the frame of the file. The entities are read here, which is much faster."""
    try:
        lines = data.decode("cp1252").replace("\r", "").split("\n")
        codes, values = np.array(list(map(int, lines[:-1:2]))), lines[1::2]
        first = values.index("ENTITIES") + 1
        last = values.index("ENDSEC", first)
        frame = read(io.StringIO("\n".join(lines[: 2 * first] + lines[2 * last :])))
        units, colours = (
            frame.header.get("$INSUNITS"),
            {layer.dxf.name: layer.dxf.color for layer in frame.layers},
        )
    # ezdxf raises errors of every kind on a damaged file.
    except Exception as error:
        raise Unusable(Code.UNREADABLE, f"broken DXF ({error})") from None
    if units != 4:
        raise Unusable(Code.UNITS, f"$INSUNITS is {units}, not 4 (millimetres)")
    if not np.isin(codes[first:last], _POLYLINE_CODES).all():
        raise Unusable(Code.FOREIGN, "it holds more than plain polylines")
    burns, tags = [], codes.tolist()
    for start, end in pairwise([*(np.flatnonzero(codes[first:last] == 0) + first).tolist(), last]):
        split = next((index for index in range(start, end) if tags[index] == 10), end)
        head, count = (
            dict(zip(tags[start:split], map(str.strip, values[start:split]), strict=True)),
            (end - split) // 2,
        )
        if head[0] != "LWPOLYLINE" or tags[split:end] != [10, 20] * count or head.get(90) != str(count):
            raise Unusable(Code.FOREIGN, f"a {head[0]} is not a plain polyline")
        layer = head.get(8, "0")
        colour = 1 if (layer == "OUTLINE") != (machine.cut_colour == "#0000ff") else 5
        if layer not in _LAYERS or colours.get(layer) != colour or head.get(62, "256") not in (str(colour), "256"):
            raise Unusable(Code.LAYERS, f"layer {layer} has the wrong name or colour, so it may burn wrongly")
        points = _numbers(" ".join(values[split:end])) * (1, -1) + (0, height)
        burns.append(_burn(_LAYERS[layer], points, head.get(70) in ("1", "129")))
    return burns


def read_lbrn2(data: bytes, height: float, material: Material) -> list[Burn]:
    root = _xml(data)
    operations = _lightburn_layers(root, material)
    if "True" in (root.get("MirrorX"), root.get("MirrorY")):
        raise Unusable(Code.MIRRORED, "the project is set to be mirrored")
    burns = []
    for shape in root.iter("Shape"):
        vertices = shape.findtext("VertList", "").replace("c0x1c1x1", "").replace("V", " ")
        steps = shape.findtext("PrimList", "")
        if shape.get("Type") != "Path" or shape.findtext("XForm") != "1 0 0 1 0 0" or "B" in steps:
            raise Unusable(Code.FOREIGN, "a shape is not a plain path")
        if shape.get("CutIndex") not in operations:
            raise Unusable(Code.LAYERS, "a shape lies on no layer")
        points = _numbers(vertices) * (1, -1) + (0, height)
        try:
            burns += [_burn(operations[shape.attrib["CutIndex"]], points[run], False) for run in _runs(steps)]
        except (IndexError, ValueError, OverflowError):
            raise Unusable(Code.UNREADABLE, "a shape's lines do not match its vertices") from None
    return burns


@lru_cache(maxsize=1024)
def _runs(steps: str) -> list[NDArray[np.int64]]:
    """The vertices of each unbroken line in a list such as `L0 1L1 2`."""
    pairs = np.array(steps.replace("L", " ").split(), dtype=np.int64).reshape(-1, 2)
    runs = np.split(pairs, np.flatnonzero(pairs[1:, 0] != pairs[:-1, 1]) + 1)
    return [np.append(run[:, 0], run[-1, 1]) for run in runs]


def _lightburn_layers(root: ElementTree.Element, material: Material) -> dict[str | None, Operation]:
    layers = [
        {"type": layer.get("type"), **{child.tag: child.get("Value") for child in layer}}
        for layer in root.findall("CutSetting")
    ]
    if len(layers) != len(OPERATIONS):
        raise Unusable(Code.LAYERS, f"there are {len(layers)} layers, not engrave, score and cut")
    for priority, (layer, operation) in enumerate(zip(layers, OPERATIONS, strict=True)):
        wanted = {
            "type": "Scan" if operation == "engrave" else "Cut",
            "priority": str(priority),
            "speed": f"{getattr(material, f'{operation}_speed'):g}",
            "maxPower": f"{getattr(material, f'{operation}_power'):g}",
            "numPasses": str(material.passes if operation == "cut" else 1),
            "kerf": "0",
            "doOutput": "1",
        }
        for name, value in wanted.items():
            if layer.get(name) != value:
                raise Unusable(Code.LAYERS, f"the {operation} layer's {name} is {layer.get(name)}, not {value}")
    return {layer.get("index"): operation for layer, operation in zip(layers, OPERATIONS, strict=True)}


def require_same(copy: list[Burn], original: list[Burn]) -> None:
    """The same points, burnt in the same order, and not mirrored."""
    if len(copy) != len(original):
        raise Unusable(Code.COPY_DIFFERS, f"it has {len(copy)} paths where the SVG has {len(original)}")
    differs = [
        a.operation != b.operation or len(a.points) != len(b.points) for a, b in zip(copy, original, strict=True)
    ]
    if copy and not any(differs):
        found, wanted = (np.concatenate([burn.points for burn in burns]) for burns in (copy, original))
        if np.ptp(found + wanted, axis=0).min() < 0.005:
            raise Unusable(Code.MIRRORED, "it is the SVG's mirror image")
        starts = np.cumsum([0, *(len(burn.points) for burn in copy[:-1])])
        differs = np.logical_or.reduceat(np.abs(found - wanted).max(axis=1) > 0.005, starts).tolist()
    if any(differs):
        burn = original[differs.index(True)]
        x, y = burn.points[0]
        raise Unusable(Code.COPY_DIFFERS, f"it differs from the SVG's {burn.operation} path at ({x:.0f}, {y:.0f})")
