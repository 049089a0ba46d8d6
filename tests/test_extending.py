"""A made-up game, part group and format, each registered from outside and built."""

import json
from dataclasses import replace

import numpy as np
import pytest

import fabgen
from fabgen.check.findings import Code
from fabgen.check.games.by_name import REQUIREMENTS
from fabgen.check.games.requirements import Requirements
from fabgen.check.lettering import Zone
from fabgen.check.paths import beam_path
from fabgen.check.readers.by_format import READERS, FormatReader
from fabgen.formats.cut_formats import CUT_FORMATS, CutFormat
from fabgen.games.all_games import GAMES, register_game
from fabgen.games.game import Game
from fabgen.geometry.drawing import Drawing, lying
from fabgen.geometry.part import Inscription, Part, PartGroup, Tiling
from fabgen.geometry.shapes import circle, rectangle
from fabgen.lettersets import tally
from fabgen.lettersets.playable import Playable, Terms, Tuning
from fabgen.lettersets.simulation import Simulation, kinds_in_bag
from fabgen.settings.model import Material
from fabgen.settings.presets import resolved_material
from fabgen.settings.values import PIECE_OPTIONS
from fabgen.studio.project import Project
from fabgen.studio.views import preview
from fabgen.words.letterset import SetKind
from tests.tools import QUICK, box_size, built, manifest, pieces_of


@pytest.fixture(autouse=True)
def tables_put_back():
    tables = [(table, table.copy()) for table in (GAMES, PIECE_OPTIONS, REQUIREMENTS, READERS, CUT_FORMATS)]
    yield
    for table, before in tables:
        table.clear()
        (table.extend if isinstance(table, list) else table.update)(before)


class Snap(Simulation):
    """Turn up a coin, and say a word that begins with its letter."""

    def practise(self, kinds, counts, seeds):
        bag, counted = kinds_in_bag(counts), np.zeros(tally.width(len(kinds)), dtype=np.int64)
        for kind in bag[seeds % len(bag)]:
            is_easy = kinds[kind, 2] % 2
            counted[[tally.TURNS, tally.OFFERS, tally.SHOWN + tally.PER_KIND * kind]] += 1
            counted[[tally.LONG, tally.USABLE + tally.PER_KIND * kind]] += is_easy
        return counted


def coins(order):
    parts = []
    for entry in order.made.entries:
        letter = order.typeface.fitted(entry.face, (-6, -6, 6, 6), 9)
        shows = Inscription(entry.face, entry.points, "value")
        parts += [Part("coin", "coin", circle(10), engrave=letter, shows=shows, tiling=Tiling.DISCS)] * entry.count
    return [PartGroup("coins", order.settings.material, tuple(parts))]


class SnapRequirements(Requirements):
    lettered_kind = "coin"

    def lettered_size(self, settings):
        return 20, 20

    def lettering_faults(self, reader, piece, look, settings):
        if not reader.shows_face(piece.marks, piece.face, Zone(-6, -6, 6, 6), 9, look):
            yield Code.FACE, f"it does not show {piece.face}"


SNAP = Game(
    Playable(
        SetKind("snap", "Snap", pieces="tiles", points="value"),
        Terms("turns", "turns", "game"),
        Tuning(steps=2, rounds_per_trial=3, offers_aim=1),
        Snap,
        usual_rounds=lambda total, rules: 200,
        most_players=4,
    ),
    lettered=coins,
    preview=lambda order, groups: Drawing((30, 30), tuple(lying(groups["coins"][0].parts[0], (15, 15), "#e6c896"))),
)


def test_a_new_game_is_derived_cut_checked_and_shown(tmp_path):
    register_game(SNAP)
    with pytest.raises(fabgen.CheckFailed, match="does not know this game"):
        built(tmp_path, {"games": "snap", "tiles.total": 40})
    REQUIREMENTS["snap"] = SnapRequirements()
    built(tmp_path, {"games": "snap", "tiles.total": 40})
    assert len(pieces_of(tmp_path, "coin")) == 40
    assert manifest(tmp_path)["letters"]["snap"]["origin"]["kind"] == "derived"
    assert "<h1>Snap</h1>" in (tmp_path / "index.html").read_text(encoding="utf-8")
    shown = preview(Project(options={"games": "snap", "tiles.total": "40"}), "")
    assert shown["views"] == {"snap": "Snap", "snap/sheet-01": "Snap, sheet 1"}


def test_a_new_group_gets_sheets_of_its_own_material(tmp_path):
    def mats(order):
        felt = resolved_material(Material(name="felt", kerf=0.5, thickness=2, cut_speed=33), order.settings.machine)
        mat = Part("mat", "mat", rectangle(200, 120), is_large=True, takes_tabs=False)
        return [PartGroup("mats", felt, (mat, Part("pad", "pad", rectangle(20, 20))))]

    register_game(replace(GAMES["ravel"], others=(*GAMES["ravel"].others, mats)))
    built(tmp_path, QUICK | {"games": "ravel", "cutting": {"tabs": True, "formats": "lbrn2"}})
    wood, felt = manifest(tmp_path)["sheets"]
    assert (wood["material"]["name"], felt["material"]["name"], felt["material"]["kerf"]) == ("plywood", "felt", 0.5)
    # The pad hangs on its tabs, and the mat falls out.
    ((_, mat),) = pieces_of(tmp_path, "mat")
    assert sorted(box_size(mat)) == pytest.approx((120, 200), abs=0.005)
    assert '<speed Value="33"' in (tmp_path / felt["lbrn2"]).read_text()
    assert "2 mm felt" in (tmp_path / "index.html").read_text(encoding="utf-8")


def test_a_new_format_is_written_listed_linked_and_checked(tmp_path):
    def write(job):
        return json.dumps([[layer.operation, path.tolist()] for layer in job.layers for path in layer.paths]).encode()

    def read(data, setup):
        for operation, rows in json.loads(data):
            x, y, bulges = np.transpose(rows)
            corners = x + 1j * y
            yield beam_path(operation, corners, corners[:-1] + np.diff(corners) / 2 * (1 - 1j * bulges[:-1]))

    CUT_FORMATS.append(CutFormat("points", "Point list", write))
    options = {"tiles.only": "E", "print.enabled": False}
    with pytest.raises(fabgen.CheckFailed, match="no reader"):
        built(tmp_path, options)
    READERS["points"] = FormatReader(lambda data, setup: list(read(data, setup)))
    file = manifest(built(tmp_path, options))["sheets"][0]["points"]
    assert f'<a href="{file}">Point list</a>' in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "Point list" in preview(Project(), "")["formats"]
    (tmp_path / file).write_text(json.dumps(json.loads((tmp_path / file).read_text())[1:]))
    assert [(finding.code, finding.file) for finding in fabgen.check_build(tmp_path)] == [("F04", file)]
