"""The name and the logo that make a game someone's own."""

from collections.abc import Iterator
from dataclasses import dataclass

from fabgen.errors import InputError, OptionError
from fabgen.geometry.shapes import NOTHING, Geometry, placed
from fabgen.lettering.font import Font, font_with
from fabgen.notices import Notice
from fabgen.settings.model import Artwork

_SMALLEST_LOGO = 18  # Its height on the board, in mm.
_MOST_LOST = 0.02  # The share of a logo that may be finer than the beam without harm.


@dataclass(frozen=True, eq=False)
class Dedication:
    """The outlines of the owner's name and logo. Either may be empty."""

    name: Geometry = NOTHING
    logo: Geometry = NOTHING

    @classmethod
    def of(cls, artwork: Artwork, font: Font) -> "Dedication":
        """Letters the name and reads the logo. `font` is used only if our own fonts lack a letter of the name."""
        name = logo = NOTHING
        if text := (artwork.name or "").strip():
            try:
                name = (font_with(text) if font_with(text).has(text) else font).text(text)
            except InputError as error:
                # The option is to blame, and not the font file that the error names.
                lacking = Notice("name-cannot-be-lettered", "{cause}", cause=error.notice)
                raise OptionError(lacking, "artwork.name") from None
        if artwork.logo:
            from fabgen.lettering.logo import read_logo

            logo = read_logo(artwork.logo)
        return cls(name, logo)

    def name_in(self, box: tuple[float, float, float, float]) -> Geometry:
        return _centred_in(self.name, box)

    def logo_in(self, box: tuple[float, float, float, float]) -> Geometry:
        return _centred_in(self.logo, box)

    def warnings(self, beam: float) -> Iterator[Notice]:
        """Warns if much of the logo is finer than the beam, at the smallest size at which it is burnt."""
        logo, half = self.logo_in((0, 0, 5 * _SMALLEST_LOGO, _SMALLEST_LOGO)), beam / 2
        too_thin = logo.difference(logo.buffer(-half).buffer(half, join_style="mitre"))
        too_narrow = logo.buffer(half).buffer(-half, join_style="mitre").difference(logo)
        if too_thin.area + too_narrow.area > _MOST_LOST * logo.area:
            yield Notice(
                "logo-too-fine",
                "At {height} mm high, the logo has lines or gaps finer than the {beam:g} mm beam, "
                "which will blur. Use a bolder, simpler one.",
                height=_SMALLEST_LOGO,
                beam=beam,
            )


NO_DEDICATION = Dedication()


def _centred_in(shape: Geometry, box: tuple[float, float, float, float]) -> Geometry:
    if shape.is_empty:
        return shape
    left, top, right, bottom = shape.bounds
    scale = min((box[2] - box[0]) / (right - left), (box[3] - box[1]) / (bottom - top))
    at = ((box[0] + box[2] - scale * (left + right)) / 2, (box[1] + box[3] - scale * (top + bottom)) / 2)
    return placed(shape, at, scale=scale)
