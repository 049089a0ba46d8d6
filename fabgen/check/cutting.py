"""Cuts a sheet virtually, and sees what falls out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity

from fabgen.check.burns import OPERATIONS, Burn
from fabgen.check.claims import PartClaim, SheetClaim
from fabgen.check.findings import Code, Finding
from fabgen.settings.model import Settings

Shape = Any
TOLERANCE = 0.02


@dataclass
class Piece:
    """What the beam leaves of one part, with the marks that lie on it."""

    claim: PartClaim
    file: str
    region: int
    shape: Shape
    slack: float  # How far a holding tab may blur its outline.
    marks: list[Burn] = field(default_factory=list)

    @cached_property
    def centre(self) -> NDArray[np.float64]:
        return np.asarray(np.reshape(self.shape.bounds, (2, 2)).mean(axis=0))

    @cached_property
    def upright(self) -> Shape:
        """The right way up, with the middle of its box at the origin."""
        return affinity.rotate(affinity.translate(self.shape, *-self.centre), -self.claim.turn, (0, 0))

    @property
    def size(self) -> NDArray[np.float64]:
        return 2 * np.array(self.upright.bounds[2:], dtype=np.float64)

    def finding(self, code: Code, message: str) -> Finding:
        return Finding(code, self.file, str(self.claim), message)


def segments_of(burns: Sequence[Burn]) -> NDArray[np.float64]:
    """Every straight step, as [[x0, y0], [x1, y1]], in order."""
    none = np.empty((0, 2))
    starts, ends = (
        np.concatenate([none, *(each.points[part] for each in burns)]) for part in (slice(-1), slice(1, None))
    )
    steps = np.stack((starts, ends), axis=1)
    return np.asarray(steps[(steps[:, 0] != steps[:, 1]).any(axis=1)])


def as_lines(burns: Sequence[Burn]) -> NDArray[Any]:
    if not burns:
        return np.array([], dtype=object)
    owners = np.repeat(np.arange(len(burns)), [len(each.points) for each in burns])
    return np.asarray(shapely.linestrings(np.concatenate([each.points for each in burns]), indices=owners))


class VirtualCut:
    """The regions into which a sheet's cuts divide it. Region -1 is the rest of the sheet."""

    def __init__(self, sheet: SheetClaim, burns: list[Burn], settings: Settings) -> None:
        self.sheet, self.burns, self.settings = sheet, burns, settings
        self.cuts = [each for each in burns if each.operation == "cut"]
        self.gap = settings.cutting.tab_width + settings.material.kerf if settings.cutting.tabs else 0
        self.tabs = self._tabs()
        # Tabs come last: they are what is cut, or snapped, after all else.
        self.segments = segments_of(self.cuts + self.tabs)
        network = shapely.union_all(as_lines(self.cuts + self.tabs))
        self.regions = shapely.get_parts(shapely.polygonize([network]))
        along = self.segments[:, 1] - self.segments[:, 0]
        aside = 1e-5 * along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None]
        middles = self.segments.mean(axis=1)
        self.sides = np.column_stack((self._regions_at(middles + aside), self._regions_at(middles - aside)))
        self.pieces: list[Piece] = []
        self.findings = [
            *self._free_pieces(),
            *self._sizes(),
            *self._burnt_twice(),
            *self._stray_cuts(),
            *self._assign_marks(),
            *self._order(),
            *self._loose(),
        ]

    def _regions_at(self, points: Any) -> NDArray[np.int64]:
        found = np.full(len(points), -1)
        region, point = shapely.STRtree(shapely.points(np.reshape(points, (-1, 2)))).query(self.regions, "contains")
        found[point] = region
        return found

    def _tabs(self) -> list[Burn]:
        """Pairs of loose ends that are one tab apart."""
        visits = Counter(map(tuple, segments_of(self.cuts).reshape(-1, 2).tolist())) if self.gap else Counter()
        ends = np.array([point for point, count in visits.items() if count == 1]).reshape(-1, 2)
        spots = shapely.points(ends)
        index = shapely.STRtree(spots)
        pairs = index.query_nearest(spots, self.gap + TOLERANCE, exclusive=True, all_matches=False)
        return [Burn("cut", ends[[one, other]]) for one, other in pairs.T if one < other]

    def _near(self, point: Any, code: Code, message: str) -> Finding:
        """A finding at a place, under the name of the nearest part."""
        distances = shapely.distance([piece.shape for piece in self.pieces], shapely.Point(point))
        part = str(self.pieces[int(np.argmin(distances))].claim) if self.pieces else ""
        return Finding(code, self.sheet.svg, part, f"{message}, at ({point[0]:.1f}, {point[1]:.1f})")

    def _free_pieces(self) -> Iterator[Finding]:
        found = self._regions_at([part.at for part in self.sheet.parts]).tolist()
        claims = Counter(found)
        for part, region in zip(self.sheet.parts, found, strict=True):
            alone = region >= 0 and claims[region] == 1
            shape = self.regions[region].buffer(-self.settings.material.kerf / 2, join_style="mitre") if alone else None
            if shape is None:
                yield Finding(Code.NOT_FREE, self.sheet.svg, str(part), "no closed cut frees it on its own")
            elif shape.is_empty or shape.geom_type != "Polygon":
                yield Finding(Code.NOT_WHOLE, self.sheet.svg, str(part), "the kerf burns it apart")
            else:
                # A tab's chord cuts a corner off a curve: more of a pawn's tight ones than of a tile's.
                slack = self.gap**2 / (4 * min(part.size) if part.kind in ("tile", "card", "base") else 6)
                slack += TOLERANCE if self.gap else 0
                self.pieces.append(Piece(part, self.sheet.svg, region, shape, 0 if part.kind == "section" else slack))

    def _sizes(self) -> Iterator[Finding]:
        settings = self.settings
        true_sizes = {"tile": settings.tiles.size, "card": (settings.cards.size, settings.cards.size)}
        for piece in self.pieces:
            sizes = (true_sizes.get(piece.claim.kind, piece.claim.size), piece.claim.size)
            wrong = [size for size in sizes if np.abs(piece.size - size).max() > TOLERANCE + 2 * piece.slack]
            if wrong:
                found, wanted = ("{:.2f} × {:.2f} mm".format(*size) for size in (piece.size, wrong[0]))
                yield piece.finding(Code.SIZE, f"it comes out {found}, not {wanted}")
            elif abs(piece.shape.area - piece.claim.area) > 0.004 * piece.shape.length + 2 * self.gap * piece.slack:
                yield piece.finding(
                    Code.NOT_WHOLE, f"its area is {piece.shape.area:.1f} mm², not {piece.claim.area:.1f}"
                )
            box = np.reshape(self.regions[piece.region].bounds, (2, 2))
            if box.min() < -1e-3 or (box[1] > np.minimum(self.sheet.size, settings.sheet.size) + 1e-3).any():
                yield piece.finding(Code.OFF_SHEET, "it reaches past the edge of the sheet")

    def _burnt_twice(self) -> Iterator[Finding]:
        for operation in ("score", "cut"):
            steps = segments_of([each for each in self.burns if each.operation == operation]) @ (1, 1j)
            # Only their boxes count here, grown a little so that near misses meet.
            boxes = np.stack((np.sort(steps.real), np.sort(steps.imag)), axis=-1) + np.array([[-0.002], [0.002]])
            lines = shapely.linestrings(boxes)
            one, other = shapely.STRtree(lines).query(lines)
            one, other = one[one != other], other[one != other]
            # The other segment's ends, in a frame where this one runs from 0 along the real axis.
            length = np.abs(steps[one, 1] - steps[one, 0])
            ends = (steps[other] - steps[one, :1]) * (length / (steps[one, 1] - steps[one, 0]))[:, None]
            shared = np.minimum(ends.real.max(axis=1), length) - np.maximum(ends.real.min(axis=1), 0)
            twice = (np.abs(ends.imag).max(axis=1) < 0.003) & (shared > np.minimum(0.3, np.maximum(0.9 * length, 0.1)))
            if twice.any():
                middle = steps[other[twice][0]].mean()
                yield self._near((middle.real, middle.imag), Code.BURNT_TWICE, f"a {operation} runs twice")

    def _stray_cuts(self) -> Iterator[Finding]:
        on_piece = np.isin(self.sides, [piece.region for piece in self.pieces])
        inside = on_piece.all(axis=1) & (self.sides[:, 0] == self.sides[:, 1])
        if inside.any():
            yield self._near(self.segments[inside][0, 0], Code.NOT_WHOLE, "a cut runs into it")
        if len(self.pieces) == len(self.sheet.parts) and not on_piece.any(axis=1).all():
            yield self._near(self.segments[~on_piece.any(axis=1)][0, 0], Code.STRAY, "a cut belongs to no part")

    def _assign_marks(self) -> Iterator[Finding]:
        marks = [each for each in self.burns if each.operation != "cut"]
        grown = np.array([piece.shape.buffer(2 * TOLERANCE + piece.slack, 2) for piece in self.pieces], dtype=object)
        owners, owned = shapely.STRtree(as_lines(marks)).query(grown, "covers")
        for owner, mark in zip(owners.tolist(), owned.tolist(), strict=True):
            self.pieces[owner].marks.append(marks[mark])
        strays = np.setdiff1d(np.arange(len(marks)), owned)
        if len(strays) and len(self.pieces) == len(self.sheet.parts):
            yield self._near(marks[strays[0]].points[0], Code.STRAY, "a mark runs off its part")

    def _order(self) -> Iterator[Finding]:
        holes = [shapely.Polygon(hole).buffer(TOLERANCE) for piece in self.pieces for hole in piece.shape.interiors]
        cuts_hole = iter(shapely.covers(shapely.union_all(holes), as_lines(self.cuts)))
        names, latest = ("engraving", "scoring", "a hole", "an outline"), 0
        for burn in self.burns:
            stage = OPERATIONS.index(burn.operation) + (burn.operation == "cut" and not next(cuts_hole))
            if stage < latest:
                yield self._near(burn.points[0], Code.ORDER, f"{names[stage]} comes after {names[latest]}")
                return
            latest = stage

    def _loose(self) -> Iterator[Finding]:
        """Un-cuts the sheet from the last step to the first. Each must then be joined to the sheet."""
        joined = list(range(len(self.regions) + 1))

        def group(region: int) -> int:
            while joined[region] != region:
                joined[region] = joined[joined[region]]
                region = joined[region]
            return region

        sides, cut_steps = (self.sides + 1).tolist(), len(self.segments) - len(self.tabs)
        for left, right in sides[cut_steps:]:
            joined[group(left)] = group(right)
        for piece in self.pieces if self.gap else ():
            if piece.claim.kind != "section" and group(piece.region + 1) != group(0):
                yield piece.finding(Code.NO_TABS, "no holding tab joins it to the sheet")
        for step in reversed(range(cut_steps)):
            left, right = sides[step]
            joined[group(left)] = group(right)
            if group(left) != group(0):
                yield self._near(self.segments[step, 0], Code.LOOSE, "the beam cuts it when it is already loose")
                return
