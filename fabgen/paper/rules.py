"""Each game's rules and score sheet."""

from collections.abc import Sequence

import shapely

from fabgen.games.bookworms import dealt_of
from fabgen.games.ravel import POINTS_A_LETTER, WORDS_TO_FINISH
from fabgen.paper.deck import printed_pieces
from fabgen.paper.diagrams import Diagrams
from fabgen.paper.examples import Example, bookworms_example, ravel_example
from fabgen.paper.page import SOFT, Flow, centred
from fabgen.paper.wording import wording_for
from fabgen.parts import colours
from fabgen.parts.drawing import Drawing, Shape
from fabgen.parts.font import house_font
from fabgen.parts.lettering import Typeface
from fabgen.parts.shapes import line, lines_of
from fabgen.settings.model import Settings
from fabgen.settings.values import TITLES
from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet

_ACCENTS = {"bookworms": "#2f6b34", "ravel": colours.NAVY}
_TALLEST_PICTURE = 70  # Word Ravel then fits one page of Letter, in every language.


class Booklet:
    def __init__(self, letters: LetterSet, typeface: Typeface, language: Language, settings: Settings) -> None:
        self.letters, self.examples, self.options = letters, language.examples, settings.print
        self.wording, self.diagrams = wording_for(language), Diagrams(settings, typeface)
        self.common, self.words = self.wording.texts["common"], self.wording.texts[letters.game]

    def _begun(self, subtitle: str) -> Flow:
        flow = Flow(self.options, _ACCENTS[self.letters.game])
        one_of_each_bonus = {piece.points: piece for piece in reversed(printed_pieces(self.letters))}
        cards = [piece for _, piece in sorted(one_of_each_bonus.items())]
        ornament = self.diagrams.pawns() if self.letters.game == "bookworms" else self.diagrams.cards_in_a_row(cards)
        flow.banner(TITLES[self.letters.game], subtitle, ornament)
        return flow

    def rules(self) -> list[Drawing]:
        flow = self._begun(self.words["players"])
        if self.wording.is_stand_in:
            flow.paragraph(self.common["stand_in"], small=True)
        flow.paragraph(self.words["aim"])
        (self._bookworms if self.letters.game == "bookworms" else self._ravel)(flow)
        for title, paragraphs in self.words["sections"].items():
            flow.heading(title)
            for text in paragraphs:
                flow.paragraph(text)
        flow.y += 4
        for text in (self.common["ours"], self.words["credit"], self.common["warning"], self.common.get("translated")):
            if text:
                flow.paragraph(text, small=True)
        return flow.pages()

    def _turn(self, flow: Flow) -> None:
        flow.heading(self.common["turn"])
        for number, text in enumerate(self.words["turn"], 1):
            flow.paragraph(text, number=number)

    def _worked(self, flow: Flow, picture: Drawing, example: Example, **figures: object) -> None:
        """A face that only the user's font has is left to the picture."""
        faces = ["".join(piece.letters) for piece in example.pieces]
        faces = faces if house_font(False).has("".join(faces)) else ["…"] * len(faces)
        width = min(flow.width, _TALLEST_PICTURE * picture.size[0] / picture.size[1])
        flow.heading(self.common["example"], width * picture.size[1] / picture.size[0] + 18)
        flow.picture(picture, width)
        text = self.words["example"].format(word="".join(faces), path=", ".join(faces[:-1]), last=faces[-1], **figures)
        flow.paragraph(text if example.is_word else f"{self.common['suppose']} {text}")

    def _bookworms(self, flow: Flow) -> None:
        dealt = dealt_of(self.letters.total)
        steps = [text.format(total=self.letters.total, dealt=dealt) for text in self.words["set_up"]]
        flow.beside(self.common["set_up"], steps, self.diagrams.set_up(), 112)
        self._turn(flow)
        example, game, move = bookworms_example(self.letters, self.examples)
        values = " + ".join(str(piece.points) for piece in example.pieces)
        picture = self.diagrams.worm_turn(game, move, self.words["pile"])
        self._worked(flow, picture, example, sum=values, score=move.score)

    def _ravel(self, flow: Flow) -> None:
        flow.heading(self.common["set_up"])
        flow.paragraph(self.words["set_up"].format(total=self.letters.total))
        self._turn(flow)
        example, before, turn, score = ravel_example(self.letters, self.examples)
        bonuses = "".join(f" + {piece.points}" for piece in example.pieces if piece.points)
        picture = self.diagrams.ravel_turn(before, turn)
        self._worked(flow, picture, example, sum=f"{len(example.word)} × {POINTS_A_LETTER}{bonuses}", score=score)

    def score_sheet(self) -> list[Drawing]:
        flow, is_ravel = self._begun(self.common["scores"]), self.letters.game == "ravel"
        flow.paragraph(self.words["scoring"])
        rows = [self.words["row"].format(number=number + 1) for number in range(WORDS_TO_FINISH if is_ravel else 4)]
        games = 2 if is_ravel else 3
        height = (flow.size[1] - 12 - flow.y) / games - 5
        for _ in range(games):
            flow.y += 4
            _table(flow, [self.common["name"], *rows, self.common["total"]], 6 if is_ravel else 5, height)
        return flow.pages()


def _table(flow: Flow, rows: Sequence[str], players: int, height: float) -> None:
    left, right, top, step = flow.left, flow.left + flow.width, flow.y, height / len(rows)
    if not flow.save_ink:
        bands = (shapely.box(left, y, right, y + step) for y in (top, top + height - step))
        flow.add(*(Shape(band, colours.tinted(flow.accent, 0.12)) for band in bands))
    xs = [left + 24 + column * (flow.width - 24) / players for column in range(players)]
    rules = [line((x, top), (x, top + height)) for x in xs]
    rules += [line((left, top + row * step), (right, top + row * step)) for row in range(1, len(rows))]
    flow.add(
        Shape(lines_of(*rules), None, SOFT, 0.2),
        Shape(shapely.box(left, top, right, top + height), None, flow.accent, 0.6),
    )
    for row, name in enumerate(rows):
        flow.add(centred(name, (left + 12, top + (row + 0.5) * step + 1.3), 3.8, flow.accent, bold=True))
    flow.y += height
