"""Letter sets and other tables as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from fabgen.words.letterset import POINTS_COLUMN, LetterSet, face_as_cell


def letters_csv(letters: LetterSet) -> bytes:
    rows = [(face_as_cell(entry.face), entry.count, entry.points) for entry in letters.entries]
    return rows_csv([("face", "count", POINTS_COLUMN[letters.game]), *rows])


def rows_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Faces among the cells must have gone through face_as_cell."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    # Without a byte-order mark, Excel reads Ł or Ж in the wrong code page.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
