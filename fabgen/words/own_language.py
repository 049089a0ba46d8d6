"""Holds the letters and the words of a user's language folder to its alphabet."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.notices import Notice
from fabgen.support.own_language.folder import FACTS, UNFIT, VOCABULARY, OwnFolder
from fabgen.support.own_language.source import raise_any
from fabgen.support.yaml_text import KeyPath
from fabgen.words.language import Language, language_of, unsupported_script
from fabgen.words.lexicon import FEWEST_WORDS
from fabgen.words.printable import printable_words

_Fault = tuple[KeyPath, Notice]


@lru_cache(maxsize=4)
def require_sound_words(folder: OwnFolder) -> None:
    file = folder.source(FACTS)
    usual, for_school = language_of(folder), language_of(folder, for_school=True)
    raise_any(file.error(notice, path) for path, notice in _alphabet_faults(folder))
    raise_any(file.error(notice, path) for path, notice in _face_faults(folder, usual, for_school))
    raise_any(_word_errors(folder, usual, for_school))
    count = min(len(printable_words(usual)), len(printable_words(for_school)))
    if count < FEWEST_WORDS:
        template = "this list has {count} different words of two letters or more. A language needs {fewest}: add some."
        notice = Notice("language-too-few-words", template, count=count, fewest=FEWEST_WORDS)
        raise InputError(notice, place=folder.source(VOCABULARY).place, key="language")


def _alphabet_faults(folder: OwnFolder) -> Iterator[_Fault]:
    for key in ("alphabet", "school_alphabet"):
        letters: tuple[str, ...] = getattr(folder.facts, key)
        if len(letters) > limits.ALPHABET:
            template = "this alphabet has {count} letters, and the limit is {most}."
            yield (key,), Notice("language-alphabet-too-large", template, count=len(letters), most=limits.ALPHABET)
            continue
        if not folder.facts.script and (script := unsupported_script("".join(letters))):
            template = (
                "{script} letters need a rule that divides words into tiles. "
                "The key “script” names one, and fabgen has them for Indic letters, kana and Hangul."
            )
            yield (key,), Notice("language-script-unsupported", template, script=script)
        for index, letter in enumerate(letters):
            if len(letter) > limits.FACE_LENGTH or not all(map(_may_be_in_a_letter, letter)):
                template = "{found} is no letter. Put spaces between the letters, each of at most {most} characters."
                yield (key,), Notice("language-no-letter", template, found=shortened(letter), most=limits.FACE_LENGTH)
            elif letter in letters[:index]:
                yield (key,), Notice("language-letter-twice", "{letter} stands twice. Keep one.", letter=letter)


def _may_be_in_a_letter(char: str) -> bool:
    return unicodedata.category(char)[0] in "LM" or char in "'·゛゜"


def _face_faults(folder: OwnFolder, usual: Language, for_school: Language) -> Iterator[_Fault]:
    facts = folder.facts
    faces: dict[KeyPath, tuple[str, ...]] = {
        ("name_letters",): facts.name_letters,
        ("long_words_level", "pairs"): facts.long_words_level.pairs,
        **{("taught_pairs", key): pairs for key, pairs in facts.taught_pairs},
        **{("phonics", "stages", name, "adds"): stage.adds for name, stage in facts.phonics.stages.items()},
    }
    words: dict[KeyPath, tuple[str, ...]] = {
        ("example_words",): facts.example_words,
        ("long_words_level", "word_scores"): tuple(facts.long_words_level.word_scores),
    }
    for path, texts in (faces | words).items():
        for text in texts:
            if not (usual.spell(usual.fold(text)) or for_school.spell(for_school.fold(text))):
                yield path, _outside_the_alphabet(text, usual)
            elif path in faces and len(text) > limits.FACE_LENGTH:
                template = "{found} is too long for a piece, which has at most {most} characters."
                yield path, Notice("language-face-too-long", template, found=shortened(text), most=limits.FACE_LENGTH)


def _word_errors(folder: OwnFolder, usual: Language, for_school: Language) -> Iterator[InputError]:
    for word, place in folder.source(VOCABULARY).words():
        letters = usual.spell(usual.fold(word)) or for_school.spell(for_school.fold(word))
        if not letters:
            yield InputError(_outside_the_alphabet(word, usual), place=place, key="language")
        elif len(letters) > limits.WORD_LENGTH:
            template = "{found} has over {most} letters. Put spaces between the words."
            notice = Notice("language-word-too-long", template, found=shortened(word), most=limits.WORD_LENGTH)
            yield InputError(notice, place=place, key="language")


def unspellable_unfit_words(folder: OwnFolder) -> list[str]:
    """Lists the unfit words that no pieces spell, each with its line. Such a word may have been mistyped."""
    alphabets = language_of(folder), language_of(folder, for_school=True)
    return [
        f"{shortened(word)} (line {place.rpartition(':')[2]})"
        for word, place in folder.source(UNFIT).words()
        if not any(language.spell(language.fold(word)) for language in alphabets)
    ]


def _outside_the_alphabet(text: str, language: Language) -> Notice:
    rest = language.fold(text)
    for letter in sorted(language.letters, key=len, reverse=True):
        rest = rest.replace(letter, "")
    if not all(map(_may_be_in_a_letter, rest[:1])):
        template = "{found} has {sign}, which is no letter. List only words, and put # before a title or a remark."
        return Notice("language-word-with-sign", template, found=shortened(text), sign=shortened(rest[0]))
    template = "{found} has {letter}, which is not in the alphabet. Correct it, or add the letter to {file}."
    return Notice("language-word-outside", template, found=shortened(text), letter=shortened(rest[:1]), file=FACTS)
