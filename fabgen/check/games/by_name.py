"""The requirements for each name that a part's `game` can have."""

from collections.abc import Iterable, Mapping

from fabgen.check.games.bookworms import BookWormsRequirements
from fabgen.check.games.ravel import RavelRequirements
from fabgen.check.games.requirements import Requirements, Size
from fabgen.check.lettering import Fault
from fabgen.settings.model import Settings


class CouponRequirements(BookWormsRequirements):
    """The coupon's tile and worm are those of BookWorms, but one colour of a material stands for all."""

    groups: Mapping[str, str] = {}


class BoxRequirements(Requirements):
    """The box has no lettered pieces. check/box.py puts it together."""

    lettered_kind = ""
    groups: Mapping[str, str] = {"box": "box"}

    def lettered_size(self, settings: Settings) -> Size:
        return 0, 0

    def lettering_faults(self, *_: object) -> Iterable[Fault]:
        return ()


REQUIREMENTS: dict[str, Requirements] = {
    "bookworms": BookWormsRequirements(),
    "ravel": RavelRequirements(),
    "coupon": CouponRequirements(),
    "box": BoxRequirements(),
}
