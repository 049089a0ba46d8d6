"""What programs and stored files rely on. These lists may grow, but nothing may leave them."""

import inspect
import shutil

import pytest
import typer

import fabgen
from fabgen.cli import app
from fabgen.settings.options import options
from fabgen.words.language import known_language
from fabgen.words.table import read_table
from tests.damage import swap
from tests.tools import ROOT, built

STORED = ROOT / "tests/stored"
API = {
    "load_settings": "config overrides",
    "build_games": "settings folder progress",
    "build_coupon": "settings folder",
    "check_build": "folder",
    "derive_letters": "settings progress jobs",
    "rate_letters": "settings rounds seed progress jobs",
    "Build": "folder sheets notes warnings printed",
    "Finding": "code file part message",
    "InputError": "message place key",
    "CheckFailed": "findings",
    "Settings": "format games language",
}
SHARED = "--language --machine --material --words --tiles --cards --set"
FLAGS = {
    "build": f"-o --output --game {SHARED}",
    "derive": f"-o --output --game --seed --jobs {SHARED}",
    "rate": f"--game --rounds --seed --jobs --json {SHARED}",
    "coupon": f"-o --output {SHARED}",
    "check": "",
    "init": "",
    "list": "--json",
    "serve": "--port --browser --no-browser",
}
PIECES = "file total pin ban blanks only size"
KEYS = {
    "": "format games language copies seed",
    "machine.": "name bed laser watts travel_speed acceleration cut_colour score_colour outlines_only",
    "material.": "name thickness kerf colour passes "
    "cut_speed cut_power score_speed score_power engrave_speed engrave_power",
    "sheet.": "size margin gap",
    "board.": "size sections",
    "tiles.": f"{PIECES} shape",
    "cards.": PIECES,
    "words.": "file column encoding alphabet",
    "rules.": "players vocabulary longest_word scrambled any_pile_tile",
    "lettering.": "font style",
    "fit.": "joint slot",
    "cutting.": "share_edges tabs tab_width",
    "print.": "enabled paper card backs flip offset save_ink services tabletop then_cut bookworms",
}


def test_the_python_api():
    assert set(fabgen.__all__) == set(API)
    for name, parameters in API.items():
        assert " ".join(inspect.signature(getattr(fabgen, name)).parameters).startswith(parameters)


def test_the_commands_flags_and_options():
    commands = typer.main.get_command(app).commands
    for name, flags in FLAGS.items():
        assert set(flags.split()) <= {
            flag for each in commands[name].params for flag in each.opts + each.secondary_opts
        }
    assert {group + name for group, names in KEYS.items() for name in names.split()} == set(options())


def test_a_config_and_tables_of_format_1_open():
    settings = fabgen.load_settings(STORED / "config-1.yaml")
    assert (settings.material.thickness, settings.print.offset, settings.tiles.shape) == (3.175, (0.5, -1), "hex")
    tiles, cards = (
        read_table(settings.pieces(game).file, game, known_language("de")).letters for game in settings.games
    )
    assert tiles.points == {"E": 1, "Ä": 8, "CH": 1, "=A": 2, "": 0}
    assert [(entry.count, entry.points) for entry in cards.entries] == [(10, 0), (2, 2)]


def test_a_build_of_format_1_passes_the_check_and_can_be_built_over(tmp_path):
    shutil.copytree(STORED / "build-1", tmp_path, dirs_exist_ok=True)
    assert fabgen.check_build(tmp_path) == []
    built(tmp_path, {"tiles.only": "E"})
    assert not (tmp_path / "ravel").exists()


def test_a_newer_format_gets_a_clear_message(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    for name in ("config-1.yaml", "cards-1.yaml"):
        swap(tmp_path / name, "format: 1", "format: 2\nhologram: yes")
    swap(tmp_path / "build-1/manifest.json", '"format": 1', '"format": 2')
    for attempt in (
        lambda: fabgen.load_settings(tmp_path / "config-1.yaml"),
        lambda: built(tmp_path / "out", {"games": "ravel", "cards": tmp_path / "cards-1.yaml"}),
        lambda: fabgen.check_build(tmp_path / "build-1"),
        lambda: built(tmp_path / "build-1", {"tiles.only": "E"}),
    ):
        with pytest.raises(fabgen.InputError, match="from a newer fabgen"):
            attempt()
