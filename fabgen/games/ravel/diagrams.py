"""The rules' pictures, drawn from the real cards."""

from collections.abc import Sequence

from fabgen.games.ravel.cards import shift_marker
from fabgen.games.ravel.deck import CARD_SIZES, Deck
from fabgen.games.ravel.rules import SIDE, Shift, Turn, shifted
from fabgen.geometry import colours
from fabgen.geometry.drawing import Drawing, Figure, Item, Shape, Stamp, in_colour
from fabgen.geometry.shapes import placed, rectangle
from fabgen.lettering.typeface import Typeface
from fabgen.lettersets.tokens import Token
from fabgen.paper.impose import Printed
from fabgen.paper.page import ARROW, centred

_CARD = CARD_SIZES["square"][0]
_STEP = _CARD + 3
_TOP = 0.8 * _STEP  # Room for a marker above the grid.
_SECOND_GRID = 6.9 * _STEP


class Diagrams:
    def __init__(self, typeface: Typeface, save_ink: bool) -> None:
        self._deck = Deck((), (_CARD, _CARD), typeface, save_ink)
        self._fronts: dict[Printed, Figure] = {}

    def _front(self, piece: Printed) -> Figure:
        if piece not in self._fronts:
            self._fronts[piece] = self._deck.front(piece, 0)
        return self._fronts[piece]

    def cards_in_a_row(self, cards: Sequence[Printed]) -> Drawing:
        stamps = [
            Stamp(self._front(card), (38 + 66 * index, 38), 6 * (-1) ** index) for index, card in enumerate(cards)
        ]
        return Drawing((10 + 66 * len(cards), 76), tuple(stamps))

    def turn(self, before: list[Token], turn: Turn) -> Drawing:
        """The grid with markers beside the lines to shift, and the grid afterwards with its word framed."""
        items = [*self._grid(before, 0), *self._grid(shifted(before, *turn.shifts), _SECOND_GRID)]
        marker = in_colour(shift_marker(0.8 * _CARD), self._deck.save_ink)
        for number, shift in enumerate(turn.shifts, 1):
            items += _numbered_marker(marker, shift, number)
        row, column = divmod(turn.run[0], SIDE)
        middle = (_SECOND_GRID + (column + len(turn.run) / 2) * _STEP, _TOP + (row + 0.5) * _STEP)
        items.append(Shape(rectangle(len(turn.run) * _STEP + 3, _STEP + 3, 6, middle), None, colours.INK, 5))
        items.append(Shape(placed(ARROW, (6.35 * _STEP, _TOP + 2.5 * _STEP), scale=5), colours.NAVY))
        return Drawing((_SECOND_GRID + SIDE * _STEP, _TOP + SIDE * _STEP), tuple(items))

    def _grid(self, cards: list[Token], left: float) -> list[Item]:
        stamps: list[Item] = []
        for place, card in enumerate(cards):
            row, column = divmod(place, SIDE)
            front = self._front(Printed("card", "".join(card.letters), card.points))
            stamps.append(Stamp(front, (left + (column + 0.5) * _STEP, _TOP + (row + 0.5) * _STEP)))
        return stamps


def _numbered_marker(marker: Figure, shift: Shift, number: int) -> list[Item]:
    """It lies at the end from which the line is pushed."""
    along, outside = (shift.line % SIDE + 0.5) * _STEP, (2.5 - 2.9 * shift.step) * _STEP
    turn = 0 if shift.step > 0 else 180
    if shift.line < SIDE:
        x, y = outside, _TOP + along
        number_at = (x, y - 22)
    else:
        x, y, turn = along, _TOP + outside, turn + 90
        number_at = (x + 28, y + 6)
    return [Stamp(marker, (x, y), turn), centred(str(number), number_at, 22, colours.INK, bold=True)]
