"""The box, and the name and logo."""

import numpy as np
import pytest
import shapely
from PIL import Image
from shapely import affinity

import fabgen
from tests.tools import QUICK, box_size, built, manifest, pieces_of, svg_lines


def test_the_panels_fill_the_shell_exactly_once(box_build):
    """By volume, which a gap or a collision would change."""
    width, depth, height = manifest(box_build)["box"]["size"]
    panels = pieces_of(box_build, "box")
    tray = sum(3 * shape.area for part, shape in panels if part["name"].startswith("box"))
    holes = sum(
        3 * shapely.Polygon(ring).area
        for part, shape in panels
        if part["name"].startswith("box")
        for ring in shape.interiors
    )
    outside = np.subtract((width, depth, height), (6.8, 6.8, 3))
    assert tray + holes == pytest.approx(outside.prod() - (outside - (6, 6, 3)).prod(), rel=1e-3)


def test_a_k40_gets_the_large_panels_in_pieces_and_the_report_has_pictures(boxed_build):
    names = [part["name"] for part, _ in pieces_of(boxed_build, "box")]
    assert {"lid top, piece 1", "lid top, piece 2"} <= set(names)
    report = (boxed_build / "index.html").read_text(encoding="utf-8")
    assert all(name in report for name in (*names, "Join the panels that come in pieces"))
    for name in ("box", "box-exploded"):
        assert (np.asarray(Image.open(boxed_build / f"pictures/{name}.png")) < 250).mean() > 0.2


def test_the_coupons_comb_has_the_fit_that_its_number_gives_the_box(tmp_path):
    options = QUICK | {"games": "ravel", "box.enabled": True, "materials.box": "mdf", "fit.box": 0.1}
    fabgen.build_coupon(fabgen.load_settings(overrides=options), tmp_path)
    assert [sheet["material"]["name"] for sheet in manifest(tmp_path)["sheets"]] == ["plywood", "mdf"]
    (comb,) = (shape for part, shape in pieces_of(tmp_path, "coupon") if part["name"] == "finger comb")
    gaps = shapely.get_parts(comb.envelope.buffer(-0.01).difference(comb))
    assert sorted(max(box_size(gap)) for gap in gaps) == pytest.approx([18, 18.05, 18.1, 18.15, 18.2], abs=0.005)


def test_card_is_too_thin_for_a_box(tmp_path):
    with pytest.raises(fabgen.InputError, match=r"materials\.box=plywood"):
        built(tmp_path, QUICK | {"games": "ravel", "material": "card", "box.enabled": True})


def test_the_name_and_the_logo_are_on_the_board(boxed_build):
    marks = []
    for part, shape in pieces_of(boxed_build, "section"):
        sheet = next(sheet for sheet in manifest(boxed_build)["sheets"] if part in sheet["parts"])
        own = [line for line in svg_lines(boxed_build / sheet["svg"]).get("#000000", []) if shape.intersects(line)]
        marks += [affinity.affine_transform(line, part["to_board"]) for line in own]
    name, logo = ([mark for mark in marks if shapely.box(x, 405, x + 110, 430).contains(mark)] for x in (0, 322))
    assert len(name) == 11  # The outlines, counters and dots of its letters.
    assert shapely.build_area(shapely.MultiLineString(logo)).area == pytest.approx(36 * 18 - np.pi * 7.2**2, rel=0.01)
