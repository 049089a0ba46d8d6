"""Options and messages in the page's words, which name its fields and never a flag or a key."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fabgen.errors import InputError
from fabgen.settings.options import options
from fabgen.support.resources import catalogue


def label_of(key: str) -> str:
    own_name = key.rpartition(".")[2].replace("_", " ").capitalize()
    return str(catalogue("studio")["labels"].get(key, own_name))


@cache
def _mention() -> re.Pattern[str]:
    """Of an option, perhaps with a value, or of a file."""
    keys = "|".join(re.escape(key) for key in options() if "." in key)
    return re.compile(rf"`?\b(?:(?P<key>{keys})\b(?:=(?P<value>\[[^\]]*\]|[\w.-]*\w))?|(?P<file>\w+\.\w+))`?")


def in_page_words(text: str, file_names: Mapping[str, str] | None = None) -> str:
    """`file_names` gives the user's own name for each file that we renamed."""

    def reworded(found: re.Match[str]) -> str:
        if found["file"]:
            return (file_names or {}).get(found["file"], found[0])
        return f"“{': '.join(filter(None, (label_of(found['key']), found['value'])))}”"

    for ours, theirs in catalogue("studio")["phrases"].items():
        text = text.replace(ours, theirs)
    return _mention().sub(reworded, text)


def refusal_of(error: InputError) -> dict[str, Any]:
    """`message` and `key` are the first error as the command line words it. The page shows `errors`."""

    def placed(each: InputError) -> str:
        message = f"{Path(each.place).name}: {each.message}" if each.place else each.message
        return message.encode(errors="replace").decode()

    errors = [{"key": each.key, "message": in_page_words(placed(each))} for each in error.errors]
    return {"message": placed(error), "key": error.key, "errors": errors}
