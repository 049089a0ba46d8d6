"""The frame that holds five rows of five tiles, and the markers that dock at its edge.

It is one flat ring without a floor, cut from the tiles' own stock. Each end of each line has a notch for a finger on
the inside, and a dock for a marker's point on the outside. The top side is drawn, and the others are turned from it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from fabgen.games.ravel.rules import SIDE
from fabgen.geometry import colours
from fabgen.geometry.part import Part, Patch
from fabgen.geometry.shapes import (
    FINE,
    Geometry,
    Point,
    circle,
    line,
    lines_of,
    members,
    placed,
    polygon,
    rectangle,
    rounded,
    union,
)

# The room that a whole line has to spare. The least takes up a kerf that is 0.06 mm narrower than the one that was set.
_LEAST_PLAY, _MOST_PLAY = 0.4, 0.8
_TURNS = (0, 90, 180, 270)
_NOTCH_WIDTH, _NOTCH_DEPTH = 18, 11  # An adult's fingertip.
_NARROWEST_TOOTH = 10  # What is left between two notches, to bear on the corners of two tiles.
_LIP_RADIUS = 1.5  # It leads a sliding tile past a notch.
_DOCK_DEPTH = 3  # It adds to the rim, and a wider frame would need a sheet of its own beside the sections.
_POINT_SLOPE = 11 / 8  # How much a marker's point widens on each side for each mm of its length.
_OUTER_RADIUS = 14
_JOINT_PLAY = 0.05  # The board's joints have more, but here it would add to the play of the lines.
_KNOB_UNDERCUT = 1.6
# The teeth at which each side may be cut, counted from its corner, with the fewest pieces first.
_DIVISIONS = ((0,), (0, 3), (0, 2, 4), (0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5))


@dataclass(frozen=True)
class Frame:
    """The measures of a frame, which lies round the origin."""

    tile: float
    corner_radius: float  # Of a tile.
    thickness: float
    is_divided: bool = False

    @property
    def play(self) -> float:
        """How far a tile can stand into the next line.

        Up to a corner's radius, two corners meet on a slope of 30° or more, and push each other aside.
        """
        return min(max(self.corner_radius, _LEAST_PLAY), _MOST_PLAY)

    @property
    def opening(self) -> float:
        return SIDE * self.tile + self.play

    @property
    def neck(self) -> float:
        """The least that is left of the rim anywhere."""
        return max(6, self.tile / 5, 1.5 * self.thickness)

    @property
    def knob_radius(self) -> float:
        return self.neck / 2 + _KNOB_UNDERCUT

    @property
    def dock_depth(self) -> float:
        """Larger tiles have larger markers, whose blunter points need a deeper dock."""
        return _DOCK_DEPTH * max(1, self.tile / 30)

    @property
    def rim(self) -> float:
        """The width of a side. A divided frame's is wider, for its joints."""
        return _NOTCH_DEPTH + self.neck + self.dock_depth + (2 * self.knob_radius if self.is_divided else 0)

    @property
    def width(self) -> float:
        return self.opening + 2 * self.rim

    def along(self, tiles: float) -> float:
        """Returns the coordinate that lies this many tiles from the opening's left or top edge."""
        return (tiles / SIDE - 0.5) * self.opening

    @property
    def marker_reach(self) -> float:
        """The distance from the frame's middle to that of a marker in its dock."""
        return self.width / 2 - self.dock_depth + docking_marker(self.tile).bounds[2]


@lru_cache(maxsize=8)
def frame_to_fit(whole: Frame, room: Point) -> tuple[Frame, tuple[Part, ...]]:
    """Returns the frame, in the fewest pieces that each fit `room`. If none fit, it returns the smallest."""
    for frame, parts in _ways_to_cut(whole):
        if all(min(part.size) <= min(room) and max(part.size) <= max(room) for part in parts):
            return frame, parts
    return frame, parts


def usual_frame() -> tuple[Frame, Part]:
    """Returns the frame that pictures show: in one piece, for tiles of 30 mm."""
    frame, (part,) = next(_ways_to_cut(Frame(tile=30, corner_radius=0.5, thickness=3)))
    return frame, part


def _ways_to_cut(whole: Frame) -> Iterator[tuple[Frame, tuple[Part, ...]]]:
    yield whole, (_part("frame", _ring(whole)),)
    divided = replace(whole, is_divided=True)
    for teeth in _DIVISIONS:
        yield divided, _pieces(divided, teeth)


