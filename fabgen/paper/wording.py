"""The printed words, in the game's language where we have them."""

from dataclasses import dataclass
from typing import Any

from fabgen.support.resources import DATA, catalogue
from fabgen.words.language import Language


@dataclass(frozen=True)
class Wording:
    texts: dict[str, Any]
    is_stand_in: bool  # English, for want of the game's own language.


def wording_for(language: Language) -> Wording:
    written = {path.stem for path in (DATA / "rules").glob("*.yaml")}
    code = language.code if language.code in written else "en"
    return Wording(catalogue(f"rules/{code}"), code != language.code)
