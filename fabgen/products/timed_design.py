"""A design together with what only its finished jobs can tell."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from fabgen.coupon.speed_grid import SpeedGrid
from fabgen.formats.cut_formats import CutFormat
from fabgen.laser.booking import bookings
from fabgen.laser.estimate import Estimate
from fabgen.products.design import CutSheet, Design
from fabgen.settings.model import LetterStyle

_LONG_SHEET = 2 * 3600


def duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min" if minutes else f"{seconds:.0f} s"


@dataclass(frozen=True)
class TimedDesign:
    design: Design
    formats: list[CutFormat]  # First the one to open.
    estimates: Mapping[str, Estimate]  # By the sheets' stems.

    @property
    def seconds(self) -> float:
        return self.seconds_of(sheet.stem for sheet in self.design.cuts)

    @property
    def seconds_by_style(self) -> Mapping[LetterStyle, float]:
        return self.design.style.whole_job(self.seconds) if self.design.style else self.design.game_seconds or {}

    def seconds_of(self, stems: Iterable[str]) -> float:
        return sum(self.estimates[stem].seconds for stem in stems)

    def file_to_open(self, sheet: CutSheet) -> str:
        return f"{sheet.stem}.{self.formats[0].suffix}"

    @property
    def grid_formats(self) -> list[CutFormat]:
        return [each for each in self.formats if each.carries_speeds]

    @property
    def grids(self) -> dict[str, SpeedGrid]:
        """By their files' stems. Only some formats can carry their speeds."""
        grids = enumerate(self.design.grids if self.grid_formats else (), 1)
        return {f"coupon/grid-{number}".removesuffix("-1"): grid for number, grid in grids}

    @property
    def bookings(self) -> list[list[str]]:
        minutes = self.design.settings.cutting.max_minutes
        cuts = ((sheet.stem, self.estimates[sheet.stem].seconds) for sheet in self.design.cuts)
        return bookings(cuts, minutes) if minutes else []

    @property
    def warnings(self) -> list[str]:
        long = {stem: each.seconds for stem, each in self.estimates.items() if each.seconds > _LONG_SHEET}
        if not long or self.design.settings.machine.software.is_service:
            return self.design.warnings
        sheets = ", ".join(f"{stem} ({duration(seconds)})" for stem, seconds in sorted(long.items()))
        warning = f"Over two hours on one sheet: {sheets}. To shorten it, set {', or '.join(self._shortcuts())}."
        return [*self.design.warnings, warning]

    def _shortcuts(self) -> list[str]:
        settings, ways = self.design.settings, []
        for style, seconds in sorted(self.seconds_by_style.items(), key=lambda each: -each[1]):
            if style in ("filled", "line") and seconds < 0.95 * self.seconds:
                ways.append(f"lettering.style={style} (saves {duration(self.seconds - seconds)} in all)")
        if settings.artwork.detail != "plain":
            ways.append("artwork.detail=plain")
        return [*ways, "cutting.max_minutes=120 to spread it over more sheets"]
