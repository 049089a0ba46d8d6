"""This week's words: swaps, and word hunts."""

import json
from collections import Counter
from itertools import pairwise

import pytest

import fabgen
from fabgen.games.bookworms.field import MOLE_START, NEIGHBOURS, PAWN_STARTS, WORM_STARTS
from fabgen.games.bookworms.hunt import LENGTHS, starts_for
from fabgen.games.ravel import letters as ravel
from fabgen.games.ravel.hunt import deals_for
from fabgen.games.ravel.rules import shifted
from fabgen.lettersets.hiding import OwnedPieces
from fabgen.lettersets.levels import CHILDREN
from fabgen.lettersets.sourced_set import shipped_set
from fabgen.words.language import known_language
from tests.tools import ROOT, can_spell, run, table_of, text_of

WEEK = "off daddy clock little apple green rabbit yellow school friend queen jump happy water mummy book"
WORDS = WEEK.split()
TILES = shipped_set("en", "bookworms", CHILDREN).letters


def test_a_short_list_swaps_the_fewest_pieces_at_once_and_gets_its_hunts(listed_build):
    usual = shipped_set("en", "ravel").letters.counts
    cards = Counter({face: count for face, count, _ in table_of(listed_build / "ravel/cards.csv")})
    assert (cards - usual, cards.total()) == (Counter("FZ"), 108)
    tiles = Counter({face: count for face, count, _ in table_of(listed_build / "bookworms/tiles.csv")})
    assert (tiles - TILES.counts, can_spell("ZIGZAG", tiles)) == (Counter("Z"), True)
    assert " for F and " in (listed_build / "index.html").read_text(encoding="utf-8")
    assert "zigzag" in text_of(listed_build / "print/bookworms-hunt.pdf")
    assert "jazz" in text_of(listed_build / "print/ravel-hunt.pdf")


def test_each_hidden_word_lies_along_a_path_that_the_first_worm_can_reach():
    box = OwnedPieces(TILES, known_language("en"), LENGTHS)
    starts = starts_for(WORDS, box, seed=1)
    assert sorted(each.spelt.typed for start in starts for each in start.words) == sorted(WORDS)
    for start in starts:
        assert Counter(start.board.values()) <= box.pieces
        assert len(start.board) == 60
        for each in start.words:
            worm, *tunnel = each.tunnel
            route = [*each.tunnel, *each.path]
            assert "".join("".join(start.board[cell].letters) for cell in each.path) == each.spelt.typed.upper()
            assert all(after in NEIGHBOURS[before] for before, after in pairwise(route))
            assert (worm, len(tunnel) <= 5, start.board.keys() & tunnel) == (WORM_STARTS[0], True, set())
            assert not {*PAWN_STARTS, *NEIGHBOURS[MOLE_START]} & set(route[1:])


def test_each_hidden_word_lines_up_after_the_shifts_of_the_key():
    box = OwnedPieces(shipped_set("en", "ravel").letters, known_language("en"), ravel.LENGTHS)
    found = []
    for deal in deals_for(WORDS, box, seed=1):
        assert Counter(deal.grid) <= box.pieces
        after = shifted(deal.grid, *deal.shifts)
        found += ["".join(after[place].letters[0] for place in run).lower() for run in deal.runs.values()]
    assert sorted(found) == sorted(
        word for word in WORDS if len(word) <= 5 and can_spell(word.upper(), box.letters.counts)
    )


def test_a_hunt_for_a_box_that_is_owned_names_what_it_cannot_spell(default_build, tmp_path):
    (tmp_path / "week.txt").write_text("\n".join([*WORDS, "pizzazz"]))
    result = run("hunt", default_build, "--words", "week.txt", cwd=tmp_path)
    assert "BookWorms hides 16 of the 17 words" in result.stdout
    assert "cannot spell 'pizzazz'" in result.stdout
    text = text_of(tmp_path / "week-hunt.pdf")
    assert all(word in text.partition("Answers")[side] for word in WORDS for side in (0, 2))


def test_a_hunt_takes_a_build_of_the_first_release_and_keeps_an_earlier_file(tmp_path):
    (tmp_path / "week.txt").write_text("tea\nrain")
    (tmp_path / "hunt.pdf").write_text("mine")
    hunt = fabgen.build_hunt(ROOT / "tests/stored/bookworms-1", tmp_path / "week.txt", tmp_path / "hunt.pdf")
    assert "rain" in text_of(hunt.file)
    assert (tmp_path / "hunt.yours-1.pdf").read_text() == "mine"


@pytest.mark.parametrize(("text", "said"), [("", "no words"), ("книга\nкот", "this game's language")])
def test_a_list_that_cannot_be_hidden_is_refused(default_build, tmp_path, text, said):
    (tmp_path / "week.txt").write_text(text, encoding="utf-8")
    with pytest.raises(fabgen.InputError, match=said):
        fabgen.build_hunt(default_build, tmp_path / "week.txt", tmp_path / "hunt.pdf")
    assert not (tmp_path / "hunt.pdf").exists()


def test_a_hunt_says_how_its_list_was_read(tmp_path):
    (tmp_path / "week.csv").write_text("word,week\ntea,1\nrain,1\n")
    hunt = fabgen.build_hunt(ROOT / "tests/stored/bookworms-1", tmp_path / "week.csv", tmp_path / "hunt.pdf")
    assert hunt.notes[0].startswith("week.csv was read as a table")
    assert "kept 2 words" in hunt.notes[0]


def test_a_hunt_for_a_script_shows_its_words_on_standard_error(tmp_path):
    (tmp_path / "week.txt").write_text("Spellings\n1. tea\n2. don't\nTricky words: rain")
    result = run("hunt", ROOT / "tests/stored/bookworms-1", "--words", "week.txt", "--json", cwd=tmp_path)
    assert json.loads(result.stdout)["left_out"] == ["don't"]
    said = " ".join(result.stderr.split())
    assert all(part in said for part in ("It took: tea, rain.", "'Spellings'", 'with more than letters ("don\'t")'))
