"""Cutting parts of an earlier build again."""

import json

import pytest
import shapely
from shapely import affinity

import fabgen
from tests.tools import ROOT, built, contents, manifest, pieces_of, run

RELEASED = ROOT / "tests/stored/bookworms-1"


def upright(folder, name):
    kinds = ("section", "worm", "tile", "box", "base")
    part, shape = next((part, shape) for part, shape in pieces_of(folder, *kinds) if part["name"] == name)
    shape = affinity.rotate(shape, -part["turn"])
    return affinity.translate(shape, -shape.bounds[0], -shape.bounds[1])


def test_named_parts_come_out_as_they_did_in_a_folder_of_their_own(boxed_build, tmp_path):
    names, before = ["section B1", "wizard worm", "lid top, piece 2", "base for mole"], contents(boxed_build)
    result = run("recut", boxed_build, *names, "th", "TH", "Q card", "-o", tmp_path, "--machine", "generic")
    assert result.returncode == 0, result.stdout + result.stderr
    parts = [part for sheet in manifest(tmp_path)["sheets"] for part in sheet["parts"]]
    assert sorted(part["name"] for part in parts) == sorted([*names, "TH tile", "TH tile", "Q card +6"])
    for name in (*names, "TH tile"):
        assert upright(tmp_path, name).hausdorff_distance(upright(boxed_build, name)) < 0.01
    assert all(name in (tmp_path / "index.html").read_text(encoding="utf-8") for name in names)
    assert contents(boxed_build) == before


def test_a_section_of_the_first_release_fits_when_cut_from_an_offcut_with_another_kerf(tmp_path):
    changes = {"sheet.offcuts": [[240, 240]], "material.kerf": 0.3, "machine": "glowforge"}
    fabgen.recut_parts(RELEASED, ["section A2", "AC"], tmp_path, changes)
    ((part, shape),) = pieces_of(tmp_path, "section")
    released = shapely.from_wkt(json.loads((RELEASED / "sections.json").read_bytes())["generic"]["section A2"])
    assert affinity.affine_transform(shape, part["to_board"]).hausdorff_distance(released) < 0.015
    first = manifest(tmp_path)["sheets"][0]
    assert (first["size"], first["material"]["kerf"], first["material"]["thickness"]) == ([240, 240], 0.3, 3.2)
    assert [part["value"] for part, _ in pieces_of(tmp_path, "tile")] == [7]


@pytest.mark.parametrize(
    ("name", "changes", "said"),
    [
        ("wizzard worm", {}, "Did you mean 'wizard worm'"),
        ("ZZ", {}, "one of: section A1"),
        ("mole", {"material.thickness": 5}, "only if it is 3.2 mm thick"),
        ("E", {"language": "de"}, "must match the build"),
    ],
)
def test_what_would_not_match_is_refused(tmp_path, name, changes, said):
    with pytest.raises(fabgen.InputError, match=said):
        fabgen.recut_parts(RELEASED, [name], tmp_path / "out", changes)
    assert list(tmp_path.iterdir()) == []


def test_lost_tiles_built_into_a_whole_games_folder_keep_that_game(build_copy, engraved_build):
    build = fabgen.build_games(fabgen.load_settings(overrides={"tiles.only": "E"}), build_copy)
    assert any("earlier-1" in warning for warning in build.warnings)
    assert contents(build_copy / "earlier-1") == contents(engraved_build)
    built(build_copy, {"tiles.only": "A"})
    assert not (build_copy / "earlier-2").exists()
