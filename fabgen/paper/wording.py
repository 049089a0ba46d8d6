"""The printed words, in the game's language where we have them."""

from dataclasses import dataclass
from typing import Any

from fabgen.support.direction import has_right_to_left
from fabgen.support.resources import DATA, catalogue


@dataclass(frozen=True, eq=False)
class Wording:
    texts: dict[str, Any]
    is_stand_in: bool  # English, for want of the game's own language.

    @property
    def is_right_to_left(self) -> bool:
        return has_right_to_left(self.texts["common"]["turn"])


def wording_for(code: str) -> Wording:
    is_written = code in {path.stem for path in (DATA / "rules").glob("*.yaml")}
    return Wording(catalogue(f"rules/{code if is_written else 'en'}"), not is_written)
