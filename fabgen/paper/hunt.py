"""Word hunts: a page for each set-up with its words to tick off, and then the answers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fabgen.geometry import colours
from fabgen.geometry.drawing import Drawing, Figure, Item, Shape, Stamp, Text
from fabgen.geometry.shapes import Point, circle, placed, rectangle
from fabgen.lettering.font import Font, font_with
from fabgen.lettersets.playable import WordLengths
from fabgen.notices import Notice
from fabgen.paper.canvas import text_width
from fabgen.paper.page import centred
from fabgen.paper.typesetting import Flow
from fabgen.paper.wording import Wording
from fabgen.settings.model import Print
from fabgen.words.language import Language
from fabgen.words.letterset import SetKind
from fabgen.words.unfit import unfit_words

_COLUMNS = 3
_ROW, _WORD_SIZE, _BOX = 9, 6, 5  # Large enough for a child's reading and ticking.
_CAP_HEIGHT = 0.69  # In ems.


@dataclass(frozen=True)
class HuntPiece:
    face: str
    at: tuple[int, int]  # In the game's own coordinates, as the set-up is printed.


@dataclass(frozen=True)
class HuntSheet:
    """One set-up of a hunt: its words, its pieces, and the pictures of its start and its answers."""

    words: tuple[str, ...]
    pieces: tuple[HuntPiece, ...]
    set_up: Drawing
    answers: Drawing  # With the words numbered from 1.


@dataclass(frozen=True)
class Hunt:
    """All the set-ups for one game, and what their pages need."""

    kind: SetKind
    lengths: WordLengths
    accent: str
    wording: Wording
    font: Font  # The pieces' font, which sets words whose letters the house font lacks.
    sheets: tuple[HuntSheet, ...]

    @property
    def words(self) -> list[str]:
        return [word for sheet in self.sheets for word in sheet.words]


def unscreened_warnings(language: Language) -> list[Notice]:
    """Warns that a hunt cannot be screened, if its language has no list of unfit words."""
    if unfit_words(language).has_list:
        return []
    warning = Notice(
        "hunt-unscreened",
        "fabgen has no list of unfit words for {language}, so the hunt's letters may spell one by chance. "
        "Read each sheet before you hand it out.",
        language=language.name,
    )
    return [warning]


def hunt_pages(hunts: Sequence[Hunt], options: Print) -> Flow:
    """Sets a page for each set-up. The answers come last, so that the first pages can be handed out."""
    flow = Flow(options, hunts[0].accent, hunts[0].wording.is_right_to_left)
    numbered = [(hunt, number) for hunt in hunts for number in range(1, len(hunt.sheets) + 1)]
    for is_key in (False, True):
        for hunt, number in numbered:
            flow.accent = hunt.accent
            _add_page(flow, hunt, number, is_key=is_key)
    return flow


def number_badge(number: int, at: Point, radius: float) -> list[Item]:
    disc = Shape(circle(radius, at), colours.RED, colours.PAPER, radius / 8)
    return [disc, centred(str(number), (at[0], at[1] + 0.48 * radius), 1.4 * radius, colours.PAPER, bold=True)]


def _add_page(flow: Flow, hunt: Hunt, number: int, *, is_key: bool) -> None:
    sheet = hunt.sheets[number - 1]
    common, own = hunt.wording.texts["hunt"], hunt.wording.texts[hunt.kind.game]["hunt"]
    flow.new_page()
    title = common["key" if is_key else "title"]
    flow.heading(title.format(game=hunt.kind.title, number=number, count=len(hunt.sheets)))
    flow.paragraph(own["key" if is_key else "task"])
    rows = math.ceil(len(sheet.words) / _COLUMNS)
    flow.in_columns(_word_list(sheet.words, flow.width / _COLUMNS, hunt, is_key=is_key), rows * _ROW + 3)
    picture = sheet.answers if is_key else sheet.set_up
    flow.picture(picture, min(flow.width, (flow.room_left - 8) * picture.size[0] / picture.size[1]))


def _word_list(words: Sequence[str], column: float, hunt: Hunt, *, is_key: bool) -> Iterator[Item]:
    for index, word in enumerate(words):
        x, y = index % _COLUMNS * column + _BOX / 2, (index // _COLUMNS + 0.5) * _ROW
        if is_key:
            yield from number_badge(index + 1, (x, y), 0.6 * _BOX)
        else:
            yield Shape(rectangle(_BOX, _BOX, 0.8, (x, y)), None, hunt.accent, 0.4)
        yield _word(word, (x + _BOX, y + _CAP_HEIGHT * _WORD_SIZE / 2), column - 2 * _BOX, hunt.font)


def _word(word: str, at: Point, width: float, font: Font) -> Item:
    if font_with(word, bold=False).has(word):
        return Text(word, at, min(_WORD_SIZE, width / text_width(word, 1)))
    shape = font.text(word)
    shape = placed(shape, scale=min(_CAP_HEIGHT * _WORD_SIZE, width / shape.bounds[2]))
    half = shape.bounds[2] / 2
    return Stamp(Figure((Shape(placed(shape, (-half, 0)), colours.INK),)), (at[0] + half, at[1]))
