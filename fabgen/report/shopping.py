"""What to buy, and what a game costs."""

from collections import Counter
from dataclasses import dataclass

from fabgen.geometry.shapes import Point
from fabgen.products.timed_design import TimedDesign
from fabgen.settings.model import Material


@dataclass(frozen=True)
class Purchase:
    """Some sheets of one size and material."""

    count: int
    size: Point
    material: Material
    is_offcut: bool

    @property
    def price(self) -> float | None:
        """The price of all these sheets, if it is known. Offcuts are already owned, and cost nothing."""
        if self.is_offcut:
            return 0
        return None if self.material.price is None else self.count * self.material.price


@dataclass(frozen=True)
class Cost:
    """What one game costs in material and in laser time. Each is None if its price is not known."""

    material: float | None
    laser: float | None


def shopping_list(timed: TimedDesign) -> list[Purchase]:
    layouts = (sheet.layout for sheet in timed.design.cuts)
    whole = timed.design.settings.sheet.bought_size
    counts = Counter((each.size if each.is_offcut else whole, each.material, each.is_offcut) for each in layouts)
    return [Purchase(count, *kind) for kind, count in counts.items()]


def cost_of_a_game(timed: TimedDesign) -> Cost:
    settings, prices = timed.design.settings, [each.price for each in shopping_list(timed)]
    hourly, hours = settings.machine.hourly_price, timed.seconds / 3600
    is_priced = None not in prices and any(prices)
    material = sum(price or 0 for price in prices) / settings.copies if is_priced else None
    return Cost(material, None if hourly is None else hourly * hours / settings.copies)
