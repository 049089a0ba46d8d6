"""Reads a language's folder, which holds everything that fabgen knows about that language."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict

from fabgen.support.resources import DATA, HOUSE_FAMILY, read_yaml

# This loader leaves every value as text, so that NO stays a pair of letters.
_TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Spaced = Annotated[tuple[str, ...], BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class TaughtPairs(_Section):
    """The groups of letters that children learn as one: graphemes, blends, common endings or syllables."""

    always: Spaced = ()  # Every children's set has a tile for each of these.
    optional: Spaced = ()  # The derivation adds those that help.
    early_always: Spaced = ()  # These two take the place of the others at the early level, if they are given.
    early_optional: Spaced = ()


class Stage(_Section):
    """One step in the usual order of teaching."""

    title: str
    adds: Spaced  # To the faces of the stages before it.


class Phonics(_Section):
    """How children sound out words, and the order in which they learn to. Words and patterns are in capitals."""

    graphemes: Spaced = ()  # Patterns for the groups of letters that make one sound. The first that fits is taken.
    tricky_spellings: Spaced = ()  # Patterns for the words in which a letter does not make its first sound.
    tricky_words: Spaced = ()  # Other words that are learnt by sight.
    stages: dict[str, Stage] = {}

    @property
    def faces_by_stage(self) -> dict[str, tuple[str, ...]]:
        """All the faces that a class knows at the end of each stage."""
        return dict(zip(self.stages, accumulate(stage.adds for stage in self.stages.values()), strict=True))


class LongWordsLevel(_Section):
    """What the published rules of BookWorms fix for the adults' set."""

    pairs: Spaced = ()
    word_scores: dict[str, int] = {}


class Encodings(_Section):
    """The encodings, besides Unicode, that people save this language in."""

    usual: Spaced = ()  # Spreadsheets write these today.
    older: Spaced = ()  # Whole words tell these apart, but the single letters of a table do not.


class Headings(_Section):
    """What people call the parts of a table or a list. Case, spaces, punctuation and a last S do not count."""

    face: Spaced = ()
    count: Spaced = ()
    number: Spaced = ()  # These may head a count, or the rows' own numbers.
    value: Spaced = ()
    bonus: Spaced = ()
    total: Spaced = ()
    word: Spaced = ()
    occurrences: Spaced = ()
    meaning: Spaced = ()  # These head a column that explains the words.
    language: Spaced = ()  # The language's own name, and its names in other languages.
    title: Spaced = ()  # The titles of lists are made of these, as in "Week 5".
    group: Spaced = ()  # These name a group of words, as in "Challenge: because".
    form: Spaced = ()  # What follows these is no word to learn, as in "Name: Ada".
    practice: Spaced = ()  # These head a grid for practice, as in "Look, say, cover, write".
    learn: Spaced = ()  # The words to learn follow these at once, as in "Please learn rain, tail".


class ScrabbleEdition(_Section):
    """The tiles that the language's letter sets are rated against."""

    source: str = ""
    tiles: dict[str, tuple[int, int]] = {}  # Each face has its count and then its value.


class LanguageFile(_Section):
    """The contents of language.yaml. docs/languages.md says what each key means."""

    name: str
    other_names: Spaced = ()
    script: Literal["", "indic", "urdu", "kana", "hangul"] = ""
    alphabet: Spaced
    school_alphabet: Spaced = ()
    name_letters: Spaced = ()
    played_as: dict[str, str] = {}
    capitals: dict[str, str] = {}
    nouns_have_capitals: bool = False
    font: str = HOUSE_FAMILY
    has_common_words: bool = True
    word_pattern: str = ""
    example_words: Spaced = ()
    optional_words: Spaced = ()
    taught_pairs: TaughtPairs = TaughtPairs()
    phonics: Phonics = Phonics()
    long_words_level: LongWordsLevel = LongWordsLevel()
    encodings: Encodings = Encodings()
    articles: Spaced = ()
    elisions: Spaced = ()
    conjunctions: Spaced = ()
    set_phrases: tuple[str, ...] = ()
    headings: Headings = Headings()
    scrabble: ScrabbleEdition = ScrabbleEdition()


@dataclass(frozen=True)
class LanguageFolder:
    """A folder with language.yaml, and perhaps rules.yaml, word lists and sets/. Each is read when first needed."""

    path: Path

    @property
    def code(self) -> str:
        return self.path.name

    @cached_property
    def facts(self) -> LanguageFile:
        return LanguageFile.model_validate(yaml.load((self.path / "language.yaml").read_bytes(), _TEXT_LOADER))

    @property
    def has_rules(self) -> bool:
        return (self.path / "rules.yaml").is_file()

    @cached_property
    def rules(self) -> dict[str, Any]:
        """The words of the printed pages. They are shared, so copy them before changing them."""
        return read_yaml(self.path / "rules.yaml")

    @cached_property
    def unfit_words(self) -> list[str]:
        """The words that must not appear by accident on a child's page."""
        return self._words_in("unfit.txt")

    @cached_property
    def vocabulary(self) -> list[str]:
        """Children's words as their books spell them, from the first that they read to those of about age nine."""
        return self._words_in("vocabulary.txt")

    def _words_in(self, name: str) -> list[str]:
        file = self.path / name
        lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
        return [word for line in lines for word in line.partition("#")[0].split()]

    @property
    def has_sets(self) -> bool:
        return (self.path / "sets").is_dir()

    def set_path(self, name: str) -> Path:
        return self.path / "sets" / f"{name}.json"


@cache
def language_folders() -> dict[str, LanguageFolder]:
    """Lists the folders that come with fabgen by their codes, without reading any of them."""
    files = sorted((DATA / "languages").glob("*/language.yaml"))
    return {file.parent.name: LanguageFolder(file.parent) for file in files}


def language_folder(name: str | LanguageFolder) -> LanguageFolder | None:
    """Finds a language by its code or its name in small letters. A region, as in pt-br, is ignored."""
    if isinstance(name, LanguageFolder):
        return name
    wanted, folders = re.split("[-_]", name)[0], language_folders()
    if not wanted or wanted in folders:
        return folders.get(wanted)
    for folder in folders.values():
        if wanted in (folder.facts.name.lower(), *folder.facts.other_names):
            return folder
    return None


def languages_with_rules() -> list[str]:
    return [code for code, folder in language_folders().items() if folder.has_rules]
