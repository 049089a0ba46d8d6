"""A language's alphabet, and how its spelling folds into it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fabgen.support.direction import has_right_to_left
from fabgen.support.resources import HOUSE_FAMILY, catalogue

Word = tuple[str, ...]  # Letters of the alphabet. A digraph such as SZ is one letter.

# Other scripts stack their letters or have too many, and we would letter them wrongly.
_SCRIPTS = (
    "LATIN",
    "GREEK",
    "CYRILLIC",
    "ARMENIAN",
    "GEORGIAN",
    "HEBREW",
    "ARABIC",
    "APOSTROPHE",
    "MODIFIER",
    "COMBINING",
)
_SHORT_TABLE = 30


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    letters: tuple[str, ...] = ()  # Empty until it has been read off a word list.
    folds: Mapping[str, str] = field(default_factory=dict)
    capitals: Mapping[str, str] = field(default_factory=dict)
    bigrams: tuple[str, ...] = ()
    worth: Mapping[str, int] = field(default_factory=dict)
    capital_nouns: bool = False
    examples: tuple[str, ...] = ()
    always_taught: tuple[str, ...] = ()  # Graphemes that every children's set has a tile for.
    also_taught: tuple[str, ...] = ()
    has_words: bool = False  # Whether wordfreq has its vocabulary.
    spelling: str = ""  # A pattern that all its words match, where no dictionary can tell them from foreign ones.

    @property
    def is_right_to_left(self) -> bool:
        """Such letters join or change at a word's end, so each piece has just one."""
        return has_right_to_left("".join(self.letters))

    def code_pages(self, *uses: str) -> list[str]:
        """Those that its `tables` or `lists` are saved in. A language that we do not know may be in any."""
        regions = list(catalogue("code_pages").values())
        usual = [region for region in regions if not region.get("only_if_named")]
        own = [region for region in regions if self.code in region["languages"]]
        return [page for use in uses for region in own or usual for page in region[use]]

    def upper(self, text: str) -> str:
        """Capitals as this language writes them. ß stays one letter."""
        return unicodedata.normalize("NFC", _replaced(text, self._raising).upper())

    def lower(self, text: str) -> str:
        """Small letters as this language writes them. A word's last Σ becomes ς."""
        return unicodedata.normalize("NFC", _replaced(text, self._lowering).lower())

    def fold(self, text: str) -> str:
        """NFC text in capitals of the alphabet, as far as it has them."""
        return self.upper(_replaced(_replaced(text, self._lowering).lower(), self._folding))

    def spell(self, folded: str) -> Word | None:
        """The letters of a folded word, or None if the alphabet lacks one."""
        letters = self._letter.findall(folded)
        return tuple(letters) if folded and sum(map(len, letters)) == len(folded) else None

    def order(self, face: str) -> tuple[bool, list[int], str]:
        """A sort key: letters in the alphabet's order, then bigrams."""
        letters = self.spell(self.fold(face)) or ()
        return len(letters) != 1, [self.letters.index(letter) for letter in letters], face

    @cached_property
    def _raising(self) -> dict[str, str]:
        return {"ß": "ẞ", "’": "'", "ʼ": "'", **self.capitals}

    @cached_property
    def _lowering(self) -> dict[str, str]:
        return {"İ": "i"} | {capital: small for small, capital in self.capitals.items()}

    @cached_property
    def _folding(self) -> dict[str, str]:
        # A letter that the user's own alphabet has is not folded away.
        return {
            char: base
            for chars, base in self.folds.items()
            for char in chars
            if not char.isalpha() or base == "'" or self.upper(char) not in self.letters
        }

    @cached_property
    def _letter(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self.letters, key=len, reverse=True))) or "(?!)")


def _replaced(text: str, table: Mapping[str, str]) -> str:
    """Several times faster than str.translate, on words that are not ASCII."""
    for char in table.keys() & set(text) if len(table) > _SHORT_TABLE else table:
        if char in text:
            text = text.replace(char, table[char])
    return text


def known_language(name: str, *, for_school: bool = False, as_first_released: bool = False) -> Language | None:
    """By code or English name; a region, as in pt-BR, is ignored."""
    wanted = re.split("[-_]", name)[0]
    for code, entry in catalogue("languages").items():
        if wanted in (code, entry["name"].lower(), *entry.get("also", ())):
            if as_first_released and entry.get("new_alphabet"):
                # That release read the alphabet off the words, and its owners' sets came from that.
                if not entry.get("has_words", True):
                    return None
                entry = {key: value for key, value in entry.items() if key not in ("letters", "spelling")}
            school = catalogue("schools").get(code, {})
            letters = school["letters"] if for_school and "letters" in school else entry.get("letters", "")
            return Language(
                code,
                entry["name"],
                letters=tuple(letters.split()),
                folds=entry.get("fold", {}),
                capitals=entry.get("capitals", {}),
                bigrams=tuple(entry.get("bigrams", "").split()),
                worth=entry.get("worth", {}),
                capital_nouns=entry.get("capital_nouns", False),
                examples=tuple(entry.get("examples", "").split()),
                always_taught=tuple(school.get("always", "").split()),
                also_taught=tuple(school.get("more", "").split()),
                has_words=entry.get("has_words", True),
                spelling=entry.get("spelling", ""),
            )
    return None


def font_family(name: str) -> str:
    """The packaged font that has the language's letters."""
    language = known_language(name)
    return str(catalogue("languages")[language.code].get("font", HOUSE_FAMILY)) if language else HOUSE_FAMILY


def unsupported_script(text: str) -> str | None:
    """The first script in `text` that cannot be lettered one letter to a piece."""
    for char in text:
        script = unicodedata.name(char, "UNKNOWN").split()[0]
        if unicodedata.category(char)[0] in "LM" and not script.startswith(_SCRIPTS):
            return script.title() if script != "CJK" else "Chinese"
    return None
