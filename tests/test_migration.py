"""Options of earlier releases become ordinary options when they are loaded."""

import pytest

import fabgen
from fabgen.products.games import design_games
from fabgen.settings.load import parse_assignment, settings_from, with_options

FORMAT_1_LOOK = {
    "tiles.level": "long-words",
    "board.seams": "straight",
    "artwork.detail": "full",
    "lettering.style": "engraved",
}


def values(settings):
    return settings.model_dump(mode="json")


def test_format_1_is_the_same_as_four_ordinary_options_wherever_it_is_given(tmp_path):
    (tmp_path / "old.yaml").write_text("format: 1")
    wanted = values(fabgen.load_settings(overrides=FORMAT_1_LOOK))
    assert values(fabgen.load_settings(tmp_path / "old.yaml")) == wanted
    assert values(fabgen.load_settings(overrides={"format": 1})) == wanted
    assert values(settings_from(parse_assignment("format=1"))) == wanted


def test_what_a_config_of_format_1_gives_is_kept():
    settings = fabgen.load_settings(overrides={"artwork.detail": "plain", "format": 1})
    assert (settings.artwork.detail, settings.tiles.level) == ("plain", "long-words")


def test_format_2_needs_no_other_options():
    assert values(fabgen.load_settings(overrides={"format": 2})) == values(fabgen.load_settings())


@pytest.mark.parametrize(("name", "other"), [("name", "k40"), ("program", "lightburn")])
def test_a_config_for_sendcutsend_keeps_its_options_and_asks_for_another_machine(tmp_path, name, other):
    config = tmp_path / "old.yaml"
    config.write_text(f"format: 2\nmachine: {{{name}: SendCutSend}}\nmaterial: mdf\ntiles: {{only: E}}\n")
    settings = fabgen.load_settings(config)
    assert (settings.material.name, settings.tiles.only) == ("mdf", {"E": 1})
    with pytest.raises(fabgen.InputError, match=rf"old\.yaml:2: machine\.{name}: .*Choose another machine"):
        design_games(with_options(settings, {"artwork.detail": "plain"}))
    assert design_games(with_options(settings, {f"machine.{name}": other}), is_preview=True, assumed="line").sheets
