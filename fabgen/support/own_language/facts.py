"""Reads a user's language.yaml."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from fabgen import limits
from fabgen.errors import InputError, listed, shortened, suggestion
from fabgen.notices import Notice
from fabgen.support.language_folder import LanguageFile, language_folders
from fabgen.support.own_language.source import SourceFile, dotted, raise_any, split_words
from fabgen.support.yaml_text import KeyPath

_IN_CAPITALS = ("alphabet", "school_alphabet", "name_letters", "example_words", "taught_pairs")
_REPEATED_GROUP = re.compile(r"\)[*+{]")  # Such a pattern can take hours over one word.


def read_facts(file: SourceFile) -> LanguageFile:
    typed = _without_empty(file.yaml.value or {})
    facts = _validated(typed, file)
    typed |= {key: _in_capitals(typed[key], facts.capitals) for key in _IN_CAPITALS if key in typed}
    facts = _validated(typed, file)
    raise_any(file.error(notice, path) for path, notice in _faults(facts))
    return facts


def _without_empty(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _without_empty(inner) for key, inner in value.items() if inner}


def _in_capitals(value: Any, capitals: Mapping[str, str]) -> Any:
    """Reads a list of letters or words that may have small letters and commas, or a group of such lists."""
    if isinstance(value, dict):
        return {key: _in_capitals(inner, capitals) for key, inner in value.items()}
    unusual = {"ß": "ẞ", "’": "'", "ʼ": "'", **capitals}
    text = value if isinstance(value, str) else " ".join(value)
    return split_words("".join(unusual.get(char, char) for char in text).upper())


def _validated(typed: Any, file: SourceFile) -> LanguageFile:
    try:
        return LanguageFile.model_validate(typed)
    except ValidationError as invalid:
        raise_any(_explained(error["type"], error["loc"], file) for error in invalid.errors())
        raise


def _explained(cause: str, path: KeyPath, file: SourceFile) -> InputError:
    if not path:
        notice = Notice("language-file-without-keys", "this file is made of lines such as “name: Welsh”.")
    elif cause == "extra_forbidden":
        notice = unknown_key(path, list(_section_at(path[:-1]).model_fields))
    elif cause == "missing":
        notice = Notice("language-key-missing", "{name} is missing. Add a line for it.", name=dotted(path))
    elif cause == "literal_error":
        template = "script is one of {names}. Leave it out where letters simply stand in a row."
        names = listed(filter(None, get_args(LanguageFile.model_fields["script"].annotation)), "or")
        notice = Notice("language-script-unknown", template, names=names)
    elif cause == "model_type":
        template = "{name} takes indented lines below it, which begin with {keys} and a colon."
        keys = listed(_section_at(path).model_fields, "or")
        notice = Notice("language-section-bad", template, name=shortened(dotted(path)), keys=keys)
    else:
        template = "{name} cannot take this value. The manual's page on languages shows its form."
        notice = Notice("language-value-bad", template, name=shortened(dotted(path)))
    return file.error(notice, path)


def unknown_key(path: KeyPath, known: list[str]) -> Notice:
    name = str(path[-1])
    template = "there is no key {name} here. {hint}"
    return Notice("language-key-unknown", template, name=shortened(name), hint=suggestion(name, known))


def _section_at(path: KeyPath) -> type[BaseModel]:
    section: Any = LanguageFile
    for key in path:
        # The section of a table such as `stages` is that of its values.
        section = section.model_fields[key].annotation if hasattr(section, "model_fields") else get_args(section)[1]
    return section  # type: ignore[no-any-return]


def _faults(facts: LanguageFile) -> Iterator[tuple[KeyPath, Notice]]:
    """Finds the values that are of the right kind, but cannot be used."""
    if len(facts.name) > limits.LANGUAGE_NAME or "\n" in facts.name:
        template = "a name is one line of at most {most} characters. Shorten it."
        yield ("name",), Notice("language-name-too-long", template, most=limits.LANGUAGE_NAME)
    for key in ("graphemes", "tricky_spellings"):
        for pattern in getattr(facts.phonics, key):
            if not _is_simple_pattern(pattern):
                template = "{found} is no regular expression, matches nothing, or repeats a group. Simplify it."
                yield ("phonics", key), Notice("language-pattern-bad", template, found=shortened(pattern))
    for key, names in facts.encodings:
        for name in (name for name in names if name not in _code_pages()):
            template = "{found} is no code page that fabgen reads. {hint}"
            hint = suggestion(name, _code_pages())
            yield ("encodings", key), Notice("language-code-page", template, found=shortened(name), hint=hint)
    for face, (count, value) in facts.scrabble.tiles.items():
        if not (1 <= count <= limits.VALUE and 0 <= value <= limits.VALUE):
            template = "a count is from 1 to {most}, and a value from 0 to {most}."
            yield ("scrabble", "tiles", face), Notice("language-tile-numbers", template, most=limits.VALUE)


def _is_simple_pattern(pattern: str) -> bool:
    try:
        # It must also work as one choice among several.
        return not (_REPEATED_GROUP.search(pattern) or re.compile(f"(?!)|{pattern}").fullmatch(""))
    except (re.error, OverflowError, RecursionError):
        return False


def _code_pages() -> list[str]:
    ours = (folder.facts.encodings for folder in language_folders().values())
    return sorted({name for encodings in ours for name in (*encodings.usual, *encodings.older)})
