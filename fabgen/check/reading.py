"""Reads the lettering on a piece, by comparing its outlines with FreeType's own picture of the text."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from fabgen.check.findings import Code, Unusable

Ring = NDArray[Any]  # x + iy, y down, about the middle of an upright piece.
Fault = tuple[Code, str]

_EM = 160
_BLUR = 4  # Differences thinner than this many pixels are rounding.
_EDGE_ZONE = 0.225  # The share of a card, from each edge, that holds its small letters.
_SYMBOL_POINTS = {2: 0, 4: 4, 6: 6}


class Reader:
    def __init__(self, font: bytes) -> None:
        try:
            self._font = ImageFont.truetype(io.BytesIO(font), _EM, layout_engine=ImageFont.Layout.BASIC)
        except OSError:
            raise Unusable(Code.UNREADABLE, "this is not a font") from None
        self._pictures: dict[str, NDArray[np.bool_]] = {}
        self._seen: dict[tuple[str, int], list[Ring]] = defaultdict(list)

    def shows(self, rings: Sequence[Ring], text: str) -> bool:
        """Whether the rings are this text and nothing else: upright, not mirrored, perhaps squeezed."""
        if not rings or not text:
            return not rings and not text
        points = np.concatenate(sorted(rings, key=lambda ring: (len(ring), round(ring[0].real + 3 * ring[0].imag, 1))))
        corner = complex(points.real.min(), points.imag.min())
        seen = self._seen[text, len(points)]
        if any(np.abs(points - corner - other).max() < 0.005 for other in seen):
            return True
        if good := self._matches([ring - corner for ring in rings], self._picture(text)):
            seen.append(points - corner)
        return good

    def _picture(self, text: str) -> NDArray[np.bool_]:
        if text not in self._pictures:
            image, pen = Image.new("L", (2 * _EM * (len(text) + 1), 3 * _EM)), float(_EM)
            try:
                for char in text:
                    ImageDraw.Draw(image).text((pen, 2 * _EM), char, 255, self._font, anchor="ls")
                    pen += self._font.getlength(char)
            except (OSError, ValueError):
                image = Image.new("L", (1, 1))
            self._pictures[text] = np.asarray(image.crop(image.getbbox())) > 127
        return self._pictures[text]

    @staticmethod
    def _matches(rings: Sequence[Ring], picture: NDArray[np.bool_]) -> bool:
        height, width = picture.shape
        across, down = max(ring.real.max() for ring in rings), max(ring.imag.max() for ring in rings)
        if not 0.7 * (width - 3) / (height + 3) * down < across < 1.02 * (width + 3) / max(height - 3, 1) * down:
            return False
        wrong = picture.copy()
        for ring in rings:
            image = Image.new("1", (width, height))
            outline = np.column_stack((ring.real * (width - 1) / across, ring.imag * (height - 1) / down)).round()
            ImageDraw.Draw(image).polygon(outline.ravel().tolist(), 1)
            wrong ^= np.asarray(image)
        for _ in range(_BLUR - 1):
            wrong = wrong[1:, 1:] & wrong[:-1, 1:] & wrong[1:, :-1] & wrong[:-1, :-1]
        return not wrong.any()

    def tile_faults(self, rings: Sequence[Ring], face: str, value: int) -> Iterator[Fault]:
        """A tile shows its face, and clear below that its value."""
        above, below = _last_line(rings)
        if not self.shows(above, face):
            yield Code.FACE, f"it does not show {face or 'a blank face'}"
        if not self.shows(below, str(value) if face else ""):
            yield Code.POINTS, f"it does not show the value {value}"

    def card_faults(self, rings: Sequence[Ring], size: Sequence[float], face: str, bonus: int) -> Iterator[Fault]:
        """A card shows its face underlined, in the middle and towards each side, and its bonus in two corners."""
        zones: dict[complex, list[Ring]] = defaultdict(list)
        inner = np.divide(size, 2) - _EDGE_ZONE * min(size)
        for ring in rings:
            x, y = (ring.real.min() + ring.real.max()) / 2, (ring.imag.min() + ring.imag.max()) / 2
            zones[complex(np.sign(x) * (abs(x) > inner[0]), np.sign(y) * (abs(y) > inner[1]))].append(ring)
        sides = [
            zones.pop(0, []),
            *([ring * 1j / side for ring in zones.pop(side, [])] for side in (1, 1j, -1, -1j)),
        ]
        if not all(self._shows_underlined(side, face) for side in sides):
            yield Code.FACE, f"it does not show {face or 'a blank face'} in the middle and on every side"
        corners = [[ring * side for ring in zones.pop(side * (1 + 1j), [])] for side in (1, -1)]
        if zones or not all(self._shows_bonus(corner, bonus) for corner in corners):
            yield (
                Code.POINTS,
                f"it does not show the bonus +{bonus}" if bonus else "it shows a bonus, but has none",
            )

    def _shows_underlined(self, rings: Sequence[Ring], face: str) -> bool:
        letters, bar = _last_line(rings)
        is_bar = len(bar) == 1 and np.ptp(bar[0].real) > 4 * np.ptp(bar[0].imag)
        return bool(is_bar) and self.shows(letters, face) if face else not rings

    def _shows_bonus(self, rings: Sequence[Ring], bonus: int) -> bool:
        if not bonus or not rings:
            return not bonus and not rings
        *number, symbol = sorted(rings, key=lambda ring: np.ptp(ring.real))
        return _points_of(symbol) == _SYMBOL_POINTS.get(bonus) and self.shows(number, f"+{bonus}")


def _last_line(rings: Sequence[Ring]) -> tuple[list[Ring], list[Ring]]:
    """Splits off what lies below the lowest clear gap."""
    above = sorted(rings, key=lambda ring: ring.imag.max())
    below: list[Ring] = []
    top = np.inf
    while above and (not below or above[-1].imag.max() > top):
        below.append(above.pop())
        top = min(top, below[-1].imag.min())
    return above, below


def _points_of(symbol: Ring) -> int:
    """How many points a symbol has: none for a circle."""
    symbol = np.linspace(symbol[:-1], symbol[1:], 8).ravel()
    spokes = symbol - complex(symbol.real.min() + symbol.real.max(), symbol.imag.min() + symbol.imag.max()) / 2
    angles = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    waves = np.abs(np.fft.rfft(np.interp(angles, np.angle(spokes), np.abs(spokes), period=2 * np.pi)))
    return int(np.argmax(waves[1:])) + 1 if waves[1:].max() > 0.02 * waves[0] else 0
