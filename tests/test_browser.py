"""The studio in Chromium."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.test_words import MADE_UP
from tests.tools import chromium, contents, manifest, run, table_of

expect.set_options(timeout=120_000)

_POOR_CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const ground = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour.endsWith(", 0)") ? ground(node.parentElement) : colour;
  };
  return [...document.querySelectorAll("body *")]
    .filter((node) => node.checkVisibility() && [...node.childNodes].some((child) => child.data?.trim()))
    .filter((node) => Math.abs(Math.log(light(getComputedStyle(node).color) / light(ground(node)))) < Math.log(4.5))
    .map((node) => node.outerHTML);
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, studio):
    page, problems = browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda request: request.url.startswith((studio, "data:")) or problems.append(request.url))
    page.goto(studio)
    expect(page.locator("#sheets")).to_contain_text("3 of")
    yield page
    page.goto("about:blank")
    page.close()
    assert problems == []


def field(page, key):
    return page.locator(f'[id="{key}"]')


def test_german_on_a_k40_with_an_edit_downloads_checks_and_builds_again(page, tmp_path):
    page.get_by_label("Language").select_option("de")
    field(page, "machine.name").select_option("k40")
    expect(page.get_by_label("Count of Ä")).to_have_value("1")
    expect(page.locator("#rating")).to_contain_text("Scrabble")
    page.get_by_label("Count of Q").fill("25")
    expect(page.locator("#rating")).to_contain_text("Take out some Q")
    page.reload()
    expect(page.get_by_label("Count of Q")).to_have_value("25")
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "game.zip")
    zipfile.ZipFile(tmp_path / "game.zip").extractall(tmp_path / "game")

    assert run("check", tmp_path / "game").returncode == 0
    assert manifest(tmp_path / "game")["sheets"][0]["size"] == [300, 200]
    assert ("Q", 25) in [row[:2] for row in table_of(tmp_path / "game/bookworms/tiles.csv")]
    run("build", "game/fabgen.yaml", "-o", "again", cwd=tmp_path, env={"FABGEN_CACHE": str(tmp_path / "cache")})
    downloaded = contents(tmp_path / "game")
    assert contents(tmp_path / "again") == {
        name: downloaded[name] for name in downloaded.keys() - {"fabgen.yaml", "tiles.csv"}
    }

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start again").click()
    expect(page.get_by_label("Count of Q")).to_have_value("1")
    page.locator("#open").set_input_files(tmp_path / "game.zip")
    expect(page.get_by_label("Count of Q")).to_have_value("25")
    expect(field(page, "machine.name")).to_have_value("k40")


def test_a_bad_value_is_shown_beside_its_field_and_recovered_from_by_keyboard(page):
    field(page, "material.name").focus()
    for key in ("Tab", "Enter", *["Tab"] * 5, "Enter", "Tab"):
        page.keyboard.press(key)
    expect(field(page, "board.size")).to_be_focused()
    page.keyboard.type("40")
    expect(field(page, "board.size-error")).to_contain_text("Use 240 or more")
    expect(page.locator("#picture svg")).to_have_attribute("width", "431.8mm")
    expect(page.locator("#download")).to_be_disabled()
    page.keyboard.type("0")
    expect(page.locator("#picture svg")).to_have_attribute("width", "400mm")
    expect(field(page, "board.size-error")).to_be_hidden()
    expect(page.locator("#check")).to_have_text("Passed")


def test_a_project_that_the_first_release_stored_keeps_its_choices_and_its_look(page):
    stored = {"options": {"machine.name": "k40"}, "uploads": {}, "tablesByLanguage": {}, "view": "", "game": "ravel"}
    page.evaluate("(stored) => localStorage.setItem('fabgen-project-1', JSON.stringify(stored))", stored)
    page.reload()
    expect(page.locator("#remarks")).to_contain_text("first release")
    expect(page.locator("#program")).to_have_text("K40 Whisperer")
    expect(field(page, "cutting.share_edges")).to_contain_text("auto: false")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    field(page, "format").select_option("2")
    page.reload()
    expect(page.locator("#sheets")).to_contain_text("300")
    expect(field(page, "format")).to_have_value("2")


def test_a_slow_old_reply_never_replaces_a_newer_one(page):
    held = []
    page.route("**/api/preview*", lambda route: held.append((route, route.fetch())), times=1)
    field(page, "machine.name").select_option("k40")
    while not held:
        page.wait_for_timeout(50)
    field(page, "machine.name").select_option("glowforge")
    expect(page.locator("#sheets")).to_contain_text("495")
    held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(300)
    assert "495" in page.locator("#sheets").inner_text()


def test_a_sheet_zooms_hides_layers_and_plays_its_cuts(page):
    page.get_by_label("Show").select_option("ravel/sheet-01")
    expect(page.locator("#layer-score")).to_be_visible()
    page.get_by_role("checkbox", name="Score").uncheck()
    expect(page.locator("#layer-score")).to_be_hidden()
    page.locator("#picture").press("+")
    page.locator("#picture").press("ArrowRight")
    assert page.locator("#picture svg").get_attribute("viewBox").startswith("150 ")
    page.get_by_role("button", name="Play the cuts").click()
    expect(page.locator("#layer-cut path").first).to_have_attribute("opacity", "1")
    expect(page.locator("#layer-cut path").last).to_have_attribute("opacity", "0.12")


def test_a_sheet_on_show_follows_the_style_that_the_build_chose(page):
    page.get_by_label("Show").select_option("ravel/sheet-01")
    expect(page.locator("#layer-engrave")).to_have_attribute("d", "")
    field(page, "machine.name").select_option("glowforge")
    expect(page.locator("#time")).to_contain_text("engraved letters")
    expect(page.locator("#layer-engrave")).to_be_visible()


def test_deriving_for_a_spelling_list_shows_progress_and_can_be_cancelled(page):
    page.get_by_label("A spelling list").fill("\n".join(MADE_UP))
    page.get_by_role("button", name="Use these words").click()
    expect(page.locator("#task")).to_contain_text("Deriving")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#resume")).to_be_visible()
    page.get_by_role("button", name="Remove the pasted list").click()
    expect(page.locator("#resume")).to_be_hidden()
    expect(page.get_by_label("A spelling list")).to_have_value("\n".join(MADE_UP))


def test_a_new_face_stays_text(page):
    page.get_by_role("button", name="Add a face").click()
    for text in ("<i>", "2", "3"):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    expect(page.locator("#rating")).to_contain_text("can use <I>")
    assert page.locator("i").count() == 0


def test_a_wrong_table_is_named_by_its_row_and_a_right_one_replaces_the_set(page, tmp_path):
    (tmp_path / "my.csv").write_text("Letter;Count\ne;30\nt;many")
    page.locator("#table").set_input_files(tmp_path / "my.csv")
    expect(page.locator("#table-error")).to_contain_text("my.csv: row 3: count")
    (tmp_path / "my.csv").write_text("Letter;Count;Value\ne;30;1\nt;12;2")
    page.locator("#table").set_input_files(tmp_path / "my.csv")
    expect(page.locator("#total")).to_have_text("42 pieces")
    page.get_by_label("Value of T").fill("x")
    expect(page.get_by_label("Value of T")).to_have_attribute("aria-invalid", "true")


def test_controls_are_labelled_text_has_contrast_and_a_tablet_fits(page):
    expect(page.locator("#rating")).to_contain_text("Scrabble")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    unnamed = "(all) => all.filter((it) => !it.hidden && !it.labels.length && !it.ariaLabel).map((it) => it.outerHTML)"
    assert page.eval_on_selector_all("input, select, textarea", unnamed) == []
    assert page.evaluate(_POOR_CONTRAST) == []
    for width in (1280, 768):
        page.set_viewport_size({"width": width, "height": 1024})
        assert page.evaluate("document.documentElement.scrollWidth") == width
