"""Letter sets for children."""

from collections import Counter

import pytest

import fabgen
from fabgen.lettersets.baselines import letter_shares
from fabgen.lettersets.levels import CHILDREN, EARLY
from fabgen.lettersets.sourced_set import shipped_set
from fabgen.words.language import known_language
from tests.tools import (
    QUICK,
    WITH_SCRABBLE,
    built,
    can_spell,
    lexicon_with,
    manifest,
    points_of,
    rating_of_turns,
    table_of,
    text_of,
)

TAUGHT = {
    "en": "TH SH CH EE OO EA CK NG QU",
    "de": "SCH CH EI IE AU ẞ",
    "fr": "OU ON OI CH",
    "es": "CH LL RR QU K W",
    "nl": "IJ OE",
    "pl": "SZ CZ RZ CH",
}
NAMED_AS_FALLING_SHORT = {"fi", "it", "sv"}  # In docs/letters.md.


@pytest.mark.parametrize("code", WITH_SCRABBLE)
def test_each_language_ships_a_childrens_set_that_spells_its_common_words_and_offers_longer_ones(code):
    sourced = shipped_set(code, "bookworms", CHILDREN)
    letters = sourced.letters
    lexicon, school = lexicon_with({"language": code}), known_language(code, for_school=True)
    bigrams = Counter({face: count for face, count in letters.counts.items() if len(face) > 1})
    assert letters.total == 108
    assert {*school.letters, *TAUGHT.get(code, "").split()} <= letters.counts.keys()
    assert 8 <= bigrams.total() <= 16
    assert bigrams.keys() <= {pair for pairs in CHILDREN.taught_pairs(school) for pair in pairs}
    commonest = ["".join(word) for word in lexicon.words if len(word) <= 8][:500]
    assert [word for word in commonest if not can_spell(word, letters.counts)] == []

    points, shares = points_of(letters), letter_shares(CHILDREN.reading.practice.of(lexicon), school)
    commonest_first = [points[letter] for letter in sorted(shares, key=shares.get, reverse=True)]
    assert commonest_first == sorted(commonest_first)
    assert len({points[face] for face in bigrams}) == 1

    rating = rating_of_turns(letters, lexicon, 600, seed=2026, level=CHILDREN)
    lead = rating.sets["this"].turns_with_four.mean / rating.sets["scrabble"].turns_with_four.mean
    assert (lead >= 1.1) == (code not in NAMED_AS_FALLING_SHORT)
    stored, fresh = sourced.rating.sets["this"].words_of_three, rating.sets["this"].words_of_three
    assert stored.mean == pytest.approx(fresh.mean, abs=1.5 * (stored.margin + fresh.margin))


@pytest.mark.parametrize(("code", "words"), [("en", "OFF DADDY CLOCK"), ("de", "PAPA"), ("fr", "MAMAN")])
def test_a_childs_own_words_can_be_spelt(code, words):
    counts = shipped_set(code, "bookworms", CHILDREN).letters.counts
    assert all(can_spell(word, counts) for word in words.split())


def test_early_readers_get_values_up_to_three_and_rules_on_one_page(tmp_path):
    options = {"games": "bookworms", "tiles.level": "early", "print.paper": "letter", "print.enabled": True}
    built(tmp_path, QUICK | options)
    values = {face: value for face, _, value in table_of(tmp_path / "bookworms/tiles.csv")}
    assert values == points_of(shipped_set("en", "bookworms", EARLY).letters)
    assert (set(values.values()), sum(map(values.get, "WIDE"))) == ({1, 2, 3}, 8)
    assert "Say each sound" in text_of(tmp_path / "print/bookworms-junior-rules.pdf", pages=1)


def test_format_1_keeps_the_long_words_tiles(tmp_path):
    built(tmp_path, {"format": 1, "tiles.only": "AC", "print.enabled": False})
    assert manifest(tmp_path)["settings"]["tiles"]["level"] == "long-words"
    assert table_of(tmp_path / "bookworms/tiles.csv") == shipped_set("en", "bookworms").letters.rows


def test_a_rating_leads_with_the_figures_of_its_level():
    rating = fabgen.rate_letters(fabgen.load_settings(), rounds=200)
    assert (rating["level"], rating["vocabulary"]) == ("children", 600)
    assert "words of three letters or more" in rating["summary"]


@pytest.mark.parametrize("level", [CHILDREN.name, "long-words"])
def test_four_times_a_sound_set_is_compared_with_sets_of_its_size(tmp_path, level):
    rows = shipped_set("en", "bookworms", CHILDREN).letters.rows
    (tmp_path / "four.csv").write_text("".join(f"{face},{4 * count},{value}\n" for face, count, value in rows))
    settings = fabgen.load_settings(overrides={"tiles": {"file": tmp_path / "four.csv", "level": level}})
    assert not fabgen.rate_letters(settings, rounds=100)["plays_badly"]
