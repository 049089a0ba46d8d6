import shutil
from xml.etree import ElementTree

import pytest

import fabgen
import tests.damage_box
import tests.damage_formats  # noqa: F401 - registers its damages
from fabgen.check.findings import Code
from tests.damage import BOARD, DAMAGES, letter_left_out
from tests.tools import run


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
    assert run("check", build_copy).returncode == 0


def test_a_folder_without_a_build_is_bad_input(tmp_path):
    result = run("check", tmp_path)
    assert result.returncode == 2
    assert "manifest.json" in result.stderr
