"""Letter sets as CSV."""

import csv
import io

from fabgen.words.letterset import POINTS_COLUMN, LetterSet, face_as_cell


def letters_csv(letters: LetterSet) -> bytes:
    text = io.StringIO()
    rows = [(face_as_cell(entry.face), entry.count, entry.points) for entry in letters.entries]
    csv.writer(text, lineterminator="\n").writerows([("face", "count", POINTS_COLUMN[letters.game]), *rows])
    # Without a byte-order mark, Excel reads Ł or Ж in the wrong code page.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
