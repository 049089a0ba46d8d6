"""Reads users' files as text, whatever program and code page saved them."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from fabgen.errors import InputError
from fabgen.limits import MB
from fabgen.notices import Notice
from fabgen.support.user_file import UploadedFile, UserFile

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_PRESENTATION_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]+")  # Ligatures, and the joined shapes of Arabic letters.
_ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")


def read_bytes(path: UserFile, limit: int) -> bytes:
    """Returns the content of a file, or refuses one that has more than `limit` bytes."""
    data = path.data if isinstance(path, UploadedFile) else _first_bytes(path, limit + 1)
    if len(data) > limit:
        notice = Notice(
            "file-too-large", "larger than the limit of {limit:g} MB. Use a smaller file.", limit=limit / MB
        )
        raise InputError(notice, place=str(path))
    return data


def _first_bytes(path: Path, count: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            notice = Notice("not-a-file", "this is not an ordinary file. Name the file itself.")
            raise InputError(notice, place=str(path))
        with path.open("rb") as file:
            return file.read(count)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        notice = Notice("file-unreadable", "cannot be read ({cause}). Check the name and the folder.", cause=str(cause))
        raise InputError(notice, place=str(path)) from None


def encoding_of(data: bytes, code_pages: Sequence[str]) -> str:
    """Asks chardet how the bytes are encoded: in Unicode or one of `code_pages`, or in anything if none is given."""
    import chardet

    candidates = [*UNICODE, *code_pages] if code_pages else None
    # In UTF-16 each line break comes with a zero byte. Fewer zeros than that are damage, which `decode` refuses.
    may_be_utf_16 = data.count(b"\0") >= data.count(b"\n")
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=candidates,
        exclude_encodings=None if may_be_utf_16 else ["utf-16-le", "utf-16-be"],
        no_match_encoding=code_pages[0] if code_pages else "cp1252",
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, place: str, encoding: str) -> str:
    """Turns a user's file into tidied text whose lines all end in a line feed."""
    notice = Notice("not-plain-text", "this is not plain text in {encoding}. Save it as UTF-8.", encoding=encoding)
    refusal = InputError(notice, place=place)
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError):
        raise refusal from None
    if "\0" in text:
        raise refusal
    return tidied(text.replace("\r\n", "\n").replace("\r", "\n"))


def tidied(text: str) -> str:
    """Composes accents (NFC), and undoes the invisible characters and letter shapes that copied text brings along."""
    text = _PRESENTATION_FORMS.sub(lambda forms: unicodedata.normalize("NFKC", forms[0]), text)
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))
