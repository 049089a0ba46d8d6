"""Holds what is engraved to the letter set, and the letter set to its table and its source."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from fabgen.check.claims import LettersClaim, Manifest, read_file
from fabgen.check.cutting import Piece
from fabgen.check.findings import Code, Finding, Unusable
from fabgen.check.reading import Reader
from fabgen.folder import MANIFEST
from fabgen.games.chosen import shipped_set
from fabgen.settings.values import Game
from fabgen.words.letterset import cell_as_face

Tally = Counter[tuple[str, int]]  # Copies of each face with its points.


def tally(rows: Iterable[tuple[str, int, int]], copies: int = 1) -> Tally:
    counts: Tally = Counter()
    for face, count, points in rows:
        counts[face, points] += count * copies
    return counts


def differences(found: Tally, wanted: Tally, code: Code, file: str, source: str) -> Iterator[Finding]:
    for face, points in sorted((found - wanted) | (wanted - found)):
        message = f"there are {found[face, points]}, but {source} has {wanted[face, points]}"
        yield Finding(code, file, f"{face or 'blank'} worth {points}", message)


def lettering_findings(pieces: Sequence[Piece], reader: Reader) -> Iterator[Finding]:
    for piece in (piece for piece in pieces if piece.claim.kind in ("tile", "card")):
        claim, upright = piece.claim, (-1j) ** (piece.claim.turn // 90)
        # Ornaments are open lines, so whatever is filled or closed must be lettering.
        marks = [mark for mark in piece.marks if mark.operation == "engrave" or mark.closed]
        rings = [(mark.points - piece.centre) @ (upright, 1j * upright) for mark in marks]
        if claim.kind == "tile":
            faults = reader.tile_faults(rings, claim.face, claim.value)
        else:
            faults = reader.card_faults(rings, claim.size, claim.face, claim.bonus)
        yield from (piece.finding(*fault) for fault in faults)


def set_findings(folder: Path, manifest: Manifest, game: Game) -> Iterator[Finding]:
    letters, options = manifest.letters[game], manifest.settings.pieces(game)
    whole, made = tally(letters.entries), tally(letters.made)
    try:
        yield from differences(_table(folder, letters), whole, Code.COUNT, letters.table, "the set that was cut")
    except Unusable as error:
        yield error.finding(letters.table)
    due = whole + tally([("", options.blanks, 0)])
    if options.only:
        due = tally([("", options.blanks, 0)]) + Counter({piece: made[piece] for piece in whole})
    yield from differences(made, due, Code.COUNT, MANIFEST, "the letter set")
    parts = [part for sheet in manifest.sheets if sheet.game == game for part in sheet.parts]
    cut = tally((part.face, 1, part.value + part.bonus) for part in parts if part.kind in ("tile", "card"))
    yield from differences(
        cut, tally(letters.made, manifest.settings.copies), Code.COUNT, f"{game} sheets", "the letter set"
    )
    # A later fabgen may ship another set; its origin then differs too.
    shipped = shipped_set(str(letters.origin.get("language")), game)
    if shipped and shipped.origin == letters.origin:
        rows = ((entry.face, entry.count, entry.points) for entry in shipped.letters.entries)
        yield from differences(
            whole, tally(rows), Code.OTHER_SET, letters.table, "the derived set that it claims to be"
        )


def _table(folder: Path, letters: LettersClaim) -> Tally:
    try:
        _, *rows = csv.reader(io.StringIO(read_file(folder, letters.table).decode("utf-8-sig"), newline=""))
        return tally((cell_as_face(face), int(count), int(points)) for face, count, points in filter(None, rows))
    except (ValueError, csv.Error):
        raise Unusable(
            Code.UNREADABLE,
            "this is no longer the table that was written. To cut an edited one, build with it",
        ) from None
