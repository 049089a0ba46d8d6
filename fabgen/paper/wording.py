"""The printed words, in the game's language where we have them."""

from dataclasses import dataclass
from typing import Any

from fabgen.support.direction import has_right_to_left
from fabgen.support.families import URDU_TAG
from fabgen.support.language_folder import LanguageFolder, language_folders


@dataclass(frozen=True, eq=False)
class Wording:
    texts: dict[str, Any]
    is_stand_in: bool  # English, for want of the game's own language.

    @property
    def is_right_to_left(self) -> bool:
        return has_right_to_left(self.texts["common"]["turn"])

    def in_variant(self, game: str, variant: str) -> "Wording":
        """Returns the wording with the texts under the game's key `variant` in place of its usual ones."""
        own = self.texts[game]
        return Wording(self.texts | {game: own | own[variant]}, self.is_stand_in)


def wording_for(language: str | LanguageFolder | None) -> Wording:
    folder = language_folders().get(language) if isinstance(language, str) else language
    if folder and folder.has_rules:
        is_urdu = folder.facts.script == "urdu"
        return Wording(_tagged_as_urdu(folder.rules) if is_urdu else folder.rules, is_stand_in=False)
    return Wording(language_folders()["en"].rules, is_stand_in=True)


def _tagged_as_urdu(texts: Any) -> Any:
    """Tags every text and section title, so that a short one is set in the same font as the rest."""
    if isinstance(texts, dict):
        return {_tagged_as_urdu(key): _tagged_as_urdu(inner) for key, inner in texts.items()}
    if isinstance(texts, list):
        return list(map(_tagged_as_urdu, texts))
    return texts + URDU_TAG if has_right_to_left(texts) else texts
