"""Reads users' files as text, whatever program and code page saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from fabgen.errors import InputError
from fabgen.limits import MB

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Windows' pages come first, and so win a tie.
_CODE_PAGES = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "iso8859_2", "iso8859_7", "iso8859_15"),
    *("koi8_u", "iso8859_5", "mac_roman", "mac_latin2", "mac_cyrillic", "cp850", "cp852", "cp866"),
)
# In UTF-16, every other byte of an alphabet's text is one of these. A stray NUL alone proves nothing.
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError("this is not an ordinary file. Name the file itself.", place=str(path))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read ({cause}). Check the name and the folder.", place=str(path)) from None
    if len(data) > limit:
        raise InputError(f"larger than the limit of {limit / MB:g} MB. Use a smaller file.", place=str(path))
    return data


def decode(data: bytes, place: str, *, letters: str = "", encoding: str | None = None) -> str:
    """Text in NFC with plain line ends. `letters`, those expected in it, tell old code pages apart."""
    try:
        text = data.decode(encoding or _encoding(data, letters))
    except (UnicodeError, LookupError):
        text = "\0"
    if "\0" in text:
        raise InputError(f"this is not {encoding or 'plain'} text. Save it as UTF-8.", place=place)
    return tidied(text.replace("\r\n", "\n").replace("\r", "\n"))


def tidied(text: str) -> str:
    """Without the invisible characters that copying from a web page brings along."""
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def _encoding(data: bytes, letters: str) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    if b"\0" in data[:4096]:
        for name, high in (("utf-16-le", data[1:4096:2]), ("utf-16-be", data[0:4096:2])):
            if 2 * len(_CONTROL.findall(high)) > len(high):
                return name
    try:
        data.decode("utf-8")
    except UnicodeError:
        sample = b" ".join(re.findall(rb"[\x80-\xff]+", data[: 4 * MB])[:5000])
        return max(_CODE_PAGES, key=lambda page: _likeness(sample.decode(page, "replace"), letters))
    return "utf-8"


def _likeness(text: str, letters: str) -> int:
    """How much a decoding looks like the language. A wrong page also makes capitals inside words."""
    expected = set(letters.upper() + letters.lower())
    known = sum(char in expected for char in text) - text.count("\ufffd")
    odd = sum(len(run) for run in text.split() if len(run) > 1 and run[0].islower() and not run.islower())
    shouted = sum(len(run) for run in text.split() if len(run) > 2 and run.isupper())
    return 4 * known - 4 * odd - shouted
