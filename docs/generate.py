"""Writes the parts of the manual that follow from the code: python -m docs.generate"""

import io
import json
import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import fabgen
from fabgen.design.games import design_games
from fabgen.geometry.drawing import Drawing, Stamp, as_material
from fabgen.lettersets.sourced_set import shipped_set
from fabgen.output.png import picture_png
from fabgen.settings.describe import json_schema, options_page
from fabgen.support.resources import catalogue
from tests.tools import built, chromium, serving

DOCS = Path(__file__).parent


def language_table():
    lines = ["| language | BookWorms | Scrabble's | times | Word Ravel | Scrabble's |", "|---|---|---|---|---|---|"]
    for code in catalogue("scrabble"):
        tiles, theirs, cards, their_cards = (
            shipped_set(code, game).evidence["sets"][name]["long_turns"]["mean"]
            for game in ("bookworms", "ravel")
            for name in ("this", "scrabble")
        )
        name = f"{catalogue('languages')[code]['name']} (`{code}`)"
        lines.append(
            f"| {name} | {tiles:.0%} | {theirs:.0%} | {tiles / theirs:.1f} | {cards:.0%} | {their_cards:.0%} |"
        )
    return "\n".join(lines)


def texts():
    languages = (DOCS / "languages.md").read_text(encoding="utf-8")
    return {
        "options.md": options_page(),
        "config.schema.json": json.dumps(json_schema(), indent=1) + "\n",
        "languages.md": re.sub(r"(?s)(<!-- table -->\n).*(<!-- end -->)", rf"\1{language_table()}\n\2", languages),
    }


def pieces(design):
    parts = {part.name.split(" +")[0]: part for kit in design.kits for part in kit.parts}
    pawns = [part for name, part in parts.items() if part.kind in ("worm", "mole")]
    places = [(part, (20 + 31 * index, 54)) for index, part in enumerate(pawns)]
    places += [(parts["base"], (208, 42))]
    places += [(parts[f"{face} tile"], (16 + 24 * index, 86)) for index, face in enumerate(("W", "EE", "TH"))]
    places += [(parts[f"{face} card"], (104 + 46 * index, 86)) for index, face in enumerate("EFZ")]
    return Drawing(
        (228, 112), tuple(Stamp(as_material(part, design.settings.material.colour), at) for part, at in places)
    )


def printed(folder):
    pages = [("cards", 4), ("cards", 5), ("bookworms-rules", 0), ("ravel-rules", 0)]
    images = [
        pypdfium2.PdfDocument(folder / f"print/{name}.pdf")[page].render(scale=0.7).to_pil() for name, page in pages
    ]
    strip = Image.new("RGB", (4 * (images[0].width + 6) + 6, images[0].height + 12), "#d9d2c4")
    for index, image in enumerate(images):
        strip.paste(image, (6 + index * (image.width + 6), 6))
    return strip


def studio():
    with serving() as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto(address)
        page.wait_for_selector("#check.passed", timeout=120_000)
        return page.screenshot()


def pictures():
    design = design_games(fabgen.load_settings())
    drawn = {
        "board": picture_png(design.kits[0].preview(), 1100),
        "pieces": picture_png(pieces(design), 1400),
        "studio": studio(),
    }
    with tempfile.TemporaryDirectory() as folder:
        return {name: Image.open(io.BytesIO(data)) for name, data in drawn.items()} | {"print": printed(built(folder))}


if __name__ == "__main__":
    for name, text in texts().items():
        (DOCS / name).write_bytes(text.encode())
    for name, image in pictures().items():
        small = image.convert("RGB").quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(DOCS / f"pictures/{name}.png", optimize=True)
