"""Letter sets and other tables as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from fabgen.words.letterset import LetterSet, SetKind, face_as_cell


def letters_csv(letters: LetterSet, kind: SetKind) -> bytes:
    rows = [(face_as_cell(face), count, points) for face, count, points in letters.rows]
    return rows_csv([("face", "count", kind.points), *rows])


def rows_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Writes rows as CSV. A face must have gone through `face_as_cell`, so that no spreadsheet runs it."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    # Without a byte-order mark, Excel reads Ł or Ж in the wrong code page.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
