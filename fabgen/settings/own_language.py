"""Tells a language's code from the path of a user's own folder, and reads such a folder."""

import os
from dataclasses import replace
from pathlib import Path

from fabgen.errors import InputError
from fabgen.settings.request import Given
from fabgen.support.files import typed_path
from fabgen.support.own_language.folder import FACTS, read_own_folder
from fabgen.support.user_file import UserFile


def with_folder_found(item: Given, beside: Path = Path()) -> Given:
    """Makes a path of a language that is written as one, or that is the name of a language folder in `beside`.

    What a browser or a manifest says never comes here, so text from those opens no folder.
    """
    if item.key != "language" or not isinstance(item.value, str) or not (name := item.value.strip()):
        return item
    path = beside / typed_path(name)
    return replace(item, value=path) if is_written_as_path(name) or os.path.lexists(path / FACTS) else item


def is_written_as_path(language: str) -> bool:
    return "/" in language or "\\" in language or language.lower().endswith((".zip", FACTS))


def with_folder_read(item: Given) -> Given:
    if item.key != "language" or item.refusal or not isinstance(item.value, UserFile):
        return item
    try:
        return replace(item, value=read_own_folder(item.value))
    except InputError as error:
        return replace(item, refusal=error)
