"""Moves the lid in the assembled box: it must drop in, slide shut past a catch that can bend, and then be held."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely import affinity

from fabgen.check.box.panels import Panel
from fabgen.check.cutting import Geometry
from fabgen.check.findings import Code, Finding

_TOUCH = 0.02  # Faces that overlap by less than this only touch.
_MOST_PLAY = 1.0
_LONGEST_SLIDE, _SLIDE_STEP = 40, 0.25
_BITE = (0.3, 0.8)  # How far a catch reaches below the lid's top. Less would not hold, and more is an obstacle.
_MOST_STRAIN = 0.004  # Plywood, MDF and acrylic all bear this again and again.
_LEAST_STRAIN = 0.001  # A spring that is bent less than this hardly presses.
_LONGEST_SPRING = 80


class ShutLid:
    """The lid in its place. The pieces of a divided one are glued, and move as one."""

    def __init__(self, tray: Sequence[Panel], pieces: Sequence[Panel]) -> None:
        self.tray, self.pieces = tray, pieces
        self.underside, self.top = pieces[0].block[:, 2]
        self.shape = shapely.union_all([piece.shape for piece in pieces])
        self._core = self.shape.buffer(-_TOUCH, join_style="mitre")

    def findings(self) -> Iterator[Finding]:
        report = self.pieces[0].piece.finding
        is_level = all(abs(piece.block[0, 2] - self.underside) < _TOUCH for piece in self.pieces)
        if not (is_level and self._surround_its_middle(self._over(self.underside - 2 * _TOUCH, self.underside))):
            yield report(Code.LID, "the lid does not come to rest on the walls")
        elif self._way_in is None:
            yield report(Code.LID, "the lid cannot be dropped in and slid shut")
        elif self.rise < 2 * _TOUCH:
            yield report(Code.LID, "the lid has no play under its hooks")
        else:
            yield from self._holding_findings(self._way_in)

    @cached_property
    def rise(self) -> float:
        """How far the lid falls towards its hooks when the box is upside down."""
        return _furthest(lambda rise: self._surround_its_middle(self._over(self.top, self.top + rise)))

    def slack(self, across: int, along: int) -> float:
        """Measures how far the lid can shift in this direction before it meets a wall or the catch."""
        walls = self._shadow(self.underside + _TOUCH, self.top - _TOUCH)
        return _furthest(lambda far: walls.intersects(affinity.translate(self._core, across * far, along * far)))

    @cached_property
    def _way_in(self) -> float | None:
        """How far in front of its place the lid can be dropped in, with only a catch in its way from there."""
        obstacles = self._shadow(self.underside + _TOUCH, self.top - _BITE[1])
        overhead = self._shadow(self.underside + _TOUCH, self.top + 1000)
        for slide in np.arange(0, _LONGEST_SLIDE, _SLIDE_STEP):
            moved = affinity.translate(self._core, 0, slide)
            if obstacles.intersects(moved):
                return None
            if not overhead.intersects(moved):
                return float(slide)
        return None

    def _holding_findings(self, slide: float) -> Iterator[Finding]:
        """A catch must keep the lid from sliding out, and hooks that do not bend must keep it down."""
        report = self.pieces[0].piece.finding
        steps = np.arange(0, slide + _SLIDE_STEP, _SLIDE_STEP)
        swept = shapely.union_all([affinity.translate(self._core, 0, step) for step in steps])
        springs = []
        for wall in (panel for panel in self.tray if panel.entry.normal == 0):
            for tooth in _parts_between(wall, self.top - _BITE[1], self.top - _BITE[0]):
                if swept.intersects(_footprint(wall, tooth)):
                    spring = _spring_of(tooth, wall, self.top)
                    if spring is None:
                        yield wall.piece.finding(Code.LID, "its catch is no spring that can let the lid pass, and hold")
                        return
                    springs.append(_footprint(wall, spring).buffer(_TOUCH))
        if not springs or self.slack(0, 1) >= _MOST_PLAY:
            yield report(Code.LID_NOT_HELD, "no catch keeps the lid from sliding open")
        hooks = self._over(self.top, self.top + _MOST_PLAY).difference(shapely.union_all(springs))
        if not self._surround_its_middle(hooks):
            yield report(Code.LID_NOT_HELD, "the lid can be lifted off, or tipped open")

    def _surround_its_middle(self, contacts: Geometry) -> bool:
        """Tells whether the lid cannot tip over these contacts: the middle half of it lies between them."""
        return bool(contacts.convex_hull.contains(affinity.scale(self.shape.envelope, 0.5, 0.5)))

    def _over(self, low: float, high: float) -> Geometry:
        """Returns the parts of the lid that have some of the box straight above or below them, between two heights."""
        return self._core.intersection(self._shadow(low, high))

    def _shadow(self, low: float, high: float) -> Geometry:
        """Returns all that the walls and dividers fill between two heights, as seen from above."""
        walls = (panel for panel in self.tray if panel.entry.normal != 2)
        return shapely.union_all([_footprint(wall, part) for wall in walls for part in _parts_between(wall, low, high)])


def _furthest(is_stopped: Callable[[float], bool]) -> float:
    """Finds by halving how far something moves before it is stopped, up to the most play that a lid may have."""
    free, stopped = 0.0, _MOST_PLAY
    for _ in range(7):
        middle = (free + stopped) / 2
        free, stopped = (free, middle) if is_stopped(middle) else (middle, stopped)
    return stopped


def _parts_between(wall: Panel, low: float, high: float) -> list[Geometry]:
    left, _, right, _ = wall.shape.bounds
    band = wall.shape.intersection(shapely.box(left, low, right, high))
    return [part for part in shapely.get_parts(band) if part.area]


def _footprint(wall: Panel, part: Geometry) -> Geometry:
    """Returns the rectangle that a part of an upright panel covers, as seen from above."""
    corners = wall.block[:, :2].copy()
    corners[:, 1 - wall.entry.normal] = part.bounds[0], part.bounds[2]
    return shapely.box(*corners.ravel())


def _spring_of(tooth: Geometry, wall: Panel, lid_top: float) -> Geometry | None:
    """Follows the arm that bears a tooth back to its root. Returns it, if it can bend by the tooth's bite and press."""
    tip, bite = tooth.centroid.x, lid_top - tooth.bounds[1]

    def spans_at(place: float) -> list[tuple[float, float]]:
        """Lists the heights between which the wall has material, from the lid's top upwards."""
        crossing = wall.shape.intersection(shapely.LineString([(place, lid_top), (place, lid_top + 1000)]))
        return sorted(span.bounds[1::2] for span in shapely.get_parts(crossing) if span.length)

    (_, arm_top), *above = spans_at(tip) or [(lid_top, lid_top)]
    if above and above[0][0] - arm_top < bite:
        return None
    thickness = length = 0.0
    while length < _LONGEST_SPRING and (spans := spans_at(tip - length - 1)):
        bottom, top = spans[0]
        if top > arm_top + _TOUCH or (bottom <= lid_top and length > 2):  # It has joined the wall, above or below.
            break
        thickness, length = top - bottom, length + 1
    # The strain at the root of a cantilever whose tip is bent aside.
    strain = 1.5 * thickness * bite / length**2 if length else np.inf
    is_sound = _LEAST_STRAIN <= strain <= _MOST_STRAIN
    return shapely.box(tip - length, lid_top, tooth.bounds[2], arm_top) if is_sound else None
