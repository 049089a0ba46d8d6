"""The printed files, rendered and read by PDFium and Pillow."""

import csv
import re

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from fabgen.games.bookworms.example import worked_turn as bookworms_example
from fabgen.games.ravel.example import worked_turn as ravel_example
from fabgen.lettersets.sourced_set import shipped_set
from fabgen.support.resources import catalogue
from fabgen.words.language import known_language
from tests.tools import QUICK, built, manifest, table_of, text_of

PIXELS = 4  # To a millimetre.
EVERYTHING = {"bookworms": True, "then_cut": True, "tabletop": True, "services": "game-crafter makeplayingcards"}


def rendered(path, number):
    return np.asarray(pypdfium2.PdfDocument(path)[number].render(scale=PIXELS * 25.4 / 72).to_pil().convert("RGB"))


def inked(pixels):
    return pixels.min(axis=2) < 235


def rows_of(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    return built(
        tmp_path_factory.mktemp("all"),
        QUICK | {"print": EVERYTHING | {"enabled": True, "card": "poker", "paper": "letter"}},
    )


def test_the_default_deck_is_small_and_all_vectors(default_build):
    path = default_build / "print/cards.pdf"
    assert len(pypdfium2.PdfDocument(path)) <= 20
    assert path.stat().st_size < 2e6
    assert b"/Subtype /Image" not in path.read_bytes()


@pytest.mark.parametrize(
    ("language", "options"),
    [
        ("el", {"card": "square", "paper": "letter", "flip": "long-edge"}),
        ("uk", {"card": "bridge", "paper": "letter", "flip": "short-edge"}),
        ("cs", {"card": "mini", "paper": "a4", "flip": "short-edge", "offset": [2, -1.5]}),
    ],
)
def test_backs_cover_their_fronts_on_a_part_filled_page(tmp_path, language, options):
    path = (
        built(tmp_path, QUICK | {"games": "ravel", "language": language, "print.enabled": True, "print": options})
        / "print/cards.pdf"
    )
    pages = len(pypdfium2.PdfDocument(path))
    front, back = (inked(rendered(path, number)) for number in (pages - 2, pages - 1))
    back = back[:, ::-1] if options["flip"] == "long-edge" else back[::-1]
    back = np.roll(back, [round(PIXELS * side) for side in options.get("offset", [0, 0])[::-1]], axis=(0, 1))
    assert (front & back).sum() > 0.9 * front.sum()
    assert back.sum() < 1.25 * front.sum()
    edge = int(6.3 * PIXELS)
    for number in (0, 1):
        ink = inked(rendered(path, number))
        assert ink[edge:-edge, edge:-edge].sum() == ink.sum()
    assert "These rules are in English" in text_of(tmp_path / "print/ravel-rules.pdf")


def test_fronts_only_and_saving_ink(default_build, tmp_path):
    built(tmp_path, QUICK | {"games": "ravel", "print.enabled": True, "print": {"backs": False, "save_ink": True}})
    assert len(pypdfium2.PdfDocument(tmp_path / "print/cards.pdf")) == 10
    saved, full = ((255 - rendered(folder / "print/cards.pdf", 0)).mean() for folder in (tmp_path, default_build))
    assert saved < 0.4 * full


def test_a_strip_of_cards_keeps_its_guides(default_build):
    dark = rendered(default_build / "print/cards.pdf", 0).sum(axis=2) < 330
    strip = dark[:, round((105 - 31.2) * PIXELS) : round((105 - 28.8) * PIXELS)]
    rows = np.flatnonzero(strip.all(axis=1)) / PIXELS
    assert np.diff(rows)[np.diff(rows) > 10] == pytest.approx([63.7] * 4, abs=0.5)


def test_the_test_pages_ruler_is_true_and_its_cross_lies_behind_zero(default_build):
    front, back = (rendered(default_build / "print/test-page.pdf", number).astype(int) for number in (0, 1))
    assert sorted(set(inked(front).sum(axis=1)))[-1] / PIXELS == pytest.approx(152.4, abs=0.6)
    red = (front[..., 0] > 200) & (front[..., 1] < 170)
    cross = inked(back)[:, ::-1]
    x, y = cross.sum(axis=0).argmax(), cross.sum(axis=1).argmax()
    assert red[y - 4, x - 1 : x + 2].any()


@pytest.mark.parametrize(("service", "size"), [("game-crafter", (825, 1125)), ("makeplayingcards", (822, 1122))])
def test_service_images(everything, service, size):
    folder = everything / "print" / service
    rows = rows_of(folder / "quantities.csv")
    cards = [(row["face"], int(row["quantity"]), int(row["bonus"])) for row in rows]
    assert cards == [*table_of(everything / "ravel/cards.csv"), ("shift marker", 5, 0)]
    for name in ["back.png", *(row["file"] for row in rows)]:
        image = Image.open(folder / name)
        pixels = np.asarray(image)
        assert (image.size, image.mode) == (size, "RGB")
        is_border = (pixels == pixels[0, 0]).all(axis=2)
        is_border[72:-72, 72:-72] = True
        assert is_border.all() and pixels[0, 0].min() < 200


def test_tabletop_sheets_keep_their_last_slot_for_the_back(everything):
    rows = rows_of(everything / "print/tabletop/import.csv")
    assert [int(row["number"]) for row in rows] == [69, 39, 5]
    for row in rows:
        image, across, down = (
            Image.open(everything / "print/tabletop" / row["face"]),
            int(row["width"]),
            int(row["height"]),
        )
        assert across * down > int(row["number"]) and across <= 10 and down <= 7
        assert (image.width % across, image.height % down, max(image.size) <= 4096) == (0, 0, True)
        assert image.getpixel((image.width - 9, image.height - 9)) == (0x27, 0x46, 0x6B)


def test_the_paper_board_is_true_size_with_overlaps(everything):
    path = everything / "print/bookworms-board.pdf"
    assert len(pypdfium2.PdfDocument(path)) == 6
    first, second = (rendered(path, number)[14 * PIXELS :].astype(int) for number in (0, 1))
    columns = np.flatnonzero(inked(first).mean(axis=0) > 0.5)
    *_, frame = (page := pypdfium2.PdfDocument(path)[0]).get_objects()
    left, _, right, _ = np.array(frame.get_bounds()) * 215.9 / page.get_width()
    assert 3 * (right - left - 0.2) - 2 * 12 == pytest.approx(431.8, abs=0.1)
    shared = (
        first[:, columns[-1] - 11 * PIXELS : columns[-1] - PIXELS],
        second[:, columns[0] + PIXELS :][:, : 10 * PIXELS],
    )
    assert np.abs(shared[0] - shared[1]).mean() < 8


def test_the_report_links_every_printed_file(everything):
    links = set(re.findall(r'href="(print/[^"]+)"', (everything / "index.html").read_text(encoding="utf-8")))
    assert links == {name for name in manifest(everything)["files"] if name.startswith("print/")}


def test_the_worked_example_uses_the_sets_values(default_build):
    s, ee, d = (
        next(value for face, _, value in table_of(default_build / "bookworms/tiles.csv") if face == each)
        for each in ("S", "EE", "D")
    )
    text = text_of(default_build / "print/bookworms-rules.pdf")
    assert f"SEED, which is worth {s} + {ee} + {d} = {s + ee + d} points" in text
    assert "Knowledge Probe" in text and "†" in text


@pytest.mark.parametrize("code", catalogue("scrabble"))
def test_every_language_has_a_legal_example_of_its_own(code):
    words = known_language(code).examples
    tiles, _, move = bookworms_example(shipped_set(code, "bookworms").letters, words)
    cards, _, _, score = ravel_example(shipped_set(code, "ravel").letters, words)
    assert {"".join(move.word), "".join(cards.word)} <= set(words)
    assert move.score == sum(piece.points for piece in tiles.pieces)
    assert score == sum(2 + piece.points for piece in cards.pieces)


@pytest.mark.parametrize(("code", "word"), [("de", "Maulwurf"), ("fr", "taupe"), ("es", "topo")])
def test_translations_are_whole_and_say_that_they_are_a_models(tmp_path, code, word):
    def outline(value):
        if isinstance(value, dict):
            return [outline(inner) for key, inner in value.items() if key not in ("translated", "stand_in")]
        return list(map(outline, value)) if isinstance(value, list) else sorted(re.findall(r"{\w+}|†", value))

    assert outline(catalogue(f"rules/{code}")) == outline(catalogue("rules/en"))
    text = text_of(
        built(tmp_path, QUICK | {"language": code, "print": {"enabled": True, "bookworms": True}})
        / "print/bookworms-rules.pdf"
    )
    assert word in text and re.search("model.translated", text)
