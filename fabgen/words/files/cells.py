"""The cells of a table of tiles or cards: faces and whole numbers, as spreadsheets write them."""

import re
import unicodedata
from decimal import Decimal

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.support.direction import has_right_to_left
from fabgen.words.language import Language, unsupported_script
from fabgen.words.letterset import BLANK, cell_as_face

_NUMBER = re.compile(r"""(?:="|')?([-+]?\d{1,12}(?:[.,]\d{0,20})?(?:e[-+]?\d{1,2})?)"?""", re.ASCII | re.IGNORECASE)


def face_in(cell: str, place: str, language: Language) -> str:
    face = language.upper(cell_as_face(cell))
    if not cell:
        cause = f"it is missing. For a blank piece, write {BLANK}."
    elif cell.upper() in ("#NAME?", "#REF!", "#VALUE!"):
        cause = f"a spreadsheet has replaced it with {cell}. Type it again with ' in front."
    elif len(face) > limits.FACE_LENGTH:
        cause = f"{shortened(cell)} is longer than the limit of {limits.FACE_LENGTH} characters. Shorten it."
    elif not face.isprintable() or " " in face or "\ufffd" in face:
        cause = f"{shortened(cell)} holds a space or a damaged character. Type it again."
    elif script := unsupported_script(face):
        cause = f"{script} script cannot be lettered correctly. Use Latin, Greek, Cyrillic, Hebrew or Arabic letters."
    elif len(face) > 1 and has_right_to_left(face):
        cause = f"{shortened(cell)} is several letters of a script whose pieces have one each. Give each its own row."
    else:
        return face
    raise InputError(cause, place=place, key="face")


def number_in(cell: str) -> Decimal | None:
    digits = unicodedata.normalize("NFKC", cell).replace(" ", "").replace("−", "-")
    # No count has a fraction, so 1,200 and 1.200 can only be thousands.
    match = _NUMBER.fullmatch(re.sub(r"^([1-9])[.,'](?!000)(\d{3})$", r"\1\2", digits))
    return Decimal(match[1].replace(",", ".")) if match else None


def whole_in(cell: str, place: str, name: str, most: int) -> int:
    number = number_in(cell)
    if number is None or number != number.to_integral_value():
        cause = f"{shortened(cell)} is not a whole number. Write one in digits." if cell else "it is missing. Add it."
    elif not 0 <= number <= most:
        cause = f"{shortened(cell)} is out of range. Use 0 to {most:,}."
    elif re.fullmatch(r"[1-9][.,]000", cell) and 1000 * number <= most:
        cause = f"{cell} may be {number:.0f} or {1000 * number:.0f}. Write it without the mark."
    else:
        return int(number)
    raise InputError(cause, place=place, key=name)
