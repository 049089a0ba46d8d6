"""What every game's rules and score sheet have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import shapely

from fabgen.geometry import colours
from fabgen.geometry.drawing import Drawing, Item, Shape
from fabgen.geometry.shapes import line, lines_of
from fabgen.lettering.font import house_font
from fabgen.paper.examples import Example
from fabgen.paper.page import SOFT, centred
from fabgen.paper.typesetting import Flow
from fabgen.paper.wording import Wording
from fabgen.settings.model import Print
from fabgen.words.casing import Casing
from fabgen.words.letterset import SetKind

_TALLEST_PICTURE = 70  # Short rules then fit one page of Letter, in every language.
_NAME_COLUMN = 24


@dataclass(frozen=True)
class Booklet:
    kind: SetKind
    wording: Wording
    options: Print
    accent: str
    ornament: Drawing
    casing: Casing

    @property
    def words(self) -> Any:
        """The game's own texts."""
        return self.wording.texts[self.kind.game]

    @property
    def common(self) -> Any:
        return self.wording.texts["common"]

    def under_banner(self, subtitle: str) -> Flow:
        flow = Flow(self.options, self.accent)
        flow.banner(self.kind.title, subtitle, self.ornament)
        return flow

    def opening(self) -> Flow:
        flow = self.under_banner(self.words["players"])
        if self.wording.is_stand_in:
            flow.paragraph(self.common["stand_in"], small=True)
        flow.paragraph(self.words["aim"])
        return flow

    def add_turn(self, flow: Flow) -> None:
        flow.heading(self.common["turn"])
        flow.steps(self.words["turn"])

    def add_example(self, flow: Flow, picture: Drawing, example: Example, terms: str, score: int) -> None:
        """`terms` add up to the score. A face that only the user's font has is left to the picture."""
        faces = ["".join(piece.letters) for piece in example.pieces]
        if not house_font(False).has("".join(faces)):
            faces = ["…"] * len(faces)
        width = min(flow.width, _TALLEST_PICTURE * picture.size[0] / picture.size[1])
        flow.heading(self.common["example"], keep_with=width * picture.size[1] / picture.size[0] + 18)
        flow.picture(picture, width)
        word = self.casing.in_text("".join(faces))
        *path, last = map(self.casing.in_text, faces)
        text = self.words["example"].format(word=word, path=", ".join(path), last=last, sum=terms, score=score)
        flow.paragraph(text if example.is_word else f"{self.common['suppose']} {text}")

    def add_closing(self, flow: Flow) -> None:
        for title, paragraphs in self.words["sections"].items():
            flow.heading(title)
            for text in paragraphs:
                flow.paragraph(text)
        flow.space(4)
        self.add_small_print(flow, self.common["ours"])

    def add_small_print(self, flow: Flow, first: str) -> None:
        small_print = (first, self.words["credit"], self.common["warning"], self.common.get("translated"))
        for text in filter(None, small_print):
            flow.paragraph(text, small=True)

    def score_sheet(self, *, games: int, rows: int, players: int) -> Flow:
        flow = self.under_banner(self.common["scores"])
        flow.paragraph(self.words["scoring"])
        numbered = [self.words["row"].format(number=number + 1) for number in range(rows)]
        height = flow.room_left / games - 5
        for _ in range(games):
            flow.space(4)
            names = [self.common["name"], *numbered, self.common["total"]]
            flow.drawn(self._score_table(names, players, flow.width, height), height)
        return flow

    def _score_table(self, names: Sequence[str], players: int, width: float, height: float) -> list[Item]:
        step, column = height / len(names), (width - _NAME_COLUMN) / players
        items: list[Item] = []
        if not self.options.save_ink:
            tint = colours.tinted(self.accent, 0.12)
            items += [Shape(shapely.box(0, top, width, top + step), tint) for top in (0, height - step)]
        xs = [_NAME_COLUMN + player * column for player in range(players)]
        rules = [line((x, 0), (x, height)) for x in xs]
        rules += [line((0, row * step), (width, row * step)) for row in range(1, len(names))]
        items += [
            Shape(lines_of(*rules), None, SOFT, 0.2),
            Shape(shapely.box(0, 0, width, height), None, self.accent, 0.6),
        ]
        for row, name in enumerate(names):
            items.append(centred(name, (_NAME_COLUMN / 2, (row + 0.5) * step + 1.3), 3.8, self.accent, bold=True))
        return items
