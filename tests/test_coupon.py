"""The numbers on the coupon mean what they say."""

import html
import re
import shlex

import numpy as np
import pytest
import shapely
from shapely import affinity

import fabgen
from fabgen.check.lettering import LetterReader, Look, Mark, Zone
from fabgen.support.resources import default_font
from tests.tools import QUICK, assembled, box_size, built, coupon_built, manifest, pieces_of, run, svg_lines

OPTIONS = {"machine": "k40", "material.thickness": 3.2, "lettering.style": "engraved"}


@pytest.fixture(scope="module")
def coupon(tmp_path_factory):
    return coupon_built(tmp_path_factory.mktemp("coupon"), OPTIONS).folder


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
        Mark(np.array(line.coords) @ (1, 1j), is_area=True)
        for line in marks["#000000"]
        if shapely.box(x - 7, y - 2, x + 7, y + 2).intersects(line)
    ]
    reader = LetterReader(default_font().read_bytes())
    (number,) = (number for number in numbers if reader.shows(rings, number, Zone.round(rings), Look(())))
    return float(number)


def test_the_number_under_a_fit_gives_that_fit_in_the_game(coupon, tmp_path):
    plate, marks = upright(coupon, "fit plate")
    plate_outline = shapely.Polygon(plate.exterior)
    socket = max(
        shapely.get_parts(plate.envelope.difference(plate_outline).buffer(-0.01).buffer(0.01)),
        key=lambda each: each.centroid.x,
    )
    slot_plate, slot_marks = upright(coupon, "slot plate")
    slot = min(map(shapely.Polygon, slot_plate.interiors), key=lambda each: each.centroid.x)
    joint = number_at(marks, socket.centroid.x, socket.bounds[3] + 4.5, ["-0.1", "-0.05", "0", "0.05", "0.1"])
    play = number_at(slot_marks, slot.centroid.x, slot.bounds[3] + 4.5, ["-0.2", "-0.1", "0", "0.1", "0.2"])
    assert (joint, play) == (0.1, -0.2)

    built(tmp_path, QUICK | OPTIONS | {"games": "bookworms", "fit": {"joint": joint, "slot": play}})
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
        coupon_built(build_copy, {})


def test_the_two_gauges_measure_along_different_axes_and_the_slots_lie_as_the_games(coupon, default_build):
    strips = {part["name"]: box_size(shape) for part, shape in pieces_of(coupon, "coupon") if "strip" in part["name"]}
    assert sorted(strips.values()) == [pytest.approx((6, 16), abs=0.005), pytest.approx((16, 6), abs=0.005)]
    plates = [shape for part, shape in pieces_of(coupon, "coupon") if part["name"] == "slot plate"]
    holders = [*plates, *(shape for _, shape in pieces_of(default_build, "base"))]
    assert {int(np.argmax(box_size(slot))) for shape in holders for slot in shape.interiors} == {0}


def test_no_tab_lies_on_a_measuring_edge_and_a_large_bed_takes_a_scrap(tmp_path):
    options = {"machine": "epilog-fusion-pro-32", "cutting.tabs": True}
    coupon_built(tmp_path, options)
    (sheet,) = manifest(tmp_path)["sheets"]
    assert max(sheet["size"]) <= 250
    cuts = shapely.union_all(svg_lines(tmp_path / sheet["svg"])["#ff0000"]).buffer(0.01)
    strips = [part for part in sheet["parts"] if "strip" in part["name"]]
    assert len(strips) == 10
    for strip in strips:
        sides = shapely.MultiLineString([[(-8, y), (8, y)] for y in (-3.1, 3.1)])
        ends = shapely.MultiPoint([(-8.1, 0), (8.1, 0)])
        sides, ends = (affinity.translate(affinity.rotate(each, strip["turn"]), *strip["at"]) for each in (sides, ends))
        assert (cuts.covers(sides), cuts.intersects(ends)) == (True, False)


def test_the_coupon_has_each_style_and_a_grid_of_speeds(diode_coupon):
    data = manifest(diode_coupon)
    styles = {part["style"] for part in data["sheets"][0]["parts"] if part["kind"] == "tile"}
    assert styles == data["seconds_by_style"].keys() == {"engraved", "filled", "line", "scored"}
    assert len(set(re.findall(r"S\d+ F\d+", (diode_coupon / "coupon/grid.gcode").read_text()))) >= 20


def test_the_command_on_the_page_builds_with_the_coupons_settings(diode_coupon, tmp_path):
    page = (diode_coupon / "index.html").read_text(encoding="utf-8")
    _, *arguments = shlex.split(html.unescape(re.search(r'id="command">(.*?)<', page)[1]))
    assert run(*arguments, "--set=tiles.only=E", "--set=print.enabled=false", "-o", tmp_path).returncode == 0
    ours, theirs = (manifest(folder)["settings"] for folder in (tmp_path, diode_coupon))
    assert (ours["machine"], ours["material"]) == (theirs["machine"], theirs["material"])
    assert ours["material"]["thickness"] == 3.2
