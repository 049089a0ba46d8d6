"""What Word Ravel needs: tiles in a frame or cards that read from every side, and its markers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from shapely import affinity

from fabgen.check.cutting import CutOut
from fabgen.check.findings import Code, Finding
from fabgen.check.games.ravel_frame import frame_findings
from fabgen.check.games.requirements import Lettered, Need, Requirements, Size, largest
from fabgen.check.lettering import Fault, LetterReader, Look, Mark, Zone, is_bar
from fabgen.check.pages import INCH
from fabgen.check.paths import Complex
from fabgen.settings.model import Settings
from fabgen.store.manifest import MANIFEST, Manifest
from fabgen.words.letterset import SetKind

_MARKERS, _MOST_PLAYERS = 5, 6
_MARKER_LENGTHS, _MOST_ALIKE_TURNED = (0.6, 1.2), 0.85
_CARD_INCHES = {"square": (2.5, 2.5), "poker": (2.5, 3.5), "bridge": (2.25, 3.5), "mini": (1.75, 2.5)}
_PRINTED_BORDER = INCH / 8
# On a card of this side: each face's zone, and its tallest capital. An index's is from the middle of the bottom edge.
_SIDE = 42
_IN_MEDALLION = (Zone(-6.3, -8.4, 6.3, 7), 11)
_LARGE = (Zone(-9.5, -10.8, 9.5, 8.2), 13)
_ALONE = (Zone(-13.5, -13.5, 13.5, 13), 22)
_SMALL_SYMBOL, _SMALL_INSET = 0.65, 4.6
_INDEX = (Zone(-4.8, -8.7, 4.8, -2.6), 4.5)
_FOOT_CLEARANCE = 0.1  # In tallest capitals, above the underline of a kana, a jamo or a vowel sign.
_CORNER_INSET = 6.6
_SYMBOL_REACH = 5.4
_WIDEST_PIP = 1.2
_SYMBOL_POINTS = {2: 0, 4: 4, 6: 6}
_THICKEST_CARD, _FIRST_FORMAT_WITH_TILES = 1.2, 3
# On a tile of this side: the face's zone with its tallest capital, and the middle and the scale of the bonus.
_TILE_SIDE = 30
_ON_A_TILE = (Zone(-12, -12, 12, 7), 14)
_TILE_BONUS, _TILE_SYMBOL = complex(10.5, 10.5), 0.64


class RavelRequirements(Requirements):
    lettered_kind = "card"
    set_kind = SetKind("", "", "cards", "bonus", tuple(_SYMBOL_POINTS))
    groups: Mapping[str, str] = {"card": "cards", "frame": "cards", "marker": "markers"}

    def lettered_size(self, settings: Settings) -> Size:
        return settings.cards.size, settings.cards.size

    def other_parts(self, settings: Settings) -> Mapping[str, int]:
        return {"marker": _MARKERS}

    def other_printed(self, settings: Settings) -> Mapping[str, int]:
        return {"marker": _MARKERS} | ({"rules": 1, "summary": _MOST_PLAYERS} if settings.format > 1 else {})

    def printed_size(self, settings: Settings) -> Size:
        width, height = _CARD_INCHES[settings.print.card]
        return width * INCH, height * INCH

    def printed_panel(self, size: Size) -> Size:
        return size[0] - 2 * _PRINTED_BORDER, size[1] - 2 * _PRINTED_BORDER

    def lettering_faults(
        self, reader: LetterReader, piece: Lettered, look: Look, settings: Settings
    ) -> Iterator[Fault]:
        if look.is_cut and _are_tiles(settings, look.drawn_in):
            return _tile_faults(reader, piece, look)
        return _card_faults(reader, piece, look)

    def needs(self, pieces: Sequence[CutOut], manifest: Manifest) -> Iterator[Need]:
        cards = sum(count for _, count, _ in manifest.letters["ravel"].made)
        frame = {piece.entry.name: np.sort(piece.size) for piece in pieces if piece.entry.kind == "frame"}
        yield Need("cards", cards, largest(pieces, "card"), is_lifted_out=not frame, is_poured=bool(frame))
        yield Need("markers", _MARKERS, largest(pieces, "marker"))
        if frame:
            width, length = np.max(list(frame.values()), axis=0)
            yield Need("frame", len(frame), (length, width, largest(pieces, "frame")[2]))

    def findings(self, pieces: Sequence[CutOut], manifest: Manifest) -> Iterator[Finding]:
        for marker in (piece for piece in pieces if piece.entry.kind == "marker"):
            yield from _marker_findings(marker, manifest.settings.cards.size)
        is_whole_game = manifest.is_whole("ravel") and not manifest.recut
        if is_whole_game and _are_tiles(manifest.settings, manifest.drawn_by.format):
            yield from frame_findings(pieces, manifest)
        options = manifest.settings.print
        for file in _deck_files(manifest.settings) if options.enabled else ():
            decks = [document for document in manifest.print if document.pdf == file and document.pieces]
            if [deck.backs for deck in decks] != [options.backs]:
                yield Finding(Code.PARTS_LIST, MANIFEST, file, "it is not listed as the settings ask for it")


def _deck_files(settings: Settings) -> list[str]:
    """Lists the printed decks. Each copy has one of its own if its name is on the backs."""
    named = len(settings.artwork.names) if settings.print.backs else 0
    return [f"print/cards-copy-{copy:02}.pdf" for copy in range(1, named + 1)] or ["print/cards.pdf"]


def _are_tiles(settings: Settings, drawn_in: int) -> bool:
    return drawn_in >= _FIRST_FORMAT_WITH_TILES and settings.material_of("cards").thickness > _THICKEST_CARD


def _tile_faults(reader: LetterReader, piece: Lettered, look: Look) -> Iterator[Fault]:
    """A tile shows its face underlined, its bonus in the lower right corner, and nothing else."""
    scale = min(piece.size) / _TILE_SIDE
    marks = [Mark(mark.points / scale, mark.is_area) for mark in piece.marks]
    look = replace(look, pitch=look.pitch / scale)
    shows_face = _shows_underlined(reader.lighter, marks, piece.face, _ON_A_TILE, look)
    bonus = _taken_symbol(marks, _TILE_BONUS, _TILE_SYMBOL)
    if not shows_face:
        yield Code.FACE, f"it does not show {piece.face or 'a blank face'} in its place"
    if marks or not _shows_bonus(reader, bonus, piece.points, _TILE_BONUS, look):
        yield _bonus_fault(piece)


def _card_faults(reader: LetterReader, piece: Lettered, look: Look) -> Iterator[Fault]:
    """A card shows its face underlined, in the middle and towards each side, and its bonus in two corners."""
    scale = min(piece.size) / _SIDE
    half_width, half_height = piece.size[0] / scale / 2, piece.size[1] / scale / 2
    marks = [Mark(mark.points / scale, mark.is_area) for mark in piece.marks]
    look = replace(look, pitch=look.pitch / scale)
    is_full = look.detail == "full"
    index_look = look if is_full else replace(look, style="line")
    middle = _ALONE if look.is_large else _IN_MEDALLION if is_full else _LARGE
    shown = [_shows_underlined(reader, marks, piece.face, middle, look)]
    inset, symbol = (_SMALL_INSET, _SMALL_SYMBOL) if look.is_large else (_CORNER_INSET, 1)
    corners, corner = [], complex(half_width - inset, half_height - inset)
    for quarter, reach in enumerate((half_height, half_width) * 2):
        zone, tallest = _INDEX
        index = (Zone(zone.left, zone.top + reach, zone.right, zone.bottom + reach), tallest)
        shown.append(look.is_large or _shows_underlined(reader, marks, piece.face, index, index_look))
        if quarter % 2 == 0:
            full_size = _taken_symbol(marks, corner, symbol)
            corners.append(_shows_bonus(reader, full_size, piece.points, corner, look))
        marks = [Mark(mark.points * 1j, mark.is_area) for mark in marks]
    if not all(shown):
        yield (
            Code.FACE,
            f"it does not show {piece.face or 'a blank face'} in the middle and on every side, each in its place",
        )
    if not all(corners) or any(mark.is_area for mark in marks):
        yield _bonus_fault(piece)


def _bonus_fault(piece: Lettered) -> Fault:
    message = f"it does not show the bonus {piece.points}" if piece.points else "it shows a bonus, but has none"
    return Code.POINTS, message


def _taken_symbol(marks: list[Mark], middle: complex, scale: float) -> list[Mark]:
    """Removes the marks of a bonus that is drawn at this scale from `marks`, and returns them at full size."""
    x, y, reach = middle.real, middle.imag, scale * _SYMBOL_REACH
    taken = Zone(x - reach, y - reach, x + reach, y + reach).take_from(marks)
    return [Mark(middle + (mark.points - middle) / scale, mark.is_area) for mark in taken]


def _marker_findings(marker: CutOut, card: float) -> Iterator[Finding]:
    """A marker lies beside one row, and must show which way that was shifted."""
    shape = marker.upright
    turned_round = affinity.rotate(shape, 180, (0, 0))
    if not (
        _MARKER_LENGTHS[0] * card <= marker.size.max() <= _MARKER_LENGTHS[1] * card and marker.size.min() > card / 3
    ):
        yield marker.finding(Code.WRONG_PIECE, f"it is not of a size to lie beside a row of {card:g} mm cards")
    elif shape.intersection(turned_round).area > _MOST_ALIKE_TURNED * shape.area:
        yield marker.finding(Code.WRONG_PIECE, "it does not point one way")


def _shows_underlined(
    reader: LetterReader, marks: list[Mark], face: str, place: tuple[Zone, float], look: Look
) -> bool:
    """Reads a face with its underline, and removes their marks from `marks`."""
    zone, tallest = place
    letters = zone.take_from(marks)
    bar = Zone(-0.4 * tallest, zone.bottom + 0.1, 0.4 * tallest, zone.bottom + 1.3).take_from(marks)
    if not look.casing.is_alphabetic:
        zone = zone._replace(bottom=zone.bottom - _FOOT_CLEARANCE * tallest)
    return reader.shows_face(letters, face, zone, tallest, look) and (is_bar(bar) if face else not bar)


def _shows_bonus(reader: LetterReader, marks: list[Mark], bonus: int, middle: complex, look: Look) -> bool:
    """Reads a bonus, which is a symbol with that many pips in it. The first release had the number there."""
    rings = [mark for mark in marks if abs(mark.points[0] - mark.points[-1]) < 1e-3 and np.ptp(mark.points.real) > 7]
    if not bonus or len(rings) != 1:
        return not bonus and not rings and not any(mark.is_area for mark in marks)
    inside = [mark for mark in marks if mark is not rings[0]]
    if _points_of(rings[0].points) != _SYMBOL_POINTS.get(bonus):
        return False
    if look.is_first_release:
        text = f"+{bonus}"
        return reader.shows(inside, text, reader.label_box(text, middle + complex(-0.1, 1.55), 3.3, 4.9), look)
    pips: list[complex] = []
    for mark in inside:
        if np.abs(mark.points - mark.points.mean()).max() > _WIDEST_PIP:
            return False
        if all(abs(mark.points.mean() - pip) > _WIDEST_PIP for pip in pips):
            pips.append(mark.points.mean())
    return len(pips) == bonus


def _points_of(symbol: Complex) -> int:
    """Counts the points of a symbol. A circle has none."""
    spokes = (
        np.linspace(symbol[:-1], symbol[1:], 8).ravel()
        - complex(symbol.real.min() + symbol.real.max(), symbol.imag.min() + symbol.imag.max()) / 2
    )
    angles = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    waves = np.abs(np.fft.rfft(np.interp(angles, np.angle(spokes), np.abs(spokes), period=2 * np.pi)))
    return int(np.argmax(waves[1:])) + 1 if waves[1:].max() > 0.02 * waves[0] else 0
