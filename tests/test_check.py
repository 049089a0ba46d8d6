import shutil
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import fabgen
import tests.damage_box
import tests.damage_content
import tests.damage_formats  # noqa: F401 - registers its damages
from fabgen.check.findings import Code
from fabgen.games.bookworms.pawns import standing_pawns
from tests.damage import BOARD, DAMAGES, letter_left_out
from tests.tools import QUICK, built, run


def test_every_code_has_a_damage():
    assert {code for code, *_ in DAMAGES} == set(Code)


@pytest.mark.parametrize(("code", "build", "damage"), DAMAGES, ids=[damage.__name__ for *_, damage in DAMAGES])
def test_damage_is_caught(request, tmp_path, code, build, damage):
    folder = shutil.copytree(request.getfixturevalue(build), tmp_path / "copy")
    damage(folder)
    assert code in {finding.code for finding in fabgen.check_build(folder)}


def test_a_finding_names_the_sheet_and_the_part(build_copy):
    letter_left_out(build_copy)
    result = run("check", build_copy)
    assert result.returncode == 1
    assert "L01 bookworms/sheet-01.svg: R tile at (" in result.stdout


def test_a_file_saved_again_unchanged_still_passes(build_copy):
    ElementTree.parse(build_copy / f"{BOARD}.svg").write(build_copy / f"{BOARD}.svg")
    dxf = build_copy / f"{BOARD}.dxf"
    dxf.write_bytes(dxf.read_bytes().replace(b"\n", b"\r\n"))
    table = build_copy / "bookworms/tiles.csv"
    table.write_text(table.read_text().replace(",", ";"))
    result = run("check", build_copy)
    assert result.returncode == 0
    assert f"judged as they are now: {BOARD}.dxf, {BOARD}.svg, bookworms/tiles.csv" in result.stdout


def test_six_pawns_of_one_shape_fail_though_the_manifest_agrees(tmp_path, monkeypatch):
    real = standing_pawns(1.0)
    alike = [replace(real[0], name=pawn.name, kind=pawn.kind) for pawn in real]
    monkeypatch.setattr("fabgen.games.bookworms.pawns.standing_pawns", lambda scale: alike)
    with pytest.raises(fabgen.CheckFailed, match=r"A10 .*same outline"):
        built(tmp_path, QUICK | {"games": "bookworms"})


def test_a_folder_without_a_build_is_bad_input(tmp_path):
    result = run("check", tmp_path)
    assert result.returncode == 2
    assert "manifest.json" in result.stderr