def _part(name: str, outline: Geometry, noun: str = "") -> Part:
    return Part("frame", name, outline, is_large=True, takes_tabs=False, is_section=True, noun=noun)


def _ring(frame: Frame) -> Geometry:
    middles = [frame.along(index + 0.5) for index in range(SIDE)]
    notches = [placed(_notch(frame), (x, -frame.opening / 2)) for x in middles]
    docks = [placed(_dock(frame.dock_depth), (x, -frame.width / 2)) for x in middles]
    removed = [placed(shape, turn=turn) for shape in (*notches, *docks) for turn in _TURNS]
    plate = rounded(rectangle(frame.width, frame.width), _OUTER_RADIUS, FINE)
    ring = plate.difference(union(rectangle(frame.opening, frame.opening), *removed))
    return rounded(ring, _LIP_RADIUS, FINE).simplify(FINE / 4)


def _notch(frame: Frame) -> Geometry:
    """Draws a finger's notch, which reaches up from the origin."""
    radius = min(_NOTCH_WIDTH, frame.tile - _NARROWEST_TOOTH) / 2
    straight = _NOTCH_DEPTH - radius
    return union(circle(radius, (0, -straight), FINE), rectangle(2 * radius, 2 * straight))


def _dock(depth: float) -> Geometry:
    """Draws the place for a marker's point, which reaches down from the origin."""
    half = 2 * depth * _POINT_SLOPE
    return polygon((-half, -depth), (half, -depth), (0, depth))


def _pieces(frame: Frame, teeth: Sequence[int]) -> tuple[Part, ...]:
    """Cuts each side at these teeth. The four sides are alike, so a piece fits in any of them."""
    starts = [_joint(frame, tooth) for tooth in teeth]
    everywhere = [placed(joint, turn=turn) for turn in _TURNS for joint in starts]
    pieces = members(_ring(frame).difference(union(*everywhere)), 2)
    in_order = [min(pieces, key=placed(_after(frame, tooth), turn=turn).distance) for turn in _TURNS for tooth in teeth]
    return tuple(_part(f"frame {number}", piece, "frame piece") for number, piece in enumerate(in_order, 1))


def _after(frame: Frame, tooth: int) -> Geometry:
    """Returns a spot on the top side, just past the seam at this tooth."""
    return circle(0.1, (frame.along(tooth) + 1, -frame.width / 2 + 1))


def _joint(frame: Frame, tooth: int) -> Geometry:
    """Draws the thin gap between two pieces of the top side: a seam with a knob that points to the right."""
    radius = frame.knob_radius
    x = frame.along(tooth)
    y = -frame.width / 2 + frame.neck + radius
    behind = rectangle(4 * frame.rim, 4 * frame.rim, at=(x - 2 * frame.rim, y))
    knob = union(circle(radius, (x + 1.1 * radius, y), FINE), rectangle(2 * radius, frame.neck, at=(x, y)))
    eased = union(behind, knob).buffer(1, quad_segs=8).buffer(-1, quad_segs=8)
    across_the_rim = rectangle(2 * frame.rim, frame.rim + 2, at=(x, -(frame.opening + frame.rim) / 2))
    return eased.buffer(_JOINT_PLAY).difference(eased).intersection(across_the_rim)


@lru_cache(maxsize=8)
def docking_marker(tile: float) -> Part:
    """Makes the arrow that is laid in the dock of a line that has been shifted. It points to the right."""
    head = 11 / _POINT_SLOPE
    upper = [(-13, -6.5), (13 - head - 2, -6.5), (13 - head - 2, -11), (13 - head, -11)]
    arrow = polygon(*upper, (13, 0), *((x, -y) for x, y in reversed(upper)))
    outline = rounded(arrow, 0.9, FINE).buffer(1, quad_segs=6).buffer(-1, quad_segs=6).simplify(FINE)
    chevrons = lines_of(*(line((x, -3.6), (x + 3.6 / _POINT_SLOPE, 0), (x, 3.6)) for x in (-8, -3, 2)))
    marker = Part("marker", "shift marker", outline, score=chevrons, paint=(Patch(outline, colours.ORANGE),))
    return marker.scaled(tile / 30)
