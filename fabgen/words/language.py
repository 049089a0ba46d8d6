"""A language's alphabet, and how its spelling folds into it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fabgen.support.direction import has_right_to_left
from fabgen.support.language_folder import Encodings, LanguageFolder, Phonics, TaughtPairs, language_folder
from fabgen.support.resources import HOUSE_FAMILY
from fabgen.words.scripts import ALPHABETIC, SCRIPTS, Script

Word = tuple[str, ...]  # Letters of the alphabet. A digraph such as SZ is one letter.

# The letters of these stand in a row. Any other script needs a language that says how its words divide.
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
    vocabulary: tuple[str, ...] = ()  # Children's words, as their books spell them.
    optional_words: tuple[str, ...] = ()  # Those of them that a set need not be able to spell.
    taught_pairs: TaughtPairs = field(default_factory=TaughtPairs)
    phonics: Phonics = field(default_factory=Phonics)
    name_letters: tuple[str, ...] = ()  # Letters of the school alphabet that only names and foreign words have.
    has_common_words: bool = False  # Whether wordfreq has words for it that can be played.
    spelling: str = ""  # A pattern that all its words match, where no dictionary can tell them from foreign ones.
    scrabble_tiles: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # Each face's count and value.
    encodings: Encodings = field(default_factory=Encodings)
    script: Script = ALPHABETIC
    folder: LanguageFolder | None = None  # One of ours, or the user's own.

    @property
    def has_words(self) -> bool:
        """Whether it can be played without a list from the user."""
        return self.has_common_words or bool(self.vocabulary)

    @property
    def has_pair_pieces(self) -> bool:
        """Whether a piece may bear several letters. It may not where they would join, stack or change their form."""
        return self.script is ALPHABETIC and not self.is_right_to_left

    @property
    def is_right_to_left(self) -> bool:
        """Whether it runs from the right."""
        return has_right_to_left("".join(self.letters))

    def upper(self, text: str) -> str:
        """Converts text to capitals as this language writes them. ß stays one letter."""
        return unicodedata.normalize("NFC", _replaced(text, self._raising).upper())

    def lower(self, text: str) -> str:
        """Converts text to small letters as this language writes them. A word's last Σ becomes ς."""
        return unicodedata.normalize("NFC", _replaced(text, self._lowering).lower())

    def fold(self, text: str) -> str:
        """Writes NFC text as it is played: divided into tiles, in capitals, and without accents that have no tile."""
        divided = self.script.divide(text)
        return self.upper(_replaced(_replaced(divided, self._lowering).lower(), self._folding))

    def joined(self, letters: Iterable[str]) -> str:
        """Writes the letters of pieces as one word, such as Korean jamo as syllables."""
        return self.script.join("".join(letters))

    def spell(self, folded: str) -> Word | None:
        """Splits a folded word into its letters, or returns None if the alphabet lacks one."""
        letters = self._letter.findall(folded)
        return tuple(letters) if folded and sum(map(len, letters)) == len(folded) else None

    def is_native(self, word: Word) -> bool:
        """Tells whether a word does without the letters that are only for names."""
        return not any(letter in word for letter in self.name_letters)

    def order(self, face: str) -> tuple[bool, list[int], str]:
        """Returns a sort key that puts letters in the alphabet's order, and bigrams after them."""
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
    """Replaces characters by a table. This is several times faster than str.translate on words that are not ASCII."""
    for char in table.keys() & set(text) if len(table) > _SHORT_TABLE else table:
        if char in text:
            text = text.replace(char, table[char])
    return text


def known_language(name: str | LanguageFolder, *, for_school: bool = False) -> Language | None:
    """Finds one of fabgen's languages by its code or name. `for_school` asks for the alphabet that children learn."""
    folder = language_folder(name)
    return language_of(folder, for_school=for_school) if folder else None


def language_of(folder: LanguageFolder, *, for_school: bool = False) -> Language:
    facts = folder.facts
    return Language(
        folder.code,
        facts.name,
        letters=facts.school_alphabet if for_school and facts.school_alphabet else facts.alphabet,
        folds=facts.played_as,
        capitals=facts.capitals,
        bigrams=facts.long_words_level.pairs,
        worth=facts.long_words_level.word_scores,
        capital_nouns=facts.nouns_have_capitals,
        examples=facts.example_words,
        vocabulary=tuple(folder.vocabulary),
        optional_words=facts.optional_words,
        taught_pairs=facts.taught_pairs,
        phonics=facts.phonics,
        name_letters=facts.name_letters if for_school else (),
        has_common_words=facts.has_common_words,
        spelling=facts.word_pattern,
        scrabble_tiles=facts.scrabble.tiles,
        encodings=facts.encodings,
        script=SCRIPTS[facts.script],
        folder=folder,
    )


def font_family(name: str | LanguageFolder) -> str:
    """Names the packaged font that has the language's letters."""
    folder = language_folder(name)
    return folder.facts.font if folder else HOUSE_FAMILY


def unsupported_script(text: str) -> str | None:
    """Names the first script in `text` that cannot be lettered one letter to a piece."""
    for char in text:
        script = unicodedata.name(char, "UNKNOWN").split()[0]
        if unicodedata.category(char)[0] in "LM" and not script.startswith(_SCRIPTS):
            return script.title() if script != "CJK" else "Chinese"
    return None
