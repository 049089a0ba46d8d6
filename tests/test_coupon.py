"""The numbers on the coupon mean what they say."""

import numpy as np
import pytest
import shapely
from shapely import affinity

import fabgen
from fabgen.check.reading import Reader
from fabgen.resources import default_font
from tests.tools import assembled, box_size, built, manifest, pieces_of, svg_lines

OPTIONS = {"machine": "k40", "material.thickness": 3.2}


@pytest.fixture(scope="module")
def coupon(tmp_path_factory):
    return fabgen.build_coupon(fabgen.load_settings(overrides=OPTIONS), tmp_path_factory.mktemp("coupon")).folder


def upright(folder, name, kerf=0.2):
    """A piece as a beam of this kerf leaves it, and its marks by colour."""
    part, shape = next((part, shape) for part, shape in pieces_of(folder, "coupon") if part["name"] == name)
    lines = svg_lines(folder / manifest(folder)["sheets"][0]["svg"])

    def turned(geometry):
        return affinity.rotate(geometry, -part["turn"], (0, 0))

    marks = {colour: [turned(line) for line in each if shape.contains(line)] for colour, each in lines.items()}
    return turned(shape.buffer((0.2 - kerf) / 2, join_style="mitre")), marks


def number_at(marks, x, y, numbers):
    """The one of `numbers` that is engraved there."""
    rings = [
        np.array(line.coords) @ (1, 1j)
        for line in marks["#000000"]
        if shapely.box(x - 7, y - 2, x + 7, y + 2).intersects(line)
    ]
    (number,) = (number for number in numbers if Reader(default_font().read_bytes()).shows(rings, number))
    return float(number)


def test_the_number_under_a_fit_gives_that_fit_in_the_game(coupon, tmp_path):
    plate, marks = upright(coupon, "fit plate")
    plate_outline = shapely.Polygon(plate.exterior)
    socket = max(
        shapely.get_parts(plate.envelope.difference(plate_outline).buffer(-0.01).buffer(0.01)),
        key=lambda each: each.centroid.x,
    )
    slot = min(map(shapely.Polygon, plate.interiors), key=lambda each: each.centroid.x)
    joint = number_at(marks, socket.centroid.x, socket.bounds[3] + 4.5, ["-0.1", "-0.05", "0", "0.05", "0.1"])
    play = number_at(marks, slot.centroid.x, slot.bounds[3] + 4.5, ["-0.2", "-0.1", "0", "0.1", "0.2"])
    assert (joint, play) == (0.1, -0.2)

    built(tmp_path, OPTIONS | {"games": "bookworms", "fit": {"joint": joint, "slot": play}, "print.enabled": False})
    for _, base in pieces_of(tmp_path, "base"):
        assert sorted(box_size(base.interiors[0])) == pytest.approx(sorted(box_size(slot)), abs=0.005)
    corner = max(assembled(tmp_path), key=lambda section: section.centroid.x + section.centroid.y)
    real = min(
        shapely.get_parts(corner.envelope.difference(corner).buffer(-0.01).buffer(0.01)),
        key=lambda each: each.centroid.y,
    )
    moved = affinity.translate(real, *np.subtract(socket.centroid.coords[0], real.centroid.coords[0]))
    assert moved.hausdorff_distance(socket) < 0.02


@pytest.mark.parametrize("kerf", [0.04, 0.2, 0.26, 0.46])
def test_the_gauge_reads_the_kerf_of_the_beam_that_cut_it(coupon, kerf):
    (frame, scale), (wedge, arrow), (strip, _) = (
        upright(coupon, f"kerf {name}", kerf) for name in ("frame", "wedge", "strip")
    )
    window = shapely.Polygon(frame.interiors[0])
    # The wedge's top comes to lie under five strips; then it slides right for as long as it fits.
    down = window.bounds[1] + 5 * min(box_size(strip)) - wedge.bounds[1]
    slides = window.bounds[0] - wedge.bounds[0] + np.arange(0, 60, 0.02)
    slide = max(right for right in slides if window.buffer(0.002).contains(affinity.translate(wedge, right, down)))
    ticks = sorted(line.centroid.x for line in scale["#0000ff"])
    reading = np.interp(
        shapely.MultiLineString(arrow["#0000ff"]).envelope.centroid.x + slide, ticks, np.linspace(0, 0.5, 26)
    )
    assert reading == pytest.approx(kerf, abs=0.004)


def test_a_coupon_never_replaces_a_game(build_copy):
    with pytest.raises(fabgen.InputError, match="holds a game"):
        fabgen.build_coupon(fabgen.load_settings(), build_copy)
